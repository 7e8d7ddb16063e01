import { type Forces, minus, placesOf, sizeOf, totalOf } from '../board/groups.js';
import type { FactionId } from '../ids.js';
import type { State } from '../state.js';
import { battleOf, sideOf } from './battle.js';

/** Strikes some of the winner's casualties from the record. The caller takes them out of the Tanks. */
export function spare(state: State, seat: FactionId, spared: Forces): void {
  const [battle, side] = [battleOf(state), sideOf(state, seat)!];
  side.lost = minus(side.lost, totalOf(spared));
  const left = placesOf(battle.casualties).map(
    (place) => [place, minus(battle.casualties[place], spared[place])] as const,
  );
  battle.casualties = Object.fromEntries(left.filter(([, group]) => sizeOf(group) > 0));
}
