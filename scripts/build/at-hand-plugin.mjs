// `dune-table/engine` is synchronous, and brings no element into a bundle. So in the package `packs/at-hand.ts` imports the
// rules and tactics that the manifests would fetch, and gets copies of the manifests that fetch nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const AT_HAND = resolve('src/packs/at-hand.ts');
const MANIFEST = /(packs[\\/](index|list)|(packs|factions)[\\/][\w-]+[\\/]index|engine[\\/]classic)\.ts$/;
const COPY = '.bare.ts';
const LOADER = /\(\) => import\('\.\/([^']*?(rules|bot|ui)(?:\/with-([\w-]+)|\/index)?)\.js'\)/g;

/** Each pack's id, and its manifest. */
const manifestsIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [[entry.name, resolve(folder, entry.name, 'index.ts')]] : [],
  );

function importsOfFaces() {
  const classic = [['classic', resolve('src/engine/classic.ts')], ...manifestsIn('src/engine/factions')];
  return [...classic, ...manifestsIn('src/packs')]
    .flatMap(([pack, file]) =>
      [...readFileSync(file, 'utf8').matchAll(LOADER)].map(([, path, face, other]) => ({
        key: other ? `${pack}+${other}` : pack,
        face,
        from: JSON.stringify(resolve(file, '..', `${path}.ts`)),
      })),
    )
    .filter(({ face }) => face !== 'ui')
    .map(
      ({ key, face, from }, at) =>
        `import { ${face} as face${at} } from ${from};\nkeepFace(${JSON.stringify({ key, face })}, { ${face}: face${at} });\n`,
    )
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
