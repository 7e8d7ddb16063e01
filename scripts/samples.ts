// `npm run samples`: writes what this version of the format stores, for every later version to open.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { VERSION } from '../src/storage/release.js';
import { sampleDatabase } from './samples/database.js';
import { sampleGames } from './samples/games.js';
import { writeServerSample } from './samples/server.js';

const GAMES = 30;
const folder = `tests/samples/${VERSION}`;

if (existsSync(folder)) {
  console.error(
    `${folder} exists. Samples of a released version never change: add a migration, which raises the version.`,
  );
  process.exit(1);
}
const [games, database] = [sampleGames(GAMES), await sampleDatabase()];
mkdirSync(`${folder}/games`, { recursive: true });
for (const [name, file] of games) writeFileSync(`${folder}/games/${name}.json`, file);
writeFileSync(`${folder}/database.json`, database);
copyFileSync('lessons/guild-stop.json', `${folder}/scenario.json`);
await writeServerSample(folder);
console.log(
  `Wrote ${games.size} games, a page's database, a scenario, and a server's database and protocol to ${folder}.`,
);
