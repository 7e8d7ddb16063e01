import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder outside the checkout with these files, in which the package and the hosts' libraries can be imported. */
export function project(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'dune-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/dune-table'), 'junction');
  for (const name of ['react', 'react-dom', 'vue', '@vitejs']) {
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
