// A term is one kind of clause in the notation, such as `storm 7`. The reader, the writer and the editor all go by it.
import type { FactionId } from '../ids.js';
import type { Known } from '../state.js';
import { type Path, SEAT } from './situation.js';
import { refuse, type Slot } from './slots.js';
import { quoted } from './mistake.js';

/** A word between two slots. The first is printed, and an empty one means that it can be left out. */
export type Joiner = readonly string[];

export const IN: Joiner = ['in', 'at', 'on'];
export const ON: Joiner = ['on', 'in', 'at'];
export const WITH: Joiner = ['with', 'held by', 'to'];
/** Between a number and a place. */
export const AT: Joiner = ['', ...IN];

/** The values of one item, a slot each. */
export type Row = unknown[];

export interface Term {
  /** The first is printed. */
  words: string[];
  /** Where its value stands in a situation. With `SEAT` in it, each faction has its own. */
  path: Path;
  parts: (Slot | Joiner)[];
  /** It takes one item at most. */
  isSingle?: boolean;
  /** It is an item in its faction's own clause, such as `12 spice`. */
  isInline?: boolean;
  /** Having no items is not the same as being left out. */
  mayBeEmpty?: boolean;
  /** The factions in its items need not be in the game. */
  namesAbsent?: boolean;
  /** Its items can be alike, and then be counted, as in `2 Shield`. */
  repeats?: boolean;
  rowsOf(value: never): Row[];
  valueOf(rows: Row[]): unknown;
  /** Its value as far as a view shows it. A path into a pack's store needs none. */
  seen?(known: Known, seat: FactionId): unknown;
  /** The pack whose term it is. */
  pack?: string;
}

/** The face of a pack that reads and writes its part of a position. It needs none of the pack's rules. */
export interface Notation {
  terms: Term[];
}

declare module '../packs/manifest.js' {
  interface Faces {
    notation: Notation;
  }
}

export const isPerFaction = ({ path }: Term): boolean => path.includes(SEAT);

export const slotsOf = ({ parts }: Term): Slot[] => parts.filter((part): part is Slot => 'noun' in part);

export const inPosition = (...keys: string[]): Path => ['position', ...keys];
export const ofPlayer = (field: string): Path => inPosition('factions', SEAT, field);
export const inStore = (store: string, ...keys: string[]): Path => inPosition('packs', store, ...keys);

const wordsIn = (words: string): string[] => words.split('|');

/** In each of these, `words` has the term's spellings with `|` between them. */
export const flag = (words: string, path: Path, value: unknown = true): Term => ({
  words: wordsIn(words),
  path,
  parts: [],
  isSingle: true,
  rowsOf: (given) => (given === value ? [[]] : []),
  valueOf: () => value,
});

export const one = (words: string, path: Path, ...parts: Term['parts']): Term => ({
  words: wordsIn(words),
  path,
  parts,
  isSingle: true,
  rowsOf: (value) => [[value]],
  valueOf: ([row]) => row![0],
});

export const list = (words: string, path: Path, slot: Slot): Term => ({
  words: wordsIn(words),
  path,
  parts: [slot],
  rowsOf: (values: unknown[]) => values.map((value) => [value]),
  valueOf: (rows) => rows.flat(),
});

/** A record. `keyAt` tells which of its two slots is the key. */
export const table = (words: string, path: Path, parts: [Slot, Joiner, Slot], keyAt: 0 | 1): Term => ({
  words: wordsIn(words),
  path,
  parts,
  rowsOf: (record: object) =>
    Object.entries(record)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map((entry) => (keyAt === 0 ? entry : entry.reverse())),
  valueOf(rows) {
    const keys = rows.map((row) => row[keyAt]);
    const twice = keys.find((key, at) => keys.indexOf(key) !== at);
    if (twice) refuse(`${quoted(parts[keyAt === 0 ? 0 : 2].write(twice))} is given twice.`);
    return Object.fromEntries(rows.map((row) => [row[keyAt], row[1 - keyAt]]));
  },
});

/** An object with a field for each slot. */
export const fields = (words: string, path: Path, names: string[], parts: Term['parts']): Term => ({
  words: wordsIn(words),
  path,
  parts,
  isSingle: true,
  rowsOf: (value: Record<string, unknown>) => [names.map((name) => value[name])],
  valueOf: ([row]) => Object.fromEntries(names.map((name, at) => [name, row![at]])),
});
