import type { FactionId } from '../ids.js';
import type { Power } from '../powers/power.js';

/** Makes powers part of a game only when their faction is seated, and the `advanced` ones only in that game. */
export function advantagesOf(faction: FactionId, powers: { basic: Power[]; advanced: Power[] }): Power[] {
  const when = (advancedOnly: boolean, power: Power): Power => ({
    ...power,
    isIn: (options) => options.factions.includes(faction) && (!advancedOnly || options.rules === 'advanced'),
  });
  return [...powers.basic.map((power) => when(false, power)), ...powers.advanced.map((power) => when(true, power))];
}
