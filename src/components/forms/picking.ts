// Lets the board fill in a form: any prompt that asks for a place can be answered by pointing at it.
import { countOf, type Forces, placesOf } from '../../engine/board/groups.js';
import { isLocation, isTerritory, locationsIn, territoryOf } from '../../engine/board/map.js';
import type { LocationId, Place } from '../../engine/ids.js';
import type { Picking } from '../board/board.js';
import type { Asking } from './asking.js';

const locationsOf = (place: Place | null): readonly LocationId[] =>
  !place ? [] : isLocation(place) ? [place] : isTerritory(place) ? locationsIn(place) : [];

/** Choosing where forces come from selects all that are there, which is what a move most often wants. */
export function choosePlace({ prompt, answer, set }: Asking, name: string, place: Place | null): void {
  const changes = { [name]: place };
  for (const field of prompt.form({ ...answer, ...changes }).fields) {
    if (field.type === 'location') changes[field.name] = null;
    const isWholeGroup = field.type === 'forces' && placesOf(field.available).every(isLocation);
    if (isWholeGroup && countOf(field.available) <= field.max)
      Object.assign(changes, { [field.name]: field.available });
  }
  set(changes);
}

export function pickingOf(asking: Asking): Picking | null {
  const { fields, answer, scene } = asking;
  const source = fields.find((field) => field.type === 'choice' && field.among === 'place');
  const target = fields.find((field) => field.type === 'location');
  const sources = source?.type === 'choice' ? source.options : [];
  const chosen = source ? locationsOf(answer[source.name] as Place | null) : [];
  const lit = target ? target.options.filter(isLocation) : sources.flatMap(locationsOf);
  if (!target && lit.length === 0) return null;
  const forces = fields.find((field) => field.type === 'forces');
  const leaving = forces ? placesOf(answer[forces.name] as Forces).filter(isLocation) : [];
  return {
    lit,
    from: leaving.length > 0 ? leaving : [...chosen],
    to: target ? (answer[target.name] as Place | null) : null,
    pick(location) {
      const place = sources.find((option) => locationsOf(option).includes(location));
      const isOtherSource = place && chosen.length > 0 && !chosen.includes(location) && !lit.includes(location);
      if (target && !isOtherSource) asking.set({ [target.name]: location });
      else if (place) choosePlace(asking, source!.name, place);
      else scene.inspect({ territory: territoryOf(location) });
    },
  };
}
