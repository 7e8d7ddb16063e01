// Each mutant loads the tests anew. As one file they load several times faster.
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { PARTS } from './parts.mjs';

const all = readdirSync('tests', { recursive: true }).filter((file) => file.endsWith('.test.ts'));
const files = new Set(PARTS[process.argv[2]].tests.flatMap((kind) => all.filter((file) => kind.test(file)).sort()));
const imports = ['./src/packs/at-hand.ts', ...[...files].map((file) => `./tests/${file}`)];

await build({
  stdin: { contents: imports.map((file) => `import '${file}';`).join('\n'), resolveDir: '.' },
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  // The server's own packages are found only from there.
  outfile: 'server/bundled/all.test.mjs',
});
