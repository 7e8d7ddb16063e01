import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { scenarioSchema } from '../../scripts/scenarios/schema.js';
import { readScenario } from '../../src/lessons/scenario.js';
import { allStateWords } from '../../src/machines/outline/state-words.js';
import { lessonOf, pagesOf, shipped } from './lessons.js';

const tidy = shipped('guild-stop');
const utf16 = (text: string) => new Uint8Array(Buffer.from(text, 'utf16le'));
const names = (change: (name: string) => string) =>
  tidy.replace(
    /"(Emperor|Guild|Karama|Sietch Tabr|advanced|ship|pass|seat|steps|forces|shipment\.\w+)"/g,
    (_, name) => `"${change(name)}"`,
  );

describe('a scenario as people save it', async () => {
  const expected = pagesOf(await lessonOf(tidy));

  test.each<[string, string | Uint8Array]>([
    ['with a BOM', new TextEncoder().encode(`\uFEFF${tidy}`)],
    ['with CRLF', tidy.replaceAll('\n', '\r\n')],
    ['in UTF-16', utf16(`\uFEFF${tidy}`)],
    ['in big-endian UTF-16', new Uint8Array(Buffer.from(`\uFEFF${tidy}`, 'utf16le').swap16())],
    ['in capitals', names((name) => name.toUpperCase())],
    ['with stray spaces', names((name) => ` ${name.replace(' ', '\u00a0 ')}\\t`)],
    ['with accents', names((name) => name.replace('a', 'á').replace('e', 'e\u0301'))],
    ['with ids', tidy.replace('"Tuek’s Sietch"', '"tueks-sietch:5"').replace('"Shipment and Movement"', '"shipment"')],
    [
      'with longer names',
      tidy.replaceAll('"Guild"', '"The Spacing Guild"').replaceAll('"Harkonnen"', '"House Harkonnen"'),
    ],
    ['with numbers in quotes', tidy.replace(/: (\d+)/g, ': "$1"')],
    ['with a comment and a trailing comma', `// For Monday\n${tidy.replace('"Guild"]', '"Guild",]')}`],
  ])('gives the same lesson %s', async (_, file) => {
    expect(file).not.toBe(tidy);
    expect(pagesOf(await lessonOf(file))).toEqual(expected);
  });
});

describe('a mistake gets its path, its cause and the nearest name', () => {
  const staged = { factions: ['Emperor', 'Guild'], position: { turn: 2, phase: 'shipment' } };
  const holding = (Emperor: object) => ({ ...staged, position: { factions: { Emperor } } });
  const shipping = (answer: object) => ({
    ...staged,
    steps: [{ moves: [{ seat: 'Emperor', prompt: 'ship', answer }] }],
  });

  test.each<[object | string, string]>([
    [{ factions: ['Atriedes', 'Guild'] }, 'factions[0]: There is no faction "Atriedes". Did you mean "Atreides"?'],
    [{ stepps: [] }, 'stepps: There is no field "stepps". Did you mean "steps"?'],
    [
      holding({ hand: ['Lazgun'] }),
      'position.factions.Emperor.hand[0]: There is no card "Lazgun". Did you mean "Lasgun"?',
    ],
    [holding({ traitors: ['Jessica'] }), 'Did you mean "Lady Jessica"?'],
    [holding({ forces: { 'Hagga Basin': 2 } }), 'could mean "Hagga Basin (sector 12)" or "Hagga Basin (sector 13)"'],
    [holding({ forces: { Carthag: 2, carthag: 3 } }), 'position.factions.Emperor.forces.carthag: It is given twice'],
    [holding({ forces: { Carthag: 21 } }), 'position.factions.emperor.forces: That is more than emperor has'],
    [holding({ spice: 'lots' }), 'position.factions.emperor.spice: It must be a number, not "lots".'],
    [
      shipping({ forces: 2, to: 'Cartag' }),
      'steps[0].moves[0].answer.to: There is no place "Cartag". Did you mean "Carthag"?',
    ],
    [
      shipping({ forces: 25, to: 'Carthag' }),
      'steps[0].moves[0].answer.forces: It asks for 25 forces, and there are 20',
    ],
    [shipping({ forces: 15, to: 'Carthag' }), 'steps[0].moves[0]: '],
    [{ ...staged, steps: [{ moves: [{ seat: 'Guild' }] }] }, 'steps[0].moves[0].prompt: It is missing.'],
    [{ ...staged, steps: [{ ask: { seat: 'Guild', prompt: 'shipp' } }] }, 'Did you mean "ship"?'],
    [
      { ...staged, steps: [{ ask: { seat: 'Fremen', prompt: 'ship' } }] },
      'steps[0].ask.seat: "fremen" is not in this game',
    ],
    [{ ...staged, steps: [{ ask: { seat: 'Guild', prompt: 'voice' } }] }, 'the game waits for "ship" of emperor'],
    [{ ...staged, steps: [{ until: 'Phase opens' }] }, 'steps[0].until: "Phase opens" could mean "storm.opening" or'],
    [{ ...staged, steps: [{ until: 'battle.planning' }] }, 'steps[0].until: The game does not come to'],
    [{ steps: [{ playUntil: 'end' }] }, 'learner: "playUntil" needs one.'],
    [{ version: 2 }, 'version: This release reads up to version 1.'],
    [{ saved: { format: 'chess' } }, 'saved.format: '],
    [{ saved: {}, seed: 3 }, 'seed: A scenario with "saved" takes its game from there.'],
    ['[]', 'The file: It must be an object'],
    ['', 'The file: It is empty.'],
    ['{ "title": "a",\n  "title": "b" }', 'title: It is given twice.'],
    ['{ "title": "a"\r\n  "seed": 1 }', 'Line 2: A comma is missing.'],
    ['{ “title”: "a" }', 'Line 1: JSON needs straight double quotes'],
    ['{\u00a0"title": "a" }', 'Line 1: There is an invisible character, U+00A0.'],
    [new Uint8Array(Buffer.from('{ "title": "Café" }', 'latin1')), 'save it as UTF-8'],
  ])('%j', async (file, message) => {
    await expect(lessonOf(file)).rejects.toThrow(message);
  });
});

test('an empty scenario is the classic game at its setup', async () => {
  const lesson = await lessonOf({});
  expect(lesson.view().options).toMatchObject({ rules: 'basic', modules: [] });
  expect(lesson.view().options.factions).toHaveLength(6);
  expect(lesson.isOver).toBe(true);
});

test('the scenario in the manual plays as the manual says', async () => {
  const [, file] = /```json\n(.*?)```/s.exec(readFileSync('docs/teaching.md', 'utf8'))!;
  const { view } = pagesOf(await lessonOf(file)).at(-1)!;
  expect([view.secrets.emperor!.spice, view.secrets.guild!.spice]).toEqual([10 - 5, 5 + 5 - 2]);
});

test('the published schema is up to date, takes every shipped lesson, and refuses a wrong shape', () => {
  const published = shipped('scenario.schema');
  expect(published, 'Run `npm run schema`.').toBe(scenarioSchema());
  const fits = new Ajv({ strict: false }).compile(JSON.parse(published));
  const lessons = readdirSync('lessons', { recursive: true }).filter((name) => /(?<!schema)\.json$/.test(name));
  expect(lessons.filter((name) => !fits(JSON.parse(shipped(name.replace('.json', '')))))).toEqual([]);
  expect(fits({ steps: [{ moves: [{ seat: 'Guild' }] }] })).toBe(false);
});

describe('"until"', () => {
  const stateOf = (until: string) =>
    readScenario(JSON.stringify({ steps: [{ until }] })).then(
      ({ steps }) => steps[0].until,
      ({ message }) => message,
    );

  test('takes the name of every state in the chart’s docs, or says which states share it', async () => {
    for (const [id, [name]] of Object.entries(allStateWords())) {
      if (['turn', 'interrupt', 'unstarted', 'idle'].includes(id) || name === '{phase}') continue;
      const state = await stateOf(name);
      expect(state.startsWith(id) || /could mean/.test(state), `${name}: ${state}`).toBe(true);
    }
    expect([await stateOf('Karama window'), await stateOf('Spice Blow')]).toEqual(['karama.declared', 'blow.opening']);
  });

  test('"end" must come in this turn or the next, as any state must', async () => {
    const ending = (lastTurn: number) => lessonOf(JSON.stringify({ lastTurn, steps: [{ until: 'end' }] }));
    expect((await ending(2)).view().result).not.toBeNull();
    await expect(ending(5)).rejects.toThrow('does not come to "end" in this turn or the next');
  });
});

test('a scenario names house rules and handicaps as people write them', async () => {
  const written = { 'House Rules': ['Instant Bribes'], handicaps: { 'Bene Gesserit': { spice: 8 } } };
  const { options } = (await readScenario(JSON.stringify(written))).game.position.state;
  expect(options).toMatchObject({ houseRules: ['instant-bribes'], handicaps: { 'bene-gesserit': { spice: 8 } } });
  await expect(readScenario('{ "houseRules": ["instant-bribe"] }')).rejects.toThrow(/instant-bribes/);
});
