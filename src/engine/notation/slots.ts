// The things that an item of the notation is made of: numbers, names and groups of forces.
import { type Group, plus, sizeOf } from '../board/groups.js';
import { allAnnexes, isLocation, locationAt, LOCATIONS, locationsIn, TERRITORIES } from '../board/map.js';
import { SPICE_BLOWS } from '../board/territories.js';
import { allWorlds } from '../board/worlds.js';
import { FORCES_PER_FACTION } from '../factions/sheets.js';
import type { FactionId } from '../ids.js';
import { allDiscs } from '../leaders/discs.js';
import { distinct } from '../lists.js';
import { FACTIONS, PACKS, SHEETS } from '../packs/box.js';
import { ENGLISH } from '../words/catalogue.js';
import '../words/names.js';
import { Mistake, quoted } from './mistake.js';
import { idNamed, idOf, namesOf } from './names.js';

export interface Slot<Value = unknown> {
  /** What it is called in a mistake. */
  noun: string;
  /** The source of a regular expression that finds it in an item. It captures nothing. */
  pattern(): string;
  /** Throws a `Mistake` with no path. */
  read(written: string): Value;
  write(value: Value): string;
  /** What the editor offers: a choice of ids, or a number. */
  ids?(): readonly string[];
  mayBeUnknown?: true;
  range?: readonly [least: number, most: number];
}

export function refuse(cause: string): never {
  throw new Mistake('', cause);
}

export const number = (noun: string, least: number, most: number): Slot<number> => ({
  noun,
  range: [least, most],
  pattern: () => '\\d+(?!\\d)',
  read: (written) =>
    Number(written) >= least && Number(written) <= most
      ? Number(written)
      : refuse(`The ${noun} must be from ${least} to ${most}.`),
  write: String,
});

/** Names are compared without their punctuation, so a sign that means something elsewhere must not be lost in one. */
function withoutSigns(written: string): string {
  const [sign] = /[*+?]/.exec(written) ?? [];
  return sign ? refuse(`${quoted(sign)} is out of place in ${quoted(written)}.`) : written;
}

export const named = (noun: string, ids: () => readonly string[], names = namesOf): Slot<string> => ({
  noun,
  ids,
  pattern: () => '.+?',
  read: (written) => idOf(withoutSigns(written), ids(), noun, '', names),
  // A comma would end the item.
  write: (id) => names(id)[0]!.replaceAll(',', ''),
});

/** For things whose names are their ids in words, such as `sneak-attack`. */
export const titled = (noun: string, ids: readonly string[]): Slot<string> =>
  named(
    noun,
    () => ids,
    (id) => [id.replaceAll('-', ' ').replace(/\b(?!of )\w/g, (letter) => letter.toUpperCase())],
  );

/** The sector follows the name only where the territory has several. */
export function writePlace(id: string): string {
  if (!isLocation(id)) return ENGLISH[`place/${id}`]!;
  const { territory, sector } = locationAt(id);
  return [ENGLISH[`place/${territory}`], ...(locationsIn(territory).length > 1 ? [sector] : [])].join(' ');
}

export const placeNames = (id: string): string[] => [writePlace(id), ...namesOf(id)];

const worldIds = (): string[] => allWorlds().map(({ id }) => id);
const discIds = (): string[] => allDiscs().map(({ id }) => id);

export const faction = named('faction', () => FACTIONS);
export const territory = named('territory', () => [...TERRITORIES, ...allAnnexes()]);
export const world = named('world', worldIds);
/** Where a battle can be. */
export const arena = named('territory', () => [...territory.ids!(), ...worldIds()]);
export const location = named('place', () => LOCATIONS, placeNames);
/** Where forces can stand. */
export const place = named('place', () => [...LOCATIONS, ...allAnnexes(), ...worldIds()], placeNames);
export const leader = named('leader', discIds);
export const traitor = named('leader', () => [...discIds(), ...PACKS.flatMap(({ traitors = [] }) => traitors)]);
export const card = named('card', () => distinct(PACKS.flatMap(({ cards = [] }) => cards.map(({ id }) => id))));

/** Without a sector, spice lies where it blows. */
export const spiceSite: Slot<string> = {
  ...location,
  read: (written) =>
    SPICE_BLOWS[idNamed(withoutSigns(written), Object.keys(SPICE_BLOWS)) ?? '']?.location ?? location.read(written),
};

/** A card that is there, though the writer does not know which, is `null`. */
export const orUnknown = (slot: Slot<string>): Slot<string | null> => ({
  ...slot,
  mayBeUnknown: true,
  read(written) {
    if (/^\d+$/.test(written)) refuse(`For cards that are not known, write "${written} ?".`);
    return /^(\?|unknown)$/i.test(written) ? null : slot.read(written);
  },
  write: (id) => (id === null ? '?' : slot.write(id)),
});

/** "Cyborgs" also stands for "Cyborg". */
export const eliteWordOf = (seat: FactionId): string | undefined => SHEETS[seat].elites?.name.replace(/s$/, '');

const eliteWords = (): string => ['elite', ...FACTIONS.flatMap((each) => eliteWordOf(each) ?? [])].join('|');

/** Such as `4+1*`, `2 advisors`, or `?` for a No-Field token. */
export const group: Slot<Group> = {
  noun: 'number of forces',
  pattern() {
    const some = `(?:\\?|\\d+(?!\\d)(?:\\s*\\*)?(?:\\s*(?:x|×|(?:force|advis[eo]r|${eliteWords()})s?)(?!\\p{L}))?)`;
    return `${some}(?:\\s*(?:\\+|and)\\s*${some})*`;
  },
  read(written) {
    const isElite = new RegExp(`\\*|${eliteWords()}`, 'i');
    const parts = written.split(/\+|and/i).map((some): Group => {
      if (some.includes('?')) return { token: 1 };
      return { [isElite.test(some) ? 'elite' : /advis/i.test(some) ? 'advisor' : 'normal']: parseInt(some) };
    });
    // Chat programs take stars for emphasis, and leave `4+1` of `4+1*`.
    if (parts.filter(({ normal }) => normal !== undefined).length > 1)
      refuse('Is a "*" missing? Elite forces are written as in 4+1*.');
    return withinArmy(parts.reduce((all, some) => plus(all, some), {}));
  },
  write: ({ normal, elite, advisor, token = 0 }) =>
    [normal, elite && `${elite}*`, advisor && `${advisor} advisor${advisor > 1 ? 's' : ''}`, ...'?'.repeat(token)]
      .filter(Boolean)
      .join('+'),
};

export const withinArmy = (some: Group): Group =>
  sizeOf({ ...some, token: 0 }) > FORCES_PER_FACTION
    ? refuse(`A faction has only ${FORCES_PER_FACTION} forces.`)
    : some;
