import { readFileSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { bundleData } from './scripts/data-plugin.mjs';
import { facesAtHand, manifestsFirst } from './scripts/build/at-hand-plugin.mjs';
import { bridge } from './scripts/build/bridge-plugin.mjs';
import { gathered } from './scripts/build/gather-plugin.mjs';
import { withoutLitGlobals } from './scripts/build/globals-plugin.mjs';
import { leanLibraries } from './scripts/build/lean-plugin.mjs';
import { listed } from './scripts/build/listing.mjs';
import { minified, minifiedAgain, minifiedScript } from './scripts/build/minify-plugin.mjs';
import { forPictures, TEXTS_OF_PICTURES } from './scripts/build/picture-plugin.mjs';
import { trimTemplates } from './scripts/build/templates-plugin.mjs';
import { buildMark, partsOfAGame, valibotForParts, weigh, weighDiagrams } from './scripts/build/weight-plugin.mjs';
import { leanXState } from './scripts/build/xstate-plugin.mjs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isDependency = (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`));

const typescript = () => esbuild({ target: 'es2022', tsconfig: 'tsconfig.json' });
const emptyDist = { name: 'empty-dist', buildStart: () => rmSync('dist', { recursive: true, force: true }) };

/** Socket.IO names its files for browsers in a nested package.json, which the resolver does not read. */
const socketsOfThePage = {
  name: 'sockets-of-the-page',
  resolveId(id, importer) {
    const isForNode = id.endsWith('.node.js') && importer?.includes('engine.io-client');
    return isForNode ? this.resolve(id.replace('.node.js', '.js'), importer) : null;
  },
};

export default [
  // The package's four entries. They share one copy of the engine, and leave libraries to the host's bundler.
  {
    input: { index: 'src/index.ts', headless: 'src/headless.ts', online: 'src/online.ts', diagram: 'src/diagram.ts' },
    external: isDependency,
    output: { dir: 'dist/lib', sourcemap: true, manualChunks: manifestsFirst, onlyExplicitManualChunks: true },
    plugins: [emptyDist, facesAtHand(), bundleData(), typescript()],
  },
  // For a page with no bundler: one script, which fetches from parts/ what a game needs, when it needs it.
  {
    input: 'src/index.ts',
    preserveEntrySignatures: 'allow-extension',
    output: {
      dir: 'dist',
      entryFileNames: 'dune-table.js',
      minifyInternalExports: true,
      generatedCode: { preset: 'es2015', symbols: false },
      freeze: false,
      hoistTransitiveImports: false,
      manualChunks: partsOfAGame(),
      onlyExplicitManualChunks: true,
      chunkFileNames: `parts/[name]-${buildMark()}.js`,
      sourcemap: true,
    },
    plugins: [
      socketsOfThePage,
      valibotForParts(),
      nodeResolve({ browser: true, exportConditions: ['production'] }),
      bundleData(),
      withoutLitGlobals(),
      leanLibraries(),
      leanXState(),
      trimTemplates(),
      typescript(),
      minified(),
      gathered(),
      bridge(['englishTexts']),
      minifiedAgain(),
      listed('game'),
      weigh(),
    ],
  },
  // Diagrams alone. It exports nothing, so a page can load it as a module or, from disk, as a plain script.
  {
    input: 'src/diagram-script.ts',
    preserveEntrySignatures: false,
    treeshake: { manualPureFunctions: ['v', 'fromBox', 'fromOptions'], propertyReadSideEffects: false },
    output: {
      dir: 'dist',
      entryFileNames: 'dune-diagram.js',
      chunkFileNames: `parts/diagram-[name]-${buildMark()}.js`,
      sourcemap: true,
    },
    plugins: [
      facesAtHand(),
      forPictures(),
      bundleData(TEXTS_OF_PICTURES),
      nodeResolve({ browser: true, exportConditions: ['production'] }),
      withoutLitGlobals(),
      leanLibraries(),
      trimTemplates(),
      typescript(),
      minified(),
      gathered(),
      minifiedAgain(),
      minifiedScript(),
      weighDiagrams(),
    ],
  },
];
