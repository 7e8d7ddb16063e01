// A prompt with a handful of whole answers needs no form: each answer is a button.
import type { Answer } from '../../engine/prompts/fields.js';
import { questionOf } from '../../engine/prompts/question.js';
import type { Asking } from './asking.js';
import { nameOf } from './fields.js';

const MOST_ANSWERS = 5;

interface QuickAnswer {
  text: string;
  answer: Answer;
  isNo?: true;
}

export function quickAnswers(asking: Asking): QuickAnswer[] | null {
  const { prompt, fields, scene, label } = asking;
  const [field, ...others] = fields;
  if (!field || others.length > 0 || prompt.secret || !prompt.required) return null;
  const { name } = field;
  const no = (value: unknown): QuickAnswer => ({
    text: label(`${name}.none`) || scene.words.ui('form.no'),
    answer: { [name]: value },
    isNo: true,
  });
  if (field.type === 'flag') return [{ text: label(name), answer: { [name]: true } }, no(false)];
  if (field.type !== 'choice' || !['option', 'place'].includes(field.among) || field.options.length > MOST_ANSWERS)
    return null;
  if (field.options.some((option) => prompt.form({ [name]: option }).fields.length > 1)) return null;
  // The options begin with the default, which can differ from one asking to the next. The buttons keep their places.
  const order = Object.keys(questionOf(prompt.kind).words);
  const answers = field.options
    .filter(Boolean)
    .sort((one, other) => order.indexOf(`${name}.${one}`) - order.indexOf(`${name}.${other}`))
    .map((option) => ({ text: nameOf(asking, field, option), answer: { [name]: option } }));
  return field.options.includes(null) ? [...answers, no(null)] : answers;
}
