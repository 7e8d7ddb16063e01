import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';

/** In gzipped bytes: what a page may fetch for a whole classic game against medium bots. */
export const BUDGET = 200_000;

/** And what it may fetch before the lobby is drawn. */
export const LOBBY_BUDGET = 70_000;

/** And what a page may fetch for any number of diagrams. */
export const DIAGRAM_BUDGET = 45_000;

/** What such a game imports on demand. `npm run weigh` fails if a real game fetches more. */
const CLASSIC_GAME = [
  'src/components/game.ts',
  'src/local/playing.ts',
  ...readdirSync('src/engine', { recursive: true })
    .filter((path) => /\brules\.ts$/.test(path) && !path.includes('house-rules'))
    .map((path) => `src/engine/${path}`),
];

/** A pack's three faces are one part, and what it has for games with another pack is another. */
const FACES = /packs[\\/]([\w-]+)[\\/](?:rules|bot|ui)[\\/](with-[\w-]+)?/;

/** A position can name any pack, so these faces of all the packs are fetched together. */
const SHARED_FACES = /packs[\\/][\w-]+[\\/](notation|map)\.ts$/;

/** For rollup's `manualChunks`: a game fetches all of those modules, or of a pack's, and one file packs much tighter than twenty. */
export function partsOfAGame() {
  let modules;
  return (id, { getModuleIds, getModuleInfo }) => {
    const reachedFrom = (ids) => {
      const found = new Set(ids);
      for (const each of found) for (const imported of getModuleInfo(each).importedIds) found.add(imported);
      return found;
    };
    if (!modules) {
      modules = reachedFrom(CLASSIC_GAME.map((path) => resolve(path)));
      for (const each of reachedFrom([...getModuleIds()].filter((one) => getModuleInfo(one).isEntry)))
        modules.delete(each);
    }
    return modules.has(id) ? 'game' : (SHARED_FACES.exec(id) ?? FACES.exec(id))?.slice(1).filter(Boolean).join('-');
  };
}

/** One mark for all of a build's parts, so that no cache mixes two builds. A mark for each would not pack. */
export function buildMark() {
  const hash = createHash('sha256');
  for (const folder of ['src', 'languages', 'docs/rules', 'scripts/build']) {
    const files = readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name));
    for (const name of files.sort()) hash.update(name).update(readFileSync(`${folder}/${name}`));
  }
  return hash.update(readFileSync('package-lock.json')).digest('hex').slice(0, 10);
}

/** Valibot is one module, so the script would hold all of it that any part uses. These get a copy, which only they fetch. */
export const valibotForParts = () => ({
  name: 'valibot-for-parts',
  async resolveId(id, importer = '') {
    const isPart = /lessons|notation|storage.schema.(?!parts|summary)|storage.(format|migrate)|setup.position/.test(
      relative('.', importer),
    );
    return id === 'valibot' && isPart ? `${(await this.resolve(id, importer)).id}?parts` : null;
  },
  load: (id) => (id.endsWith('?parts') ? readFileSync(id.replace('?parts', ''), 'utf8') : null),
});

/** The names of the files that the last build counted. */
export const COUNTED = 'reports/weight.json';

export const gzipped = (code) => gzipSync(code).length;
export const inKilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** These chunks, and all that they import at once. */
function withImports(bundle, chunks) {
  const found = new Set(chunks);
  for (const chunk of found) for (const name of chunk.imports) found.add(bundle[name]);
  return [...found];
}

/** For rollup: prints what each part weighs, and fails the build if the entry, or the entry with these modules, is over its budget. */
export const weigh = ({
  budget = BUDGET,
  lobbyBudget = LOBBY_BUDGET,
  modules = CLASSIC_GAME,
  report = COUNTED,
} = {}) => ({
  name: 'weigh',
  writeBundle(_, bundle) {
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const chunkOf = (path) =>
      chunks.find(({ facadeModuleId }) => facadeModuleId === resolve(path)) ??
      chunks.find(({ moduleIds }) => moduleIds.includes(resolve(path))) ??
      this.error(`${path} is in no part.`);
    const first = withImports(
      bundle,
      chunks.filter(({ isEntry }) => isEntry),
    );
    const counted = withImports(bundle, [...first, ...modules.map(chunkOf)]);
    const print = (bytes, name) => console.log(`${inKilobytes(bytes).padStart(10)}  ${name}`);
    const list = (title, some) => {
      const weights = some.map(({ code, fileName }) => [gzipped(code), fileName]).sort(([a], [b]) => b - a);
      const total = weights.reduce((sum, [bytes]) => sum + bytes, 0);
      console.log(`${title}: ${inKilobytes(total)} gzipped`);
      for (const weight of weights) print(...weight);
      return total;
    };
    list(
      'On demand',
      chunks.filter((chunk) => !counted.includes(chunk)),
    );
    const lobby = list(`Before the lobby (budget ${inKilobytes(lobbyBudget)})`, first);
    const total = list(`A whole classic game (budget ${inKilobytes(budget)})`, counted);
    mkdirSync(resolve(report, '..'), { recursive: true });
    writeFileSync(report, JSON.stringify(counted.map(({ fileName }) => fileName)));
    if (lobby > lobbyBudget) this.error(`The lobby is ${inKilobytes(lobby - lobbyBudget)} over its budget.`);
    if (total > budget) this.error(`A whole classic game is ${inKilobytes(total - budget)} over its budget.`);
  },
});

/** For rollup: fails the build if the diagrams' one script is over its budget. */
export const weighDiagrams = () => ({
  name: 'weigh-diagrams',
  writeBundle(_, bundle) {
    const { code, fileName } = Object.values(bundle).find(({ isEntry }) => isEntry);
    const bytes = gzipped(code);
    console.log(`${fileName} (budget ${inKilobytes(DIAGRAM_BUDGET)}): ${inKilobytes(bytes)} gzipped`);
    if (bytes > DIAGRAM_BUDGET) this.error(`It is ${inKilobytes(bytes - DIAGRAM_BUDGET)} over its budget.`);
  },
});
