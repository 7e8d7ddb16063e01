// `npm run waits [GAMES]`: how often a slow game waits for people, with standing orders and without.
import { countWaits, type Waits } from './waits/game.js';

const GAMES = Number(process.argv[2] ?? 20);
/** Games that end earlier are passed over. None goes past turn 10. */
const SHORTEST = 6;
const MOST_A_TURN = 30;

async function measure(usesOrders: boolean): Promise<number> {
  const games: Waits[] = [];
  for (let seed = 1; games.length < GAMES; seed++) {
    const game = await countWaits(seed, usesOrders, 10);
    if (game.turns >= SHORTEST) games.push(game);
  }
  const turns = games.reduce((sum, game) => sum + game.turns, 0);
  const byKind: Record<string, number> = {};
  for (const [kind, count] of games.flatMap(({ waits }) => Object.entries(waits)))
    byKind[kind] = (byKind[kind] ?? 0) + count / turns;
  const total = Object.values(byKind).reduce((sum, count) => sum + count);
  const kinds = Object.entries(byKind).sort(([, a], [, b]) => b - a);
  console.log(
    `${usesOrders ? 'With' : 'Without'} orders: ${total.toFixed(1)} waits a turn, in ${GAMES} games of ${(turns / GAMES).toFixed(1)} turns.`,
  );
  console.log(
    `  ${kinds
      .slice(0, 14)
      .map(([kind, count]) => `${kind} ${count.toFixed(1)}`)
      .join(', ')}`,
  );
  return total;
}

const [without, ordered] = [await measure(false), await measure(true)];
if (ordered > without / 2 || ordered > MOST_A_TURN) {
  console.error(`The target is at most half, and at most ${MOST_A_TURN}.`);
  process.exitCode = 1;
}
