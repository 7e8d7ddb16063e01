// Lets the board fill in a form: any prompt that asks for a place can be answered by pointing at it.
import { countOf, type Forces, minus, placesOf, plus, sizeOf } from '../../engine/board/groups.js';
import { isLocation, isTerritory, locationsIn, territoryOf } from '../../engine/board/map.js';
import { homeworldOf, isWorld } from '../../engine/board/worlds.js';
import { type Place, RESERVES } from '../../engine/ids.js';
import type { Picking } from '../board/lights.js';
import type { Asking } from './asking.js';
import { formFor } from './forms.js';

/** What can be pressed for a place: its locations, or a world. */
function spotsFor({ scene, prompt }: Asking, place: Place | null): readonly Place[] {
  const spot = place === RESERVES ? homeworldOf(scene.view.options, prompt.seat) : place;
  return !spot ? [] : isLocation(spot) || isWorld(spot) ? [spot] : isTerritory(spot) ? locationsIn(spot) : [];
}

/** Choosing where forces come from selects all that are there, which is what a move most often wants. */
export function choosePlace({ prompt, answer, set }: Asking, name: string, place: Place | null): void {
  const changes = { [name]: place };
  const { fields } = prompt.form({ ...answer, ...changes });
  for (const field of fields.slice(fields.findIndex((each) => each.name === name))) {
    if (field.type === 'location') changes[field.name] = null;
    const isWholeGroup = field.type === 'forces' && placesOf(field.available).every(isLocation);
    if (isWholeGroup && countOf(field.available) <= field.max)
      Object.assign(changes, { [field.name]: field.available });
  }
  set(changes);
}

/** Forces to be shared out among places: each tap puts one more there, from the largest pile if none is left. */
function sharingOut({ fields, answer, set }: Asking): Picking | null {
  const field = fields.find((each) => each.type === 'forces');
  const lit = placesOf(field?.available ?? {}).filter(isLocation);
  if (!field || lit.length < 2) return null;
  const chosen = answer[field.name] as Forces;
  const pick: Picking['pick'] = (location, inspect) => {
    if (isWorld(location)) inspect({ territory: location });
    if (!lit.includes(location)) return;
    const [donor] = placesOf(chosen)
      .filter((place) => place !== location)
      .sort((a, b) => sizeOf(chosen[b]) - sizeOf(chosen[a]));
    const taken = donor && countOf(chosen) >= field.max ? { [donor]: minus(chosen[donor], { normal: 1 }) } : {};
    set({ [field.name]: { ...chosen, ...taken, [location]: plus(chosen[location], { normal: 1 }) } });
  };
  return { lit, from: placesOf(chosen), to: null, pick };
}

export function pickingOf(asking: Asking): Picking | null {
  const { fields, answer, scene } = asking;
  const spotsOf = (place: Place | null): readonly Place[] => spotsFor(asking, place);
  const source = fields.find((field) => field.type === 'choice' && field.among === 'place');
  const target = fields.find((field) => field.type === 'location');
  const sources = source?.type === 'choice' ? source.options : [];
  const chosen = source ? spotsOf(answer[source.name] as Place | null) : [];
  const lit = (target ? target.options : sources).flatMap(spotsOf);
  if (!target && lit.length === 0) return sharingOut(asking);
  const forces = fields.find((field) => field.type === 'forces');
  const leaving = forces ? placesOf(answer[forces.name] as Forces).flatMap(spotsOf) : [];
  return {
    lit,
    from: leaving.length > 0 ? leaving : [...chosen],
    to: target ? (answer[target.name] as Place | null) : null,
    way: formFor(asking.prompt, scene).way?.(asking),
    pick(location, inspect) {
      const place = sources.find((option) => spotsOf(option).includes(location));
      const isOtherSource = place && chosen.length > 0 && !chosen.includes(location) && !lit.includes(location);
      const isClosedWorld = isWorld(location) && !lit.includes(location);
      if (target && !isOtherSource && !isClosedWorld) asking.set({ [target.name]: location });
      else if (place && (isOtherSource || !isClosedWorld)) choosePlace(asking, source!.name, place);
      else inspect({ territory: territoryOf(location) });
    },
  };
}
