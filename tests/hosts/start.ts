// The suite begins as a newcomer does, with `npm start`, which builds the package and serves the demo.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

export default async function start(project: TestProject) {
  const env = { ...process.env, PORT: '' };
  const data = mkdtempSync(join(tmpdir(), 'dune-start-'));
  const child = spawn(`npm start -- --data "${data}"`, {
    env,
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  const address = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      const [, found] = /The demo is at (\S+) /.exec((output += chunk)) ?? [];
      if (found) resolve(found);
    });
    child.on('close', () => reject(new Error(`"npm start" ended:\n${output}`)));
  });
  project.provide('demo', address);
  return async () => {
    process.kill(-child.pid!);
    await once(child, 'close');
    rmSync(data, { recursive: true });
  };
}
