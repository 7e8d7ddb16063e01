// The offers that a bot makes of its own accord. They are few, so that nobody is pestered.
import { countIn } from '../../engine/deals/in-force.js';
import { knows, seesAuctions } from '../../engine/deals/telling.js';
import { type DealTerm, MOST_TERMS } from '../../engine/deals/terms.js';
import type { FactionId } from '../../engine/ids.js';
import { distinct, sum, without } from '../../engine/lists.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { allyOf, withAlly } from '../../engine/seating.js';
import { mayYetShip } from '../../engine/shipment/shipping.js';
import { spendable } from '../../engine/spice/ledger.js';
import type { View } from '../../engine/view.js';
import { isLegal, MARGIN, priced, type Verdict } from './answers.js';
import { SLACK } from './courses.js';
import { type Dealing, spiceWorth, worthOf } from './worth.js';

/** How many offers of their own one player may be made in a turn, by all the others together. */
const MOST_OFFERS = 2;
/** In spice: what an offer must be expected to bring. */
const WORTH_ASKING = 1;

const MOST_PLACES = 3;
/** A favour that costs the other nothing is still paid for, with so much of its worth and up to so much spice. */
const REWARD = { part: 0.3, most: 8 };
/** What a bot may tell in return for a favour, when it is short of spice. */
const NEWS = ['spice-card', 'storm', 'traitor'] as const;

const hasOffered = ({ players, phase }: View, seat: FactionId, to: FactionId | null): boolean =>
  players[seat].offered.includes(`${phase}/${to ?? 'all'}`);

function mayApproach(view: View, seat: FactionId, other: FactionId): boolean {
  const received = sum(
    Object.values(view.players).map(({ offered }) => offered.filter((each) => each.endsWith(`/${other}`)).length),
  );
  const isBusy = Object.values(view.offers).some(({ to }) => to === other);
  return received < MOST_OFFERS && !isBusy && !view.players[other].mutesBots && !hasOffered(view, seat, other);
}

/** As the first card comes up: every card of the auction, free to an ally and then for a price to all. */
export function saleOfLooks(view: View, prompt: Prompt): Verdict | null {
  const { seat } = prompt;
  const { auction, asked, stack } = view;
  if (asked?.question !== 'bid' || stack.length > 0 || auction?.number !== 1 || !seesAuctions(view, seat)) return null;
  const [ally, amount] = [allyOf(view, seat), Math.ceil(auction.dealt / 3)];
  const looks: DealTerm = { by: seat, will: 'tell', what: 'auction-cards' };
  if (ally && mayApproach(view, seat, ally)) return { answer: { to: ally, terms: [looks] }, worth: 0 };
  const answer = { to: null, terms: [looks, { by: null, will: 'pay', amount }] };
  const isWorthIt = auction.dealt > 2 && view.turn < view.options.lastTurn && !hasOffered(view, seat, null);
  return isWorthIt && isLegal({ view }, prompt, answer) ? { answer, worth: amount } : null;
}

/** The rival who is about to ship or move, if the seat may make it an offer now. */
export function rivalToApproach(view: View, seat: FactionId): FactionId | null {
  const { stack, asked } = view;
  const other = stack.length === 0 && (asked?.question === 'ship' || asked?.question === 'move') && asked.seats[0];
  return other && !withAlly(view, seat).includes(other) && mayApproach(view, seat, other) ? other : null;
}

/** Ways for one of the two to keep off the other's ground: one territory, or all of them. */
function truces(dealing: Dealing, by: FactionId, holder: FactionId): DealTerm[][] {
  const { view } = dealing;
  const courses = mayYetShip(view, by) ? dealing.coursesOf(by).flat() : [];
  const threatened = courses.filter(
    ({ territory, gains }) =>
      countIn(view, holder, territory!) > 0 &&
      countIn(view, by, territory!) === 0 &&
      gains[by]! > -SLACK / 2 &&
      gains[holder]! < 0,
  );
  const terms = distinct(threatened.sort((a, b) => b.gains[by]! - a.gains[by]!).map(({ territory }) => territory!))
    .slice(0, MOST_PLACES)
    .map((territory): DealTerm => ({ by, will: 'stay-out', territory }));
  return [...terms.map((term) => [term]), ...(terms.length > 1 ? [terms] : [])];
}

/** Attacks on a third player that would suit the seat, such as one that stops a win. Each is of the size that suits the attacker. */
function errands(dealing: Dealing): DealTerm[][] {
  const { view, seat, other } = dealing;
  const thirds = without(view.options.factions, [seat, other]);
  const wanted = dealing
    .coursesOf(other)
    .flat()
    .filter(
      ({ territory, gains }) =>
        gains[seat]! > 2 * WORTH_ASKING && thirds.some((each) => countIn(view, each, territory!) > 0),
    )
    .sort((a, b) => b.gains[other]! - a.gains[other]!);
  return wanted
    .filter((course) => course === wanted.find(({ territory }) => territory === course.territory))
    .slice(0, MOST_PLACES)
    .map(({ territory, count }) => [{ by: other, will: 'go', territory: territory!, atLeast: count }]);
}

/** The best deal for the seat that the other should find worth taking. It is paid for with spice, and perhaps a truce or news. */
export function proposalTo(dealing: Dealing, prompt: Prompt): Verdict | null {
  const { view, seat, other } = dealing;
  const wishes = [...truces(dealing, other, seat), ...errands(dealing)];
  const news = NEWS.filter((what) => knows(view, seat, what)).map((what): DealTerm[] => [
    { by: seat, will: 'tell', what },
  ]);
  const returns = wishes.length > 0 ? [[], ...truces(dealing, seat, other), ...news] : [];
  const verdicts = wishes.flatMap((wish) =>
    returns.flatMap((given) => {
      const promises = [...wish, ...given].slice(0, MOST_TERMS - 1);
      const owed = 2 * MARGIN - worthOf(dealing, promises, other);
      const reward = Math.min(REWARD.most, Math.ceil(worthOf(dealing, promises) * REWARD.part));
      const least = given.length > 0 ? 0 : Math.min(reward, Math.ceil(spendable(view, seat) / 3));
      const amount = owed > 0 ? Math.max(least, Math.ceil(owed / spiceWorth(dealing, other, true))) : least;
      const terms = priced(promises, seat, other, amount);
      return amount <= spendable(view, seat) ? { answer: { to: other, terms }, worth: worthOf(dealing, terms) } : [];
    }),
  );
  return (
    verdicts
      .filter(({ worth }) => worth > WORTH_ASKING)
      .sort((a, b) => b.worth - a.worth)
      .find(({ answer }) => isLegal(dealing, prompt, answer)) ?? null
  );
}
