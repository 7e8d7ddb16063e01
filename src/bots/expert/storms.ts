// `brutal`'s use of the storm cards: for forces saved or killed, for a late place in the order, or to make room.
import { sizeOf } from '../../engine/board/groups.js';
import { CITIES, locationsIn, sectorAfter, SHIELD_WALL } from '../../engine/board/map.js';
import { groupAt, groupIn } from '../../engine/board/presence.js';
import type { FactionId, LocationId } from '../../engine/ids.js';
import { range, sum } from '../../engine/lists.js';
import { allyOf, stormOrder } from '../../engine/seating.js';
import { isExposed, stormPath, struckBy } from '../../engine/storm/storm.js';
import type { View } from '../../engine/view.js';
import { best, type Tactics } from '../tactic.js';
import { costOfPlaying } from './budget.js';
import { WEIGHTS } from './forecast/weights.js';

const FARTHEST = 10;
/** What the death of an ally's force and of a rival's is worth, against one's own. */
const ALLYS = 0.4;
const RIVALS = -0.25;
/** In points: for each player who must ship first, and for each force in a city that has lost its shelter. */
const LATENESS = 0.5;
const EXPOSURE = 0.4;

function lossIn(view: View, seat: FactionId, locations: readonly LocationId[]): number {
  const weightOf = (other: FactionId): number => (other === seat ? 1 : other === allyOf(view, seat) ? ALLYS : RIVALS);
  const deadOf = (other: FactionId): number => sum(locations.map((location) => sizeOf(groupAt(view, other, location))));
  return sum(view.options.factions.map((other) => deadOf(other) * weightOf(other))) * WEIGHTS.force;
}

const stormLoss = (view: View, seat: FactionId, path: LocationId[]): number =>
  lossIn(
    view,
    seat,
    path.filter((location) => isExposed(view, location)),
  );

export const storms: Tactics = {
  'weather-control'(view, seat) {
    const worthOf = (distance: number): number =>
      stormOrder({ ...view, storm: sectorAfter(view.storm, distance) }).indexOf(seat) * LATENESS -
      stormLoss(view, seat, struckBy(view, distance));
    // A better storm may come, so the card is worth more than its place in the hand says.
    const bar = worthOf(view.stormDistance!) + costOfPlaying(view, seat, 'weather-control') + 2;
    const distance = best(range(0, FARTHEST), worthOf, bar);
    return distance === undefined ? null : { distance };
  },

  'family-atomics'(view, seat) {
    const path = stormPath(view);
    const loss =
      stormLoss({ ...view, shieldWallDestroyed: true }, seat, path) -
      stormLoss(view, seat, path) +
      lossIn(view, seat, locationsIn(SHIELD_WALL)) +
      sum(CITIES.map((city) => sizeOf(groupIn(view, seat, city)))) * EXPOSURE;
    return loss + costOfPlaying(view, seat, 'family-atomics') < 0 ? {} : null;
  },
};
