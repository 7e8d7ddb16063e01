// `dune-table/engine` and `dune-table/diagram` are synchronous, and bring no table into a bundle. So in the package,
// `packs/at-hand.ts` and `packs/drawn.ts` import the faces that they name, and get copies of the manifests that fetch nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const AT_HAND = ['src/packs/at-hand.ts', 'src/packs/drawn.ts'].map((path) => resolve(path));
const MANIFEST = /(packs[\\/](index|list)|(packs|factions)[\\/][\w-]+[\\/]index|engine[\\/]classic)\.ts$/;
const COPY = '.bare.ts';
const LOADER = /\(\) => import\('\.\/([^']*?(rules|bot|ui|notation|map)(?:\/with-([\w-]+)|\/index)?)\.js'\)/g;

/** Each pack's id, and its manifest. */
const manifestsIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? [[entry.name, resolve(folder, entry.name, 'index.ts')]] : [],
  );

/** In place of a loop over some faces. */
function importsOfFaces(loop) {
  const classic = [['classic', resolve('src/engine/classic.ts')], ...manifestsIn('src/engine/factions')];
  return [...classic, ...manifestsIn('src/packs')]
    .flatMap(([pack, file]) =>
      [...readFileSync(file, 'utf8').matchAll(LOADER)].map(([, path, face, other]) => ({
        key: other ? `${pack}+${other}` : pack,
        face,
        from: JSON.stringify(resolve(file, '..', `${path}.ts`)),
      })),
    )
    .filter(({ face }) => loop.includes(`'${face}'`))
    .map(
      ({ key, face, from }, at) =>
        `import { ${face} as face${at} } from ${from};\nkeepFace(${JSON.stringify({ key, face })}, { ${face}: face${at} });\n`,
    )
    .join('');
}

export const facesAtHand = () => ({
  name: 'faces-at-hand',
  async resolveId(id, importer) {
    if (!AT_HAND.includes(importer) && !importer?.endsWith(COPY)) return null;
    const found = await this.resolve(id, importer);
    return MANIFEST.test(found?.id) ? found.id.replace(/\.ts$/, COPY) : found;
  },
  load(id) {
    if (AT_HAND.includes(id)) return readFileSync(id, 'utf8').replace(/^for \(.*/ms, importsOfFaces);
    if (!id.endsWith(COPY)) return null;
    return readFileSync(id.replace(COPY, '.ts'), 'utf8')
      .replace(/^ {2}ui: .*$/m, '')
      .replace(LOADER, '() => ({})');
  },
});

/** For `manualChunks`: in the entry's own file, the manifests would be added only after the faces that read them had run. */
export const manifestsFirst = (id) => (id.endsWith(COPY) ? 'manifests' : undefined);
