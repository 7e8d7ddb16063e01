// What the editor does to a position, and what it says of one that is illegal.
import { expect, test } from 'vitest';
import { withFaction, withModules, withoutFaction } from '../../src/engine/notation/editing.js';
import { situationIn } from '../../src/engine/notation/options.js';
import { situationOf, withoutSecrets } from '../../src/engine/notation/seen.js';
import { writeNotation } from '../../src/engine/notation/write.js';
import { view } from '../../src/engine/view.js';
import { createGame } from '../../src/headless.js';
import { faultIn } from '../../src/local/legality.js';

test('a faction that leaves takes its alliance and its tokens along, and one that comes is as printed', () => {
  const before = situationIn(
    'Moritani: 3 Basin; Ecaz: none; Guild: none; allies: Moritani + Ecaz; done: Moritani, Guild; Ambassadors: Guild in Carthag; Terror: Arrakeen',
  );
  expect(writeNotation(withoutFaction(before, 'moritani'))).toBe(
    'Ecaz: none; Guild: none; done: Guild; Ambassadors: Guild in Carthag',
  );
  expect(writeNotation(withoutFaction(before, 'guild'))).toContain('Ambassadors: Guild in Carthag');
  expect(writeNotation(withFaction(situationIn(''), 'atreides'))).toBe(
    'Atreides: 10 Arrakeen, 10 spice; Atreides hand: ?; Atreides traitors: ?',
  );
});

test('a module that leaves takes its pieces along', () => {
  const before = situationIn(
    'Guild: 2 Caladan, 3 Basin; Atreides: none; occupiers: Guild on Caladan; tech tokens: Heighliners with Guild',
  );
  expect(writeNotation(withModules(before, []))).toBe('Guild: 3 Basin; Atreides: none');
});

test('others’ forces and cards that depend on a faction leave with it', async () => {
  const before = situationIn(
    'Ixians: 3 HMS; Guild: 4 HMS, 2 Ix, 1 Basin; Fremen; HMS at Meridian 1; Guild traitors: Dominic Vernius, Stilgar',
  );
  const after = withoutFaction(before, 'ixians');
  expect([writeNotation(after), await faultIn(after)]).toEqual([
    'modules: Homeworlds; Guild: 1 Basin; Guild traitors: Stilgar; Fremen: none',
    null,
  ]);
});

test('a module stays while a hand holds one of its cards, which is named', () => {
  expect(() => withModules(situationIn('Guild hand: Poison Tooth; Fremen'), [])).toThrow('Take "Poison Tooth" out');
});

test.each([
  ['Guild: 1 Basin; Fremen: 2 Basin', null],
  ['Guild: 1 Basin', 'A game needs at least two factions.'],
  ['Guild: 1 Carthag; Fremen: 1 Carthag; Emperor: 1 Carthag', 'More than two factions occupy Carthag.'],
  ['Guild: 15 Basin, 6 Tanks; Fremen', 'Guild: That is more than Guild has in the basic game.'],
  ['Guild hand: Lasgun; Fremen hand: Lasgun', 'Fremen hand: The deck has no further Lasgun.'],
  [
    'Guild; Fremen; Emperor; allies: Guild + Fremen, Guild + Emperor',
    'allies: An alliance is two players, each in no other.',
  ],
])('the fault in %j is told in names', async (text, fault) => expect(await faultIn(situationIn(text))).toBe(fault));

test('twin games give a seat the same position, and everyone the same one to share', () => {
  const gameWith = (guild, moritani) =>
    createGame({
      seed: 1,
      position: `turn 2; Revival; Guild: 5 Basin; Moritani: 3 Meridian 1; Terror: Carthag; ${guild}; ${moritani}`,
    });
  const [one, twin] = ['Lasgun; Guild traitors: Lupino Ord', 'Kulon; Guild traitors: Trin Kronos'].map((secrets) =>
    gameWith(`Guild hand: ${secrets}`, 'Moritani hand: Hajr; Terror faces: Atomics in Carthag'),
  );
  const textOf = (game, seat) => writeNotation(situationOf(view(game, seat)));
  expect(textOf(one, 'moritani')).toBe(textOf(twin, 'moritani'));
  expect(textOf(one, 'moritani')).toMatch(/Guild hand: \?.*Moritani hand: Hajr.*Terror faces: Atomics/);
  const shared = [view(one, 'guild'), view(twin, 'guild'), view(one, 'moritani')].map((seen) =>
    writeNotation(withoutSecrets(situationOf(seen), seen)),
  );
  expect(shared).toEqual(Array(3).fill(textOf(one, null)));
  expect(shared[0]).not.toMatch(/Lasgun|Hajr|Atomics|Lupino/);
});
