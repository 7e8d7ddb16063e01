// Each mutant loads the tests anew. As one file they load several times faster.
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

const isCore = (file) => /^(core|interrupts|karama|factions)\//.test(file);

// A mutant's run ends at its first failure, so the tests most likely to fail go first.
const files = readdirSync('tests/engine', { recursive: true })
  .filter((file) => file.includes('/') && file.endsWith('.test.ts'))
  .sort((a, b) => Number(isCore(b)) - Number(isCore(a)) || a.localeCompare(b));

await build({
  stdin: { contents: files.map((file) => `import './tests/engine/${file}';`).join('\n'), resolveDir: '.' },
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: ['vitest'],
  outfile: 'bundled/rules.test.mjs',
});
