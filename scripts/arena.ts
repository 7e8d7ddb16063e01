// Plays the levels against one another. It fails if a match of 400 games or more at an unchanged table misses a target.
import '../src/packs/at-hand.js';
import { range } from '../src/engine/lists.js';
import { type Arguments, readArguments, USAGE } from './arena/arguments.js';
import { Contender } from './arena/contender.js';
import { type Match, playSeed } from './arena/match.js';
import { buildIn } from './arena/other-build.js';
import { report } from './arena/report.js';
import { TABLES } from './arena/tables.js';
import { targetsOf } from './arena/targets.js';

const ENOUGH_GAMES = 400;

async function arena({ pairs, tables, changes, games, from, against, record }: Arguments): Promise<void> {
  const build = against ? await buildIn(against) : undefined;
  for (const [first, second] of pairs) {
    for (const table of tables) {
      const match: Match = {
        // Another build may know no deals, and could not follow them.
        contenders: [new Contender(first[0], against ? 'none' : first[1]), new Contender(...second)],
        terms: { ...TABLES[table], ...changes },
        against: build,
        record,
      };
      const seeds = range(from, from + games / 2 - 1).map((seed) => playSeed(match, seed));
      console.log(report(table, match, seeds));
      for (const fault of match.contenders.flatMap(({ faults }) => faults)) {
        console.log(`  FAULT at ${fault}`);
        process.exitCode = 1;
      }
      if (games < ENOUGH_GAMES || Object.keys(changes).length > 0) continue;
      for (const [target, isMet] of targetsOf(table, match, seeds)) {
        console.log(`  target, ${target}: ${isMet ? 'met' : 'MISSED'}`);
        if (!isMet) process.exitCode = 1;
      }
    }
  }
}

try {
  await arena(readArguments(process.argv.slice(2)));
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
