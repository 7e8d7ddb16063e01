// Whom to ally with: whoever gives the best share of a win, if that is better than what the seat can do alone.
import type { FactionId } from '../../engine/ids.js';
import { allyOf, othersThan } from '../../engine/seating.js';
import type { View } from '../../engine/view.js';
import { best, optionsOf, type Tactic } from '../tactic.js';
import { prospectsOf } from './board/prospects.js';
import { sketchOf } from './board/sketch.js';
import { diceFrom } from './curves.js';

/** How much better another course must look for an alliance to be ended, and for its other half to follow. */
const LOYALTY = 1.3;
const TEMPTATION = 1.15;
/** An offer in hand is taken unless another partner looks this much better. */
const PATIENCE = 1.12;

/** The table after two players have left their allies for each other, or one has left to be alone. */
function realigned(view: View, seat: FactionId, other: FactionId | null): View {
  const allyFor = (each: FactionId): FactionId | null => {
    const ally = allyOf(view, each);
    return each === seat ? other : each === other ? seat : ally === seat || ally === other ? null : ally;
  };
  const players = view.options.factions.map((each) => [each, { ...view.players[each], ally: allyFor(each) }]);
  return { ...view, players: Object.fromEntries(players) };
}

export const nexus: Tactic = function* (view, seat, prompt) {
  const { offers, formed } = view.nexus!;
  if (formed.includes(seat)) return null;
  const ally = allyOf(view, seat);
  const sharesOn = (table: View): ((faction: FactionId) => number) => {
    // The same for every table, and for every step of one Nexus, so that the seat does not change its mind.
    const sketch = sketchOf(table, seat, diceFrom({ random: [view.turn, 1, 2, 3] }));
    return (faction) => {
      const camp = sketch.camps.find((each) => each.faction === faction)!;
      return prospectsOf(sketch, camp) / (camp.ally ? 2 : 1);
    };
  };
  const now = sharesOn(view);
  const hasOffered = (from: FactionId, to: FactionId): boolean =>
    offers.some((offer) => offer.open && offer.from === from && offer.to === to);
  const partners: { other: FactionId; share: number }[] = [];
  for (const other of othersThan(view, seat)) {
    const wasRefused = offers.some(({ from, to, open }) => from === seat && to === other && !open);
    if (other === ally || formed.includes(other) || (wasRefused && !hasOffered(other, seat))) continue;
    yield;
    const shareOf = sharesOn(realigned(view, seat, other));
    if (!allyOf(view, other) || shareOf(other) > now(other) * TEMPTATION) partners.push({ other, share: shareOf(seat) });
  }
  const suitors = partners.filter(({ other }) => hasOffered(other, seat));
  const unwanted = othersThan(view, seat).find((other) => hasOffered(other, seat));
  const refusal = unwanted ? { do: 'decline', with: unwanted } : null;

  if (ally) {
    const alone = sharesOn(realigned(view, seat, null))(seat);
    const hope = Math.max(alone, ...partners.map(({ share }) => share));
    const inHand = Math.max(0, ...suitors.map(({ share }) => share));
    return hope > now(seat) * LOYALTY || inHand > now(seat) * TEMPTATION ? { do: 'break' } : refusal;
  }
  const wanted = best(partners, (each) => each.share * (suitors.includes(each) ? PATIENCE : 1), now(seat));
  if (!wanted) return refusal;
  if (suitors.includes(wanted)) return { do: 'accept', with: wanted.other };
  const mayOffer = optionsOf(prompt, 'with', { do: 'offer' }).includes(wanted.other) && !hasOffered(seat, wanted.other);
  return mayOffer ? { do: 'offer', with: wanted.other } : null;
};
