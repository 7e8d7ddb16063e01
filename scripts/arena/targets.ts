// What a match of six players must show.
import type { Match, Played } from './match.js';
import { earlyEnds, lastTurnOf, percent, shareOf, tally } from './report.js';
import type { TableName } from './tables.js';

const LEAST_SHARE: Record<string, number> = {
  'easy,random': 0.9,
  'medium,easy': 0.65,
  'hard,medium': 0.65,
  'brutal,hard': 0.65,
};
const OVER_OTHER_BUILD = 0.65;
const BY_DEALING = 0.55;
const MOST_EARLY_ENDS = 0.1;
const LAST_TURN = { least: 5.5, most: 8.5 };
const MOST_GUILD_DEFAULTS = 0.25;
/** In milliseconds. */
const BRUTAL_TIMES = { mean: 30, longest: 2000, slice: 50 };

/** Each target that applies, and whether it is met. */
export function* targetsOf(table: TableName, match: Match, seeds: Played[][]): Generator<[string, boolean]> {
  const [games, levels] = [seeds.flat(), match.contenders.map(({ level }) => level)];
  const [first, second] = match.contenders;
  const isForDeals = first.level === second.level && !first.manner && second.manner === 'none';
  const least = match.against ? OVER_OTHER_BUILD : isForDeals ? BY_DEALING : LEAST_SHARE[levels.join()];
  if (least && (table === 'classic' || table === 'everything'))
    yield [`at least ${percent(least)} of the wins`, shareOf(seeds).share >= least];

  if (!match.against && levels.every((level) => level === 'hard' || level === 'brutal')) {
    const turn = lastTurnOf(games);
    yield [`at most ${percent(MOST_EARLY_ENDS)} over by turn 2`, earlyEnds(games) <= MOST_EARLY_ENDS];
    yield [`${LAST_TURN.least} to ${LAST_TURN.most} turns`, turn >= LAST_TURN.least && turn <= LAST_TURN.most];
  }
  if (levels.join() === 'hard,hard' && table === 'classic') {
    const defaults = new Map(tally(games, ({ by }) => [by])).get('guild-special') ?? 0;
    yield [`under ${percent(MOST_GUILD_DEFAULTS)} won by the Guild's default`, defaults < MOST_GUILD_DEFAULTS];
  }
  if (levels[0] !== 'brutal') return;
  const { total, decisions, longest, longestSlice } = match.contenders[0].times;
  const isQuick = total / decisions <= BRUTAL_TIMES.mean && longest <= BRUTAL_TIMES.longest;
  yield [`${BRUTAL_TIMES.mean} ms a decision, none over ${BRUTAL_TIMES.longest}`, isQuick];
  yield [`no slice over ${BRUTAL_TIMES.slice} ms`, longestSlice <= BRUTAL_TIMES.slice];
}
