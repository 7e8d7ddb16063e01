import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { ENTRIES, writeApiReport } from '../../scripts/build/api-report.mjs';
import { REFERENCE, referenceOf } from '../../scripts/build/reference.mjs';
import { project } from './project.js';

const run = (cwd: string, ...words: string[]) => spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });

test('publint has nothing to say', async () => {
  expect((await publint({ pack: 'npm', level: 'suggestion' })).messages).toEqual([]);
});

test('both entries can be imported in Node', () => {
  const code = `console.log(Object.keys(await import('dune-table')), typeof (await import('dune-table/engine')).play)`;
  expect(run(project({ 'main.js': code }), 'main.js')).toMatchObject({
    stdout: "[ 'englishTexts' ] function\n",
    stderr: '',
  });
});

test('the types know the elements, their methods and their events', () => {
  const code = `import 'dune-table';
    import { type Bot, createGame, quote } from 'dune-table/engine';
    const table = document.querySelector('dune-table')!;
    document.addEventListener('dune-phase', ({ detail }) => detail.turn.toFixed());
    const played = await table.play({ seat: 'guild', prompt: table.prompts('guild')[0].id, answer: {} });
    if (!played.ok) played.refusal.message.trim();
    quote(table.view('guild')!, { seat: 'guild', prompt: '', answer: {} });
    table.view('ixians')!.skills.mentat?.trim();
    const bot: Bot = { choose: (view) => (view.occupiers.caladan === 'ecaz' ? null : null) };
    createGame({ factions: ['ixians', 'guild'], position: { skillDeck: ['mentat'], factions: { guild: { skill: { card: 'mentat', leader: 'caid' } } } } });
    // @ts-expect-error
    table.start({ factions: ['ordos'] });
    table.view('guild')!.secrets.guild!.hand.includes('karama');
    // @ts-expect-error
    table.view('guild')!.stack;
    // @ts-expect-error
    createGame({ factions: ['guild', 'fremen'] }).position;
    // @ts-expect-error
    document.createElement('dune-board').scene;`;
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
  const { stdout, status } = run(
    project({ 'main.ts': code }),
    resolve('node_modules/typescript/bin/tsc'),
    ...flags,
    'main.ts',
  );
  expect([stdout, status]).toEqual(['', 0]);
});

test.each([
  ['dist', 'table/table'],
  ['dist/lib', 'table/table'],
  ['dist/parts', 'table/menu'],
  ['dist', 'diagram/diagram'],
])('the scripts in %s map back to the source', (folder, file) => {
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const sources = scripts.flatMap((name) => JSON.parse(readFileSync(`${folder}/${name}.map`, 'utf8')).sources);
  expect(sources).toContainEqual(expect.stringContaining(`src/components/${file}.ts`));
});

test.each(Object.entries(ENTRIES))('the API report of %s is what `npm run api` writes', (entry, name) => {
  const folder = project({});
  writeApiReport(entry, folder);
  expect(readFileSync(`api/${name}.api.md`, 'utf8')).toBe(readFileSync(`${folder}/${name}.api.md`, 'utf8'));
});

test('the element reference is what `npm run reference` writes from the manifest', async () => {
  const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
  expect(readFileSync(REFERENCE, 'utf8')).toBe(await referenceOf(manifest));
});
