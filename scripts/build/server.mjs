import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

export const SERVER = 'server/dist/main.js';

/** One file with the server and the game, which leaves only the server's own libraries to be installed. */
export async function buildServer() {
  const { dependencies } = JSON.parse(readFileSync('server/package.json', 'utf8'));
  const { outputFiles } = await build({
    entryPoints: ['server/src/main.ts'],
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: Object.keys(dependencies),
    banner: { js: '#!/usr/bin/env node' },
    write: false,
    logLevel: 'warning',
  });
  // By way of another name, since a second server may be starting from the same file.
  mkdirSync('server/dist', { recursive: true });
  writeFileSync(`${SERVER}.${process.pid}`, outputFiles[0].contents, { mode: 0o755 });
  renameSync(`${SERVER}.${process.pid}`, SERVER);
}
