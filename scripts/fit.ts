// Plays `brutal` against `hard`, and prints the forecast's weights as they best foretell who won those games.
import { EDGES, WEIGHTS } from '../src/bots/expert/forecast/weights.js';
import { range } from '../src/engine/lists.js';
import { FIRST_SEED } from './arena/arguments.js';
import { type Contender, noTimes, playSeed, type Watcher } from './arena/match.js';
import { type Position, positionOf, type Sample } from './fit/positions.js';
import { fit, surpriseAt } from './fit/regression.js';

const USAGE = `Usage: npx tsx scripts/fit.ts [SEEDS], where SEEDS is a whole number below ${FIRST_SEED}`;
/** A position is taken once a turn, when its storm and Nexus are over and before anyone has shipped. */
const PHASES = ['bidding', 'revival', 'shipment'];

function samplesFrom(seeds: number): Sample[] {
  const samples: Sample[] = [];
  let positions: Position[] = [];
  const watch: Watcher = (state, seats) => {
    const { result, options, phase, turn } = state;
    if (PHASES.includes(phase) && positions.at(-1)?.turn !== turn) positions.push(positionOf(state, seats));
    if (!result) return;
    const shares = options.factions.map((each) => Number(result.winners.includes(each)) / result.winners.length);
    samples.push({ positions, shares });
    positions = [];
  };
  const contenders: [Contender, Contender] = [
    { level: 'brutal', times: noTimes() },
    { level: 'hard', times: noTimes() },
  ];
  for (const seed of range(1, seeds))
    playSeed(seed, contenders, { rules: seed % 2 ? 'basic' : 'advanced', modules: [], players: 6 }, watch);
  return samples;
}

const rounded = (table: object): string =>
  JSON.stringify(table, (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value), 2);

const seeds = Number(process.argv[2] ?? 500);
if (Number.isInteger(seeds) && seeds > 0 && seeds < FIRST_SEED) {
  const samples = samplesFrom(seeds);
  const before = surpriseAt(samples);
  fit(samples);
  console.log(
    `Surprise in ${samples.length} games: ${before.toFixed(3)} before, ${surpriseAt(samples).toFixed(3)} after`,
  );
  console.log(`WEIGHTS = ${rounded(WEIGHTS)}\nEDGES = ${rounded(EDGES)}`);
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
