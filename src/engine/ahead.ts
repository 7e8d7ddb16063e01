// Playing ahead on a made-up state, for a rehearsal or a bot's search. No game and no watcher hears of it.
import type { ChartValue } from './game.js';
import type { Accepted } from './prompts/answer.js';
import type { State } from './state.js';

/** Takes one answer on a working copy, and gives the states in which the chart then waits. */
type RunChart = (chart: ChartValue, state: State, accepted: Accepted) => ChartValue;

export let runAhead: RunChart;

/** Neither the engine nor the bots import the chart, so `machines/play.ts` hands it in. */
export function runAheadWith(run: RunChart): void {
  runAhead = run;
}
