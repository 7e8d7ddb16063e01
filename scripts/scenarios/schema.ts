// The JSON Schema of a scenario, for editors. Names can be spelled in many ways, so it suggests them and refuses none.
import { type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { questionKinds } from '../../src/engine/prompts/question.js';
import { card, leader, location, place, skill, territory } from '../../src/engine/prompts/schemas.js';
import '../../src/headless.js';
import { scenario } from '../../src/lessons/format.js';
import { described, idsFor } from '../../src/lessons/spelling.js';

// Sorted, since the packs register their names in whatever order they load.
const EXAMPLES: Record<string, string[]> = {
  ...Object.fromEntries(
    [card, leader, location, place, skill, territory].map((each) => [
      v.getTitle(each),
      idsFor(described(each))
        .filter((id) => v.is(each, id))
        .sort(),
    ]),
  ),
  question: questionKinds().sort(),
};

function widened(_key: string, json: JsonSchema | null): unknown {
  if (json?.title === 'group') return { ...json, type: ['integer', 'object'] };
  if (json?.type !== 'string') return json;
  const { enum: examples = EXAMPLES[json.title ?? ''], ...open } = json;
  return { ...open, examples };
}

export function scenarioSchema(): string {
  const schema = described(scenario);
  return `${JSON.stringify({ ...schema, title: 'A dune-table scenario' }, widened)}\n`;
}
