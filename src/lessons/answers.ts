// A scripted answer, from the few fields that a teacher wrote to a whole action.
import { countOf, take } from '../engine/board/groups.js';
import { differenceOf } from '../engine/difference.js';
import type { Action } from '../engine/game.js';
import { type Answer, type Field, fit } from '../engine/prompts/fields.js';
import { REPLIES } from '../engine/prompts/open.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { questionOf } from '../engine/prompts/question.js';
import { checkValues } from './limits.js';
import { Mistake, pathTo } from '../engine/notation/mistake.js';
import { idNamed, idOf } from '../engine/notation/names.js';
import { spelled } from '../engine/notation/spelling.js';

export interface Scripted {
  action: Action;
  /** The fields that were written. */
  given: string[];
}

function respelled(prompt: Prompt, written: Answer, path: string): Answer {
  const { schema } = questionOf(prompt.kind);
  if (!prompt.secret) return Object.keys(written).length > 0 ? (spelled(schema, written, path) as Answer) : {};
  const key = Object.keys(written).find((each) => idNamed(each, ['reply'])) ?? 'reply';
  const { [key]: reply = 'play', ...rest } = written;
  return {
    ...(spelled(schema, rest, path) as Answer),
    reply: idOf(String(reply), REPLIES, 'reply', pathTo(path, key)),
  };
}

/** What only the field's legal values can settle: which forces a number means, and a name among its options. */
function settled(field: Field, value: unknown, path: string): unknown {
  if (field.type === 'choice' && typeof value === 'string') {
    return (
      idNamed(
        value,
        field.options.filter((option) => option !== null),
      ) ?? value
    );
  }
  if (field.type !== 'forces' || typeof value !== 'number') return value;
  const taken = take(field.available, value);
  if (countOf(taken) === value) return taken;
  throw new Mistake(path, `It asks for ${value} forces, and there are ${countOf(field.available)} to choose from.`);
}

export function scripted(prompt: Prompt, written: Answer = {}, path: string): Scripted {
  checkValues(written, path);
  const given = respelled(prompt, written, path);
  const filled = (usual: Answer): ReturnType<Prompt['fill']> =>
    prompt.fill((field) =>
      field.name in given ? settled(field, given[field.name], pathTo(path, field.name)) : fit(field, usual[field.name]),
    );
  const usual = filled(prompt.default ?? {});
  // A default of "none" ends the form early. A shipment with forces and no source means the first source.
  const last = usual.fields.at(-1);
  const isCutShort = last?.type === 'choice' && Object.keys(given).some((name) => !(name in usual.answer));
  const { answer } = isCutShort ? filled({ ...prompt.default, [last.name]: last.options.find(Boolean) }) : usual;
  return {
    action: { seat: prompt.seat, prompt: prompt.id, answer: { ...given, ...answer } },
    given: Object.keys(given),
  };
}

/** Passing for the phase, or always, is passing too. */
const meaningOf = (answer: Answer, name: string): object => ({
  value: name === 'reply' && String(answer.reply).startsWith('pass') ? 'pass' : answer[name],
});

/** Both answers are as the engine recorded them, so that two spellings of one answer agree. */
export const agrees = (answer: Answer, expected: Answer, fields: string[]): boolean =>
  fields.every((name) => differenceOf(meaningOf(answer, name), meaningOf(expected, name)).length === 0);
