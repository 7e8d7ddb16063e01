// The answers that a person can leave for questions that come again and again. Whether one of them answers, or leaves
// the question to the person, depends on public facts alone.
import { take } from '../engine/board/groups.js';
import { isStronghold } from '../engine/board/map.js';
import { kindOf } from '../engine/cards/faces.js';
import type { FactionId } from '../engine/ids.js';
import { FACTIONS } from '../engine/packs/box.js';
import type { Answer, Field } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { questionOf } from '../engine/prompts/question.js';
import { mayReviveLeader } from '../engine/revival/revival.js';
import { isAdvanced, type Table } from '../engine/state.js';
import type { View } from '../engine/view.js';

/** `null` leaves the question to the person. */
type Answerer = (prompt: Prompt, view: View) => Answer | null;

const byDefault: Answerer = (prompt) => prompt.default;

const fieldOf = <Type extends Field['type']>(prompt: Prompt, type: Type): Extract<Field, { type: Type }> | undefined =>
  prompt.form().fields.find((field): field is Extract<Field, { type: Type }> => field.type === type);

/** Reviving a leader is for the person to decide. */
const unlessLeader =
  (answerer: Answerer): Answerer =>
  (prompt, view) =>
    mayReviveLeader(view, prompt.seat) ? null : answerer(prompt, view);

function mostForces(prompt: Prompt): Answer {
  const field = fieldOf(prompt, 'forces');
  return { forces: field ? take(field.available, field.max) : {} };
}

/** The places on offer are none, the Polar Sink, and perhaps where the shipment went. */
const placeAt = (index: number) => (prompt: Prompt) => {
  const { options } = fieldOf(prompt, 'choice')!;
  return { to: options[index] ?? options.at(-1) };
};

/** The least price at which a person is asked whether a Karama shall pay. */
const DEAR = 5;

const USUAL: Record<string, Record<string, Answerer>> = {
  charity: { take: byDefault },
  'pay-with-karama': { dear: (prompt) => (prompt.facts.amount! >= DEAR ? null : prompt.default) },
  revive: { free: unlessLeader(byDefault), most: unlessLeader(mostForces) },
  'battle-cards': {
    keep: (prompt) => ({ discard: fieldOf(prompt, 'cards')!.options.filter((card) => kindOf(card) === 'worthless') }),
  },
  accompany: { none: () => ({ to: null }), sink: placeAt(1), along: placeAt(2) },
  intrusion: { stay: () => ({ flip: false }), flip: () => ({ flip: true }) },
  'take-up-arms': {
    stay: () => ({ flip: false }),
    strongholds: ({ facts }) => (isStronghold(facts.territory!) ? null : { flip: false }),
  },
  'guild-timing': { first: () => ({ when: 'now' }), own: byDefault, last: () => ({ when: 'wait' }) },
  'grant-revival': { grant: () => ({ grant: true }) },
  'ally-revival': { none: () => ({ forces: {} }) },
};

const ADVANCED_ONLY = ['intrusion', 'take-up-arms', 'guild-timing', 'along'];

/** The kinds of question that can come to this seat, each with the names of its answers. A faction's rules begin with its id. */
export function usualChoices(table: Table, seat: FactionId): [kind: string, names: string[]][] {
  const isInPlay = (name: string): boolean => isAdvanced(table) || !ADVANCED_ONLY.includes(name);
  const isOthers = (kind: string): boolean =>
    FACTIONS.some((each) => each !== seat && questionOf(kind).rule.startsWith(`${each}.`));
  const kinds = Object.keys(USUAL).filter((kind) => isInPlay(kind) && !isOthers(kind));
  return kinds.map((kind) => [kind, Object.keys(USUAL[kind]!).filter(isInPlay)]);
}

/** A name that this release does not know is no order. */
export function usualAnswer(name: string | undefined, prompt: Prompt, view: View): Answer | null {
  const answers = USUAL[prompt.kind] ?? {};
  return name && Object.hasOwn(answers, name) ? answers[name]!(prompt, view) : null;
}
