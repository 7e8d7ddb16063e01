// A Nexus card can be replaced for nothing after the next Nexus, so it is played at the first chance that is worth much.
import { MEDIUM } from '../../../bots/medium/index.js';
import { bestShipment, isWorthFighting } from '../../../bots/medium/manoeuvres.js';
import { useTo } from '../../../bots/medium/spending.js';
import { FREE_CARD_VALUE, isIdle, isNearWin, keepBestCard, when } from '../../../bots/medium/tools.js';
import { best, optionsOf, type Tactic, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { battleOf, isSide, opponentOf } from '../../../engine/battle/battle.js';
import { foeOf } from '../../../engine/battle/helping.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { armyInBattle } from '../../../engine/battle/strength.js';
import { countOf, sizeOf, take } from '../../../engine/board/groups.js';
import { isStronghold, SAND, territoryOf } from '../../../engine/board/map.js';
import { groupIn, occupies, territoriesHeld } from '../../../engine/board/presence.js';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId, LeaderId, RuleId } from '../../../engine/ids.js';
import { factionOn } from '../../../engine/leaders/discs.js';
import { deadLeaders, liveTraitors } from '../../../engine/leaders/leaders.js';
import { without } from '../../../engine/lists.js';
import { withMark } from '../../../engine/marks.js';
import { revivable } from '../../../engine/revival/tanks.js';
import { shippingOf } from '../../../engine/shipment/shipping.js';
import { isPlanOpen } from '../../../engine/truthtrance/judge.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { nexusDeck } from '../rules/drawing.js';
import { nexusCardOf, store } from '../rules/store.js';

const always = when(() => true);
const inOwnBattle = when((view, seat) => isSide(battleOf(view), seat));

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

const tactics: Tactics = {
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
  'nexus-choam-secret-ally-sell': (_, __, prompt) => ({ card: optionsOf(prompt, 'card')[0] }),
  'nexus-choam-secret-ally-audit': always,
  'nexus-ecaz-secret-ally': (view, seat) => (isIdle(view) && isPlanOpen(view, seat) ? { of: foeOf(view, seat) } : null),
  'nexus-emperor-betrayal-purchase': when((view) => (view.auction?.top?.amount ?? 0) >= FREE_CARD_VALUE),
  'nexus-emperor-betrayal-sardaukar': inOwnBattle,
  'nexus-emperor-cunning': when((view, seat) => foeOf(view, seat) !== 'fremen' && sizeOf(armyInBattle(view, seat)) > 2),
  'nexus-emperor-secret-ally-purchase': when((view) => view.auction!.top!.amount >= FREE_CARD_VALUE),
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
  'nexus-guild-betrayal': when((view) => shippingOf(view).shipment!.price >= FREE_CARD_VALUE),
  'nexus-guild-cunning': when((view, seat) => (bestShipment(view, seat)?.gain ?? 0) > FREE_CARD_VALUE),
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
  'nexus-ixians-secret-ally': when((view, seat, { card }) => useTo(view, seat, card!) < 0.5),
  'nexus-moritani-secret-ally': keepBestCard,
  'nexus-richese-secret-ally': shipsBetterWith('nexus-card.richese.secret-ally'),
  'nexus-tleilaxu-secret-ally-forces'(view, seat) {
    const leader = best(deadLeaders(view, seat), strengthOf) ?? null;
    return strengthOf(leader) + Math.min(5, countOf(revivable(view, seat))) > FREE_CARD_VALUE ? { leader } : null;
  },
};

/** In spice. */
const CARD_VALUE = 1.5;

addTexts('asset', { 'nexus-card': 'Nexus cards' });

export const bot: Advice = {
  tactics,
  habits: ['draw-nexus-card', 'keep-nexus-card'],
  guess(state, seat) {
    if (!store.isIn(state)) return;
    const { holders, discards } = store.table(state);
    const deck = shuffled(state.hidden, without(nexusDeck(), [...discards, nexusCardOf(state, seat)!]));
    for (const holder of without(holders, [seat])) store.secret(state, holder).card = deck.pop()!;
    store.hidden(state).deck = deck;
  },
  assets: (view, faction) =>
    store.isIn(view) ? { 'nexus-card': store.table(view).holders.includes(faction) ? CARD_VALUE : 0 } : undefined,
};
