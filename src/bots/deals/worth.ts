// What a deal is worth to one of its parties, in spice, as far as a seat can tell.
import { lowestBid } from '../../engine/bidding/bid.js';
import { kindsAs } from '../../engine/cards/faces.js';
import { handLimitOf } from '../../engine/cards/hand.js';
import { bindingsOf, countIn, isForThisBattle } from '../../engine/deals/in-force.js';
import { seesAuctions } from '../../engine/deals/telling.js';
import { type DealTerm, isPlanTerm, type PlanTerm, type Tellable, type TermOf } from '../../engine/deals/terms.js';
import { isEqual } from '../../engine/difference.js';
import type { FactionId, TerritoryId } from '../../engine/ids.js';
import { pursesKnownTo } from '../../engine/learned/purses.js';
import { sum } from '../../engine/lists.js';
import { withAlly } from '../../engine/seating.js';
import { mayYetShip } from '../../engine/shipment/shipping.js';
import { secretsOf } from '../../engine/state.js';
import { isGoal, standingOf } from '../../engine/victory.js';
import type { View } from '../../engine/view.js';
import { strongholdValue } from '../medium/ground.js';
import { cardsKnownIn } from '../medium/guesses.js';
import { mostToBid, usefulness, useTo } from '../medium/spending.js';
import { FORCE_VALUE } from '../tactic.js';
import { type Courses, gainByTerms } from './courses.js';

/** One seat, weighing a deal with another. */
export interface Dealing {
  view: View;
  seat: FactionId;
  other: FactionId;
  /** Whether the seat asked for the other's promises. Whoever offers one unasked may never have meant to do otherwise. */
  isAsked: boolean;
  /** The level's own judgement of what one of the two could do this turn. */
  coursesOf(mover: FactionId): Courses;
  /** The same of terms for the battle in hand, where the level has one. */
  worthInBattle?: number;
}

/** Any promise costs something, since the turn may go otherwise than foreseen. */
const FREEDOM = 0.3;
/** For a promise that the bot sees no way to keep, or that could let a rival win. */
const TOO_DEAR = 40;
const CARD = 5;

/** How much of the seeming worth of the other's promise counts. */
const trustOf = ({ isAsked }: Dealing): number => (isAsked ? 0.9 : 0.5);

const purseOf = ({ view, seat }: Dealing, faction: FactionId): number =>
  faction === seat ? secretsOf(view, seat).spice : pursesKnownTo(view, seat)[faction];

/** One spice is worth less to the rich. One that is received waits for the Mentat Pause, which after the last turn is too late. */
export function spiceWorth(dealing: Dealing, faction: FactionId, isReceived: boolean): number {
  const { turn, options } = dealing.view;
  // Even a rich seat is loath to part with it for what it did not ask for.
  const least = faction === dealing.seat && dealing.isAsked ? 0.2 : 0.5;
  const worth = Math.max(least, 1.2 - purseOf(dealing, faction) * 0.04);
  return isReceived ? (turn < options.lastTurn ? worth * 0.9 : 0) : worth;
}

function worthOfKnowing(dealing: Dealing, buyer: FactionId, teller: FactionId, what: Tellable): number {
  const { view, seat } = dealing;
  const { seen, traitorNotes } = secretsOf(view, seat);
  const isNews = (known: unknown): number => Number(buyer !== seat || !known);
  const room = Math.min(
    handLimitOf(view, buyer) - view.players[buyer].handSize,
    Math.floor(purseOf(dealing, buyer) / 5),
  );
  const left = view.auction ? view.auction.dealt - view.auction.number + 1 : 0;
  const isBought =
    seesAuctions(view, buyer) ||
    bindingsOf(view, teller).some(({ deal, term }) => term.will === 'tell' && deal.parties.includes(buyer));
  return {
    'auction-card': isNews(seen.auctionCard) * (room > 0 ? 1.3 : 0.3),
    'auction-cards': isBought ? 0 : Math.min(2, room, left) * 1.4 + left * 0.25,
    'spice-card': isNews(seen.spiceCard) * Number(mayYetShip(view, buyer)),
    storm: isNews(seen.stormCard) * Number(mayYetShip(view, buyer)),
    traitor: isNews(traitorNotes.some((note) => note.seat === teller)) * 2.5,
    prescience: 0,
  }[what];
}

const COST_OF_TELLING: Record<Tellable, number> = {
  'auction-card': 0.4,
  'auction-cards': 1.2,
  'spice-card': 0.8,
  storm: 0.6,
  traitor: 3,
  prescience: 1,
};

/** A rival's promise about a card that it is not known to hold may be idle. */
export const mayBeIdle = (view: View, seat: FactionId, term: PlanTerm): boolean =>
  term.by !== seat &&
  term.will === 'withhold' &&
  !cardsKnownIn(view, seat, term.by!).some((card) => kindsAs(card).includes(term.kind));

/** By how much a term lowers its maker's chance in a battle. */
function handicapBy({ view, seat }: Dealing, term: PlanTerm): number {
  if (term.will === 'dial')
    return Math.min(0.6, Math.max(0, countIn(view, term.by!, term.territory) - term.atMost) / 12);
  // Its own price is the same whatever it holds, or a refusal would show its hand.
  if (term.by !== seat && (term.will === 'play' || mayBeIdle(view, seat, term))) return 0;
  return term.kind === 'worthless' || term.kind === 'cheap-hero' ? Number(term.by === seat) * 0.2 : 0.25;
}

function worthOfPlanTerm(dealing: Dealing, term: PlanTerm): number {
  const { view, seat, other } = dealing;
  const [ours, theirs] = [seat, other].map((each) => countIn(view, each, term.territory)) as [number, number];
  const stake = 4 + strongholdValue(view, seat, term.territory) + ours * FORCE_VALUE;
  // Before the shipments are over, neither the armies nor the battle are certain.
  const isSet = !mayYetShip(view, other) && !mayYetShip(view, seat);
  if (term.by === seat) return -FREEDOM - stake * (isSet ? handicapBy(dealing, term) * Number(ours > 0) : 0.5);
  return isSet && ours > 0 && theirs > 0 ? stake * handicapBy(dealing, term) * 0.6 : 0;
}

/** All but the terms about where forces go. Only the seat's own are judged for cards and battles. */
function worthOfTerm(dealing: Dealing, term: DealTerm, faction: FactionId): number {
  const { view, seat, other } = dealing;
  const isOwn = term.by === faction;
  if (term.will === 'pay') return term.amount * spiceWorth(dealing, faction, !isOwn) * (isOwn ? -1 : 1);
  if (term.will === 'tell')
    return isOwn
      ? -COST_OF_TELLING[term.what] * Number(!withAlly(view, seat).includes(other))
      : worthOfKnowing(dealing, faction, term.by!, term.what);
  if (faction !== seat) return 0;
  if (term.will === 'give')
    return isOwn
      ? -1 - CARD * 1.3 * useTo(view, seat, term.card)
      : CARD * usefulness(term.card, secretsOf(view, seat).hand) - 1;
  if (term.will === 'not-bid') {
    const spare = Math.max(0, mostToBid(view, seat, 0.5) - (view.auction ? lowestBid(view) - 1 : 0));
    return isOwn ? -FREEDOM - spare / 2 : (spare / view.options.factions.length) * trustOf(dealing);
  }
  if (!isPlanTerm(term)) return 0;
  // A solved battle goes by the seat's real hand, so its own cards keep their blind price on top.
  const isSolved = dealing.worthInBattle !== undefined && isForThisBattle(view, term) && !(isOwn && 'kind' in term);
  return isSolved ? 0 : worthOfPlanTerm(dealing, term);
}

/** Whether a side that has yet to move could reach a win this turn, with this stronghold kept safe for it. */
function mayDecideTheGame(view: View, faction: FactionId, territory: TerritoryId): boolean {
  const isInReach = (rival: FactionId): boolean => {
    const { held, needed } = standingOf(view, rival);
    const waiting = withAlly(view, rival).filter((each) => mayYetShip(view, each)).length;
    return (
      waiting > 0 &&
      held + waiting >= needed &&
      withAlly(view, rival).some((each) => countIn(view, each, territory) > 0)
    );
  };
  return (
    isGoal(view, territory) &&
    view.options.factions.some((rival) => !withAlly(view, faction).includes(rival) && isInReach(rival))
  );
}

function worthOfGround(dealing: Dealing, terms: readonly DealTerm[], mover: FactionId, faction: FactionId): number {
  const { view, seat, isAsked } = dealing;
  const own = terms.filter((term) => term.by === mover && (term.will === 'stay-out' || term.will === 'go')) as TermOf<
    'stay-out' | 'go'
  >[];
  // A promise for this phase alone is over before the shipments, unless they are under way.
  const binding = own.filter((term) => view.phase === 'shipment' || !('until' in term && term.until === 'phase'));
  const gainTo = (each: FactionId): number | null =>
    binding.length > 0 && mayYetShip(view, mover)
      ? gainByTerms(view, dealing.coursesOf(mover), mover, binding, each)
      : 0;
  const gain = gainTo(faction);
  // What is offered unasked, and seems to cost its maker nothing, would have happened anyway.
  if (faction !== mover && faction === seat && gain! > 0)
    return isAsked || gainTo(mover)! < 0 ? gain! * trustOf(dealing) : 0;
  if (faction !== mover) return gain ?? 0;
  // Those who move before it may make any stronghold the place where a win has to be stopped.
  const isRash =
    view.shipping?.seat !== mover &&
    mayYetShip(view, mover) &&
    binding.some(({ will, territory }) => will === 'stay-out' && mayDecideTheGame(view, mover, territory));
  return (gain ?? -TOO_DEAR) - FREEDOM * own.length - (isRash ? TOO_DEAR : 0);
}

export function worthOf(dealing: Dealing, all: readonly DealTerm[], faction = dealing.seat): number {
  const { view, seat, other } = dealing;
  const terms = all.filter(
    (term) =>
      !bindingsOf(view, term.by!).some(
        (each) => term.by !== faction && term.will !== 'tell' && isEqual(each.term, term),
      ),
  );
  return (
    sum(terms.map((term) => worthOfTerm(dealing, term, faction))) +
    sum([seat, other].map((mover) => worthOfGround(dealing, terms, mover, faction))) +
    (dealing.worthInBattle ?? 0)
  );
}
