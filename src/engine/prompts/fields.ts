// A question describes its fields in a generator: each `yield*` offers one field and gets back the value chosen,
// so that later fields can depend on it. Nothing is worked out until a form or a bot walks through them.
import { contains, FORCE_KINDS, type Forces, type Group, placesOf, plus, take } from '../board/groups.js';
import type { DealTerm } from '../deals/terms.js';
import type { CardId, Place } from '../ids.js';
import type { Claim, Condition } from '../truthtrance/claims.js';
import { stopsOf } from './range.js';

/** What a choice is among. The label of an `option` is in its question's own words. */
export type Among = 'faction' | 'leader' | 'card' | 'card-kind' | 'place' | 'skill' | 'advantage' | 'option';

export type Field = { name: string } & (
  | { type: 'choice'; among: Among; options: (string | null)[] }
  | { type: 'flag'; initial: boolean }
  /** Any step from `min` to `max`, or only `values` where those are given. */
  | { type: 'number'; min: number; max: number; step: number; values?: number[]; initial?: number }
  | { type: 'forces'; available: Forces; min: number; max: number }
  | { type: 'location'; options: Place[] }
  | { type: 'cards'; options: CardId[]; min: number; max: number }
  | { type: 'text'; maxLength: number }
  | { type: 'claim'; conditions: Condition['is'][] }
  /** The terms of a deal. */
  | { type: 'terms'; max: number }
);

export type Answer = Record<string, unknown>;
export type Fields<Value = void> = Generator<Field, Value, unknown>;

function* offer<Value>(field: Field): Fields<Value> {
  return (yield field) as Value;
}

/** `null` among the options means "none". */
export const choice = <Value extends string | null>(
  name: string,
  among: Among,
  options: readonly Value[],
): Fields<Value> => offer({ name, type: 'choice', among, options: [...new Set(options)] });

export const flag = (name: string, initial = false): Fields<boolean> => offer({ name, type: 'flag', initial });

export const number = (name: string, min: number, max: number, initial?: number): Fields<number> =>
  offer({ name, type: 'number', min, max, step: 1, ...(initial !== undefined && { initial }) });

/** `values` must be in rising order. */
export function numberAmong(name: string, values: number[]): Fields<number> {
  const step = values.every(Number.isInteger) ? 1 : 0.5;
  return offer({ name, type: 'number', min: values[0] ?? 0, max: values.at(-1) ?? 0, step, values });
}

export const forces = (name: string, available: Forces, min: number, max: number): Fields<Forces> =>
  offer({ name, type: 'forces', available, min, max });

/** Its value is `null` until a place is picked. */
export const location = (name: string, options: readonly Place[]): Fields<Place | null> =>
  offer({ name, type: 'location', options: [...options] });

export const cards = (name: string, options: readonly CardId[], min: number, max: number): Fields<CardId[]> =>
  offer({ name, type: 'cards', options: [...options], min, max });

export const text = (name: string, maxLength: number): Fields<string> => offer({ name, type: 'text', maxLength });

export const claim = (name: string, conditions: Condition['is'][]): Fields<Claim | null> =>
  offer({ name, type: 'claim', conditions });

export const terms = (name: string, max: number): Fields<DealTerm[]> => offer({ name, type: 'terms', max });

/** Gives each field in turn the value that `pick` chooses. */
export function walk(source: Fields, pick: (field: Field) => unknown): { fields: Field[]; answer: Answer } {
  const fields: Field[] = [];
  const answer: Answer = {};
  for (let next = source.next(); !next.done; next = source.next(answer[next.value.name])) {
    fields.push(next.value);
    answer[next.value.name] = pick(next.value);
  }
  return { fields, answer };
}

/** The values of a field that are worth trying: all of them where they are few, and otherwise the extremes. */
function valuesOf(field: Field): unknown[] {
  switch (field.type) {
    case 'choice':
      return field.options;
    case 'flag':
      return [false, true];
    case 'number':
      return stopsOf(field);
    case 'forces':
      return [field.min, field.max].map((count) => take(field.available, count));
    case 'location':
      return [null, ...field.options];
    case 'cards':
      return handfuls(field.options, field.min);
    default:
      return [fit(field, undefined)];
  }
}

const handfuls = (cards: CardId[], size: number): CardId[][] =>
  size === 0
    ? [[]]
    : cards.flatMap((card, at) => handfuls(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));

/** The answers that some fields can be given, one at a time. `given` holds the values of the first fields. */
export function* answersTo(source: () => Fields, given: Answer = {}): Generator<Answer> {
  const { fields, answer } = walk(source(), (field) =>
    field.name in given ? given[field.name] : fit(field, undefined),
  );
  const next = fields.find(({ name }) => !(name in given));
  if (!next) return yield answer;
  for (const value of valuesOf(next)) yield* answersTo(source, { ...given, [next.name]: value });
}

function fitForces(available: Forces, wanted: Forces): Forces {
  const fitted: Forces = {};
  for (const place of placesOf(available)) {
    const group: Group = {};
    for (const kind of FORCE_KINDS) group[kind] = Math.min(wanted[place]?.[kind] ?? 0, available[place]?.[kind] ?? 0);
    if (!contains({}, group)) fitted[place] = plus(group);
  }
  return fitted;
}

/** The drafted value as far as the field allows it, or else the field's first legal value. */
export function fit(field: Field, drafted: unknown): unknown {
  switch (field.type) {
    case 'choice':
      return field.options.includes(drafted as string) ? drafted : (field.options[0] ?? null);
    case 'flag':
      return typeof drafted === 'boolean' ? drafted : field.initial;
    case 'number': {
      const wanted = typeof drafted === 'number' && !Number.isNaN(drafted) ? drafted : (field.initial ?? field.min);
      const within = Math.max(field.min, Math.min(field.max, Math.round(wanted / field.step) * field.step));
      return field.values?.findLast((value) => value <= within) ?? within;
    }
    case 'forces': {
      const wanted = (drafted ?? {}) as Forces;
      const isForHere = drafted && placesOf(wanted).every((place) => place in field.available);
      return isForHere ? fitForces(field.available, wanted) : take(field.available, field.min);
    }
    case 'location':
      return field.options.includes(drafted as string) ? drafted : null;
    case 'cards':
      return Array.isArray(drafted) ? drafted : field.options.slice(0, field.min);
    case 'text':
      return typeof drafted === 'string' ? drafted : '';
    case 'claim':
      return drafted ?? null;
    case 'terms':
      return Array.isArray(drafted) ? drafted : [];
  }
}
