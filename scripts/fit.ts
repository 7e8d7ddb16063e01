// Fits the weights of `hard` and `brutal` to recorded games, and writes them to their file.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import '../src/packs/at-hand.js';
import { BATTLE, INSIGHT } from '../src/bots/expert/forecast/weights.js';
import { BRUTAL } from '../src/bots/expert/index.js';
import { type BattleSample, battleSamplesOf, fitBattles } from './fit/battles.js';
import { MeritFit } from './fit/merits.js';
import { recordsIn } from './fit/records.js';

const FILE = 'src/bots/expert/forecast/weights.ts';
/** Every so many games is kept out of the fit, to show how well it foretells games that it has not seen. */
const KEPT_OUT = 5;

const rounded = (table: object): string =>
  JSON.stringify(table, (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value));

const folders = process.argv.slice(2);
if (folders.length === 0)
  throw new Error('Usage: npm run fit -- FOLDER..., with games from npm run arena -- --record FOLDER');
const [merits, battles] = [new MeritFit(BRUTAL), [] as BattleSample[]];
for (const record of recordsIn(folders)) {
  merits.add(record);
  battles.push(...record.moments.flatMap((moment) => battleSamplesOf(moment, BRUTAL)));
}
console.log(`${merits.samples.length} games, ${battles.length / 2} battles`);
console.log(fitBattles(battles).join('\n'));

const unseen = merits.samples.filter((_, at) => at % KEPT_OUT === 0);
const before = merits.surprise(unseen);
merits.fit(merits.samples.filter((_, at) => at % KEPT_OUT > 0));
console.log(
  `Surprise at games kept out: ${before.toFixed(3)} by the priors, ${merits.surprise(unseen).toFixed(3)} after`,
);
merits.fit();
console.log(`Points for who played: ${rounded(merits.skills)}`);

writeFileSync(
  FILE,
  `// Written by \`npm run fit\`. \`odds.ts\` reads the first two, and \`merit.ts\` the last.

export const BATTLE = ${rounded(BATTLE)};

export const INSIGHT: Partial<Record<string, number>> = ${rounded(INSIGHT)};

export const WEIGHTS: Partial<Record<string, Record<string, number>>> = ${rounded(merits.weights)};
`,
);
execFileSync('npx', ['prettier', '--write', FILE]);
