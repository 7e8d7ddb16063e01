import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const rooms = (...names) => ({
  regex: `^\\.\\.?/(.*/)?(${names.join('|')})/`,
  message: 'Imports run one way: components -> machines -> bots, storage -> engine.',
});
const libraries = (...names) => ({
  regex: `^(${names.join('|')})(/|$)`,
  message: 'This library belongs to another room: see docs/architecture.md.',
});
const entries = { regex: '^(\\.\\./)+(index|headless)\\.js$', message: 'Import the module itself, not an entry.' };
const runningTable = { regex: '^\\.\\.?/(\\.\\./)*table(\\.js$|/)', message: 'A game knows nothing of its table.' };
const litsKeyed = { regex: '^lit/directives/keyed', message: 'It leaks. Use components/keyed.ts.' };
const LIT = ['lit', '@lit'];

const mayNotImport = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [entries, libraries('node:.*'), ...patterns] }] },
});

const TABLE = ['src/machines/table.ts', 'src/machines/table/**'];
const FACTIONS = 'atreides|bene-gesserit|emperor|fremen|guild|harkonnen|ixians|tleilaxu|choam|richese|ecaz|moritani';
const FACTIONS_OWN = [
  'src/engine/{factions,modules}/**',
  'src/bots/modules/**',
  'src/components/packs/*/**',
  // Tables with a row for each faction, and the lobby's first suggestion.
  'src/engine/{ids,board/worlds,cards/faces,leaders/discs}.ts',
  'src/bots/{values,expert/traits,expert/forecast/weights}.ts',
  'src/components/{art/emblems,lobby/lobby}.ts',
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

export default defineConfig(
  { ignores: ['dist/', 'site/', 'coverage/', 'reports/', '.stryker-tmp/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
  { files: ['*.js', '*.mjs', 'scripts/**'], languageOptions: { globals: globals.node } },
  { files: ['demo/**'], languageOptions: { globals: globals.browser } },
  // Chai asserts with properties, as in `expect(done).to.be.true`.
  { files: ['tests/browser/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },

  mayNotImport(
    ['src/engine/**'],
    rooms('components', 'lessons', 'machines', 'bots', 'storage'),
    libraries('xstate', 'idb', ...LIT),
  ),
  mayNotImport(
    ['src/bots/**'],
    rooms('components', 'lessons', 'machines', 'storage'),
    libraries('xstate', 'idb', ...LIT),
  ),
  mayNotImport(['src/storage/**'], rooms('components', 'lessons', 'machines', 'bots'), libraries('xstate', ...LIT)),
  mayNotImport(
    ['src/machines/**'],
    rooms('components', 'lessons', 'bots', 'storage'),
    runningTable,
    libraries('idb', ...LIT),
  ),
  mayNotImport([...TABLE, 'src/lessons/**'], rooms('components'), libraries('idb', ...LIT)),
  mayNotImport(['src/components/**'], rooms('bots', 'storage'), libraries('idb'), litsKeyed),

  { files: FACTIONS_OWN, rules: { 'no-restricted-syntax': ['error', untypedButton] } },
  {
    files: ['src/**'],
    ignores: FACTIONS_OWN,
    rules: { 'no-restricted-syntax': ['error', untypedButton, namedFaction] },
  },
  {
    files: ['src/engine/**', 'src/bots/**', 'src/machines/**', 'src/lessons/**'],
    ignores: TABLE,
    rules: {
      'no-restricted-globals': ['error', ...['Date', ...hostGlobals].map((name) => ({ name, message: REPEATABLE }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: REPEATABLE }],
    },
  },
);
