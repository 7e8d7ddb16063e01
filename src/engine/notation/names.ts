// From what a person wrote to the id that it means.
import { closest, distance } from 'fastest-levenshtein';
import { isLocation, LOCATIONS, territoryOf } from '../board/map.js';
import { distinct } from '../lists.js';
import { ENGLISH } from '../words/catalogue.js';
import { formatPlace } from '../words/format.js';
import { Mistake, quoted } from './mistake.js';

/** The subjects of the catalogue whose texts are the names of things. */
const NAMED = ['faction', 'phase', 'place', 'card', 'card-kind', 'leader', 'skill'];

const FEW = 6;
/** Longer than any name. What follows is not read, since each name is compared with it. */
const LONGEST_NAME = 200;

const OTHER_NAMES: Record<string, string[]> = {
  'bene-gesserit': ['BG'],
  guild: ['Spacing Guild'],
  harkonnen: ['Harkonnens'],
  ixians: ['Ixian'],
  tleilaxu: ['Bene Tleilax'],
  'hidden-mobile-stronghold': ['HMS'],
  'habbanya-sietch': ['Habbanya Ridge Sietch'],
  blow: ['Spice Blow'],
  shipment: ['Shipping', 'Movement'],
};

/** Without case, accents, spaces, punctuation, or the words that people put in and leave out. */
export const plain = (name: string): string =>
  name
    .slice(0, LONGEST_NAME)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^\s*(the|house|a)\s|\bsector\b/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The display name first. A location also goes by its territory's names. */
export function namesOf(id: string): string[] {
  if (id.includes(':') && isLocation(id)) return [formatPlace(id), id, ...namesOf(territoryOf(id))];
  const shown = NAMED.flatMap((subject) => ENGLISH[`${subject}/${id}`] ?? []);
  return [...shown, id, ...(Object.hasOwn(OTHER_NAMES, id) ? OTHER_NAMES[id]! : [])];
}

/** Every thing that has a name. */
export const namedIds = (): string[] =>
  distinct([
    ...LOCATIONS,
    ...Object.keys(ENGLISH).flatMap((key) => (NAMED.includes(key.split('/')[0]!) ? key.split('/')[1]! : [])),
  ]);

/** An id wins over a name, and "House Rules" is not "rules". */
function idsNamed(written: string, ids: readonly string[], names: typeof namesOf): string[] {
  const lettersOf = (name: string): string =>
    name
      .slice(0, LONGEST_NAME)
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  const exact = ids.filter((id) => lettersOf(id) === lettersOf(written));
  if (exact.length > 0) return exact;
  const isWanted = (name: string): boolean => plain(name) === plain(written);
  return ids.some(isWanted) ? ids.filter(isWanted) : ids.filter((id) => names(id).some(isWanted));
}

/** The one id that is meant, if there is just one. */
export function idNamed(written: string, ids: readonly string[]): string | undefined {
  const meant = idsNamed(written, ids, namesOf);
  return meant.length === 1 ? meant[0] : undefined;
}

function nearestTo(written: string, ids: readonly string[], names: typeof namesOf): string {
  const known = ids.flatMap((id) => names(id).map((name): [string, string] => [plain(name), names(id)[0]!]));
  const wanted = plain(written).slice(0, 80);
  // A part of a name, such as "Jessica", is nearer than any misspelling.
  const whole = wanted.length > 3 ? known.find(([name]) => name.includes(wanted)) : undefined;
  const spellings = known.map(([name]) => name);
  return (whole ?? known[spellings.indexOf(closest(wanted, spellings))]!)[1];
}

/** `noun` says what was expected, such as `card`. */
export function idOf(written: string, ids: readonly string[], noun: string, path: string, names = namesOf): string {
  const meant = idsNamed(written, ids, names);
  if (meant.length === 1) return meant[0]!;
  if (meant.length > 1) {
    const choices = meant.map((id) => quoted(names(id)[0]!)).join(' or ');
    throw new Mistake(path, `${quoted(written)} could mean ${choices}. Name one.`);
  }
  throw new Mistake(path, `There is no ${noun} ${quoted(written)}.${advice(written, ids, names)}`);
}

/** Among a few words, the nearest to one that is no misspelling may well mean the opposite. */
function advice(written: string, ids: readonly string[], names: typeof namesOf): string {
  if (ids.length === 0) return '';
  const nearest = nearestTo(written, ids, names);
  const isFar = distance(plain(written), plain(nearest)) > written.length / 2;
  if (isFar && ids.length <= FEW) return ` It can be ${ids.map((id) => quoted(names(id)[0]!)).join(', ')}.`;
  return ` Did you mean ${quoted(nearest)}?`;
}

/** For ids that have no other name, such as those of fields. */
export const asWritten = (id: string): string[] => [id];
