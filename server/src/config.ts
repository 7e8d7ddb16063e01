// From the command line to what the server is to do.
import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { LIMITS, type Limits, TIMING, type Timing } from './limits.js';

export interface Config {
  port: number;
  host: string;
  data: string;
  /** The address of PostgreSQL, in place of the folder `data`. */
  database: string | null;
  /** The address of links, ending in a slash. */
  publicUrl: string | null;
  origins: string[];
  /** The addresses of proxies on other machines, and push services besides the browsers' own. */
  proxies: string[];
  pushOrigins: string[];
  limits: Limits;
  timing: Record<'live' | 'slow', Timing>;
  /** In days without a move or a change: for a room that never started, and for any other. */
  expiry: { unstarted: number; started: number };
}

export const USAGE = `Usage:
  dune-table-server [options]        Serve the demo and its rooms
  dune-table-server backup FILE      Copy the SQLite file, while the server runs or not
  dune-table-server delete LINK      Delete the room that a link opens, with its names and chat
  dune-table-server copy             Copy the SQLite file in --data into the empty PostgreSQL database at --database

Options:
  --port 8080            0 takes a free one
  --host 127.0.0.1       0.0.0.0 opens it to the local network
  --data DIR             The folder of the database. The default is ./dune-table-data
  --database URL         postgres://…, which any number of servers can share
  --public-url URL       The address of links, behind a proxy
  --allow-origin ORIGIN  Another site whose pages may use this server. Repeat it for more
  --proxy ADDRESS        A proxy on another machine, whose X-Forwarded-For is believed. Repeat it for more
  --push-origin ORIGIN   A push service besides the browsers' own. Repeat it for more
  --absence SECONDS      After which a seat in a live game may be asked for. The default is ${TIMING.live.absence}
  --notice SECONDS       That its holder then gets. The default is ${TIMING.live.notice}
  --delete-after DAYS    Also delete started games that have rested so long. By default they stay
  --limit NAME=NUMBER    One of: ${Object.keys(LIMITS).join(', ')}`;

const UNSTARTED_DAYS = 7;

function numberIn(option: string, given: string, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to ${most}`;
  throw new Error(`--${option} takes a whole number ${range}, not "${given}".`);
}

function urlIn(option: string, given: string): URL {
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) return new URL(given);
  throw new Error(`--${option} takes an address that begins with http:// or https://, not "${given}".`);
}

function limitIn(given: string): [string, number] {
  const [name = '', value = ''] = given.split('=');
  if (!Object.hasOwn(LIMITS, name))
    throw new Error(`--limit: "${name}" is not one of ${Object.keys(LIMITS).join(', ')}.`);
  return [name, numberIn(`limit ${name}`, value, 1)];
}

/** Throws an error that names the option and the cause. */
export function readArguments(args: string[]): { words: string[]; isHelp: boolean; config: Config } {
  const [text, texts] = [{ type: 'string' }, { type: 'string', multiple: true }] as const;
  const options = {
    ...{ port: text, host: text, data: text, database: text, absence: text, notice: text, limit: texts, proxy: texts },
    ...{
      'public-url': text,
      'allow-origin': texts,
      'push-origin': texts,
      'delete-after': text,
      help: { type: 'boolean', short: 'h' } as const,
    },
  };
  const { values, positionals: words } = parseArgs({ args, options, allowPositionals: true });
  const { port = '8080', host = '127.0.0.1', data = 'dune-table-data', absence, notice } = values;
  const { database = null, proxy: proxies = [] } = values;
  if (database !== null && !/^postgres(ql)?:\/\//.test(database))
    throw new Error('--database takes an address that begins with postgres://. For SQLite, name a folder with --data.');
  if (database && values.data !== undefined && words[0] !== 'copy')
    throw new Error('Give either --data or --database.');
  const unknown = proxies.find((address) => !isIP(address));
  if (unknown !== undefined) throw new Error(`--proxy takes an IP address, not "${unknown}".`);
  const url = values['public-url'] === undefined ? null : urlIn('public-url', values['public-url']);
  const days = values['delete-after'] === undefined ? Infinity : numberIn('delete-after', values['delete-after'], 1);
  const live = {
    absence: absence === undefined ? TIMING.live.absence : numberIn('absence', absence, 1),
    notice: notice === undefined ? TIMING.live.notice : numberIn('notice', notice, 1),
  };
  const config: Config = {
    port: numberIn('port', port, 0, 65_535),
    host,
    data,
    database,
    proxies,
    pushOrigins: (values['push-origin'] ?? []).map((origin) => urlIn('push-origin', origin).origin),
    publicUrl: url && url.origin + url.pathname.replace(/\/?$/, '/'),
    origins: (values['allow-origin'] ?? []).map((origin) => urlIn('allow-origin', origin).origin),
    limits: { ...LIMITS, ...Object.fromEntries((values.limit ?? []).map(limitIn)) },
    timing: { ...TIMING, live },
    expiry: { unstarted: Math.min(UNSTARTED_DAYS, days), started: days },
  };
  return { words, isHelp: Boolean(values.help), config };
}
