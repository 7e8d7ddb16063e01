// `dune-table/engine` is synchronous, and brings no element into a bundle. So in the package `packs/at-hand.ts` imports the
// rules and tactics that the manifests would fetch, and gets copies of the manifests that fetch nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const AT_HAND = resolve('src/packs/at-hand.ts');
const MANIFEST = /packs[\\/](index|list|[\w-]+[\\/]index)\.ts$/;
const COPY = '.bare.ts';
const LOADER = /\(\) => import\('\.\/((rules|bot|ui)\/(?:with-([\w-]+)|index))\.js'\)/g;

function importsOfFaces() {
  const packs = readdirSync('src/packs', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return packs
    .flatMap(({ name }) =>
      [...readFileSync(`src/packs/${name}/index.ts`, 'utf8').matchAll(LOADER)].map((found) => [
        name,
        ...found.slice(1),
      ]),
    )
    .filter(([, , face]) => face !== 'ui')
    .map(([pack, path, face, other], at) => {
      const part = JSON.stringify({ key: other ? `${pack}+${other}` : pack, face });
      return `import { ${face} as face${at} } from './${pack}/${path}.js';\nkeepFace(${part}, { ${face}: face${at} });\n`;
    })
    .join('');
}

export const facesAtHand = () => ({
  name: 'faces-at-hand',
  async resolveId(id, importer) {
    if (importer !== AT_HAND && !importer?.endsWith(COPY)) return null;
    const found = await this.resolve(id, importer);
    return MANIFEST.test(found?.id) ? found.id.replace(/\.ts$/, COPY) : found;
  },
  load(id) {
    if (id === AT_HAND) return readFileSync(id, 'utf8').replace(/^for \(.*/ms, importsOfFaces);
    if (!id.endsWith(COPY)) return null;
    return readFileSync(id.replace(COPY, '.ts'), 'utf8')
      .replace(/^ {2}ui: .*$/m, '')
      .replace(LOADER, '() => ({})');
  },
});

/** For `manualChunks`: in the entry's own file, the manifests would be added only after the faces that read them had run. */
export const manifestsFirst = (id) => (id.endsWith(COPY) ? 'manifests' : undefined);
