// `npm run translate`. The command reads the elements' texts, so it is bundled as they are.
import { build } from 'esbuild';
import { loadData } from './data-plugin.mjs';

const outfile = 'node_modules/.cache/translate.mjs';
await build({
  entryPoints: ['scripts/translation/command.ts'],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  plugins: [loadData()],
  logLevel: 'warning',
});
await import(`../${outfile}`);
