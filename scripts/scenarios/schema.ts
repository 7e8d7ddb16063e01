// The JSON Schema of a scenario, for editors. Names can be spelled in many ways, so it suggests them and refuses none.
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { questionKinds } from '../../src/engine/prompts/question.js';
import { card, leader, location, place, skill, territory } from '../../src/engine/prompts/schemas.js';
import '../../src/headless.js';
import { scenario } from '../../src/lessons/format.js';
import { idsFor } from '../../src/engine/notation/spelling.js';

// Sorted, since the packs register their names in whatever order they load.
const EXAMPLES: Record<string, string[]> = {
  ...Object.fromEntries(
    [card, leader, location, place, skill, territory].map((each) => [
      v.getTitle(each),
      idsFor(each)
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
  const schema = toJsonSchema(scenario, { typeMode: 'input', errorMode: 'ignore' });
  const notation = {
    type: 'string',
    description: 'A position in the notation, such as "turn 2; Fremen: 6 Sietch Tabr".',
  };
  schema.properties!.position = { anyOf: [notation as JsonSchema, schema.properties!.position!] };
  return `${JSON.stringify({ ...schema, title: 'A dune-table scenario' }, widened)}\n`;
}
