import { parseArgs } from 'node:util';
import { type BotLevel, LEVELS } from '../../src/bots/levels.js';
import { MODULES } from '../../src/engine/packs/box.js';
import { type Manner, MANNERS } from './manners.js';
import { type TableName, TABLES, type Terms } from './tables.js';

const NAMES = Object.keys(TABLES) as TableName[];

export const USAGE = `Usage: npm run arena -- [--pair LEVEL,LEVEL] [--table ${NAMES.join('|')}] [--games N] [--from SEED]
  [--rules basic|advanced] [--players 2..6] [--modules MODULE,...] [--against FOLDER] [--record FOLDER]
A level may be followed by how it deals: ${MANNERS.map((manner) => `:${manner}`).join(', ')}`;

/** A level, and how it deals if not in its own way. */
export type Entrant = [BotLevel, Manner?];
export type Pair = [Entrant, Entrant];

const PAIRS = ['easy,random', 'medium,easy', 'hard,medium', 'brutal,hard', 'hard,hard'];

/** The bots were tuned on seeds below this one. */
const FIRST_SEED = 1_000_001;

export interface Arguments {
  pairs: Pair[];
  tables: TableName[];
  /** What differs from each table's own terms. */
  changes: Partial<Terms>;
  games: number;
  from: number;
  against?: string;
  record?: string;
}

function oneOf<Name extends string>(what: string, names: readonly Name[], given: string): Name {
  const name = names.find((each) => each === given);
  if (!name) throw new Error(`--${what}: "${given}" is not one of ${names.join(', ')}.`);
  return name;
}

function readPair(pair: string): Pair {
  const entrants = pair.split(',').map((entrant): Entrant => {
    const [level, manner] = entrant.split(':');
    return [oneOf('pair', LEVELS, level!), manner === undefined ? undefined : oneOf('pair', MANNERS, manner)];
  });
  if (entrants.length !== 2) throw new Error('--pair takes two levels, the stronger first.');
  return entrants as Pair;
}

export function readArguments(args: string[]): Arguments {
  const names = ['pair', 'table', 'games', 'from', 'rules', 'players', 'modules', 'against', 'record'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
  const { values } = parseArgs({ args, options });
  const { pair, table, games = '400', from = `${FIRST_SEED}`, rules, players, modules, against, record } = values;
  if (!/^[1-9]\d*$/.test(games) || Number(games) % 2 > 0)
    throw new Error('--games takes an even number, since each seed is played twice.');
  if (!/^\d+$/.test(from)) throw new Error('--from takes a whole number.');
  if (against && record) throw new Error('--record takes the games of this build alone.');
  return {
    pairs: (pair ? [pair] : PAIRS).map(readPair),
    tables: table ? [oneOf('table', NAMES, table)] : ['classic', 'everything', 'expansion'],
    changes: {
      ...(rules && { rules: oneOf('rules', ['basic', 'advanced'] as const, rules) }),
      ...(players && { players: Number(oneOf('players', ['2', '3', '4', '5', '6'], players)) }),
      ...(modules && { modules: modules.split(',').map((id) => oneOf('modules', MODULES, id)) }),
    },
    games: Number(games),
    from: Number(from),
    against,
    record,
  };
}
