// A server in a process of its own, on loopback, with its data in a new folder.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SERVER } from '../build/server.mjs';

/** A port that was free a moment ago. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export class ServerProcess {
  readonly data = mkdtempSync(join(tmpdir(), 'dune-server-'));
  /** It ends in a slash, and stays the same over restarts. */
  url = '';
  /** All that it has logged. */
  log = '';
  #child: ChildProcess | null = null;

  constructor(
    private readonly args: string[] = [],
    private readonly program = SERVER,
  ) {}

  get pid(): number {
    return this.#child!.pid!;
  }

  async start(): Promise<this> {
    const port = this.url ? new URL(this.url).port : '0';
    const data = this.args.includes('--database') ? [] : ['--data', this.data];
    const child = spawn(process.execPath, [this.program, '--port', port, ...data, ...this.args]);
    this.#child = child;
    child.stderr.on('data', (chunk) => (this.log += chunk));
    this.url = await new Promise((resolve, reject) => {
      child.stdout.once('data', (chunk) => resolve(`${/^Listening on (\S+)/.exec(chunk)![1]}/`));
      child.once('close', () => reject(new Error(`The server ended:\n${this.log}`)));
    });
    return this;
  }

  /** Gives its exit code, which is `null` if the signal ended it. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const child = this.#child;
    this.#child = null;
    if (!child || child.exitCode !== null) return child?.exitCode ?? null;
    child.kill(signal);
    return (await once(child, 'close'))[0];
  }

  async remove(): Promise<void> {
    await this.stop('SIGKILL');
    rmSync(this.data, { recursive: true });
  }
}
