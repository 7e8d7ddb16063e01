import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  bids,
  cancel,
  hidden,
  KARAMA,
  NO_CACHE,
  optionsOf,
  purses,
  richeseOf,
  rowSize,
  sellFirst,
  shownTo,
  staged,
} from './scenes.js';

const FULL = { hand: ['shield', 'shield', 'snooper', 'snooper'] };
const bidding = (players, staging = {}) => staged('bidding', players, staging);
const table4 = (players = {}, staging = {}) =>
  bidding({ richese: { spice: 9 }, atreides: {}, emperor: {}, guild: {}, ...players }, staging);
const onceAround = (players = {}, staging = {}) =>
  sellFirst(table4(players, staging), 'stone-burner', 'counterclockwise');
const market = (players = {}, method = 'normal', staging = {}) =>
  act(table4({ richese: { hand: ['lasgun'] }, ...players }, { ...ADVANCED, ...staging }), 'richese', 'black-market', {
    card: 'lasgun',
    method,
    text: 'A Kulon',
  });
const bidders = (table, kind = 'lot-bid') =>
  askedUntilPause(table).flatMap((each) => (each.endsWith(` ${kind}`) ? each.split(' ')[0] : []));

test('richese.cache.offer, richese.once-around.bid, richese.cache.payment: example 5, Once Around', () => {
  const start = () => bids(onceAround(), 'lot-bid', { atreides: 2, emperor: 4, guild: 0 });
  expect(start().refusal('richese', 'lot-bid', { amount: 4 }).rule).toBe('richese.once-around.bid');
  const sold = bids(start(), 'lot-bid', { richese: 0 });
  expect([purses(sold), sold.view().players.emperor.shownCards]).toEqual([[13, 10, 6, 5], ['stone-burner']]);
  expect(purses(bids(start(), 'lot-bid', { richese: 5 }))).toEqual([4, 10, 15, 5]);
  expect(
    purses(
      bids(sellFirst(bidding({ richese: {}, guild: {} }), 'distrans', 'clockwise'), 'lot-bid', {
        guild: 0,
        richese: 1,
      }),
    ),
  ).toEqual([4, 5]);
});

test('richese.silent.bid, richese.silent.tie, richese.cache.harkonnen: example 5, Silent', () => {
  const table = bids(
    sellFirst(bidding({ harkonnen: {}, guild: {}, richese: {} }), 'distrans', 'silent'),
    'silent-bid',
    { harkonnen: 3 },
  );
  const other = bids(
    sellFirst(bidding({ harkonnen: {}, guild: {}, richese: {} }), 'distrans', 'silent'),
    'silent-bid',
    { harkonnen: 0 },
  );
  expect(shownTo(table, 'guild')).toBe(shownTo(other, 'guild'));
  bids(table, 'silent-bid', { guild: 3, richese: 1 });
  expect([purses(table), table.hand('harkonnen').length, table.secrets('guild').reserved]).toEqual([[7, 5, 8], 2, {}]);
});

test('richese.once-around.order, richese.auction.bidders: either way round, Richese last, and only those with room and spice', () => {
  expect(bidders(onceAround())).toEqual(['atreides', 'emperor', 'guild', 'richese']);
  expect(bidders(sellFirst(table4({ emperor: FULL }), 'distrans', 'clockwise'))).toEqual([
    'guild',
    'atreides',
    'richese',
  ]);
  const table = onceAround({ atreides: { spice: 1, ...KARAMA } }, allied('atreides', 'guild')).play('guild', 'pledge', {
    amount: 2,
  });
  expect([
    table.quote('atreides', 'lot-bid', { amount: 3 }).ok,
    table.refusal('atreides', 'lot-bid', { amount: 4 }).rule,
  ]).toEqual([true, 'richese.auction.bidders']);
  expect(
    bids(table, 'lot-bid', { atreides: 3, emperor: 0, guild: 0, richese: 0 }).has('atreides', 'pay-with-karama'),
  ).toBe(false);
});

test('richese.cache.unsold, richese.cache.must-sell: Richese takes an unsold card if it has room, or removes it', () => {
  expect(act(onceAround(), 'richese', 'unsold-card', { take: true }).hand('richese')).toEqual(['stone-burner']);
  const full = onceAround({ richese: FULL }).skipTo('richese', 'unsold-card');
  expect(full.refusal('richese', 'unsold-card', { take: true }).rule).toBe('richese.cache.unsold');
  expect(hidden(full.pass()).removedCards).toEqual(['stone-burner']);
  expect(
    askedUntilPause(bidding({ richese: FULL, guild: { hand: ['shield', 'shield', 'snooper', 'snooper'] } })),
  ).toEqual([]);
});

test('richese.cache.row, karama.richese.cache: the cache card replaces one of the row, unless there is none or a Karama stops it', () => {
  const cancelled = cancel(table4({ guild: KARAMA }), 'guild', 'karama.richese.cache');
  expect([
    rowSize(table4()),
    rowSize(table4({}, NO_CACHE)),
    rowSize(cancelled),
    richeseOf(cancelled.finishPhase()).cacheSize,
  ]).toEqual([3, 4, 4, 10]);
});

test('richese.cache.position, richese.cache.opener: a last card is sold after everyone has passed, and a first does not move the opener', () => {
  const asked = askedUntilPause(act(table4(), 'richese', 'cache-position', { when: 'last' }));
  expect(asked.slice(0, 5)).toEqual(['richese bid', 'atreides bid', 'emperor bid', 'guild bid', 'richese offer-cache']);
  expect(bidders(bids(onceAround(), 'lot-bid', { atreides: 1 }), 'bid')[0]).toBe('richese');
});

test('richese.cache.ally-payment: Richese’s share of its ally’s bid goes to the Emperor', () => {
  const table = onceAround({}, allied('richese', 'atreides')).play('richese', 'pledge', { amount: 3 });
  bids(table.play('atreides', 'lot-bid', { amount: 5, allyPays: 3 }), 'lot-bid', { emperor: 0, guild: 0, richese: 0 });
  expect(purses(table)).toEqual([9 - 3 + 2, 8, 13, 5]);
});

test('richese.cache.ixians, richese.cache.technology: the Ixians’ ally replaces only a Black Market card, and the Ixians swap neither', () => {
  const table = act(
    bidding(
      { richese: { hand: ['kulon'] }, guild: {}, ixians: { hand: ['baliset'] } },
      { ...ADVANCED, ...allied('guild', 'ixians') },
    ),
    'richese',
    'black-market',
    { card: 'kulon', method: 'counterclockwise' },
  );
  expect(bids(table.play('guild', 'lot-bid', { amount: 1 }), 'lot-bid', { ixians: 0 }).waiting).toEqual([
    'guild replace-card',
  ]);
  sellFirst(table, 'distrans', 'counterclockwise').play('guild', 'lot-bid', { amount: 1 });
  expect(bids(table, 'lot-bid', { ixians: 0, richese: 0 }).waiting).toEqual(['ixians return-card']);
});

test('richese.cache.discard, card.richese.discard: a used card goes to the discards, and not back to the cache', () => {
  const table = staged('charity', { richese: { hand: ['distrans', 'kulon'] }, guild: {} }).play('richese', 'distrans', {
    to: 'guild',
    card: 'kulon',
  });
  expect([hidden(table).treacheryDiscards, richeseOf(table).cacheSize]).toEqual([['distrans'], 9]);
});

test('richese.black-market.offer, richese.black-market.secret, richese.black-market.sold, richese.black-market.locked: only the Atreides and the buyer see it', () => {
  const table = market();
  expect([
    table.hand('richese'),
    table.secrets('atreides').seen.auctionCard,
    shownTo(table, 'guild').includes('lasgun'),
    shownTo(table, 'guild').includes('A Kulon'),
  ]).toEqual([[], 'lasgun', false, true]);
  bids(table, 'lot-bid', { atreides: 1, emperor: 2, guild: 0 });
  bids(table, 'lot-bid', { atreides: 0 });
  expect([table.hand('emperor'), purses(table), shownTo(table, 'guild').includes('lasgun'), rowSize(table)]).toEqual([
    ['lasgun'],
    [7, 10, 8, 5],
    false,
    2,
  ]);
  expect(table.secrets('richese').notes).toEqual([{ turn: 2, card: 'lasgun', seat: 'emperor' }]);
  expect(askedUntilPause(table4({ richese: { hand: ['lasgun'] } }))).not.toContain('richese black-market');
});

test('richese.black-market.method, richese.black-market.unsold: Richese does not bid, and keeps an unsold card', () => {
  for (const [method, kind] of [
    ['normal', 'lot-bid'],
    ['clockwise', 'lot-bid'],
    ['silent', 'silent-bid'],
  ]) {
    const table = market({}, method, NO_CACHE);
    expect([bidders(table, kind).toSorted(), table.hand('richese'), rowSize(table)]).toEqual([
      ['atreides', 'emperor', 'guild'],
      ['lasgun'],
      4,
    ]);
  }
});

test('richese.black-market.opener: after a normal sale the row opens with the next bidder', () => {
  const opener = (method, kind) => bidders(bids(market({}, method, NO_CACHE), kind, { atreides: 1 }), 'bid')[0];
  expect([opener('normal', 'lot-bid'), opener('silent', 'silent-bid')]).toEqual(['emperor', 'richese']);
});

test('karama.richese.black-market: Richese keeps the card and offers no other', () => {
  const table = cancel(market({ guild: KARAMA }), 'guild', 'karama.richese.black-market');
  expect([table.hand('richese'), table.waiting]).toEqual([['lasgun'], ['richese cache-position']]);
});

test('richese.row.size, richese.order.bidding: example 4', () => {
  const players = {
    richese: FULL,
    guild: { hand: ['kulon', 'hajr', 'baliset'] },
    ixians: { hand: ['amal'] },
    emperor: {},
    fremen: {},
    choam: {},
  };
  const table = bidding(players, ADVANCED);
  expect(table.waiting).toEqual(['ixians amal']);
  bids(act(table, 'richese', 'black-market', { card: 'shield', method: 'silent' }), 'silent-bid', { guild: 3 });
  sellFirst(table, 'distrans', 'silent').skipTo('ixians', 'return-card');
  expect([rowSize(table), hidden(table).auctionRow.length]).toEqual([3, 4]);
});

test('karama.richese.special, card.richese-karama: a Karama of either name and 3 spice take a cache card unseen, even with a full hand', () => {
  const table = staged(
    'charity',
    { richese: { hand: ['richese-karama', 'shield', 'shield', 'snooper'] }, emperor: {} },
    ADVANCED,
  );
  act(table.play('richese', 'karama-cache'), 'richese', 'buy-cache', { card: 'stone-burner' });
  expect([purses(table), table.hand('richese').at(-1), richeseOf(table).cacheSize]).toEqual([
    [2, 13],
    'stone-burner',
    8,
  ]);
  expect([richeseOf(table).unoffered, JSON.stringify(table.log('emperor'))]).toEqual([
    expect.arrayContaining(['stone-burner']),
    expect.not.stringContaining('stone-burner'),
  ]);
});

test('card.richese-karama, karama.choam-richese.immune: it cancels like any Karama, and nothing cancels a payment to Richese', () => {
  const table = onceAround({ guild: { hand: ['richese-karama'] } });
  bids(table, 'lot-bid', { atreides: 2, emperor: 0, guild: 0, richese: 0 });
  expect([table.spice('richese'), table.prompt('guild', 'karama').notes[0].rule]).toEqual([
    11,
    'karama.atreides-bidding',
  ]);
  expect(act(table, 'guild', 'karama', { card: 'richese-karama' }).secrets('atreides').seen).toEqual({});
});

const giving = (players = {}, phase = 'charity') =>
  staged(
    phase as never,
    {
      guild: { hand: ['kulon', 'hajr', 'baliset'] },
      richese: { hand: ['distrans', 'ornithopter', 'lasgun'] },
      emperor: {},
      ...players,
    },
    { ...allied('richese', 'guild'), ...NO_CACHE },
  );

test('richese.alliance.gift: only a Richese card, unseen, to an ally with room that is not about to buy', () => {
  const table = giving();
  expect(table.refusal('richese', 'give-card', { card: 'lasgun' }).rule).toBe('richese.alliance.gift');
  table.play('richese', 'give-card', { card: 'distrans' });
  expect([
    table.hand('guild').includes('distrans'),
    table.has('richese', 'give-card'),
    shownTo(table, 'emperor').includes('distrans'),
  ]).toEqual([true, false, false]);
  expect(act(giving({}, 'bidding'), 'guild', 'bid', { do: 'bid', amount: 1 }).has('richese', 'give-card')).toBe(false);
  expect(
    giving({}, 'bidding')
      .play('richese', 'give-card', { card: 'distrans' })
      .refusal('guild', 'bid', { do: 'bid', amount: 1 }).code,
  ).toBe('bid/full');
});

test('karama.richese.gift: the card stays and cannot be given again in this phase', () => {
  const table = cancel(
    giving({ emperor: KARAMA }).play('richese', 'give-card', { card: 'distrans' }),
    'emperor',
    'karama.richese.gift',
  );
  expect(optionsOf(table, 'richese', 'give-card', 'card')).toEqual(['ornithopter']);
});
