import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** The demo as a folder that any static host can serve, under any path. */
export function buildSite() {
  rmSync('site', { recursive: true, force: true });
  cpSync('demo', 'site', { recursive: true });
  for (const path of ['lessons', 'dist/dune-table.js', 'dist/parts']) {
    cpSync(path, `site/${path}`, { recursive: true });
  }
  const files = readdirSync('site', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(`site/${path}`).isFile() && !path.endsWith('.map') && path !== 'offline.js')
    .sort();
  const version = files.reduce((hash, path) => hash.update(readFileSync(`site/${path}`)), createHash('sha256'));
  const site = JSON.stringify({ version: version.digest('hex').slice(0, 12), files });
  writeFileSync('site/offline.js', `const SITE = ${site};\n${readFileSync('demo/offline.js', 'utf8')}`);
}
