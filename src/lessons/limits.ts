// How long a scenario may be. Each name in it is looked up and each step is played, so a huge one would hang the page.
import { isTree } from '../engine/difference.js';
import { Mistake } from '../engine/notation/mistake.js';
import { idNamed } from '../engine/notation/names.js';

/** A recorded game of 30 turns has about half as many. */
const MOST_STEPS = 10_000;
const MOST_VALUES_IN_STEPS = 150_000;
const MOST_VALUES = 2000;
const MOST_FIELDS = 100;

const valuesIn = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum: number, part) => sum + valuesIn(part), 1)
    : 1;

export function checkValues(value: unknown, path: string, most = MOST_VALUES): void {
  if (valuesIn(value) > most) throw new Mistake(path, `It holds over ${most} values.`);
}

/** `saved` is left to the limits of a game's file. */
export function checkLength(scenario: unknown): void {
  if (!isTree(scenario)) return checkValues(scenario, '');
  if (Object.keys(scenario).length > MOST_FIELDS) throw new Mistake('', `It has over ${MOST_FIELDS} fields.`);
  for (const [key, value] of Object.entries(scenario)) {
    const field = idNamed(key, ['saved', 'steps']);
    if (field === 'steps' && Array.isArray(value) && value.length > MOST_STEPS)
      throw new Mistake(key, `There are over ${MOST_STEPS} steps.`);
    if (field !== 'saved') checkValues(value, key, field ? MOST_VALUES_IN_STEPS : MOST_VALUES);
  }
}
