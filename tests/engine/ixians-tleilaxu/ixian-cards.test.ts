import { expect, test } from 'vitest';
import { createGame } from '../../../src/headless.js';
import { Table } from '../../table.js';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  cancel,
  codes,
  hidden,
  HMS,
  KARAMA,
  optionsOf,
  shownTo,
  SISTERS,
  staged,
} from './scenes.js';

const dealt = (factions, options = {}) => new Table(createGame({ factions, seed: 3, ...options }));
const DECK = ['lasgun', 'kulon', 'amal', 'stunner', 'hajr', 'chaumas'];
const bidding = (players, staging = {}) => staged('bidding', players, { treacheryDeck: DECK, ...staging });
const buy = (table, seat, amount = 1) => act(table, seat, 'bid', { do: 'bid', amount });

test('ixians.setup, tleilaxu.setup: both start as printed, with Cyborgs even in the Basic game', () => {
  const table = dealt(['ixians', 'tleilaxu']);
  expect(table.forces('ixians')).toEqual({ [HMS]: { normal: 3, elite: 3 }, reserves: { normal: 10, elite: 4 } });
  expect(table.forces('tleilaxu')).toEqual({ reserves: { normal: 20 } });
  expect([table.spice('ixians'), table.spice('tleilaxu')]).toEqual([10, 5]);
});

test('card.ix-set.in-play: the deck comes with either faction, can be declined, and can be had without them', () => {
  const sizes = (factions, modules) => {
    const { treacheryDeck, spiceDeck, traitorDeck } = hidden(
      staged('storm', Object.fromEntries(factions.map((seat) => [seat, {}])), { modules }),
    );
    return [treacheryDeck.length, spiceDeck.length, traitorDeck.length];
  };
  expect(sizes(['tleilaxu', 'guild'], [])).toEqual([47, 22, 11]);
  expect(sizes(['ixians', 'guild'], ['no-ix-treachery'])).toEqual([33, 21, 10]);
  expect(sizes(['emperor', 'guild'], ['ix-treachery'])).toEqual([47, 22, 11]);
});

test('ixians.start-card.choose, ixians.start-card.deal: the Ixians keep one of the first cards, and the rest are dealt', () => {
  const table = dealt(['ixians', 'harkonnen', 'guild']).skipTo('ixians', 'start-card');
  const [one, two, three, next] = hidden(table).treacheryDeck;
  expect(optionsOf(table, 'ixians', 'start-card', 'card')!.toSorted()).toEqual([...new Set([one, two, three])].sort());
  expect(shownTo(table, 'guild')).not.toContain(`"${one}"`);
  expect(table.refusal('ixians', 'start-card', { card: next }).rule).toBe('ixians.start-card.choose');
  act(table, 'ixians', 'start-card', { card: two });
  expect(table.hand('ixians')).toEqual([two]);
  expect([table.secrets('harkonnen').hand[0], ...table.hand('guild')].sort()).toEqual([one, three].sort());
  expect(table.secrets('harkonnen').hand[1]).toBe(next);
  expect(table.log('ixians', 'cards/received')).toHaveLength(1);
});

test('ixians.order.setup: prediction, traitors, Face Dancers, forces, and then the card choice', () => {
  const table = dealt([SISTERS, 'fremen', 'ixians', 'tleilaxu']);
  const steps = new Set<string>();
  for (; table.view().phase === 'setup'; table.pass())
    steps.add(`${table.waiting[0].split(' ')[1]} ${table.secrets('tleilaxu').traitors.length}`);
  expect([...steps]).toEqual(['prediction 0', 'choose-traitor 0', 'place-fremen 3', 'start-card 3']);
});

test('skill.ix.start-card: the card is chosen before any skill is dealt', () => {
  const table = dealt(['ixians', 'guild'], { modules: ['leader-skills'] });
  expect([table.waiting, table.secrets('ixians').packs['leader-skills'].offer]).toEqual([['ixians start-card'], null]);
  expect(table.pass().waiting).toEqual(['ixians choose-skill']);
});

test('ixians.bidding.inspect, ixians.bidding.return: with a full hand they see one card more, and put one back', () => {
  for (const [end, place] of [
    ['top', 0],
    ['bottom', -1],
  ] as const) {
    const table = bidding({ ixians: { hand: ['shield', 'shield', 'snooper', 'snooper'] }, guild: {}, fremen: {} });
    expect(optionsOf(table, 'ixians', 'return-card', 'card')).toEqual(['amal', 'kulon', 'lasgun']);
    act(table, 'ixians', 'return-card', { card: 'lasgun', end });
    expect(hidden(table).treacheryDeck.at(place)).toBe('lasgun');
    expect(hidden(table).auctionRow.toSorted()).toEqual(['amal', 'kulon']);
    expect(codes(table, /^inspection/, 'guild')).toEqual([`inspection/${end}`]);
    expect(shownTo(table, 'guild')).not.toMatch(/lasgun|kulon/);
  }
});

test('ixians.bidding.inspect: with no row there is nothing to see', () => {
  const table = bidding({
    ixians: { hand: ['shield', 'shield', 'snooper', 'snooper'] },
    guild: { hand: ['shield', 'shield', 'snooper', 'snooper'] },
  });
  expect([askedUntilPause(table), hidden(table).treacheryDeck[0]]).toEqual([[], 'lasgun']);
});

test('ixians.bidding.return: without an extra card the row stays whole', () => {
  const table = staged('charity', { ixians: {}, guild: {} });
  table.game = structuredClone(table.game);
  hidden(table).removedCards.push(...hidden(table).treacheryDeck.splice(2));
  table.pass();
  expect([table.waiting, hidden(table).auctionRow.length]).toEqual([['ixians bid'], 2]);
  expect(table.log('ixians', 'inspection/seen')[0].facts.cards).toHaveLength(2);
});

test('ixians.bidding.shuffle: the order of the row differs from game to game', () => {
  const firsts = [1, 2, 3, 4, 5, 6].map(
    (seed) =>
      hidden(
        act(bidding({ ixians: {}, guild: {}, fremen: {} }, { seed }), 'ixians', 'return-card', {
          card: 'kulon',
          end: 'top',
        }),
      ).auctionRow[0],
  );
  expect(new Set(firsts).size).toBeGreaterThan(1);
});

test('ixians.technology.swap, ixians.technology.secret: once a phase, a card from a full hand goes up, and the Atreides see that one', () => {
  const table = bidding(
    { ixians: { hand: ['baliset', 'shield', 'snooper', 'snooper'] }, atreides: {}, guild: {} },
    ADVANCED,
  ).skipTo('ixians', 'swap-card');
  const [onBlock] = hidden(table).auctionRow;
  expect([table.secrets('ixians').seen, table.secrets('atreides').seen]).toEqual([{}, {}]);
  act(table, 'ixians', 'swap-card', { card: 'baliset' });
  expect(table.hand('ixians')).toContain(onBlock);
  expect(table.secrets('atreides').seen.auctionCard).toBe('baliset');
  expect(codes(table, /^technology/)).toEqual(['technology/swapped']);
  expect(shownTo(table, 'guild')).not.toContain('baliset');
  expect(askedUntilPause(buy(table, 'guild'))).not.toContain('ixians swap-card');
  expect(table.hand('guild')).toEqual(['baliset']);
  expect(askedUntilPause(bidding({ ixians: { hand: ['baliset'] }, guild: {} }))).not.toContain('ixians swap-card');
});

test('ixians.alliance.replace, ixians.alliance.limits: the ally pays, discards the card and draws, before any bonus card', () => {
  const table = buy(
    bidding({ harkonnen: {}, ixians: {}, guild: {} }, allied('harkonnen', 'ixians')),
    'harkonnen',
    3,
  ).skipTo('harkonnen', 'replace-card');
  const [[bought], [top, second]] = [table.hand('harkonnen'), hidden(table).treacheryDeck];
  act(table, 'harkonnen', 'replace-card', { replace: true });
  expect([table.secrets('harkonnen').hand, table.spice('harkonnen')]).toEqual([[top, second], 7]);
  expect(hidden(table).treacheryDiscards).toEqual([bought]);
  expect(shownTo(table, 'ixians')).not.toContain(`"${top}"`);
  expect(askedUntilPause(buy(table, 'ixians')).filter((each) => each.endsWith('replace-card'))).toEqual([]);
});

test('ixians.alliance.replace: a card taken with a Karama can be replaced too', () => {
  const table = act(bidding({ guild: KARAMA, ixians: {}, fremen: {} }, allied('guild', 'ixians')), 'guild', 'bid', {
    do: 'karama',
  });
  expect(table.waiting).toEqual(['guild replace-card']);
});

test('karama.ixians.inspect: the row is dealt as usual, unseen', () => {
  const table = cancel(bidding({ guild: KARAMA, ixians: {} }), 'guild', 'karama.ixians.inspect');
  expect([table.waiting, hidden(table).auctionRow]).toEqual([['guild bid'], ['lasgun', 'kulon']]);
  expect(shownTo(table, 'ixians')).not.toMatch(/lasgun|kulon/);
});

test('karama.ixians.technology: both cards stay, and the swap is used up', () => {
  const table = act(bidding({ guild: KARAMA, ixians: { hand: ['baliset'] } }, ADVANCED), 'ixians', 'swap-card', {
    card: 'baliset',
  });
  cancel(table, 'guild', 'karama.ixians.technology');
  expect(askedUntilPause(buy(table, 'guild'))).not.toContain('ixians swap-card');
  expect(table.hand('ixians')).toEqual(['baliset']);
});

test('karama.ixians.ally-replace: the ally keeps that card, and can replace the next', () => {
  const table = buy(bidding({ guild: {}, ixians: {}, fremen: KARAMA }, allied('guild', 'ixians')), 'guild');
  const hand = act(table, 'guild', 'replace-card', { replace: true }).hand('guild');
  expect(cancel(table, 'fremen', 'karama.ixians.ally-replace').hand('guild')).toEqual(hand);
  expect(askedUntilPause(buy(table, 'guild'))).toContain('guild replace-card');
});

test('ixians.order.bidding: inspection, swap, look, sale, income, replacement and bonus card come in that order', () => {
  const table = bidding(
    { harkonnen: {}, ixians: { hand: ['baliset'] }, atreides: {}, emperor: {} },
    { ...ADVANCED, ...allied('harkonnen', 'ixians') },
  );
  act(buy(act(table, 'ixians', 'swap-card', { card: 'baliset' }), 'harkonnen'), 'harkonnen', 'replace-card', {
    replace: true,
  });
  expect(
    codes(table, /^(inspection|technology|atreides|emperor|replace|harkonnen)\/|auction\/sold/, 'atreides'),
  ).toEqual([
    'inspection/bottom',
    'technology/swapped',
    'atreides/auction-card',
    'auction/sold',
    'emperor/income',
    'replace/replaced',
    'harkonnen/bonus',
    'atreides/auction-card',
  ]);
});
