// A Nexus card can be replaced for nothing after the next Nexus, so it is played at the first chance that is worth much.
import { battleOf, isSide, opponentOf, reportOf } from '../../engine/battle/battle.js';
import { foeOf } from '../../engine/battle/helping.js';
import { strengthOf } from '../../engine/battle/outcome.js';
import { armyInBattle } from '../../engine/battle/strength.js';
import { strongholdsOn } from '../../engine/board/annexes.js';
import { countOf, sizeOf, take } from '../../engine/board/groups.js';
import { isAnnex, isStronghold, SAND, territoryOf } from '../../engine/board/map.js';
import { groupIn, occupies, reservesOf, territoriesHeld } from '../../engine/board/presence.js';
import { holdsCards } from '../../engine/cards/hand.js';
import { DUKE } from '../../engine/factions/duke/duke.js';
import { terrorsIn } from '../../engine/factions/moritani/terror/tokens.js';
import { lotOf } from '../../engine/factions/richese/bids.js';
import { freeTokens } from '../../engine/factions/richese/no-field-shipment.js';
import type { FactionId, LeaderId, RuleId } from '../../engine/ids.js';
import { factionOn } from '../../engine/leaders/discs.js';
import { deadLeaders } from '../../engine/leaders/leaders.js';
import { liveTraitors } from '../../engine/leaders/traitor-deck.js';
import { withMark } from '../../engine/marks.js';
import { revivable } from '../../engine/revival/tanks.js';
import { allyOf } from '../../engine/seating.js';
import { isDueToShip } from '../../engine/shipment/ship.js';
import { shippingOf } from '../../engine/shipment/shipping.js';
import { isPlanOpen } from '../../engine/truthtrance/judge.js';
import type { View } from '../../engine/view.js';
import { defineWords } from '../../engine/words/catalogue.js';
import type { Facts } from '../../engine/words/facts.js';
import { isNearWin, strongholdValue } from '../medium/ground.js';
import { MEDIUM } from '../medium/index.js';
import { bestShipment, gainAt, isWorthFighting } from '../medium/manoeuvres.js';
import { keepBestCard, useTo } from '../medium/spending.js';
import { registerTactics } from '../mind.js';
import { best, optionsOf, type Tactic } from '../tactic.js';
import { registerValues } from '../values.js';

const WORTH_A_CARD = 4;

const words = defineWords('hint', {
  'draw-nexus-card': ['nexus-card.draw.who', 'It costs nothing, and takes no room in your hand.'],
  'nexus-card': ['nexus-card.play', 'The card is unlikely to get a better chance than this.'],
});

const when =
  (isWorthIt: (view: View, seat: FactionId, facts: Facts) => unknown): Tactic =>
  (view, seat, { facts }) =>
    isWorthIt(view, seat, facts) ? {} : null;

const always = when(() => true);
const inOwnBattle = when((view, seat) => isSide(battleOf(view), seat));

const isIdle = (view: View): boolean => view.stack.length === 0;

/** What a shipment gains when a card has left this mark on the shipper, over what it gains without. */
const shipsBetterWith = (rule: RuleId): Tactic =>
  when(
    (view, seat) =>
      (bestShipment(withMark(view, rule, seat), seat)?.gain ?? 0) > (bestShipment(view, seat)?.gain ?? 0) + 1,
  );

/** A traitor is of use on a rival's strong leader. */
const promiseOf = (seat: FactionId, leader: LeaderId): number => (factionOn(leader) === seat ? 1 : strengthOf(leader));

/** The same choice as for the advantage itself. */
const asFor =
  (kind: string): Tactic =>
  (...asked) =>
    MEDIUM[kind]!(...asked);

registerTactics({
  'nexus-atreides-betrayal': inOwnBattle,
  'nexus-atreides-cunning': (view, seat, prompt) =>
    isSide(battleOf(view), seat)
      ? { element: ['weapon', 'dial', 'defense'].find((each) => optionsOf(prompt, 'element').includes(each)) }
      : null,
  'nexus-atreides-secret-ally': asFor('prescience'),
  'nexus-bene-gesserit-betrayal': inOwnBattle,
  'nexus-bene-gesserit-cunning': when(
    (view, seat) =>
      view.asked?.question === 'move' &&
      territoriesHeld(view, seat).some(
        (each) => groupIn(view, seat, each).advisor && isWorthFighting(view, seat, each),
      ),
  ),
  'flip-advisors': (view, seat, prompt) => ({
    territory: optionsOf(prompt, 'territory').find((each) => isWorthFighting(view, seat, each)) ?? null,
  }),
  'nexus-bene-gesserit-secret-ally': asFor('voice'),
  'nexus-choam-betrayal': when((view) => isIdle(view) && view.phase === 'shipment' && holdsCards(view, 'choam')),
  'nexus-choam-secret-ally-sell': (_, __, prompt) => ({ card: optionsOf(prompt, 'card')[0] }),
  'nexus-choam-secret-ally-audit': always,
  'nexus-ecaz-betrayal'(view, _, prompt) {
    const ally = allyOf(view, 'ecaz')!;
    const territory = best(
      optionsOf(prompt, 'territory').filter(isStronghold),
      (each) => sizeOf(groupIn(view, ally, each)),
      2,
    );
    return territory && view.phase === 'revival' ? { territory } : null;
  },
  'nexus-ecaz-cunning': when(
    (view, seat) => isIdle(view) && isPlanOpen(view, seat) && view.leaders[DUKE]!.holder !== seat,
  ),
  'nexus-ecaz-secret-ally': (view, seat) => (isIdle(view) && isPlanOpen(view, seat) ? { of: foeOf(view, seat) } : null),
  'nexus-emperor-betrayal-purchase': when((view) => (view.auction?.top?.amount ?? 0) >= WORTH_A_CARD),
  'nexus-emperor-betrayal-sardaukar': inOwnBattle,
  'nexus-emperor-cunning': when((view, seat) => foeOf(view, seat) !== 'fremen' && sizeOf(armyInBattle(view, seat)) > 2),
  'nexus-emperor-secret-ally-purchase': when((view) => view.auction!.top!.amount >= WORTH_A_CARD),
  'nexus-emperor-secret-ally-revival'(view, seat, { secret }) {
    const forces = take(revivable(view, seat), 3, ['elite', 'normal']);
    return secret && countOf(forces) === 3 ? { forces } : null;
  },
  'nexus-fremen-betrayal-ride': when((view) => isStronghold(territoryOf(view.blow!.ride!.to))),
  'nexus-fremen-betrayal-move': when((view, seat, { to }) => occupies(view, seat, territoryOf(to!))),
  'nexus-fremen-cunning': when((view, seat) => SAND.some((each) => sizeOf(groupIn(view, seat, each)) > 2)),
  'pick-riders': (view, seat, prompt) => ({
    territory: best(optionsOf(prompt, 'territory'), (each) => sizeOf(groupIn(view, seat, each))),
  }),
  'nexus-fremen-secret-ally-worm': when((view, seat, { territory }) => sizeOf(groupIn(view, seat, territory!)) > 1),
  'nexus-fremen-secret-ally-revival': when((view, seat) => countOf(revivable(view, seat)) > 2),
  'nexus-guild-betrayal': when((view) => shippingOf(view).shipment!.price >= WORTH_A_CARD),
  'nexus-guild-cunning': when((view, seat) => (bestShipment(view, seat)?.gain ?? 0) > WORTH_A_CARD),
  'nexus-guild-secret-ally': shipsBetterWith('nexus-card.guild.secret-ally'),
  'nexus-harkonnen-betrayal': when(
    (view, seat, { owner }) => opponentOf(battleOf(view), owner!) === seat || isNearWin(view, seat, owner!),
  ),
  'nexus-harkonnen-cunning': when((view) => isIdle(view)),
  'nexus-harkonnen-secret-ally': always,
  'return-traitors'(view, seat, { facts }) {
    const [first, second] = liveTraitors(view, seat).toSorted((a, b) => promiseOf(seat, a) - promiseOf(seat, b));
    return facts.count === 2 ? { first, second } : { first };
  },
  'nexus-ixians-betrayal-bidding': when((view, seat) => isNearWin(view, seat, 'ixians', 2)),
  'nexus-ixians-betrayal-technology': always,
  'nexus-ixians-cunning': when((view, seat) => (armyInBattle(view, seat).normal ?? 0) > 2),
  'nexus-ixians-secret-ally': when((view, seat, { card }) => useTo(view, seat, card!) < 0.5),
  'nexus-moritani-betrayal': (view, seat, prompt) =>
    isDueToShip(view, seat)
      ? { territory: best(optionsOf(prompt, 'territory'), (each) => strongholdValue(view, seat, each)) }
      : null,
  'nexus-moritani-cunning': when((view) =>
    strongholdsOn(view).every((each) => isAnnex(each) || terrorsIn(view, each).length > 0),
  ),
  'nexus-moritani-secret-ally': keepBestCard,
  'nexus-richese-betrayal-purchase': always,
  'nexus-richese-betrayal-sale': when((view) => lotOf(view).top!.amount >= WORTH_A_CARD),
  'nexus-richese-cunning'(view, seat, prompt) {
    const [token, second] = freeTokens(view).reverse() as [number, number];
    const count = Math.min(token + second, sizeOf(reservesOf(view, seat)));
    const to = best(
      optionsOf(prompt, 'to', { token, second }),
      (each) => gainAt(view, seat, each)(count),
      WORTH_A_CARD,
    );
    return to && count > token ? { token, second, to } : null;
  },
  'nexus-richese-secret-ally': shipsBetterWith('nexus-card.richese.secret-ally'),
  'nexus-tleilaxu-betrayal': when((view, seat) => reportOf(view).winner === seat || isNearWin(view, seat, 'tleilaxu')),
  'nexus-tleilaxu-cunning': when((view) => isIdle(view)),
  'nexus-tleilaxu-secret-ally-forces'(view, seat) {
    const leader = best(deadLeaders(view, seat), strengthOf) ?? null;
    return strengthOf(leader) + Math.min(5, countOf(revivable(view, seat))) > WORTH_A_CARD ? { leader } : null;
  },
});

registerValues({
  reason(_, { kind, rule }, answer) {
    if (kind === 'draw-nexus-card') return answer.draw ? words.say(kind) : undefined;
    return kind.startsWith('nexus-') && rule.startsWith('nexus-card.') ? words.say('nexus-card') : undefined;
  },
});
