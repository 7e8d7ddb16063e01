// The suite begins as a newcomer does, with `npm start`, which builds the package and serves the demo.
import { spawn } from 'node:child_process';
import type { TestProject } from 'vitest/node';

export default async function start(project: TestProject) {
  const env = { ...process.env, PORT: '' };
  const child = spawn('npm start', { env, shell: true, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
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
  return () => void process.kill(-child.pid!);
}
