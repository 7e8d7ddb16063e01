// Checks that the battle odds and the chances to win come true as often as they say. The curves were fitted on seeds from 1.
import '../src/packs/at-hand.js';
import { parseArgs } from 'node:util';
import { range } from '../src/engine/lists.js';
import { forecastsIn } from './calibration/forecasts.js';
import { report } from './calibration/report.js';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '400' }, from: { type: 'string', default: '3000001' } },
});
if (![values.games, values.from].every((value) => /^[1-9]\d*$/.test(value))) {
  console.error('Usage: npm run calibrate -- [--games N] [--from SEED]');
  process.exit(2);
}
const [games, from] = [Number(values.games), Number(values.from)];
if (!report(range(from, from + games - 1).flatMap(forecastsIn))) process.exitCode = 1;
