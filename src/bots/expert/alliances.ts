// Whom to ally with: whoever gives the best share of a win, if that is better than what the seat can do alone.
import { seeded } from '../../engine/chance.js';
import type { FactionId } from '../../engine/ids.js';
import { allyOf, othersThan, withAlly } from '../../engine/seating.js';
import { extraStrongholdsOf, strongholdsNeeded } from '../../engine/victory.js';
import { best, optionsOf, type Tactic } from '../tactic.js';
import { endingOf } from './board/ending.js';
import { prospectsOf, type Sketch, type Sketcher } from './board/sketch.js';
import { diceFrom } from './curves.js';

/** How much better another course must look for an alliance to be ended, and for its other half to follow. */
const LOYALTY = 1.3;
const TEMPTATION = 1.15;
/** An offer in hand is taken unless another partner looks this much better. */
const PATIENCE = 1.12;

/** Makes the sketch that of a table on which two players have left their allies for each other, or one to be alone. */
function realign(sketch: Sketch, other: FactionId | null): void {
  const { view, camps, me } = sketch;
  const seat = me.faction;
  const allyFor = (each: FactionId): FactionId | null => {
    const ally = allyOf(view, each);
    return each === seat ? other : each === other ? seat : ally === seat || ally === other ? null : ally;
  };
  const players = camps.map(({ faction }) => [faction, { ...view.players[faction], ally: allyFor(faction) }]);
  const table = { ...view, players: Object.fromEntries(players) };
  for (const camp of camps) {
    camp.ally = camps.find(({ faction }) => faction === allyFor(camp.faction)) ?? null;
    camp.needed = strongholdsNeeded(table, camp.faction) - extraStrongholdsOf(table, withAlly(table, camp.faction));
  }
  sketch.ending = endingOf(table);
}

/** A shared win counts half. */
function shareOf(sketch: Sketch, faction: FactionId): number {
  const camp = sketch.camps.find((each) => each.faction === faction)!;
  return prospectsOf(sketch, camp) / (camp.ally ? 2 : 1);
}

export const nexus = (sketchOf: Sketcher): Tactic =>
  function* (view, seat, prompt) {
    const { offers, formed } = view.nexus!;
    if (formed.includes(seat)) return null;
    const ally = allyOf(view, seat);
    if (!ally && othersThan(view, seat).every((other) => formed.includes(other))) return null;
    // The same dice at every step of one Nexus, so that the seat does not change its mind.
    const sketch = sketchOf(view, seat, diceFrom(seeded(view.turn)));
    const now = new Map(view.options.factions.map((faction) => [faction, shareOf(sketch, faction)]));
    const hasOffered = (from: FactionId, to: FactionId): boolean =>
      offers.some((offer) => offer.open && offer.from === from && offer.to === to);
    const partners: { other: FactionId; share: number }[] = [];
    for (const other of othersThan(view, seat)) {
      const wasRefused = offers.some(({ from, to, open }) => from === seat && to === other && !open);
      if (other === ally || formed.includes(other) || (wasRefused && !hasOffered(other, seat))) continue;
      yield;
      realign(sketch, other);
      if (!allyOf(view, other) || shareOf(sketch, other) > now.get(other)! * TEMPTATION)
        partners.push({ other, share: shareOf(sketch, seat) });
    }
    const suitors = partners.filter(({ other }) => hasOffered(other, seat));
    const unwanted = othersThan(view, seat).find((other) => hasOffered(other, seat));
    const refusal = unwanted ? { do: 'decline', with: unwanted } : null;

    if (ally) {
      realign(sketch, null);
      const hope = Math.max(shareOf(sketch, seat), ...partners.map(({ share }) => share));
      const inHand = Math.max(0, ...suitors.map(({ share }) => share));
      return hope > now.get(seat)! * LOYALTY || inHand > now.get(seat)! * TEMPTATION ? { do: 'break' } : refusal;
    }
    const wanted = best(partners, (each) => each.share * (suitors.includes(each) ? PATIENCE : 1), now.get(seat)!);
    if (!wanted) return refusal;
    if (suitors.includes(wanted)) return { do: 'accept', with: wanted.other };
    const mayOffer =
      optionsOf(prompt, 'with', { do: 'offer' }).includes(wanted.other) && !hasOffered(seat, wanted.other);
    return mayOffer ? { do: 'offer', with: wanted.other } : null;
  };
