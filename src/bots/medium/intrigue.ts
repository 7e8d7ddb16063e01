// Alliances, Karamas and the cards that turn the weather.
import { isSide } from '../../engine/battle/battle.js';
import { foeOf } from '../../engine/battle/helping.js';
import { fightersIn, sizeOf } from '../../engine/board/groups.js';
import { locationsIn, SHIELD_WALL, territoryOf } from '../../engine/board/map.js';
import { groupAt, groupIn, isPresent, tanksOf } from '../../engine/board/presence.js';
import { isKarama } from '../../engine/cards/faces.js';
import { roll } from '../../engine/chance.js';
import type { FactionId, LocationId } from '../../engine/ids.js';
import type { Use } from '../../engine/interrupts/frames.js';
import { cancellable, spareKaramas } from '../../engine/interrupts/karama.js';
import { range, sum, without } from '../../engine/lists.js';
import { allyOf, othersThan, withAlly } from '../../engine/seating.js';
import { shippingOf } from '../../engine/shipment/shipping.js';
import { secretsOf } from '../../engine/state.js';
import { isExposed, stormPath, struckBy } from '../../engine/storm/storm.js';
import { goalsNeeded, goalsOf, isGoal, standingOf } from '../../engine/victory.js';
import type { View } from '../../engine/view.js';
import { best, inWindow, luck, optionsOf, type Tactic, type Tactics } from '../tactic.js';
import { valueFrom } from '../values.js';
import { isTooSoon } from './ground.js';
import { usefulness } from './spending.js';

/** Forces that a card must kill, more than it costs us, to be worth playing. */
const WORTH_A_CARD = 5;

const appealOf = (view: View, other: FactionId): number =>
  goalsOf(view, other).length * 3 +
  view.players[other].handSize * 0.5 -
  sizeOf(tanksOf(view, other)) * 0.25 +
  (valueFrom((values) => values.partner?.(other)) ?? 0) / 4;

/** Rivals' forces in these locations, less twice our own side's. */
export function tollIn(view: View, seat: FactionId, locations: readonly LocationId[]): number {
  const side = withAlly(view, seat);
  const tollOn = (other: FactionId): number => sum(locations.map((location) => sizeOf(groupAt(view, other, location))));
  return sum(view.options.factions.map((other) => tollOn(other) * (side.includes(other) ? -2 : 1)));
}

export const stormToll = (view: View, seat: FactionId, path: LocationId[]): number =>
  tollIn(
    view,
    seat,
    path.filter((location) => isExposed(view, location)),
  );

/** About how much spice it would be worth to cancel a use. */
function harmOf(view: View, seat: FactionId, { advantage, seat: user, about }: Use): number {
  if (withAlly(view, seat).includes(user)) return 0;
  const isOurBattle = view.battle !== null && isSide(view.battle, seat);
  if (isOurBattle) return advantage === 'karama.ally-traitor' ? 20 : isGoal(view, view.battle!.territory) ? 6 : 2;
  if (advantage === 'karama.fremen-worm') return fightersIn(groupIn(view, user, about.territory!));
  return advantage === 'karama.emperor-income' ? (about.amount ?? 0) / 2 : 0;
}

const sendWorm: Tactic = (view, seat, prompt) => {
  const preyIn = (territory: string): number =>
    isPresent(view, seat, territory) ? 0 : tollIn(view, seat, locationsIn(territory));
  const to = best(optionsOf(prompt, 'to'), preyIn, prompt.kind === 'call-worm' ? WORTH_A_CARD - 1 : 0);
  return to ? { to } : null;
};

export const intrigue: Tactics = {
  nexus(view, seat, prompt, chance) {
    const partnersFor = (step: string): FactionId[] =>
      optionsOf(prompt, 'do').includes(step) ? (optionsOf(prompt, 'with', { do: step }) as FactionId[]) : [];
    const appealTo = (other: FactionId): number =>
      isTooSoon(view) && goalsOf(view, seat).length + goalsOf(view, other).length >= goalsNeeded(view, true)
        ? -Infinity
        : appealOf(view, other);
    // Someone a stronghold from winning alone has the least to gain.
    const { held, needed } = standingOf(view, seat);
    const bar = held >= needed - 1 ? 4 : 0;
    const suitor = best(partnersFor('accept'), appealTo, bar);
    if (suitor) return { do: 'accept', with: suitor };
    const [unwanted] = partnersFor('decline');
    if (unwanted) return { do: 'decline', with: unwanted };
    if (allyOf(view, seat)) return null;
    const hasAsked = view.nexus?.offers.some(({ from }) => from === seat);
    const free = partnersFor('offer').filter((other) => !allyOf(view, other));
    const wanted = hasAsked ? undefined : best(free, (other) => appealTo(other) + luck(chance) * 2, bar + 3);
    return wanted ? { do: 'offer', with: wanted } : null;
  },

  karama(view, seat) {
    const card = spareKaramas(view, seat).at(-1);
    const use =
      card && best(cancellable(view, seat), (each) => harmOf(view, seat, each), isKarama(card) ? WORTH_A_CARD : 1);
    return use ? { advantage: use.advantage, card } : null;
  },
  'pay-with-karama'(_, __, prompt) {
    const card = optionsOf(prompt, 'card').at(-1);
    return card && (prompt.facts.amount ?? 0) >= (isKarama(card) ? WORTH_A_CARD : 2) ? { card } : null;
  },
  'guild-stop'(view, seat) {
    const { seat: shipper, shipment } = shippingOf(view);
    const territory = territoryOf(shipment!.to);
    const { held, needed } = standingOf(view, shipper);
    const isThreat = isPresent(view, seat, territory) || held >= needed - 1;
    return isGoal(view, territory) && isThreat && !withAlly(view, seat).includes(shipper) ? {} : null;
  },
  'see-plan': (view, seat) =>
    isSide(view.battle!, seat) && isGoal(view, view.battle!.territory) ? { side: foeOf(view, seat) } : null,
  'call-worm': inWindow(sendWorm),
  'place-worm': sendWorm,

  'exchange-cards': inWindow((view, seat) => {
    const junk = secretsOf(view, seat).hand.filter((card) => usefulness(card, []) < 0.5).length;
    const rivals = othersThan(view, seat).filter((other) => other !== allyOf(view, seat));
    const other = junk >= 2 && best(rivals, (each) => view.players[each].handSize, 2);
    return other ? { with: other, count: Math.min(4, view.players[other].handSize) } : null;
  }),
  'give-back'(view, seat, { facts }) {
    let { hand } = secretsOf(view, seat);
    const cards = range(1, facts.count ?? 0).map(() => {
      const card = best(hand, (each) => -usefulness(each, without(hand, [each])))!;
      hand = without(hand, [card]);
      return card;
    });
    return { cards };
  },

  'weather-control'(view, seat) {
    const bar = stormToll(view, seat, stormPath(view)) + WORTH_A_CARD - 1;
    const distance = best(range(0, 10), (each) => stormToll(view, seat, struckBy(view, each)), bar);
    return distance === undefined ? null : { distance };
  },
  'family-atomics'(view, seat) {
    const path = stormPath(view);
    const more = stormToll({ ...view, shieldWallDestroyed: true }, seat, path) - stormToll(view, seat, path);
    return more + tollIn(view, seat, locationsIn(SHIELD_WALL)) >= WORTH_A_CARD ? {} : null;
  },
  'storm-dial': (view, _, __, chance) => ({ dial: view.turn === 1 ? roll(chance, 0, 20) : roll(chance, 1, 3) }),
};
