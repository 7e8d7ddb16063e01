// Seeded damage to texts that are sound. Each is read as it was meant, or refused with a `Mistake`.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawPosition } from '../../src/diagram.js';
import { readMarks, writeMarks } from '../../src/engine/notation/marks.js';
import { Mistake } from '../../src/engine/notation/mistake.js';
import { readNotation } from '../../src/engine/notation/read.js';
import { writeNotation } from '../../src/engine/notation/write.js';
import { createGame } from '../../src/headless.js';

const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const TEXTS = [
  'storm 7; Fremen: 6 The Great Flat, 4+1* Sietch Tabr; Harkonnen: 10 Carthag; spice: 10 The Great Flat',
  'advanced; turn 3; phase Battle; Bene Gesserit: 2 advisors Hagga Basin 13, 3 Tanks, 12 spice; Bene Gesserit hand: Karama, ?; Bene Gesserit dead: Alia; Guild: 5 Caladan; Atreides: none; allies: Guild + Atreides',
  'Ixians: 3+3* Hidden Mobile Stronghold; Moritani: 6 Meridian 1; Richese: 2+? Arrakeen; Hidden Mobile Stronghold at Old Gap 9; No-Field 3; Terror: Carthag; tech tokens: Heighliners with Ixians',
];
const SIGNS = [
  ...';,:+*?\n -.0179{}"<',
  'é',
  '\u0000',
  '\ud83d',
  'none',
  'spice',
  'in',
  '__proto__',
  'Fremen',
  'storm',
];

const damaged = (texts: string[]) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...SIGNS)), { minLength: 1, maxLength: 3 }),
    )
    .map(([text, edits]) =>
      edits.reduce(
        (some, [at, cut, put]) => some.slice(0, at % some.length) + put + some.slice((at % some.length) + cut),
        text,
      ),
    );

function orMistake(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) return null;
    throw error;
  }
}

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number).filter(Boolean).sort();

test('a damaged position is refused, or read with none of its numbers lost or made up, and can be drawn and tried', () => {
  fc.assert(
    fc.property(damaged(TEXTS), (text) => {
      const read = orMistake(() => readNotation(text));
      if (!read) return;
      const printed = writeNotation(read);
      expect(readNotation(printed)).toEqual(read);
      // A count before a card is printed as that many cards.
      if (!/\d[^,;]*(Karama|\?[,;\s]*Bene)/.test(text)) expect(numbersIn(printed)).toEqual(numbersIn(text));
      expect(drawPosition(text)).not.toMatch(/NaN|undefined|\[object/);
      try {
        createGame({ position: text, seed: 1 });
      } catch (error) {
        expect(error.message).toMatch(/^(position|modules|factions|rules)[\w.-]*: /);
      }
    }),
    RUNS,
  );
});

test('letter case, spaces and the kind of line end change nothing', () => {
  const gaps = fc.infiniteStream(fc.constantFrom(' ', '  ', '\t', '\u00a0', '\u200b '));
  const ends = fc.infiniteStream(fc.constantFrom(';', ' ; ', '\n', '\r\n', ';\n\n', '.\n'));
  fc.assert(
    fc.property(
      fc.constantFrom(...TEXTS).chain((text) => fc.tuple(fc.constant(text), fc.mixedCase(fc.constant(text)))),
      gaps,
      ends,
      ([text, cased], gap, end) => {
        const typed = cased.replaceAll('; ', () => end.next().value).replaceAll(' ', () => gap.next().value);
        expect(readNotation(typed)).toEqual(readNotation(text));
      },
    ),
    RUNS,
  );
});

test('any text at all is read or refused', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.array(fc.constantFrom(...SIGNS)).map((signs) => signs.join('')),
      ),
      (text) => {
        const read = orMistake(() => readNotation(text));
        expect(read === null || Array.isArray(read.factions)).toBe(true);
      },
    ),
    RUNS,
  );
});

test.each([
  ['arrows', 'Carthag > Hagga Basin 13 > Arsunt; Fremen: Emperor > Arrakeen, sector 3 > sector 5'],
  ['highlight', 'Sietch Tabr, sector 7; Fremen: Hagga Basin 13'],
  ['labels', 'Carthag: too few, <b>; Hagga Basin 13: 2 & 2'],
  ['crop', 'Carthag, The Great Flat, sector 2'],
])('damaged %s are refused, or print back and can be drawn', (name, sound) => {
  fc.assert(
    fc.property(damaged([sound]), (text) => {
      const read = orMistake(() => readMarks({ [name]: text }));
      if (!read) return;
      expect(readMarks(writeMarks(read))).toEqual(read);
      expect(drawPosition(TEXTS[0], { [name]: text })).not.toMatch(/NaN|undefined|\[object|<b>/);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 4 },
  );
});
