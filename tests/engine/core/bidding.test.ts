import { expect, test } from 'vitest';
import { wholeDeck } from '../../../src/engine/cards/faces.js';
import { at, atPhase, type Staging, type Table } from '../../table.js';
import { askedInPhase, codesAmong, duel, fight, FULL_HAND } from './staging.js';

const ROW = ['lasgun', 'stunner', 'chaumas', 'crysknife'];
const bid = (amount: number) => ({ do: 'bid', amount });
const hidden = (table: Table) => table.game.position.state.hidden;

const auction = (staging: Staging = {}) =>
  atPhase('bidding', {
    treacheryDeck: ROW,
    ...staging,
    factions: { guild: {}, fremen: {}, 'bene-gesserit': {}, ...staging.factions },
  });

test('bidding.hand-limit, bidding.deal: a full hand gets no card dealt, no bid and no way to make room', () => {
  const table = auction({ factions: { guild: { hand: FULL_HAND }, fremen: { hand: ['shield', 'shield', 'shield'] } } });
  expect(hidden(table).auctionRow).toEqual(['lasgun', 'stunner']);
  table.play('fremen', 'bid', bid(1)).pass();
  expect(table.hand('fremen')).toContain('lasgun');
  expect(table.waiting).toEqual(['bene-gesserit bid']);
  expect(askedInPhase(table.play('bene-gesserit', 'bid', bid(1)))).toEqual([]);
  expect(table.hand('bene-gesserit')).toEqual(['stunner']);
  expect(table.hand('guild')).toEqual(FULL_HAND.toSorted());
});

test('bidding.deal: with every hand full the phase is over', () => {
  const shields = Array<string>(4).fill('shield');
  const table = atPhase('bidding', { factions: { guild: { hand: FULL_HAND }, fremen: { hand: shields } } });
  expect(askedInPhase(table)).toEqual([]);
});

test('bidding.opener: the opening passes round the table, whoever wins', () => {
  const table = auction({ storm: 3 });
  expect(table.waiting).toEqual(['fremen bid']);
  table.pass().pass().play('guild', 'bid', bid(1)).pass().pass();
  expect(table.waiting).toEqual(['bene-gesserit bid']);
  table.play('bene-gesserit', 'bid', bid(1)).pass().pass();
  expect(table.waiting).toEqual(['guild bid']);
});

test('bidding.bid: a bid is a whole number above the top bid, made in turn and for good', () => {
  const table = auction();
  expect(table.has('fremen', 'bid')).toBe(false);
  expect(table.refusal('guild', 'bid', bid(0)).rule).toBe('bidding.bid');
  expect(table.refusal('guild', 'bid', bid(1.5)).code).toBe('action/malformed');
  table.play('guild', 'bid', bid(2));
  expect(table.has('guild', 'bid')).toBe(false);
  expect(table.refusal('fremen', 'bid', bid(2)).rule).toBe('bidding.bid');
  expect(table.play('fremen', 'bid', bid(3)).waiting).toEqual(['bene-gesserit bid']);
});

test('bidding.pass, bidding.win: a player who passed bids again, and alone pays for a card that nobody sees', () => {
  const table = auction().pass().play('fremen', 'bid', bid(2)).pass().play('guild', 'bid', bid(3)).pass();
  expect(table.hand('guild')).toEqual([]);
  expect(table.pass().hand('guild')).toEqual(['lasgun']);
  expect([table.spice('guild'), table.spice('fremen'), table.spice('bene-gesserit')]).toEqual([2, 3, 5]);
  expect(JSON.stringify(table.view('fremen'))).not.toContain('lasgun');
});

test('bidding.funds: a bid needs own spice, which is tied up until it is outbid', () => {
  const table = auction({ factions: { guild: { spice: 2, spiceInFront: 9 } } });
  const bribe = { to: 'fremen', amount: 1 };
  expect(table.refusal('guild', 'bid', bid(3)).rule).toBe('bidding.funds');
  expect(table.play('guild', 'bid', bid(2)).refusal('guild', 'bribe', bribe).rule).toBe('play.spending');
  expect(table.play('fremen', 'bid', bid(3)).quote('guild', 'bribe', bribe).ok).toBe(true);
});

test('bidding.settle: payment, the card, the Emperor’s income, and then the Harkonnen bonus', () => {
  const table = atPhase('bidding', {
    treacheryDeck: ROW,
    factions: { harkonnen: {}, emperor: {}, guild: { hand: ['karama'] } },
  });
  const standing = () => [table.spice('harkonnen'), table.spice('emperor'), table.hand('harkonnen')];
  table.play('harkonnen', 'bid', bid(4)).skipTo('guild', 'karama');
  expect(standing()).toEqual([6, 10, ['lasgun']]);
  table.pass();
  expect(standing()).toEqual([6, 14, ['lasgun']]);
  table.pass();
  expect(standing()).toEqual([6, 14, ['crysknife', 'lasgun']]);
});

test('bidding.all-pass: the unsold row goes back on the deck in order, and the phase ends', () => {
  const table = auction().play('guild', 'bid', bid(1)).pass().pass();
  expect(askedInPhase(table)).toEqual(['fremen bid', 'bene-gesserit bid', 'guild bid']);
  expect(hidden(table).treacheryDeck.slice(0, 3)).toEqual(ROW.slice(1));
});

/** Takes all but the top cards of the deck out of the game, since a position cannot stage a short deck. */
function thinDeck(table: Table, left: number) {
  table.game = structuredClone(table.game);
  const { treacheryDeck, removedCards } = hidden(table);
  removedCards.push(...treacheryDeck.splice(left));
  return table.skipTo('guild', 'bid');
}

test('bidding.reshuffle: an empty deck is made anew from the discards', () => {
  const table = duel({}, { hand: ['kulon'], forces: at('pasty-mesa:6', 1) }, { treacheryDeck: ['lasgun'] });
  thinDeck(fight(table, {}, { weapon: 'kulon' }), 1);
  expect(hidden(table)).toMatchObject({ auctionRow: ['lasgun', 'kulon'], treacheryDiscards: [] });
  expect(codesAmong(table, ['cards/reshuffled'])).toHaveLength(1);
});

test('bidding.reshuffle: with no discards either, no card is drawn', () => {
  const table = thinDeck(atPhase('charity', { factions: { guild: {}, emperor: {} } }), 1);
  expect(table.view().auction!.dealt).toBe(1);
  expect(hidden(table).removedCards).toHaveLength(wholeDeck({ modules: [], factions: [] }).length - 1);
});
