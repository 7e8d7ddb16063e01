// The translator's file and its check, and the German that is shipped.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { faultsIn } from '../../scripts/translation/check.js';
import { gameTexts, guideTexts } from '../../scripts/translation/english.js';
import { NOTES, usesIn } from '../../scripts/translation/facts.js';
import { fileOf } from '../../scripts/translation/file.js';
import { textsIn } from '../../src/components/words/grammar.js';
import { byName, format } from '../../src/engine/words/format.js';
import { icu } from '../../src/engine/words/icu.js';

const english = await gameTexts();
const german = { locale: 'de', icu, texts: textsIn(readFileSync('languages/de.jsonc', 'utf8')) };

test('a translator is offered every text that the source defines for the elements', () => {
  const files = readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const lists = files.flatMap(
    (name) => readFileSync(`src/${name}`, 'utf8').match(/defineMessages\(\{[^]*?\}\);/g) ?? [],
  );
  const keys = lists.flatMap((list) => [...list.matchAll(/'([\w.-]+)':/g)].map(([, key]) => `ui/${key}`));
  expect(keys).toContain('ui/richese.cache');
  expect(keys.filter((key) => !(key in english))).toEqual([]);
});

test('every fact in the English has a note, and the German has no wrong placeholder', () => {
  const facts = Object.entries(english).flatMap(([key, text]) => (key.startsWith('lesson/') ? [] : usesIn(text)));
  expect(facts.filter(({ fact }) => !NOTES[fact])).toEqual([]);
  expect(faultsIn(english, german.texts)).toEqual([]);
});

test.each([
  ['{seat} offre {amout}.', ['It has no fact {amout}.', 'The fact {amount} is left out.']],
  ['{seat} offre {amount.', ['Its braces do not match.']],
  ['{seat_erg} offre {amount}.', ['No name has the form "erg".']],
  ['{seat} {amount, plural, one {offre}}', ['It is no ICU message: MISSING_OTHER_CLAUSE.']],
  [
    "L'{Seat} {seat_number, select, plural {offrent} other {offre}} {amount}.",
    ['The fact {seat} is left out.', 'The fact {amount} is left out.'],
  ],
  ["L'{seat} offre {amount}.", []],
])('the check of %j', (text, faults) =>
  expect(faultsIn(english, { 'bid/made': text })).toEqual(faults.map((fault) => `bid/made: ${fault}`)),
);

test('a file has each text under its English with its notes, and loses nothing when it is written again', () => {
  const texts = { 'bid/made': '{seat} "offre"\n{amount}', 'gone/key': 'kept' };
  const file = fileOf({ ...english, ...guideTexts() }, texts, '// By Anne\r\n{}');
  expect(file).toMatch(/^\/\/ By Anne/);
  expect(file).toContain(
    '  // {seat} bid {amount}.\n  // {seat}: the faction that acts; {amount}: a number of spice\n  "bid/made"',
  );
  expect([textsIn(file), file.includes('"rule/battle.tie": null')]).toEqual([texts, true]);
});

describe('German', () => {
  test.each([
    ['bid/made', { seat: 'fremen', amount: 3 }, 'Die Fremen bieten 3.'],
    ['bid/made', { seat: 'emperor', amount: 3 }, 'Der Imperator bietet 3.'],
    ['victory/strongholds', { factions: ['guild'] }, 'Die Gilde gewinnt mit genügend Festungen.'],
    [
      'victory/strongholds',
      { factions: ['guild', 'emperor'] },
      'Die Gilde und der Imperator gewinnen mit genügend Festungen.',
    ],
    [
      'move/made',
      { seat: 'ixians', forces: { elite: 1 }, from: 'carthag:11', to: 'hagga-basin:13' },
      'Die Ixianer bewegen 1 Cyborg aus Carthag ins Hagga-Becken (Sektor 13).',
    ],
    [
      'battle/strength',
      { seat: 'guild', other: 'emperor', territory: 'caladan', count: 4.5, limit: 1 },
      'Die Gilde schlägt den Imperator auf Caladan mit 4,5 zu 1.',
    ],
    ['storm/moved', { count: 1, sector: 4 }, 'Der Sturm zieht 1 Sektor weiter, in Sektor 4.'],
  ])('%s agrees with %j', (key, facts, text) => expect(format(key, facts, german)).toBe(text));

  test('speaks to the reader, or of the seat', () => {
    const said = [german, byName(german)].map((language) =>
      format('cards/received', { seat: 'fremen', card: 'shield' }, language),
    );
    expect(said).toEqual(['Du erhältst „Schild“.', 'die Fremen erhalten „Schild“.']);
  });
});
