import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

export const SERVER = 'server/dist/main.js';

/** The server and its bots' thread, each one file with the game in it. That leaves only the server's own libraries to be installed. */
export async function buildServer() {
  const { dependencies } = JSON.parse(readFileSync('server/package.json', 'utf8'));
  const { outputFiles } = await build({
    entryPoints: ['server/src/thinker.ts', 'server/src/main.ts'],
    outdir: 'server/dist',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    // It never asks for what a pack draws.
    external: [...Object.keys(dependencies), './ui/index.js'],
    banner: { js: '#!/usr/bin/env node' },
    write: false,
    logLevel: 'warning',
  });
  // By way of another name, since a second server may be starting from the same file.
  mkdirSync('server/dist', { recursive: true });
  for (const { path, contents } of outputFiles) {
    writeFileSync(`${path}.${process.pid}`, contents, { mode: 0o755 });
    renameSync(`${path}.${process.pid}`, path);
  }
}
