import { build } from 'esbuild';

/** One script with every part in it, for a page opened from disk, which can load no module. */
export async function buildClassicScript() {
  await build({
    entryPoints: ['dist/dune-table.js'],
    outfile: 'dist/dune-table.classic.js',
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    sourcemap: true,
    // Without this mark, a page that names no charset would read the script as Windows-1252.
    banner: { js: '\uFEFF' },
    logLevel: 'warning',
  });
}
