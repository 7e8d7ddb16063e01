import { createHash } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { getManifest } from 'workbox-build';

/** Writes the service worker for the files that are in the folder. */
export async function buildWorker(folder) {
  const { manifestEntries: files, warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**/*'],
    globIgnores: ['**/*.map', 'offline.js'],
    // Their names hold a hash, so they are stored under their plain addresses, where a later build can find them.
    dontCacheBustURLsMatching: /^dist\/parts\//,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  const version = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 12);
  await build({
    entryPoints: ['demo/offline.js'],
    outfile: `${folder}/offline.js`,
    bundle: true,
    minify: true,
    define: { BUILD: JSON.stringify({ files, version }), 'process.env.NODE_ENV': '"production"' },
    logLevel: 'warning',
  });
}

const withoutFaces = {
  name: 'without-faces',
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : null)),
};

/** The demo as a folder that any static host can serve, under any path. */
export async function buildSite() {
  rmSync('site', { recursive: true, force: true });
  cpSync('demo', 'site', { recursive: true });
  for (const path of ['lessons', 'dist/dune-table.js', 'dist/dune-diagram.js', 'dist/parts']) {
    cpSync(path, `site/${path}`, { recursive: true });
  }
  await build({
    entryPoints: ['demo/embed.js'],
    // It reads the manifests, and loads no face.
    plugins: [withoutFaces],
    outdir: 'site',
    bundle: true,
    format: 'esm',
    minify: true,
    logLevel: 'warning',
  });
  rmSync('site/embed-look.js');
  await buildWorker('site');
}
