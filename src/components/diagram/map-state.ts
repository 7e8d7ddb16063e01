// From a situation to what the map is drawn from. The situation need not be legal.
import { type Forces, placesOf } from '../../engine/board/groups.js';
import { spreadCircle } from '../../engine/board/map.js';
import { type FactionId, type ModuleId, TANKS } from '../../engine/ids.js';
import { packsUsedBy } from '../../engine/notation/options.js';
import type { Situation } from '../../engine/notation/situation.js';
import { PACKS, SHEETS } from '../../engine/packs/box.js';
import { withDecks } from '../../engine/packs/choosing.js';
import { withReserves } from '../../engine/setup/armies.js';
import type { MapState } from '../board/map-face.js';

export const forcesIn = ({ position }: Situation, seat: FactionId): Forces =>
  position.factions?.[seat]?.forces ?? SHEETS[seat].forces;

export function mapOf(situation: Situation): MapState {
  const { factions, rules = 'basic', modules, seats, position } = situation;
  const { spice = {}, annexes = {}, shieldWallDestroyed = false, packs } = position;
  const held = factions.flatMap((seat) => placesOf(forcesIn(situation, seat)));
  // A diagram may show a pack's token or place, and leave out its faction.
  const shown = PACKS.filter((pack) => pack.annexes?.some(({ id }) => held.includes(id))).map(({ id }) => id);
  const all = [...withDecks(factions, modules), ...packsUsedBy(situation), ...shown] as ModuleId[];
  const options = { factions, rules, modules: all };
  const players = factions.map((seat, at) => {
    const placed = { ...forcesIn(situation, seat), [TANKS]: position.factions?.[seat]?.tanks ?? {} };
    return [
      seat,
      { circle: seats?.[seat] ?? spreadCircle(at, factions.length), forces: withReserves(seat, options, placed) },
    ];
  });
  return { options, players: Object.fromEntries(players), spice, annexes, shieldWallDestroyed, packs };
}
