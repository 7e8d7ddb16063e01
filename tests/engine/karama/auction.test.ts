import { expect, test } from 'vitest';
import { atPhase, type Staging } from '../../table.js';
import { cancel, decline, declared, KARAMA, offered, statesReached } from './windows.js';

const SISTERS = 'bene-gesserit';
const bid = (amount: number) => ({ do: 'bid', amount });

const auction = (factions: Staging['factions'], staging: Staging = {}) =>
  atPhase('bidding', { treacheryDeck: ['lasgun', 'shield', 'snooper', 'stunner'], factions, ...staging });

test('karama.buy, karama.uses: on its holder’s turn a Karama takes the card at once, and nobody pays', () => {
  const table = auction({ fremen: {}, guild: KARAMA, emperor: {} }).play('fremen', 'bid', bid(3));
  table.play('guild', 'bid', { do: 'karama' });
  expect(table.hand('guild')).toEqual(['lasgun']);
  expect([table.spice('fremen'), table.spice('guild'), table.spice('emperor')]).toEqual([3, 5, 10]);
  expect(table.game.position.state.hidden.treacheryDiscards).toEqual(['karama']);
  expect(table.view().auction?.number).toBe(2);
});

test('karama.buy: the winner may play one in place of paying, or keep it and pay', () => {
  const won = () => auction({ guild: KARAMA, emperor: {} }).play('guild', 'bid', bid(4)).pass();
  const free = won().play('guild', 'pay-with-karama');
  expect([free.hand('guild'), free.spice('guild'), free.spice('emperor')]).toEqual([['lasgun'], 5, 10]);
  const paid = decline(decline(won(), 'guild', 'pay-with-karama'), 'guild');
  expect([paid.hand('guild'), paid.spice('guild'), paid.spice('emperor')]).toEqual([['karama', 'lasgun'], 1, 14]);
});

test('karama.uses: no other card will do', () => {
  const table = auction({ guild: { hand: ['kulon'] }, emperor: {} }, { rules: 'advanced' });
  for (const card of ['karama', 'kulon'])
    expect(table.refusal('guild', 'bid', { do: 'karama', card }).rule).toBe('karama.uses');
});

test('karama.buy-limit: not with a full hand, and not for an ally', () => {
  const full = auction({ guild: { hand: ['karama', 'kulon', 'baliset', 'hajr'] }, emperor: {}, fremen: {} });
  expect(full.waiting).toEqual(['emperor bid']);
  expect(full.play('emperor', 'bid', bid(1)).waiting).toEqual(['fremen bid']);
  const allied = auction({ guild: {}, fremen: KARAMA, harkonnen: {} }, { alliances: [['guild', 'fremen']] });
  allied.play('guild', 'bid', bid(2)).pass().pass();
  expect([allied.hand('guild'), allied.spice('guild'), allied.hand('fremen')]).toEqual([['lasgun'], 3, ['karama']]);
});

test('karama.overbid: up to 100, unseen, and whoever is outbid keeps the card', () => {
  const table = auction({ guild: KARAMA, emperor: {} });
  expect(table.refusal('guild', 'bid', bid(101)).rule).toBe('karama.overbid');
  expect(table.quote('guild', 'bid', bid(100)).ok).toBe(true);
  const rich = auction({ guild: { hand: ['kulon'], spice: 8 }, emperor: {} }).play('guild', 'bid', bid(8));
  expect(table.play('guild', 'bid', bid(8)).view('emperor')).toEqual(rich.view('emperor'));
  expect(table.refusal('emperor', 'bid', bid(11)).rule).toBe('bidding.funds');
  expect(table.play('emperor', 'bid', bid(9)).pass().hand('guild')).toEqual(['karama']);
});

test('karama.overbid: the winner must play it, whatever standing pass they have set', () => {
  const table = auction({ guild: KARAMA, atreides: {} }).play('guild', 'karama', { reply: 'pass-phase' });
  table.play('guild', 'bid', bid(50)).pass();
  expect(table.refusal('guild', 'pay-with-karama', { reply: 'pass' }).rule).toBe('karama.overbid');
  expect([table.pass().hand('guild'), table.spice('guild')]).toEqual([['lasgun'], 5]);
});

test('karama.overbid: while the bid is the top one, its Karama can be played for nothing else', () => {
  const gift = (hand: string[]) =>
    auction({ guild: { hand }, emperor: {}, fremen: {} }, { alliances: [['emperor', 'fremen']] })
      .play('guild', 'bid', bid(6))
      .play('emperor', 'gift', { amount: 1 });
  const table = gift(['karama']);
  expect(offered(table, 'guild')).toEqual([]);
  table.play('emperor', 'bid', bid(7)).play('emperor', 'gift', { amount: 1 });
  expect(offered(table, 'guild')).toEqual(['karama.emperor-gift']);
  expect(offered(gift(['karama', 'karama']), 'guild')).toEqual(['karama.emperor-gift']);
});

test('karama.unfunded: a winner robbed of the Karama owes nothing, and the same card starts afresh', () => {
  const table = auction(
    { emperor: {}, guild: KARAMA, harkonnen: { hand: ['karama', 'kulon'] } },
    { rules: 'advanced' },
  );
  table.play('emperor', 'bid', bid(2)).play('guild', 'bid', bid(20));
  table.play('harkonnen', 'exchange-cards', { with: 'guild', count: 1 });
  table.play('harkonnen', 'give-back', { cards: ['kulon'] }).pass();
  expect(statesReached(() => table.pass())).toContain('turn.bidding.unfunded');
  expect([table.waiting, table.spice('guild'), table.spice('emperor')]).toEqual([['emperor bid'], 5, 10]);
  expect(table.play('emperor', 'bid', bid(1)).pass().pass().hand('emperor')).toEqual(['lasgun']);
});

test('karama.unfunded: after a cancelled worthless card, another must be played if there is one', () => {
  const cancelled = (hand: string[]) => {
    const table = auction({ [SISTERS]: { hand }, guild: KARAMA }, { rules: 'advanced' });
    table.play(SISTERS, 'bid', bid(20)).pass().play(SISTERS, 'pay-with-karama', { card: 'kulon' });
    return cancel(table, 'guild', 'karama.worthless');
  };
  const broke = cancelled(['kulon']);
  expect([broke.waiting, broke.hand(SISTERS)]).toEqual([[`${SISTERS} bid`], []]);
  expect(broke.view().auction).toMatchObject({ number: 1, top: null });
  expect(cancelled(['kulon', 'baliset']).pass().hand(SISTERS)).toEqual(['lasgun']);
});

test('karama.atreides-bidding, karama.one-use: they do not see that card, may bid on it, and see the next', () => {
  const table = auction({ atreides: {}, guild: KARAMA });
  expect(JSON.stringify(table.view('atreides'))).not.toContain('lasgun');
  cancel(table, 'guild', 'karama.atreides-bidding');
  expect(JSON.stringify(table.view('atreides'))).not.toContain('lasgun');
  table.play('atreides', 'bid', bid(1)).pass();
  expect([table.hand('atreides'), table.secrets('atreides').seen.auctionCard]).toEqual([['lasgun'], 'shield']);
});

test('karama.emperor-income: the buyer pays in full, to the bank, for that card only', () => {
  const table = auction({ fremen: {}, guild: KARAMA, emperor: {} }).play('fremen', 'bid', bid(3)).pass().pass();
  expect([table.spice('fremen'), table.spice('emperor')]).toEqual([0, 10]);
  cancel(table, 'guild', 'karama.emperor-income');
  expect([table.spice('fremen'), table.hand('fremen'), table.spice('emperor')]).toEqual([0, ['lasgun'], 10]);
  expect(table.play('guild', 'bid', bid(2)).pass().pass().spice('emperor')).toBe(12);
});

test('karama.bonus-card: the Harkonnen get only the card bought, and the next sale gives an extra one', () => {
  const table = auction({ harkonnen: {}, guild: KARAMA }).play('harkonnen', 'bid', bid(1)).pass();
  expect(cancel(table, 'guild', 'karama.bonus-card').hand('harkonnen')).toEqual(['lasgun']);
  expect(table.pass().play('harkonnen', 'bid', bid(1)).pass().hand('harkonnen')).toEqual([
    'lasgun',
    'shield',
    'snooper',
  ]);
});

test('karama.emperor-gift: no spice changes hands, and he can give again only in the next phase', () => {
  const table = auction({ emperor: {}, fremen: {}, guild: KARAMA }, { alliances: [['emperor', 'fremen']] });
  cancel(table.play('emperor', 'gift', { amount: 4 }), 'guild', 'karama.emperor-gift');
  expect([table.spice('emperor'), table.spice('fremen')]).toEqual([10, 3]);
  expect(table.quote('emperor', 'bid', bid(10)).ok).toBe(true);
  expect(table.finishPhase().has('emperor', 'gift')).toBe(false);
  expect(table.pass().play('emperor', 'gift', { amount: 4 }).spice('fremen')).toBe(7);
});

test('karama.immune: a pledge and a real Karama cannot be cancelled', () => {
  const table = auction({ guild: KARAMA, fremen: {}, harkonnen: KARAMA }, { alliances: [['guild', 'fremen']] });
  table.play('fremen', 'pledge', { amount: 2 }).play('guild', 'bid', { do: 'karama' });
  expect([table.hand('guild'), declared(table)]).toEqual([['lasgun'], []]);
});
