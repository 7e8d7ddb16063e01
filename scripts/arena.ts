// Plays the levels against one another. It fails if a six-player match of 400 games or more misses its target.
import { range } from '../src/engine/lists.js';
import { readArguments, USAGE } from './arena/arguments.js';
import { type Contender, noTimes, playSeed } from './arena/match.js';
import { percent, report, shareOf, tally } from './arena/report.js';

const ENOUGH_GAMES = 400;
const LEAST_SHARE: Record<string, number> = {
  'easy,random': 0.9,
  'medium,easy': 0.65,
  'hard,medium': 0.65,
  'brutal,hard': 0.65,
};
const MOST_GUILD_DEFAULTS = 0.25;
/** In milliseconds. */
const BRUTAL_TIMES = { mean: 5, longest: 1000, slice: 50 };

function arena({ pairs, tables, games, from }: ReturnType<typeof readArguments>): void {
  for (const pair of pairs) {
    for (const terms of tables) {
      const contenders = pair.map((level) => ({ level, times: noTimes() })) as [Contender, Contender];
      const seeds = range(from, from + games / 2 - 1).map((seed) => playSeed(seed, contenders, terms));
      console.log(
        report(`${pair.join(' against ')}, ${[terms.rules, ...terms.modules!].join(', ')}`, contenders, seeds),
      );
      if (games < ENOUGH_GAMES || terms.players < 6 || terms.among || terms.modules!.length > 0) continue;

      const judge = (target: string, isMet: boolean): void => {
        console.log(`  target, ${target}: ${isMet ? 'met' : 'MISSED'}`);
        if (!isMet) process.exitCode = 1;
      };
      const least = LEAST_SHARE[pair.join()];
      if (least) judge(`at least ${percent(least)} of the wins`, shareOf(seeds).share >= least);
      if (pair.join() === 'hard,hard') {
        const defaults = new Map(tally(seeds.flat(), ({ by }) => [by])).get('guild-special') ?? 0;
        judge(`under ${percent(MOST_GUILD_DEFAULTS)} won by the Guild's default`, defaults < MOST_GUILD_DEFAULTS);
      }
      const { total, decisions, longest, longestSlice } = contenders[0].times;
      const isQuick = total / decisions <= BRUTAL_TIMES.mean && longest <= BRUTAL_TIMES.longest;
      if (pair[0] !== 'brutal') continue;
      judge(`${BRUTAL_TIMES.mean} ms a decision, none over ${BRUTAL_TIMES.longest}`, isQuick);
      judge(`no slice over ${BRUTAL_TIMES.slice} ms`, longestSlice <= BRUTAL_TIMES.slice);
    }
  }
}

try {
  arena(readArguments(process.argv.slice(2)));
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
