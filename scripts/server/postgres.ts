// A PostgreSQL server of one's own on loopback, from the programs that Debian's package installs.
import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './process.js';

const INSTALLED = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : null;

function programAt(name: string): string {
  const versions = existsSync(INSTALLED) ? readdirSync(INSTALLED).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(INSTALLED, version, 'bin', name)).find(existsSync) ?? name;
}

/** Makes an empty database beside the one at this address, and gives its own. */
export async function newDatabase(url: string): Promise<string> {
  const [client, name] = [new pg.Client(url), `dune_${crypto.randomUUID().replaceAll('-', '')}`];
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(name, url).href;
}

export class Postgres {
  readonly #folder = mkdtempSync(join(tmpdir(), 'dune-postgres-'));

  private constructor(private readonly port: number) {}

  static async create(): Promise<Postgres> {
    const server = new Postgres(await freePort());
    if (NOBODY) chownSync(server.#folder, NOBODY.uid, NOBODY.gid);
    await server.#run('initdb', '--username=dune', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
    await server.start();
    return server;
  }

  get url(): string {
    return `postgres://dune@127.0.0.1:${this.port}/postgres`;
  }

  start(): Promise<void> {
    const options = `-p ${this.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
    return this.#run('pg_ctl', 'start', '--log=log', `--options=${options}`);
  }

  /** `immediate` is a crash: the next start recovers from the write-ahead log. */
  stop(mode: 'fast' | 'immediate' = 'fast'): Promise<void> {
    return this.#run('pg_ctl', 'stop', `--mode=${mode}`);
  }

  async remove(): Promise<void> {
    await this.stop('immediate').catch(() => {});
    rmSync(this.#folder, { recursive: true });
  }

  async #run(program: string, ...args: string[]): Promise<void> {
    await promisify(execFile)(programAt(program), [...args, '--pgdata=data'], { cwd: this.#folder, ...NOBODY });
  }
}
