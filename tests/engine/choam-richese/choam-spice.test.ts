import { expect, test } from 'vitest';
import { createGame } from '../../../src/headless.js';
import { Table } from '../../table.js';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  cancel,
  codes,
  fighting,
  fromTanks,
  hidden,
  inflated,
  KARAMA,
  optionsOf,
  purses,
  richeseOf,
  rowSize,
  seal,
  shownTo,
  SISTERS,
  staged,
} from './scenes.js';

const SIX = { choam: {}, fremen: { spice: 0 }, guild: { spice: 1 }, [SISTERS]: {}, emperor: {}, atreides: {} };
const charity = (players = {}, staging = {}) => staged('charity', { ...SIX, ...players }, { ...ADVANCED, ...staging });
const inflationOf = (table) => table.view().packs.choam.inflation;
const selling = (hand, players = {}, staging = {}) =>
  staged('collection', { choam: { hand }, guild: {}, ...players }, staging);
const saleable = (table) =>
  table.has('choam', 'sell-card') ? optionsOf(table, 'choam', 'sell-card', 'card', { reply: 'play' }) : [];
const reviving = (players = {}, staging = {}) =>
  staged('revival', { choam: { spice: 9, tanks: { normal: 8 } }, ...players }, staging);

test('choam.setup, richese.setup, richese.cache.apart: both start as printed, and the cache is in no hand or deck', () => {
  const table = new Table(createGame({ seed: 1, factions: ['choam', 'richese'] })).skipTo('choam', 'storm-dial');
  expect([purses(table), table.forces('choam'), table.forces('richese')]).toEqual([
    [2, 5],
    at('reserves', 20),
    at('reserves', 20),
  ]);
  expect([table.hand('richese').length, richeseOf(table).cacheSize, hidden(table).treacheryDeck.length]).toEqual([
    1, 10, 33,
  ]);
  expect(table.has('richese', 'distrans')).toBe(false);
  const four = ['shield', 'shield', 'snooper', 'lasgun'];
  expect(
    rowSize(staged('bidding', { choam: { hand: four }, guild: { hand: ['shield', 'kulon', 'hajr', 'baliset'] } })),
  ).toBe(1);
});

test('card.choam-set.in-play: the two cards come with either faction, can be declined, and are never doubled', () => {
  const size = (seat, modules) => hidden(staged('storm', { [seat]: {}, guild: {} }, { modules })).treacheryDeck.length;
  const sizes = [
    size('choam', []),
    size('richese', ['no-choam-treachery']),
    size('emperor', ['choam-treachery']),
    size('choam', ['ix-treachery']),
  ];
  expect(sizes).toEqual([35, 33, 35, 47]);
  const table = fighting({ choam: { hand: ['poison-tooth'] }, guild: {} }, { modules: ['ix-treachery'] });
  seal(table, { choam: { leader: 'duke-verdun', weapon: 'poison-tooth' }, guild: { leader: 'guild-rep' } });
  expect(askedUntilPause(table).filter((each) => each.endsWith('poison-tooth'))).toHaveLength(1);
});

test('richese.fremen-victory: Richese in Tuek’s Sietch denies the special victory, and CHOAM does not', () => {
  const by = (seat) =>
    staged('mentat', { fremen: {}, [seat]: { forces: at('tueks-sietch:5', 1) } }, { lastTurn: 2 })
      .finishPhase()
      .view().result!.by;
  expect([by('richese'), by('choam')]).toEqual(['fremen-default', 'fremen-special']);
});

test('choam.charity.income, choam.charity.pays, choam.inflation.double: example 1', () => {
  expect(purses(charity().finishPhase()).slice(0, 4)).toEqual([9, 2, 2, 7]);
  expect(purses(charity({}, inflated('double')).finishPhase()).slice(0, 4)).toEqual([16, 4, 3, 9]);
});

test('choam.charity.income: it does not load Spice Production', () => {
  const table = staged(
    'charity',
    { choam: {}, guild: {} },
    { modules: ['tech-tokens'], packs: { 'tech-tokens': { holders: { 'spice-production': 'guild' } } } },
  );
  expect(purses(table.finishPhase())).toEqual([6, 5]);
});

test('choam.charity.short, choam.charity.own: the bank pays what CHOAM cannot, unseen, and CHOAM claims from the bank', () => {
  const table = staged('charity', { guild: { spice: 0 }, emperor: {}, choam: { spice: 0 } });
  act(table.play('choam', 'bribe', { to: 'emperor', amount: 5 }), 'guild', 'charity');
  expect([purses(table), table.log(undefined, 'choam/pays')[0].facts.amount]).toEqual([[2, 10, 0], 2]);
  expect(purses(table.finishPhase())).toEqual([2, 10, 2]);
});

test('karama.choam.charity: CHOAM takes nothing, and the bank pays the doubled claims', () => {
  expect(
    purses(
      cancel(charity({ emperor: KARAMA }, inflated('double')), 'emperor', 'karama.choam.charity').finishPhase(),
    ).slice(0, 4),
  ).toEqual([2, 4, 3, 9]);
});

test('choam.order.charity: Amal, then the income, then the claims', () => {
  const table = act(
    charity({ emperor: { hand: ['amal'] } }, { modules: ['ix-treachery'] }),
    'emperor',
    'amal',
  ).finishPhase();
  expect(codes(table, /amal\/halved|choam\/income|charity\/claimed/).slice(0, 3)).toEqual([
    'amal/halved',
    'choam/income',
    'charity/claimed',
  ]);
});

test('choam.inflation.place, choam.inflation.cancel, choam.inflation.flip, choam.inflation.bribes: example 2', () => {
  const table = staged(
    'mentat',
    { choam: { hand: ['a', 'b'].map(() => 'shield') }, [SISTERS]: { spice: 0 } },
    ADVANCED,
  );
  act(table, 'choam', 'inflation', { side: 'cancel' }).finishPhase('charity');
  expect([inflationOf(table), purses(table)]).toEqual(['cancel', [2, 0]]);
  table.play('choam', 'bribe', { to: SISTERS, amount: 1 }).finishPhase('mentat');
  expect([
    inflationOf(table),
    table.spice(SISTERS),
    table.refusal('choam', 'bribe', { to: SISTERS, amount: 1 }).rule,
  ]).toEqual(['double', 1, 'choam.inflation.bribes']);
  expect(purses(table.finishPhase('charity'))).toEqual([1 + 8 - 4, 5]);
  expect(inflationOf(table.finishPhase('mentat'))).toBe('gone');
  table.finishPhase('collection').pass();
  expect(askedUntilPause(table)).not.toContain('choam inflation');
});

test('karama.choam.inflation: CHOAM keeps the token for a later turn, and a flip has no window', () => {
  const table = act(staged('mentat', { choam: {}, guild: KARAMA }), 'choam', 'inflation', { side: 'double' });
  expect(inflationOf(cancel(table, 'guild', 'karama.choam.inflation'))).toBe('held');
  expect(table.skipTo('choam', 'inflation').view().turn).toBe(3);
  expect(askedUntilPause(staged('mentat', { choam: {}, guild: KARAMA }, inflated('double')))).toEqual([]);
});

test('choam.sell.duplicate, choam.sell.worthless: example 3', () => {
  const table = selling(['snooper', 'snooper', 'portable-snooper', 'kulon', 'baliset'], { richese: {} });
  for (const card of ['snooper', 'kulon', 'baliset']) act(table, 'choam', 'sell-card', { card });
  expect([table.spice('choam'), table.hand('choam'), saleable(table)]).toEqual([
    9,
    ['portable-snooper', 'snooper'],
    [],
  ]);
});

test('choam.sell.same-name: a kind is no pair, but all Karamas and all Cheap Heroes are', () => {
  expect(saleable(selling(['chaumas', 'chaumurky', 'snooper', 'portable-snooper'], { richese: {} }))).toEqual([]);
  const hand = ['karama', 'richese-karama', 'cheap-hero', 'cheap-hero', 'lasgun'];
  const table = selling(hand, { richese: {} });
  expect([saleable(table), table.refusal('choam', 'sell-card', { card: 'lasgun' }).rule]).toEqual([
    hand.slice(0, 3),
    'choam.sell.same-name',
  ]);
});

test('karama.choam.discard: the card stays and cannot be sold again in this phase, while others can', () => {
  const table = cancel(
    act(selling(['kulon', 'baliset'], { guild: KARAMA }), 'choam', 'sell-card', { card: 'kulon' }),
    'guild',
    'karama.choam.discard',
  );
  expect([table.spice('choam'), table.hand('choam'), saleable(table)]).toEqual([2, ['baliset', 'kulon'], ['baliset']]);
  expect(saleable(table.finishPhase().pass().skipTo('choam', 'sell-card'))).toEqual(['kulon', 'baliset']);
});

test('karama.choam.special: a Karama sells any other cards for 3 each, once a game', () => {
  const table = act(selling(['karama', 'lasgun', 'kulon', 'karama'], {}, ADVANCED), 'choam', 'karama-sale');
  expect(table.refusal('choam', 'cash-in', { cards: [] }).rule).toBe('karama.choam.special');
  act(table, 'choam', 'cash-in', { cards: ['lasgun'] });
  expect([table.spice('choam'), table.hand('choam'), table.has('choam', 'karama-sale')]).toEqual([
    5,
    ['karama', 'kulon'],
    false,
  ]);
});

const trading = (players = {}) =>
  selling(['lasgun'], { guild: { hand: ['kulon'] }, emperor: {}, ...players }, allied('choam', 'guild'));
const traded = (table) =>
  act(act(table, 'choam', 'offer-trade', { card: 'lasgun' }), 'guild', 'answer-trade', { card: 'kulon' });

test('choam.alliance.trade: both give a card, unseen, once a turn, and the ally may refuse', () => {
  const table = traded(trading());
  expect([table.hand('choam'), table.hand('guild'), saleable(table)]).toEqual([['kulon'], ['lasgun'], ['kulon']]);
  expect(shownTo(table, 'emperor')).not.toMatch(/lasgun|kulon/);
  expect(askedUntilPause(table.finishPhase().pass())).not.toContain('choam offer-trade');
  expect(
    act(act(trading(), 'choam', 'offer-trade', { card: 'lasgun' }), 'guild', 'answer-trade').hand('choam'),
  ).toEqual(['lasgun']);
});

test('karama.choam.alliance: no cards move, and there is no other trade this turn', () => {
  const table = cancel(traded(trading({ emperor: KARAMA })), 'emperor', 'karama.choam.alliance');
  expect(table.hand('choam')).toEqual(['lasgun']);
  expect(askedUntilPause(table.finishPhase().pass())).not.toContain('choam offer-trade');
});

test('choam.order.phase-end: a sale comes before a Tech Token’s income', () => {
  const tokens = { modules: ['tech-tokens'], packs: { 'tech-tokens': { holders: { 'spice-production': 'choam' } } } };
  const table = act(
    staged('charity', { choam: { hand: ['kulon'] }, guild: { spice: 0 } }, tokens),
    'choam',
    'sell-card',
    { card: 'kulon' },
  );
  expect(codes(table, /^sale|emptied/)).toEqual(['sale/worthless', 'tech/emptied']);
});

test('choam.order.mentat: Amal, Inflation, the Face Dancer swap, sales, Trip to Gamont, and then the Stronghold Cards', () => {
  const players = {
    choam: { hand: ['trip-to-gamont'] },
    tleilaxu: { hand: ['amal'], traitors: ['auditor'], forces: at('carthag:11', 1) },
  };
  const table = staged('mentat', players, { ...ADVANCED, modules: ['stronghold-cards'] });
  expect(askedUntilPause(table)).toEqual([
    'tleilaxu amal',
    'choam inflation',
    'tleilaxu swap-dancer',
    'choam sell-card',
    'choam trip-to-gamont',
  ]);
  expect(table.log().at(-1)!.code).toBe('stronghold-card/claimed');
});

test('choam.revival.no-limit, choam.revival.price: any number at 1 each, with an ally’s help on top', () => {
  const cost = (table) => table.skipTo('choam', 'revive').quote('choam', 'revive', fromTanks(8)).cost;
  const alliedWith = (ally) => reviving({ [ally]: {}, guild: {} }, allied('choam', ally));
  expect([cost(reviving({ guild: {} })), cost(alliedWith('fremen')), cost(alliedWith('tleilaxu'))]).toEqual([8, 5, 4]);
  expect(
    alliedWith('emperor').skipTo('emperor', 'ally-revival').quote('emperor', 'ally-revival', fromTanks(3)),
  ).toMatchObject({ cost: 6 });
});

test('karama.choam.revival: CHOAM chooses again, at the usual limit and price', () => {
  const table = cancel(
    act(reviving({ guild: KARAMA }), 'choam', 'revive', fromTanks(8)),
    'guild',
    'karama.choam.revival',
  );
  expect(table.refusal('choam', 'revive', fromTanks(4)).rule).toBe('revival.limit');
  expect(act(table, 'choam', 'revive', fromTanks(3)).spice('choam')).toBe(3);
});
