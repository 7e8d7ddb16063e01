import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  ambush,
  ARRAKEEN,
  askedUntilPause,
  at,
  CARTHAG,
  codes,
  fromTanks,
  KARAMA,
  lurking,
  march,
  packOf,
  posted,
  purses,
  shipment,
  shipTo,
  SISTERS,
  staged,
  TABR,
  WORLDS,
} from './scenes.js';

const reactions = (table) => askedUntilPause(table).filter((asked) => /intrusion|trigger|accompany/.test(asked));

test('ecaz.arrival.order, ecaz.arrival.interrupts, moritani.terror.robbery: example 2', () => {
  const players = { atreides: { spice: 13 }, ecaz: {}, moritani: {}, [SISTERS]: { forces: at(CARTHAG, 1) } };
  const table = staged('shipment', players, {
    ...ADVANCED,
    packs: { ...posted({ carthag: 'emperor' }), ...lurking({ robbery: 'carthag' }) },
  });
  shipTo(table, 'atreides', 4, CARTHAG).play(SISTERS, 'intrusion', { flip: false });
  table.play('ecaz', 'trigger-ambassador', { for: 'ecaz' }).play('moritani', 'trigger-terror', { do: 'reveal' });
  act(table, 'moritani', 'robbery', { take: 'spice' }).play(SISTERS, 'accompany', { to: 'polar-sink' });
  expect([table.waiting, purses(table)]).toEqual([['atreides move'], [4, 17, 17, 5]]);
  expect(['atreides', 'ecaz'].map((seat) => table.log(seat as never, 'terror/loot').length)).toEqual([1, 0]);
});

test('ecaz.arrival.definition: a move to one’s own forces, a worm ride and the No-Field 0 all arrive', () => {
  const packs = lurking({ robbery: 'sietch-tabr' });
  const moved = staged(
    'shipment',
    { emperor: { forces: { ...at(TABR, 1), ...at('plastic-basin:14', 1) } }, moritani: {} },
    { packs },
  );
  expect(act(moved, 'emperor', 'move', march('plastic-basin:14', 1, TABR)).waiting).toEqual([
    'moritani trigger-terror',
  ]);
  const ridden = staged(
    'blow',
    { fremen: { forces: at('old-gap:10', 2) }, moritani: {} },
    { packs, lastBlows: ['old-gap'], spiceDeck: ['worm', 'red-chasm'] },
  );
  expect(act(ridden, 'fremen', 'ride', march('old-gap:10', 2, TABR)).waiting).toEqual(['moritani trigger-terror']);
  const flown = staged('shipment', { richese: {}, moritani: {} }, { packs });
  expect(act(flown, 'richese', 'ship-no-field', { token: 0, to: TABR }).waiting).toEqual(['moritani trigger-terror']);
});

test('ecaz.arrival.excluded: passing through, changing sector, revealing a No-Field and placing revived forces are none', () => {
  const packs = lurking({ robbery: 'sietch-tabr', sabotage: 'plastic-basin' });
  const mover = (from: string, to: string) =>
    act(
      staged('shipment', { emperor: { forces: { ...at(from, 1), ...at(CARTHAG, 1) } }, moritani: {} }, { packs }),
      'emperor',
      'move',
      march(from, 1, to),
    );
  expect(reactions(mover('bight-of-the-cliff:14', 'great-flat:15'))).toEqual([]);
  expect(reactions(mover('plastic-basin:14', 'plastic-basin:13'))).toEqual([]);
  const richese = staged(
    'shipment',
    { richese: { forces: { [TABR]: { token: 1 } } }, moritani: {} },
    { packs: { ...packs, richese: { secrets: { richese: { hidden: 3 } } } } },
  );
  expect(reactions(richese.play('richese', 'reveal-no-field'))).toEqual([]);
  const revived = staged('revival', { tleilaxu: { tanks: { normal: 2 } }, moritani: {} }, { packs, ...WORLDS });
  expect(
    reactions(act(act(revived, 'tleilaxu', 'revive', fromTanks(2)), 'tleilaxu', 'send-revived', { to: TABR })),
  ).toEqual([]);
});

test('ecaz.arrival.nested, ecaz.ambassador.guild, ecaz.arrival.not-a-shipment: sent forces set off their own token, and nothing else', () => {
  const players = { emperor: {}, ecaz: {}, moritani: {}, [SISTERS]: {}, guild: KARAMA, ixians: {} };
  const table = staged('shipment', players, {
    packs: { ...posted({ carthag: 'guild' }), ...lurking({ robbery: 'arrakeen' }) },
  });
  act(shipTo(table, 'emperor', 1, CARTHAG), 'ecaz', 'trigger-ambassador', { for: 'ecaz' });
  expect(table.refusal('ecaz', 'ambassador-shipment', shipment(5, ARRAKEEN)).rule).toBe('ecaz.ambassador.guild');
  expect(table.refusal('ecaz', 'ambassador-shipment', shipment(1, 'hidden-mobile-stronghold')).rule).toBe(
    'ixians.hms.ship',
  );
  act(table, 'ecaz', 'ambassador-shipment', shipment(4, ARRAKEEN));
  expect(table.prompt('moritani', 'trigger-terror').facts.other).toBe('ecaz');
  expect(reactions(table)).toEqual(['moritani trigger-terror', `${SISTERS} accompany`]);
  expect([table.spice('ecaz'), codes(table, /^shipment\/none/).length]).toEqual([12, 5]);
});

test('moritani.terror.trigger, ecaz.arrival.nested: a spiritual advisor sets off a token, and Moritani’s ally does not', () => {
  const table = act(
    ambush('robbery', { emperor: {}, [SISTERS]: {} }, { ...ADVANCED, ...allied('emperor', 'moritani') }),
    SISTERS,
    'accompany',
    { to: CARTHAG },
  );
  expect(table.prompt('moritani', 'trigger-terror').facts.other).toBe(SISTERS);
  expect(packOf(table.play('moritani', 'trigger-terror', { do: 'wait' }), 'moritani').lurking).toEqual(['carthag']);
});
