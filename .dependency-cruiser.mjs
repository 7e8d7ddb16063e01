// The shape of the imports, dynamic ones too. eslint.config.js has the directions between the core's rooms.
import { readdirSync, readFileSync } from 'node:fs';

const packs = readdirSync('src/packs', { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);

/** A manifest declares what it `needs` by importing that pack's manifest, and what it has `with` another by a loader. */
function rulesFor(pack) {
  const manifest = readFileSync(`src/packs/${pack}/index.ts`, 'utf8');
  const found = (pattern) => [...manifest.matchAll(pattern)].map(([, id]) => id);
  const mayImport = (from, others) => ({
    name: 'undeclared-pack',
    severity: 'error',
    from,
    to: {
      path: '^src/packs/',
      pathNot: `^src/packs/(${[pack, ...found(/from '\.\.\/([\w-]+)\/index/g), ...others].join('|')})/`,
    },
  });
  const withOthers = found(/import\('\.\/rules\/with-([\w-]+)\.js/g);
  const fileWith = (other) => `^src/packs/${pack}/rules/with-${other}\\.ts$`;
  return [
    mayImport({ path: `^src/packs/${pack}/`, pathNot: withOthers.map(fileWith) }, []),
    ...withOthers.map((other) => mayImport({ path: fileWith(other) }, [other])),
  ];
}

export default {
  forbidden: [
    // Types are gone when the code runs, so they close no circle.
    {
      name: 'circle',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'type-import'] } },
    },
    { name: 'core-to-pack', severity: 'error', from: { path: '^src/(?!packs/)[^/]+/' }, to: { path: '^src/packs/' } },
    {
      name: 'face-to-face',
      severity: 'error',
      from: { path: '^src/packs/[^/]+/rules/' },
      to: { path: '^src/(packs/[^/]+/(bot|ui)|bots|components|machines)/' },
    },
    {
      name: 'face-to-face',
      severity: 'error',
      from: { path: '^src/packs/[^/]+/bot/' },
      to: { path: '^src/(packs/[^/]+/ui|components)/' },
    },
    {
      name: 'face-to-face',
      severity: 'error',
      from: { path: '^src/packs/[^/]+/(notation|map|printed)\\.ts$' },
      to: { path: '^src/packs/[^/]+/(rules|bot|ui)/' },
    },
    ...packs.flatMap(rulesFor),
  ],
  options: { includeOnly: '^(src|server/src)/', tsPreCompilationDeps: true },
};
