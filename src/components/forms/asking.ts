import type { LocationId } from '../../engine/ids.js';
import type { Quote } from '../../engine/prompts/check.js';
import type { Answer, Field } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { Mistyped, Stepper } from '../look/stepper.js';
import type { Scene } from '../scene.js';

/** One prompt as a person is answering it. */
export interface Asking {
  scene: Scene;
  prompt: Prompt;
  fields: Field[];
  /** What the form shows. A place in it may be unavailable, so that the quote can say why. */
  answer: Answer;
  quote: Quote;
  /** Whether the form is untouched or lacks a place, so that a refusal would say nothing useful. */
  isUnfinished: boolean;
  set(changes: Answer): void;
  /** A number that was typed and does not fit. Until it is mended, the form's own answer is not sent. */
  mistyped: Mistyped | null;
  /** The fold with a plan's odds. It is left out where hints are off. */
  odds?: { isOpen: boolean; open(isOpen: boolean): void };
  /** For the steppers of one field. */
  typing(name: string): Pick<Stepper, 'mistyped' | 'mistype'>;
  /** Sends the form's answer or another one. It asks first if the answer would harm the seat. */
  send(answer?: Answer): void;
  /** Answers an optional prompt of the same seat, whose controls this form holds. */
  sendAside(kind: string, answer: Answer): void;
  /** The class for a button that sends this answer: it stands out if a hint has named that answer. */
  lookOf(answer: Answer): string;
  /** The prompt's own text for a field, or for `field.option`. */
  label(name: string): string;
}

/** How a kind of prompt is drawn. Whatever a form leaves out is done as for any other prompt. */
export interface Form {
  /** What the form begins with, over the prompt's default. */
  start?(prompt: Prompt, scene: Scene): Answer;
  body?(asking: Asking): unknown;
  /** A line that stays in view above the buttons. */
  summary?(asking: Asking): unknown;
  buttons?(asking: Asking): unknown;
  /** Whether an answer has a button of its own, and so cannot be filled in. */
  hasButton?(answer: Answer): boolean;
  /** The locations along which the board draws the answer, where that is not a straight line. */
  way?(asking: Asking): LocationId[] | undefined;
  /** What the button that sends it says. */
  verb?(asking: Asking): string;
  /** For a window: playing is so usual that it gets the main button. */
  isWelcome?: boolean;
  /** Whether it needs more room than the board does, on a small screen. */
  isTall?: boolean;
  /** For an optional prompt: it has a place of its own, and no button among the extras. */
  isOfferedElsewhere?(scene: Scene): boolean;
  /** For an optional prompt: the kind of question that it answers another way, and beside which it is offered. */
  insteadOf?: string;
}

export function fieldNamed<Type extends Field['type']>(
  { fields }: Pick<Asking, 'fields'>,
  name: string,
  type: Type,
): Extract<Field, { type: Type }> | undefined {
  return fields.find((field): field is Extract<Field, { type: Type }> => field.name === name && field.type === type);
}

/** The options of a choice, or none where the prompt has no such field. */
export const optionsOf = (form: Pick<Asking, 'fields'>, name: string): (string | null)[] =>
  fieldNamed(form, name, 'choice')?.options ?? [];

/** The number in a field as the person sees it, for a button that repeats it. */
export const numberShown = ({ answer, mistyped }: Asking, name: string): number =>
  mistyped?.key === name ? Number(mistyped.text) : (answer[name] as number);
