import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  at,
  bids,
  codes,
  FIELD,
  fromTanks,
  inflated,
  KARAMA,
  march,
  optionsOf,
  purses,
  richeseHas,
  rowSize,
  seal,
  sellFirst,
  shipment,
  staged,
  token,
  totals,
} from './scenes.js';

const WORLDS = { modules: ['homeworlds'] };
const LOW = { tanks: { normal: 10 } };
const onWorlds = (phase, players, staging = {}) => staged(phase, players, { ...WORLDS, ...staging });
const occupying = (world: string, seat: string, more = {}) => ({ occupiers: { [world]: seat }, ...more });
const SIETCH = 'habbanya-sietch:17';

test('homeworld.tupile.threshold, homeworld.tupile.high, homeworld.tupile.high-scope: from 11, a worthless card is sold only by the special Karama', () => {
  const start = (normal) =>
    onWorlds('collection', { choam: { tanks: { normal }, hand: ['kulon', 'karama'] }, guild: {} }, ADVANCED);
  expect([start(9).has('choam', 'sell-card'), start(10).has('choam', 'sell-card')]).toEqual([false, true]);
  expect(act(start(9).play('choam', 'karama-sale'), 'choam', 'cash-in', { cards: ['kulon'] }).spice('choam')).toBe(5);
  expect(start(9).skipTo('choam', 'ship').has('choam', 'kulon')).toBe(true);
});

const suspect = (more = {}) =>
  onWorlds(
    'shipment',
    {
      choam: { ...LOW, forces: at('kaitain', 1) },
      guild: { forces: at('tupile', 1), hand: ['weirding-way', 'chemistry', 'kulon', 'lasgun'] },
      emperor: {},
      fremen: {},
    },
    { modules: ['homeworlds', 'ix-treachery'], ...more },
  );

test('homeworld.tupile.low, homeworld.tupile.answer, homeworld.tupile.count, homeworld.tupile.once: CHOAM alone learns spice and one count, once', () => {
  const told = (about) => suspect().play('choam', 'tupile-question', { faction: 'guild', about });
  expect(optionsOf(suspect(), 'choam', 'tupile-question', 'faction')).toEqual(['guild', 'emperor']);
  expect([told('weapons').log('choam').at(-1)!.facts, told('defenses').log('choam').at(-1)!.facts]).toMatchObject([
    { amount: 5, count: 2 },
    { count: 1 },
  ]);
  expect([
    codes(told('weapons'), /^tupile/, 'guild'),
    optionsOf(told('weapons'), 'choam', 'tupile-question', 'faction'),
  ]).toEqual([['tupile/asked'], ['emperor']]);
});

test('homeworld.tupile.occupied, homeworld.tupile.discard, homeworld.tupile.occupied-no-question: a fifth card, until the occupation ends', () => {
  expect(suspect(occupying('tupile', 'guild')).has('choam', 'tupile-question')).toBe(false);
  const four = { hand: ['shield', 'shield', 'shield', 'shield'] };
  const players = {
    guild: { ...four, forces: at('tupile', 1) },
    emperor: { hand: ['snooper', 'snooper', 'snooper', 'snooper'] },
    choam: { tanks: { normal: 20 }, spice: 0 },
  };
  const table = onWorlds('bidding', players, occupying('tupile', 'guild', allied('guild', 'emperor')));
  expect(rowSize(act(table, 'guild', 'bid', { do: 'bid', amount: 1 }))).toBe(3);
  act(table, 'guild', 'ship', { forces: at('tupile', 1), to: 'junction' }).skipTo('guild', 'discard-down');
  expect(table.refusal('guild', 'discard-down', { cards: [] }).rule).toBe('bidding.hand-limit');
  expect(act(table, 'guild', 'discard-down', { cards: ['shield'] }).hand('guild')).toHaveLength(4);
});

test('homeworld.choam.charity-payer, homeworld.choam.own-income, homeworld.choam.inflation: the bank pays the extra, once, as Inflation has it', () => {
  const start = (staging = {}) =>
    onWorlds(
      'charity',
      { choam: { ...LOW, spice: 0 }, guild: { spice: 0, tanks: { normal: 20 } }, emperor: {} },
      staging,
    );
  const after = (staging = {}) => purses(start(staging).finishPhase()).slice(0, 2);
  expect([after(), after(inflated('double')), after(inflated('cancel'))]).toEqual([
    [5, 3],
    [10, 6],
    [0, 0],
  ]);
  expect(start().play('choam', 'bribe', { to: 'emperor', amount: 7 }).play('choam', 'charity').spice('choam')).toBe(2);
});

test('homeworld.choam.la-la-la: it stops the extra free revival too', () => {
  const table = onWorlds('revival', { guild: { tanks: { normal: 20 } }, choam: { hand: ['la-la-la'] } });
  expect(table.play('choam', 'la-la-la', { faction: 'guild' }).quote('guild', 'revive', fromTanks(1))).toMatchObject({
    cost: 2,
  });
});

test('homeworld.richese.threshold, homeworld.richese.high, homeworld.richese.hidden-count: from 10, open forces go beside the token', () => {
  const start = (normal) => onWorlds('shipment', { richese: { tanks: { normal } }, guild: {} });
  const flight = { token: 5, beside: 2, to: SIETCH };
  expect([
    start(10).quote('richese', 'ship-no-field', flight),
    start(11).refusal('richese', 'ship-no-field', flight).rule,
  ]).toMatchObject([{ cost: 3 }, 'richese.no-field.ship']);
  const table = act(start(8), 'richese', 'ship-no-field', flight).skipTo('richese', 'move');
  expect([
    table.forces('richese')[SIETCH],
    table.quote('richese', 'move', { forces: token(SIETCH), to: 'habbanya-ridge-flat:17' }).ok,
  ]).toEqual([{ normal: 2, token: 1 }, true]);
});

test('homeworld.richese.low, homeworld.richese.no-field: a low world’s token stays put, and no token goes to a world or by Junction', () => {
  const table = onWorlds(
    'shipment',
    { richese: { tanks: { normal: 11 }, forces: token(FIELD, 1) }, guild: {} },
    richeseHas({ hidden: 3 }),
  );
  table.play('guild', 'junction-offer', { rate: 'half' });
  expect(table.refusal('richese', 'junction-shipment', { forces: token(FIELD), to: SIETCH }).rule).toBe(
    'richese.no-field.move',
  );
  expect(
    table.skipTo('richese', 'move').refusal('richese', 'move', { forces: token(FIELD), to: 'carthag:11' }).rule,
  ).toBe('homeworld.richese.low');
  expect(act(table, 'richese', 'move', march(FIELD, 1, 'carthag:11')).forces('richese')[FIELD]).toEqual({ token: 1 });
  expect(
    onWorlds('shipment', { richese: {}, guild: {} }).refusal('richese', 'ship-no-field', { token: 3, to: 'junction' })
      .rule,
  ).toBe('richese.no-field.move');
});

test('homeworld.richese.occupied, homeworld.richese.occupied-half: the occupier picks the cache card and takes half, but not on the Black Market', () => {
  const table = onWorlds(
    'bidding',
    { richese: { hand: ['kulon'] }, atreides: {}, guild: { forces: at('richese', 1) } },
    occupying('richese', 'guild', ADVANCED),
  );
  bids(act(table, 'richese', 'black-market', { card: 'kulon', method: 'silent' }), 'silent-bid', {
    atreides: 4,
    guild: 0,
  });
  act(act(table, 'richese', 'cache-position', { when: 'first' }), 'guild', 'pick-cache', { card: 'distrans' });
  expect([purses(table), optionsOf(table, 'richese', 'offer-cache', 'card')]).toEqual([[9, 6, 5], ['distrans']]);
  bids(act(table, 'richese', 'offer-cache', { card: 'distrans', method: 'silent' }), 'silent-bid', {
    richese: 0,
    atreides: 5,
    guild: 0,
  });
  expect(purses(table)).toEqual([12, 1, 7]);
});

test('homeworld.richese.kaitain: a low Kaitain halves what the Emperor gets for a Richese card', () => {
  const table = sellFirst(
    onWorlds('bidding', { richese: {}, emperor: { tanks: { normal: 20 } } }),
    'distrans',
    'silent',
  );
  expect(purses(bids(table, 'silent-bid', { richese: 5, emperor: 0 }))).toEqual([0, 13]);
});

test('homeworld.richese.stone-burner: the world’s strength is not added', () => {
  const table = onWorlds('battle', {
    richese: { forces: at('junction', 4), hand: ['stone-burner'] },
    guild: { tanks: { normal: 17 } },
  });
  expect(
    totals(
      seal(table, { richese: { leader: 'talis-balt', weapon: 'stone-burner' }, guild: { leader: 'staban-tuek' } }),
    ),
  ).toEqual([4, 3]);
});

test('homeworld.guild-transport.stop-box: the Guild still chooses after a search of the discards', () => {
  const players = { richese: { hand: ['nullentropy-box', 'tleilaxu-ghola'], tanks: { normal: 1 } }, guild: KARAMA };
  const table = act(
    onWorlds('shipment', players, ADVANCED).play('richese', 'tleilaxu-ghola', fromTanks(1)),
    'richese',
    'ship',
    shipment(3, 'junction'),
  );
  act(table.play('richese', 'nullentropy-box'), 'richese', 'search-discards', { card: 'tleilaxu-ghola' });
  expect([table.waiting, act(table, 'guild', 'guild-stop').spice('richese')]).toEqual([['guild guild-stop'], 3]);
});
