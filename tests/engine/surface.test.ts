import { expect, test } from 'vitest';
import { questionKinds, questionOf } from '../../src/engine/prompts/question.js';
import '../../src/headless.js';

const fieldsOf = ({ entries, options }) => (entries ? Object.keys(entries) : options.flatMap(fieldsOf));

// Programs and scenario files name these, so a line may be added and never removed. `vitest -u` writes the file.
test('the kinds of prompt and the fields of their answers are those on record', async () => {
  const lines = questionKinds().map((kind) => {
    return `${kind}: ${[...new Set(fieldsOf(questionOf(kind).schema))].join(', ')}`.trim();
  });
  await expect(`${lines.sort().join('\n')}\n`).toMatchFileSnapshot('../../api/prompts.txt');
});
