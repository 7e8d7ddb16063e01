import { meanOf } from '../../src/bots/expert/curves.js';
import { sum } from '../../src/engine/lists.js';
import type { Contender } from './contender.js';
import type { Match, Played } from './match.js';

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** The mean share and half its 95% interval. A seed's two games are not independent, so they make one sample. */
export function shareOf(seeds: Played[][]): { share: number; margin: number } {
  const samples = seeds.map((games) => meanOf(games.map(({ share }) => share)));
  const share = meanOf(samples);
  const variance = sum(samples.map((sample) => (sample - share) ** 2)) / (samples.length - 1);
  return { share, margin: samples.length > 1 ? 1.96 * Math.sqrt(variance / samples.length) : 1 };
}

/** Each name's part of all the games, the largest first. A game with several names is split between them. */
export function tally(games: Played[], namesOf: (game: Played) => string[]): [string, number][] {
  const parts = new Map<string, number>();
  for (const names of games.map(namesOf))
    for (const name of names) parts.set(name, (parts.get(name) ?? 0) + 1 / names.length / games.length);
  return [...parts].sort((a, b) => b[1] - a[1]);
}

export const lastTurnOf = (games: Played[]): number => meanOf(games.map(({ turn }) => turn));

export const earlyEnds = (games: Played[]): number => meanOf(games.map(({ turn }) => Number(turn <= 2)));

const listed = (parts: [string, number][]): string =>
  parts.map(([name, part]) => `${name} ${percent(part)}`).join(', ');

function timesOf({ level, times: { total, decisions, longest, longestSlice } }: Contender): string {
  const mean = (total / decisions).toFixed(2);
  return `  ${level} decides in ${mean} ms on average; longest ${longest.toFixed(0)} ms, longest slice ${longestSlice.toFixed(0)} ms`;
}

function unusedBy({ level, uses }: Contender): string {
  const unused = [...uses].filter(([, { used }]) => used === 0).map(([kind, { asked }]) => `${kind} (${asked})`);
  return `  ${level} always passed or gave the default to: ${unused.sort().join(', ')}`;
}

export function report(table: string, { contenders, against }: Match, seeds: Played[][]): string {
  const games = seeds.flat();
  const title = `${contenders[0].name} against ${against ? 'the other build’s ' : ''}${contenders[1].name}, ${table}`;
  const mean = (what: 'offers' | 'deals'): string => meanOf(games.map((game) => game[what])).toFixed(1);
  const { share, margin } = shareOf(seeds);
  const interval = `${percent(Math.max(0, share - margin))} to ${percent(Math.min(1, share + margin))}`;
  return [
    `${title}: ${percent(share)} of the wins (${interval}) in ${games.length} games`,
    `  by faction: ${listed(tally(games, ({ winners }) => winners))}`,
    `  by victory: ${listed(tally(games, ({ by }) => [by]))}`,
    `  a game lasts ${lastTurnOf(games).toFixed(2)} turns, and ${percent(earlyEnds(games))} are over by turn 2`,
    `  it has ${mean('offers')} offers and ${mean('deals')} deals`,
    ...contenders.slice(0, against ? 1 : 2).map(timesOf),
    unusedBy(contenders[0]),
  ].join('\n');
}
