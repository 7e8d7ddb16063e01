import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { movesOf } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { brokenInvariants } from '../../src/engine/invariants.js';
import { prompts, view } from '../../src/engine/view.js';
import { format } from '../../src/engine/words/format.js';
import { checkChart } from '../../src/machines/play.js';
import { BadSave } from '../../src/storage/bad-save.js';
import { load, openFile, save } from '../../src/storage/format.js';
import { gameAt } from '../../src/engine/line.js';
import { MIGRATIONS } from '../../src/storage/migrations.js';
import { fileWith } from '../../src/storage/release.js';
import { gameAfter, playedOn, THREE } from './games.js';
import { inOldFormat, nextRelease, wholeHistoryOf } from './old-format.js';

const release = { migrations: MIGRATIONS, checkChart };
const game = gameAfter(60);
const label = { name: 'Sietch Tabr — “Ünïcode” <b>☀</b>', people: THREE, bots: {}, botSeed: 1 };
const text = fileWith(game, { table: label });

function refusalOf(file: string | Uint8Array): BadSave {
  try {
    load(file, checkChart);
  } catch (error) {
    if (error instanceof BadSave) return error;
    throw error;
  }
  throw new Error('The file was loaded.');
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the edits are meant to break the types
function edited(edit: (file: any) => unknown): string {
  const file = JSON.parse(text);
  edit(file);
  return JSON.stringify(file);
}

const withKeysReversed = (json: string) =>
  JSON.stringify(JSON.parse(json), (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );

test.each(['basic', 'advanced'] as const)('a whole %s game comes back with its whole history', (rules) => {
  const finished = gameAfter(Infinity, { factions: [...CLASSIC_FACTIONS], rules });
  const loaded = load(save(finished), checkChart);
  expect(loaded.position).toEqual(finished.position);
  expect(movesOf(loaded)).toEqual(movesOf(finished));
  expect(save(finished).length).toBeLessThan(2_000_000);
});

describe('a file that went through an editor', () => {
  const indented = JSON.stringify(JSON.parse(text), null, '\t');
  const utf16 = (json: string) => Buffer.from(json, 'utf16le');

  test.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['UTF-8 bytes with a mark', Buffer.from(`\uFEFF${text}`)],
    ['tabs and CRLF', `${indented.replaceAll('\n', '\r\n')}\r\n`],
    ['UTF-16', utf16(`\uFEFF${text}`)],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
    [
      'a view of part of a buffer',
      new DataView(new TextEncoder().encode(`<${text}>`).buffer, 1, Buffer.byteLength(text)),
    ],
    ['big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
    ['other key order', withKeysReversed(text)],
  ])('opens the same with %s', (_change, file) => {
    const opened = openFile(file, release);
    expect(opened.label).toEqual(label);
    expect(opened.game).toEqual(game);
  });

  test('plays on to the same end with its keys in another order', () => {
    const middle = gameAfter(300, { factions: [...CLASSIC_FACTIONS] });
    const [ours, theirs] = [middle, load(withKeysReversed(save(middle)), checkChart)].map((each) => playedOn(each));
    expect(theirs.position).toEqual(ours.position);
    expect(movesOf(theirs).map(({ log }) => log)).toEqual(movesOf(ours).map(({ log }) => log));
  });
});

describe('a refusal names the field and the cause', () => {
  test.each([
    ['nothing', '', 'not-json', /not JSON/],
    ['half a file', text.slice(0, 5000), 'not-json', /not JSON/],
    ['Latin-1', Buffer.from(text.replace(label.name, 'Ünï'), 'latin1'), 'not-json', /save it as UTF-8/],
    ['UTF-16 read as UTF-8', Buffer.from(text, 'utf16le').toString(), 'not-json', /UTF-16/],
    ['UTF-16 with no mark', Buffer.from('{"format":"dune-table"}', 'utf16le'), 'not-json', /UTF-16.*byte order mark/],
    ['UTF-16 with half a character', Buffer.from(`\uFEFF${text}`, 'utf16le').subarray(0, -1), 'not-json', /not text/],
    ['a comment with a quote in it', `// a 12" board\n["${'['.repeat(99)}"]`, 'not-json', /not JSON/],
    ['millions of empty objects', `[${'{},'.repeat(2e6)}0]`, 'too-large', /too many values/],
    ['too many moves', edited((file) => (file.moves = Array(100_001).fill(0))), 'too-large', /moves: There are over/],
    ['a long name', edited((file) => (file.table.name = 'x'.repeat(201))), 'invalid', /table.name: It is over 200/],
    ['no text', undefined as never, 'not-json', /received undefined/],
    ['other JSON', '{"name":"dune-table"}', 'not-a-game', /format/],
    ['over 20 MB', ' '.repeat(20_000_001), 'too-large', /20 MB/],
    ['over 20 MB in fewer characters', `"${'é'.repeat(10_000_001)}"`, 'too-large', /20 MB/],
    ['65 deep', '['.repeat(65) + ']'.repeat(65), 'too-deep', /64/],
    ['a million deep', '{"a":'.repeat(1e6), 'too-deep', /64/],
    ['64 deep', '['.repeat(64) + ']'.repeat(64), 'not-a-game', /format/],
    ['brackets in a text', JSON.stringify([`\\"${'['.repeat(99)}`]), 'not-a-game', /format/],
    ['a newer version', edited((file) => (file.version = 99)), 'newer', /version: It is 99/],
  ])('%s', (_what, file, flaw, message) => {
    expect(refusalOf(file)).toMatchObject({ flaw, message: expect.stringMatching(message) });
  });

  const firstLog = 'moves.0.log.0';
  test.each<[string, RegExp, Parameters<typeof edited>[0]]>([
    ['version', /missing|number/, (file) => delete file.version],
    ['position.state.storm', /missing/, (file) => delete file.position.state.storm],
    ['position.state.strom', /no such field/, (file) => (file.position.state.strom = 1)],
    ['position.state.spice', /plain object/, (file) => (file.position.state.spice = [])],
    ['position.state.secrets.guild.spice', /-1/, (file) => (file.position.state.secrets.guild.spice = -1)],
    ['position.state.secrets.guild.hand.0', /a card/, (file) => (file.position.state.secrets.guild.hand = ['sword'])],
    ['position.state', /forces/, (file) => (file.position.state.players.guild.forces.tanks = { normal: 21 })],
    ['position.state.dialers.0', /not in this game/, (file) => (file.position.state.dialers[0] = 'fremen')],
    ['position.chart', /./, (file) => (file.position.chart = { turn: 'siesta' })],
    ['moves', /no move/, (file) => (file.moves = [])],
    ['moves.5.number', /Expected 5 but received 6/, (file) => file.moves.splice(5, 1)],
    ['moves.5.action', /every other move has one/, (file) => (file.moves[5].action = null)],
    [`${firstLog}.facts.seat`, /"ix"/, (file) => (file.moves[0].log[0].facts.seat = 'ix')],
    ['moves.9.difference', /It leaves position/, (file) => (file.moves[9].difference[0].to = 'other')],
    ['moves.1.difference', /Before this move/, (file) => (file.moves[1].difference[0].from = [[]])],
    ['moves.9.difference', /not in the/, (file) => (file.moves[9].difference[0].at = ['__proto__', 'polluted'])],
    ['table', /plays harkonnen/, (file) => file.table.people.pop()],
    ['table.bots.guild', /string/, (file) => (file.table.bots.guild = 3)],
  ])('%s: %s', (field, detail, edit) => {
    expect(refusalOf(edited(edit))).toMatchObject({ flaw: 'invalid', field, detail: expect.stringMatching(detail) });
  });
});

describe('a mutated file', () => {
  const short = fileWith(gameAfter(25), { table: label });

  /** Whether it loaded. If it did, every position of it must be fit to show, and the last one to play. */
  function loadsOrIsRefused(file: string | Uint8Array): boolean {
    let loaded;
    try {
      loaded = load(file, checkChart);
    } catch (error) {
      expect(error).toBeInstanceOf(BadSave);
      expect((error as BadSave).detail).not.toBe('');
      return false;
    }
    for (let past = loaded, link = loaded.history; link; link = link.earlier!) {
      past = gameAt(past, link);
      expect(brokenInvariants(past.position.state)).toEqual([]);
      for (const { code, facts } of link.move.log) format(code, facts);
    }
    JSON.stringify([prompts(loaded), THREE.map((seat) => view(loaded, seat))]);
    expect(load(save(loaded), checkChart)).toEqual(loaded);
    playedOn(loaded, 5);
    return true;
  }

  const pathsIn = (value: unknown, path: string[] = []): string[][] =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) => [
      [...path, key],
      ...pathsIn(part, [...path, key]),
    ]);

  test.each(['position', 'moves'])('loads as a valid game or is refused, with a value changed in %s', (part) => {
    const paths = pathsIn(JSON.parse(short)[part], [part]);
    const plausible = fc.constantFrom(undefined, null, 0, 1, 7, true, [], {}, 'guild', 'fremen', 'lasgun', 'arrakeen');
    const outcomes = new Set();
    const property = fc.property(fc.constantFrom(...paths), fc.oneof(plausible, fc.jsonValue()), (path, value) => {
      const file = JSON.parse(short);
      path.slice(0, -1).reduce((tree, key) => tree[key], file)[path.at(-1)!] = value;
      outcomes.add(loadsOrIsRefused(JSON.stringify(file)));
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    expect(outcomes).toEqual(new Set([true, false]));
  });

  test('loads as a valid game or is refused, with bytes cut out or put in', () => {
    const bytes = Buffer.from(short);
    const outcomes = new Set();
    const added = fc.oneof(fc.uint8Array({ maxLength: 2 }), fc.constant(Buffer.from('1')));
    const property = fc.property(fc.nat(bytes.length), fc.nat(2), added, (at, cut, more) => {
      outcomes.add(loadsOrIsRefused(Buffer.concat([bytes.subarray(0, at), more, bytes.subarray(at + cut)])));
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    expect(outcomes).toEqual(new Set([true, false]));
  });
});

describe('a migration that renames a field and a chart state', () => {
  const old = save(inOldFormat(game));

  test('keeps the whole history', () => {
    expect(old).toMatch(/"coriolis".*"haggling"/);
    expect(refusalOf(old).field).toBe('position.state.storm');
    expect(wholeHistoryOf(openFile(old, nextRelease).game)).toEqual(wholeHistoryOf(game));
  });

  test('refuses a file that it cannot convert, and says where', () => {
    const file = JSON.parse(old);
    file.moves[3].difference[0].at = ['no', 'such', 'path'];
    expect(() => openFile(JSON.stringify(file), nextRelease)).toThrow(/moves\.3\.difference: .*no\.such\.path/);
  });
});
