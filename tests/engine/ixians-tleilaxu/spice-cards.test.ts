import { expect, test } from 'vitest';
import { PHASES } from '../../../src/engine/ids.js';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  codes,
  hidden,
  KARAMA,
  purses,
  SISTERS,
  skilled,
  staged,
} from './scenes.js';

const DECK = { modules: ['ix-treachery'] };
const WAITING = { packs: { sandtrout: { isWaiting: true } } };
const CHASM = 'red-chasm:7';
const blowing = (spiceDeck: string[], players = {}, staging = {}) =>
  staged(
    'blow',
    { guild: { forces: at('old-gap:10', 2) }, emperor: {}, fremen: { forces: at('old-gap:10', 1) }, ...players },
    { ...DECK, lastBlows: ['old-gap'], spiceDeck, ...staging },
  );
const holds = (...hand: string[]) => ({ emperor: { hand } });
const isWaiting = (table) => table.view().packs.sandtrout.isWaiting;

test('card.harvester: it adds one blow’s amount again, and not what lay there before', () => {
  const table = blowing(['red-chasm', 'great-flat'], holds('harvester'), { ...ADVANCED, spice: { [CHASM]: 3 } });
  expect(act(table, 'emperor', 'harvester').finishPhase().view().spice).toEqual({ [CHASM]: 19, 'great-flat:15': 10 });
  expect(askedUntilPause(blowing(['red-chasm'], holds('harvester'), { storm: 7 }))).toEqual([]);
});

test('card.thumper.effect, card.order.spice-blow: a worm devours, cards are turned, and Harvester comes before the Nexus and the ride', () => {
  const table = act(blowing(['red-chasm'], holds('thumper', 'harvester')), 'emperor', 'thumper');
  expect([table.forces('guild').tanks, table.view().spice]).toEqual([{ normal: 2 }, { [CHASM]: 8 }]);
  expect([...new Set(askedUntilPause(table).map((each) => each.split(' ')[1]))]).toEqual([
    'harvester',
    'nexus',
    'ride',
  ]);
  expect(table.view().spiceDiscards).toEqual(['old-gap', 'red-chasm']);
});

test('card.thumper.effect: it is the pile’s first worm', () => {
  expect(
    codes(act(blowing(['worm', 'red-chasm'], holds('thumper')), 'emperor', 'thumper'), /worm\/appeared|further/),
  ).toEqual(['worm/appeared', 'blow/further-worm']);
});

test('card.thumper.turn-one: it cannot be played on the first turn', () => {
  expect(askedUntilPause(blowing(['red-chasm'], holds('thumper'), { turn: 1 }))).toEqual([]);
});

test('card.amal.effect: everyone loses half, rounded up, sees only their own loss, and the Banker earns nothing', () => {
  const players = {
    emperor: { hand: ['amal'], spice: 9, spiceInFront: 4 },
    guild: { spice: 1, ...skilled('spice-banker', 'guild-rep') },
    fremen: { spice: 20 },
  };
  const table = act(staged('shipment', players, { modules: ['ix-treachery', 'leader-skills'] }), 'emperor', 'amal');
  expect([purses(table), Object.values(table.view().players).map(({ spiceInFront }) => spiceInFront)]).toEqual([
    [4, 0, 10],
    [4, 0, 0],
  ]);
  expect(table.log('guild', 'amal/lost').map(({ facts }) => facts)).toEqual([{ seat: 'guild', amount: 1 }]);
});

test('card.amal.when: it is offered once at the start of each phase, before anything is paid', () => {
  for (const phase of PHASES) {
    const asked = askedUntilPause(staged(phase, { emperor: { hand: ['amal'] }, guild: {} }, DECK));
    expect([asked[0], asked.lastIndexOf('emperor amal')]).toEqual(['emperor amal', 0]);
  }
  const table = act(
    staged('charity', { emperor: { hand: ['amal'], spice: 2 }, [SISTERS]: { spice: 4 } }, { ...DECK, ...ADVANCED }),
    'emperor',
    'amal',
  );
  expect(purses(table.finishPhase())).toEqual([2, 4]);
});

test('card.sandtrout.drawn: every alliance ends, it is set aside, and another card is turned, on turn 1 too', () => {
  for (const turn of [1, 2]) {
    const table = blowing(['sandtrout', 'red-chasm'], {}, { turn, ...allied('guild', 'emperor') });
    expect([table.view().players.guild.ally, table.view().players.emperor.ally, isWaiting(table)]).toEqual([
      null,
      null,
      true,
    ]);
    expect([table.view().spice, table.view().spiceDiscards]).toEqual([{ [CHASM]: 8 }, ['old-gap', 'red-chasm']]);
  }
});

test('card.sandtrout.cancel, card.sandtrout.next: example 9, where the worm does nothing and the pile is 35', () => {
  const table = act(
    blowing(['worm', 'red-chasm'], holds('harvester'), { ...WAITING, turn: 4, spice: { [CHASM]: 3 } }),
    'emperor',
    'harvester',
  );
  expect([askedUntilPause(table), table.view().spice, table.forces('guild').tanks]).toEqual([
    [],
    { [CHASM]: 35 },
    undefined,
  ]);
  expect([isWaiting(table), table.view().spiceDiscards]).toEqual([
    false,
    ['old-gap', 'worm', 'sandtrout', 'red-chasm'],
  ]);
});

test('card.sandtrout.cancel: it stops a Thumper too, and waits from one pile to the next', () => {
  expect(act(blowing(['red-chasm'], holds('thumper'), WAITING), 'emperor', 'thumper').view().spice).toEqual({
    [CHASM]: 16,
  });
  const table = blowing(
    ['sandtrout', 'red-chasm', 'worm', 'great-flat'],
    {},
    { ...ADVANCED, lastBlows: ['old-gap', 'south-mesa'] },
  );
  expect(table.view().spice).toEqual({ [CHASM]: 8, 'great-flat:15': 20 });
});

test('card.sandtrout.next: a second worm acts as the first, and nothing is doubled', () => {
  const table = blowing(['worm', 'worm', 'red-chasm'], {}, WAITING);
  expect([table.forces('guild').tanks, table.view().spice]).toEqual([{ normal: 2 }, { [CHASM]: 8 }]);
});

test('card.sandtrout.not-spent: a worm set aside on turn 1, or called with a Karama, leaves it waiting', () => {
  const first = blowing(['sandtrout', 'worm', 'red-chasm'], {}, { turn: 1 });
  expect([isWaiting(first), first.view().spice, hidden(first).spiceDeck.includes('sandtrout')]).toEqual([
    true,
    { [CHASM]: 8 },
    false,
  ]);
  const called = act(
    blowing(['red-chasm', 'great-flat'], { fremen: KARAMA }, { ...ADVANCED, ...WAITING }),
    'fremen',
    'call-worm',
    { to: 'old-gap' },
  );
  expect([isWaiting(called), called.forces('guild').tanks]).toEqual([true, { normal: 2 }]);
});
