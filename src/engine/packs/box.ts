// The packs that an entry point has handed down. The core knows none by name, and reads all that is printed from here.
import type { FactionSheet } from '../factions/sheets.js';
import type { FactionId, ModuleId } from '../ids.js';
import type { Options } from '../state.js';
import { addCardKinds, addTexts } from '../words/catalogue.js';
import type { Manifest } from './manifest.js';

export const CLASSIC = 'classic';

/** These four grow as packs are added. Each is in the order of the packs' numbers. */
export const PACKS: Manifest[] = [];
export const FACTIONS: FactionId[] = [];
export const MODULES: ModuleId[] = [];
export const SHEETS = {} as Record<FactionId, FactionSheet>;

let edition = 0;

/** A pack that is added twice, as by two entries in one program, keeps the loaders of both. */
export function addPacks(added: Manifest[]): void {
  const all = new Map(PACKS.map((pack) => [pack.id, pack]));
  for (const pack of added.flatMap(withNeeds)) all.set(pack.id, { ...all.get(pack.id), ...pack });
  PACKS.length = FACTIONS.length = MODULES.length = 0;
  for (const pack of [...all.values()].sort((a, b) => a.number - b.number)) {
    PACKS.push(pack);
    addNames(pack);
    if (pack.kind === 'module') MODULES.push(pack.id);
    if (pack.kind !== 'faction') continue;
    FACTIONS.push(pack.id);
    SHEETS[pack.id] = pack.sheet;
  }
  edition++;
}

const withNeeds = (pack: Manifest): Manifest[] => [pack, ...(pack.needs ?? []).flatMap(withNeeds)];

function addNames(pack: Manifest): void {
  const { id, discs = [], cards = [], spiceCards = [], annexes = [], worlds = [] } = pack;
  for (const place of [...spiceCards, ...annexes, ...worlds]) addTexts('place', { [place.id]: place.name });
  for (const disc of discs) addTexts('leader', { [disc.id]: disc.name });
  for (const card of cards) {
    addTexts('card', { [card.id]: card.name });
    if (card.about) addTexts('ui', { [`card.${card.id}`]: card.about });
    if (card.isNamed) addCardKinds({ [card.id]: card.name });
  }
  if (pack.kind === 'part') return;
  addTexts('ui', { [`about.${id}`]: pack.blurb });
  if (pack.kind === 'module') return addTexts('ui', { [`module.${id}`]: pack.name });
  addTexts('faction', { [id]: pack.name });
  if (pack.sheet.elites) addTexts('elites', { [id]: pack.sheet.elites.name });
}

/** Gives a function for something that follows from all the packs. It is worked out again only when packs have been added. */
export function fromBox<Value>(work: () => Value): () => Value {
  let [value, at]: [Value?, number?] = [];
  return () => {
    if (at !== edition) [value, at] = [work(), edition];
    return value!;
  };
}

export const packWith = (id: string): Manifest | undefined => PACKS.find((pack) => pack.id === id);

/** The packs of a game, in order. The options need not have been checked. */
export function packsOf(options: Partial<Record<keyof Options, unknown>>): Manifest[] {
  const named = [CLASSIC, options.factions, options.modules].flat();
  const isAskedFor = (pack: Manifest): boolean =>
    named.includes(pack.id) || Boolean(pack.kind === 'part' && pack.options?.some((name) => options[name]));
  const wanted = PACKS.filter(isAskedFor).flatMap(withNeeds);
  return PACKS.filter((pack) => wanted.some(({ id }) => id === pack.id));
}

/** Gives a function for something that follows from a game's options. All of a game's positions share that object. */
export function fromOptions<Value extends object, Given extends object = Options>(
  work: (options: Given) => Value,
): (options: Given) => Value {
  const known = new WeakMap<Given, Value>();
  return (options) => known.get(options) ?? known.set(options, work(options)).get(options)!;
}
