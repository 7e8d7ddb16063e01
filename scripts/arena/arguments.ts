import { parseArgs } from 'node:util';
import { type BotLevel, LEVELS } from '../../src/bots/levels.js';
import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import type { Terms } from './match.js';

export const USAGE = `Usage: npm run arena -- [--pair LEVEL,LEVEL] [--rules basic|advanced] [--games N] [--from SEED] [--players 2..6] [--factions classic|all] [--modules ${MODULES.join(',')}]`;

type Pair = [BotLevel, BotLevel];

const STEPS: Pair[] = [
  ['easy', 'random'],
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['brutal', 'hard'],
  ['hard', 'hard'],
];

/** The bots were tuned on seeds below this one. */
export const FIRST_SEED = 1_000_001;

function oneOf<Name extends string>(what: string, names: readonly Name[], given: string): Name {
  const name = names.find((each) => each === given);
  if (!name) throw new Error(`--${what}: "${given}" is not one of ${names.join(', ')}.`);
  return name;
}

export function readArguments(args: string[]): { pairs: Pair[]; tables: Terms[]; games: number; from: number } {
  const text = { type: 'string' } as const;
  const options = { pair: text, rules: text, games: text, from: text, players: text, factions: text, modules: text };
  const { pair, rules, games = '400', from = `${FIRST_SEED}`, ...table } = parseArgs({ args, options }).values;
  if (!/^[1-9]\d*$/.test(games) || Number(games) % 2 > 0)
    throw new Error('--games takes an even number, since each seed is played twice.');
  if (!/^\d+$/.test(from)) throw new Error('--from takes a whole number.');
  const levels = pair?.split(',').map((level) => oneOf('pair', LEVELS, level));
  if (levels && levels.length !== 2) throw new Error('--pair takes two levels, the stronger first.');
  const players = Number(oneOf('players', ['2', '3', '4', '5', '6'], table.players ?? '6'));
  const modules = table.modules?.split(',').map((id) => oneOf('modules', MODULES, id)) ?? [];
  const factions = oneOf('factions', ['classic', 'all'], table.factions ?? 'classic');
  const both = ['basic', 'advanced'] as const;
  return {
    pairs: levels ? [levels as Pair] : STEPS,
    tables: (rules === undefined ? both : [oneOf('rules', both, rules)]).map((rules) => ({
      rules,
      modules,
      players,
      ...(factions === 'all' && { among: FACTIONS }),
    })),
    games: Number(games),
    from: Number(from),
  };
}
