import { parseArgs } from 'node:util';
import { LEVELS } from '../src/bots/levels.js';
import { movesOf } from '../src/engine/game.js';
import { without } from '../src/engine/lists.js';
import { FACTIONS, MODULES } from '../src/engine/packs/box.js';
import { SKILL_IDS } from '../src/packs/leader-skills/printed.js';
import { questionKinds } from '../src/engine/prompts/question.js';
import type { Game } from '../src/headless.js';
import { watchSteps } from '../src/machines/watch.js';
import { activeStates, chartStates } from './soak/chart-states.js';
import { type Fixed, soakGame } from './soak/game.js';
import { Pairs } from './soak/pairs.js';

const USAGE = `Usage: npm run soak -- --games N [--from SEED] [--rules basic|advanced] [--modules none|${MODULES.join(',')}] [--with FACTION,MODULE...] [--house] [--bots LEVEL]`;

/** In milliseconds. A search of the rules that takes this long would hold up a page, or all of a server's rooms. */
const SLOW_MOVE = 1000;

function readArguments(): { games: number; from: number; fixed: Fixed; flags: string } {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: {
      games: text,
      from: text,
      rules: text,
      modules: text,
      with: text,
      bots: text,
      house: { type: 'boolean' },
    },
  });
  const { games = '100', from = '1', house, ...chosen } = values;
  const { rules } = chosen;
  const modules = chosen.modules === 'none' ? [] : chosen.modules?.split(',');
  if (!/^[1-9]\d*$/.test(games) || !/^\d+$/.test(from)) throw new Error('--games and --from take whole numbers.');
  if (rules !== undefined && rules !== 'basic' && rules !== 'advanced')
    throw new Error(`There are no rules "${rules}".`);
  const unknown = modules?.find((id) => !MODULES.some((known) => known === id));
  if (unknown !== undefined) throw new Error(`There is no module "${unknown}".`);
  const wanted = chosen.with?.split(',');
  const [stranger] = without<string>(wanted ?? [], [...FACTIONS, ...MODULES]);
  if (stranger !== undefined) throw new Error(`There is no faction or module "${stranger}".`);
  const bots = LEVELS.find((level) => level === chosen.bots);
  if (chosen.bots !== undefined && !bots) throw new Error(`There is no bot level "${chosen.bots}".`);
  const flags = Object.entries(chosen).map(([name, value]) => ` --${name} ${value}`);
  return {
    games: Number(games),
    from: Number(from),
    fixed: { rules, modules, with: wanted, house, bots },
    flags: flags.join('') + (house ? ' --house' : ''),
  };
}

/** The skills that had an effect: not merely dealt, hidden or lost. */
const skillsUsedIn = (game: Game): string[] =>
  movesOf(game)
    .flatMap(({ log }) => log.filter(({ code }) => !/^(skills|posture)\//.test(code)))
    .flatMap(({ facts }) => [facts, ...(facts.report?.sides.flatMap(({ lines }) => lines) ?? [])])
    .flatMap(({ skill }) => skill ?? []);

function soak({ games, from, fixed, flags }: ReturnType<typeof readArguments>): number {
  const unreached = {
    'Prompt kinds': new Set(questionKinds()),
    'Chart states': new Set(chartStates()),
    Skills: new Set(SKILL_IDS),
  };
  watchSteps((chart) => activeStates(chart).forEach((state) => unreached['Chart states'].delete(state)));
  const pairs = new Pairs();
  const started = performance.now();
  let [moves, failed] = [0, 0];
  for (let played = 1; played <= games; played++) {
    const seed = from + played - 1;
    try {
      const { game, kinds, slowest } = soakGame(seed, fixed);
      if (slowest.milliseconds > SLOW_MOVE)
        console.log(`Seed ${seed} took ${Math.round(slowest.milliseconds)} ms over move ${slowest.move}.`);
      moves += game.history.move.number;
      pairs.add(game.position.state.options);
      for (const kind of kinds) unreached['Prompt kinds'].delete(kind);
      for (const skill of skillsUsedIn(game)) unreached.Skills.delete(skill);
    } catch (error) {
      console.error(++failed === 1 ? error : (error as Error).message);
      console.error(`Run it again: npm run soak -- --games 1 --from ${seed}${flags}`);
    }
    if (played % 25 > 0 && played < games) continue;
    console.log(
      `${played}/${games} games, ${moves} moves, ${failed} failed, ${Math.round((performance.now() - started) / 1000)} s`,
    );
  }
  for (const [what, left] of Object.entries(unreached))
    console.log(`${what} that no game reached: ${[...left].join(', ') || 'none'}`);
  console.log(String(pairs));
  console.log(`${games - failed} passed, ${failed} failed`);
  return failed;
}

try {
  process.exitCode = soak(readArguments()) > 0 ? 1 : 0;
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
