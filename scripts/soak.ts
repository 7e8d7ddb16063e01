// npm run soak -- --games N [--from SEED] [--rules basic|advanced]
import { parseArgs } from 'node:util';
import { questionKinds } from '../src/engine/prompts/question.js';
import { watchSteps } from '../src/machines/scope.js';
import { activeStates, chartStates } from './soak/chart-states.js';
import { soakGame } from './soak/game.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    from: { type: 'string', default: '1' },
    rules: { type: 'string' },
  },
});
const [games, from, rules] = [Number(values.games), Number(values.from), values.rules];
if (
  !(Number.isInteger(games) && games > 0 && Number.isInteger(from)) ||
  (rules !== undefined && rules !== 'basic' && rules !== 'advanced')
) {
  console.error('Usage: npm run soak -- --games N [--from SEED] [--rules basic|advanced]');
  process.exit(2);
}

const unreachedStates = new Set(chartStates());
const unreachedKinds = new Set(questionKinds());
watchSteps((chart) => activeStates(chart).forEach((state) => unreachedStates.delete(state)));

const started = performance.now();
let [moves, failed] = [0, 0];
for (let played = 1; played <= games; played++) {
  const seed = from + played - 1;
  try {
    const { game, kinds } = soakGame(seed, rules);
    moves += game.history.move.number;
    for (const kind of kinds) unreachedKinds.delete(kind);
  } catch (error) {
    failed++;
    console.error(failed === 1 ? error : (error as Error).message);
    console.error(`Run it again: npm run soak -- --games 1 --from ${seed}${rules ? ` --rules ${rules}` : ''}`);
  }
  if (played % 25 === 0 || played === games) {
    console.log(
      `${played}/${games} games, ${moves} moves, ${failed} failed, ${Math.round((performance.now() - started) / 1000)} s`,
    );
  }
}

console.log(`Prompt kinds that no game reached: ${[...unreachedKinds].join(', ') || 'none'}`);
console.log(`Chart states that no game reached: ${[...unreachedStates].join(', ') || 'none'}`);
console.log(`${games - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
