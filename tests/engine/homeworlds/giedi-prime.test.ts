import { describe, expect, test } from 'vitest';
import { at, type Table } from '../../table.js';
import { ADVANCED, shownTo } from '../factions/scenes.js';
import { declared } from '../karama/windows.js';
import { allied, buy, on, SAND, staged } from './worlds.js';

test.each([
  [7, 16],
  [6, 14],
])(
  'homeworld.giedi-prime.high, homeworld.giedi-prime.once, homeworld.giedi-prime.low: with %i reserves, two piles leave %i',
  (reserves, spice) => {
    const harkonnen = { forces: { ...at(SAND, 1), ...at('old-gap:10', 1) }, tanks: { normal: 18 - reserves } };
    expect(
      staged('collection', { harkonnen, guild: {} }, { spice: { [SAND]: 2, 'old-gap:10': 2 } }).spice('harkonnen'),
    ).toBe(spice);
  },
);

test('homeworld.giedi-prime.sources: stronghold income does not qualify, and an ally’s share of a world does', () => {
  const players = { harkonnen: on('carthag:11', 1), guild: on('caladan', 1), atreides: {} };
  const shared = (amount: number) =>
    staged('collection', players, {
      ...ADVANCED,
      ...allied('harkonnen', 'guild'),
      occupiers: { caladan: 'guild' },
    }).play('guild', 'share-spice', { amount });
  expect([0, 1].map((amount) => shared(amount).spice('harkonnen'))).toEqual([12, 15]);
});

describe('occupied', () => {
  const FULL = { hand: ['hajr', 'shield', 'snooper', 'stunner'] };
  const bought = ({ guild = {}, fremen = {}, harkonnen = {} }) =>
    buy(
      staged(
        'bidding',
        { harkonnen, guild: { ...on('giedi-prime', 1), ...guild }, fremen },
        {
          ...allied('guild', 'fremen'),
          occupiers: { 'giedi-prime': 'guild' },
          treacheryDeck: ['kulon', 'baliset', 'la-la-la', 'lasgun'],
        },
      ),
      'harkonnen',
      1,
    );
  const sizes = (table: Table) =>
    table
      .finishPhase()
      .view()
      .options.factions.map((seat) => table.hand(seat).length);

  test.each(['guild', 'fremen'] as const)(
    'homeworld.giedi-prime.occupied, homeworld.giedi-prime.occupied-karama: the card goes to %s, unseen and with no window',
    (to) => {
      const table = bought({ harkonnen: { hand: ['karama'] } });
      expect(table.refusal('guild', 'extra-card', { to: 'harkonnen' }).rule).toBe('homeworld.giedi-prime.room');
      table.play('guild', 'extra-card', { to }).finishPhase();
      expect([table.hand(to), table.hand('harkonnen'), declared(table)]).toEqual([['lasgun'], ['karama', 'kulon'], []]);
      expect(shownTo(table, 'harkonnen')).not.toContain('lasgun');
    },
  );

  test('homeworld.giedi-prime.room: only the receiver’s room matters', () => {
    const seven = { hand: ['shield', 'shield', 'snooper', 'snooper', 'crysknife', 'chaumas', 'slip-tip'] };
    expect(sizes(bought({ guild: FULL, harkonnen: seven }))).toEqual([8, 4, 1]);
    expect(sizes(bought({ guild: FULL, fremen: { hand: seven.hand.slice(3) } }))).toEqual([1, 4, 4]);
  });
});
