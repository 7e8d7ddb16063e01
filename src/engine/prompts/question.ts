import * as v from 'valibot';
import type { CardId, FactionId, RuleId } from '../ids.js';
import type { Known, Leg, State, Table } from '../state.js';
import { addTexts, type Refused } from '../words/catalogue.js';
import type { Facts, Sentence } from '../words/facts.js';
import { type Answer, type Fields, flag } from './fields.js';

export * as field from './fields.js';
export * as schema from './schemas.js';

/** What an answer would cost and do. */
export interface Terms {
  ok: true;
  /** The seat's own spice that it takes, now or if it goes through. */
  cost?: number;
  /** The whole price, an ally's share included, and who pays what to whom. */
  price?: number;
  legs?: Leg[];
  /** Spice that it brings the seat. `quote` adds whatever `legs` pay to the seat, and leaves it out when there is none. */
  gain?: number;
  /** Cards that leave the hand. */
  cards?: CardId[];
  /** Which rules shaped it. */
  notes?: Sentence[];
  /** Harm to the seat itself, or that the answer will do nothing. A form should have it confirmed. */
  warnings?: Sentence[];
}

export type Quoted<More = unknown> = (Terms & More) | Refused;

export const ACCEPTED: Terms = { ok: true };

/** The terms of an answer that is legal, but may be of no use (play.futile). */
export const warnedIf = (isFutile: boolean, warning: Sentence): Terms =>
  isFutile ? { ok: true, warnings: [warning] } : ACCEPTED;

/**
 * One kind of prompt. The turn asks it of named seats, an interruption asks it of one seat or opens it as a secret
 * window, or a power keeps it standing as an optional prompt. `about` is what the interruption was raised with.
 */
export interface Question<Given = never> {
  kind: string;
  rule: RuleId;
  /** `title`, perhaps `help` and `idle` (in its place, where a window has nothing to play), a label for each field, and `field.option` for each `option`. */
  words: { title: string } & Record<string, string>;
  /** The answer's shape. Whether it is legal is for `quote` to say, so that the refusal names a rule. */
  schema: v.GenericSchema<unknown, Given>;
  /** Whether the question arises for this seat, on public facts alone. */
  concerns?(table: Table, seat: FactionId, about: Facts): boolean;
  /** Whether the seat, knowing its secrets, has anything to say. For windows and standing prompts. */
  isOpen?(known: Known, seat: FactionId, about: Facts): boolean;
  /** Facts for the title and help, beyond `about`. */
  facts?(known: Known, seat: FactionId, about: Facts): Facts;
  /** What the seat should know before it answers, such as what is about to happen. */
  notes?(known: Known, seat: FactionId, about: Facts): Sentence[];
  fields(known: Known, seat: FactionId, about: Facts): Fields<unknown>;
  /** A legal answer. Without it, each field takes its first value. */
  fallback?(known: Known, seat: FactionId, about: Facts): Answer;
  quote(known: Known, seat: FactionId, answer: Given, about: Facts): Quoted;
  apply(state: State, seat: FactionId, answer: Given, about: Facts): void;
  /** For a standing prompt: what tells one occasion from the next, where that is not the phase. */
  occasion?(table: Table): string;
  /** For a standing prompt that is put once for each offer or deal: the `about` of each, whose `deal` is its occasion. */
  subjects?(table: Table, seat: FactionId): Facts[];
  /** For a question that takes a bid: who could still bid on this card. */
  bidders?(table: Table): FactionId[];
  /** For a standing prompt that nothing else keeps from being answered again and again: see `allowance.ts`. */
  isEndless?: true;
  /** Who may know that the answer was given, when not everyone may. */
  audience?(table: Table, seat: FactionId, answer: Given): FactionId[] | undefined;
  /** For a window that comes often: what a standing pass would cover. */
  topics?(table: Table, seat: FactionId): string[];
  /** For a window: why this seat may not pass. */
  mustPlay?(known: Known, seat: FactionId): Refused | null;
  /** For a window: the question that it answers. People at one screen are asked that one first. */
  follows?: string;
  /** For a window: once this is played, those who passed are asked again. */
  reopens?: true;
  /** For a choice or a window: no any-time card or bribe can be played until it is over. */
  indivisible?: true;
}

/** A question whose answer has already been checked against its schema. */
export type AnyQuestion = Question<unknown>;

/** What a question need not say: it has no fields, and every answer is legal. */
const PLAIN = { schema: v.strictObject({}) as never, *fields(): Fields {}, quote: (): Quoted => ACCEPTED };

/** A question or the like, as it is written down. */
export type Brief<Whole> = Omit<Whole, keyof typeof PLAIN> & Partial<Pick<Whole, keyof typeof PLAIN & keyof Whole>>;

export const inFull = <Whole>(brief: Brief<Whole>): Whole => ({ ...PLAIN, ...brief }) as Whole;

/** The schema and the field of a question that takes a yes or a no. `suggested` is what its form begins with. */
export const yesOrNo = <Name extends string>(
  name: Name,
  suggested = false,
): Pick<Question<Record<Name, boolean>>, 'schema' | 'fields'> => ({
  schema: v.strictObject({ [name]: v.boolean() }) as never,
  fields: () => flag(name, suggested),
});

const questions = new Map<string, AnyQuestion>();

export function defineQuestion<Given>(brief: Brief<Question<Given>>): AnyQuestion {
  const question = inFull(brief);
  if (questions.has(question.kind)) throw new Error(`Two questions are named "${question.kind}".`);
  addTexts(`prompt/${question.kind}`, question.words);
  questions.set(question.kind, question);
  return question;
}

export function questionOf(kind: string): AnyQuestion {
  const question = questions.get(kind);
  if (!question) throw new Error(`There is no question "${kind}".`);
  return question;
}

export const questionKinds = (): string[] => [...questions.keys()];
