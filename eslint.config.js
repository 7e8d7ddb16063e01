import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const rooms = (...names) => ({
  regex: `^\\.\\.?/(.*/)?(${names.join('|')})/`,
  message: 'Imports run one way: components -> local -> client, host -> machines -> bots, storage -> engine.',
});
const libraries = (...names) => ({
  regex: `^(${names.join('|')})(/|$)`,
  message: 'This library belongs to another room: see docs/architecture.md.',
});
const entries = { regex: '^(\\.\\./)+(index|headless)\\.js$', message: 'Import the module itself, not an entry.' };
const allBut = (room, files, message) => ({ regex: `^\\.\\./(.*/)?${room}/(?!(${files.join('|')})\\.js)`, message });
const hostItself = allBut('host', ['messages', 'voting'], 'Only messages join a client to its host.');
const browsersStore = allBut('storage', ['label'], 'A host is given its store.');
const playing = { regex: '/machines/(play|create)\\.js$', message: 'A client and its elements never hold a game.' };
const litsKeyed = { regex: '^lit/directives/keyed', message: 'It leaks. Use components/keyed.ts.' };
const LIT = ['lit', '@lit'];

const mayNotImport = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [entries, libraries('node:.*'), ...patterns] }] },
});

const ABOVE = ['components', 'lessons', 'local', 'online', 'client', 'host'];
const FACTIONS = 'atreides|bene-gesserit|emperor|fremen|guild|harkonnen|ixians|tleilaxu|choam|richese|ecaz|moritani';
const FACTIONS_OWN = [
  'src/engine/factions/**',
  'src/packs/**',
  // Tables with a row for each classic faction, the lobby's first suggestion, and what format 1 held.
  'src/engine/{ids,notation/names}.ts',
  'src/bots/expert/{traits,forecast/weights}.ts',
  'src/components/lobby/{lobby,setup-form}.ts',
  'src/storage/format-2*.ts',
];
const untypedButton = {
  selector: 'TemplateElement[value.raw=/<button(?!\\s+type=)/]',
  message: 'Give the button its type first. Without one it sends any form that it is drawn in.',
};
const namedFaction = {
  selector: `Literal[value=/^(${FACTIONS})$/]`,
  message: 'Shared code asks the powers, and names no faction.',
};
const REPEATABLE = 'The same seed and actions must give the same game everywhere.';
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter((name) => name !== 'structuredClone');
const ANYWHERE = 'A host and a client run in a page, in a worker and in Node.';
const pageGlobals = [
  ...Object.keys(globals.browser).filter((name) => !(name in globals.node)),
  ...['localStorage', 'sessionStorage', 'navigator'],
];

export default defineConfig(
  { ignores: ['**/dist/', '**/site/', 'coverage/', 'reports/', '.stryker-tmp/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
  { files: ['*.js', '*.mjs', 'scripts/**'], languageOptions: { globals: globals.node } },
  { files: ['demo/**'], languageOptions: { globals: globals.browser } },
  // The packs fill some of the core's interfaces.
  { rules: { '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }] } },
  // Chai asserts with properties, as in `expect(done).to.be.true`.
  { files: ['tests/browser/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['src/**', 'server/src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },

  mayNotImport(
    ['src/engine/**', 'src/packs/*/{rules/**,notation.ts,printed.ts}'],
    rooms(...ABOVE, 'machines', 'bots', 'storage'),
    libraries('xstate', 'idb', ...LIT),
  ),
  mayNotImport(
    ['src/bots/**', 'src/packs/*/bot/**'],
    rooms(...ABOVE, 'machines', 'storage'),
    libraries('xstate', 'idb', ...LIT),
  ),
  mayNotImport(['src/storage/**'], rooms(...ABOVE, 'machines', 'bots'), libraries('xstate', ...LIT)),
  mayNotImport(
    ['src/orders/**'],
    rooms(...ABOVE, 'bots', 'machines'),
    browsersStore,
    libraries('xstate', 'idb', ...LIT),
  ),
  mayNotImport(['src/machines/**'], rooms(...ABOVE, 'bots', 'storage'), libraries('idb', ...LIT)),
  mayNotImport(
    ['src/host/**'],
    rooms('components', 'lessons', 'local', 'online', 'client'),
    browsersStore,
    libraries('idb', ...LIT),
  ),
  mayNotImport(
    ['src/client/**'],
    rooms('components', 'lessons', 'local', 'online', 'storage'),
    hostItself,
    playing,
    libraries('xstate', 'idb', ...LIT),
  ),
  mayNotImport(
    ['src/online/**'],
    rooms('components', 'lessons', 'local', 'storage'),
    hostItself,
    playing,
    libraries('idb', ...LIT),
  ),
  mayNotImport(['src/local/**', 'src/lessons/**'], rooms('components'), libraries('idb', ...LIT)),
  mayNotImport(
    ['src/components/**', 'src/packs/*/{ui/**,map.ts}'],
    rooms('bots', 'storage'),
    hostItself,
    playing,
    libraries('idb'),
    litsKeyed,
  ),

  { files: FACTIONS_OWN, rules: { 'no-restricted-syntax': ['error', untypedButton] } },
  {
    files: ['src/**'],
    ignores: FACTIONS_OWN,
    rules: { 'no-restricted-syntax': ['error', untypedButton, namedFaction] },
  },
  {
    files: ['src/engine/**', 'src/bots/**', 'src/machines/**', 'src/lessons/**', 'src/packs/*/{rules,bot}/**'],
    ignores: ['src/bots/slices.ts'],
    rules: {
      'no-restricted-globals': ['error', ...['Date', ...hostGlobals].map((name) => ({ name, message: REPEATABLE }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: REPEATABLE }],
    },
  },
  {
    files: ['src/host/**', 'src/client/**'],
    rules: { 'no-restricted-globals': ['error', ...pageGlobals.map((name) => ({ name, message: ANYWHERE }))] },
  },
);
