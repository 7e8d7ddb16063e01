import { expect, test } from 'vitest';
import { discardsIn } from '../../../src/engine/learned/discards.js';
import type { FactionId } from '../../../src/headless.js';
import { at, atPhase, shipment, type Staging, type Table } from '../../table.js';
import { duel, FIELD, fight, type Player, seenBy } from './staging.js';

const factsOf = (table: Table, code: string) => table.log(undefined, code).map(({ facts }) => facts);

test('secrecy.public, secrecy.hand-size: a spectator sees forces, alliances, bids, prices and hand sizes', () => {
  const table = atPhase('bidding', {
    alliances: [['emperor', 'fremen']],
    factions: { guild: { spice: 9, spiceInFront: 2, tanks: { normal: 2 }, hand: ['kulon'] }, emperor: {}, fremen: {} },
  });
  expect(table.view().players).toMatchObject({
    guild: {
      forces: { ...at('reserves', 13), ...at('tanks', 2), ...at('tueks-sietch:5', 5) },
      spiceInFront: 2,
      handSize: 1,
    },
    emperor: { ally: 'fremen', handSize: 0 },
  });
  expect(table.play('guild', 'bid', { do: 'bid', amount: 3 }).view().auction!.top).toEqual({
    seat: 'guild',
    amount: 3,
  });
  table.skipTo('guild', 'revive').play('guild', 'revive', { forces: at('tanks', 2) });
  table.skipTo('guild', 'ship').play('guild', 'ship', shipment(4, FIELD));
  expect(table.view().players.guild.handSize).toBe(2);
  const prices = ['auction/sold', 'revival/forces', 'shipment/made'].map((code) => factsOf(table, code)[0].amount);
  expect(prices).toEqual([3, 2, 4]);
});

test('secrecy.public: revealed plans stay in the log, and what one seat was shown in its own', () => {
  const table = fight(duel({ hand: ['shield'] }), { defense: 'shield', dial: 2 });
  expect(table.view().fought).toEqual({ caid: 'pasty-mesa', 'master-bewt': 'pasty-mesa' });
  table.skipTo('emperor', 'bid').play('emperor', 'bid', { do: 'bid', amount: 1 });
  table.passUntil(() => table.view().turn === 5).reload();
  expect(factsOf(table, 'plan/revealed')[0].plan).toMatchObject({ leader: 'caid', defense: 'shield', dial: 2 });
  expect(table.log('emperor', 'cards/received')).toHaveLength(1);
});

test('secrecy.private: not even an ally sees spice, cards or traitors', () => {
  const holding = (guild: Player) =>
    atPhase('shipment', { alliances: [['guild', 'emperor']], factions: { guild, emperor: {}, fremen: {} } });
  const one = holding({ spice: 3, hand: ['lasgun'], traitors: ['caid'] }).finishPhase('mentat');
  const other = holding({ spice: 12, hand: ['kulon'], traitors: ['stilgar'] }).finishPhase('mentat');
  for (const seat of ['emperor', 'fremen', undefined] as const) expect(seenBy(one, seat)).toEqual(seenBy(other, seat));
  expect(one.secrets('guild')).toMatchObject({ spice: 3, hand: ['lasgun'], traitors: ['caid'] });
});

test('secrecy.decks: the decks, the row and the storm card show only to those with an advantage', () => {
  const [one, other] = [1, 3].map((seed) =>
    atPhase('storm', {
      seed,
      rules: 'advanced',
      stormCard: 2,
      spiceDeck: ['old-gap', 'great-flat'],
      factions: { guild: {}, atreides: {}, fremen: {} },
    }).skipTo('guild', 'bid'),
  );
  for (const secret of ['stormCard', 'auctionRow', 'spiceDeck', 'traitorDeck'] as const)
    expect(one.game.position.state.hidden[secret]).not.toEqual(other.game.position.state.hidden[secret]);
  for (const seat of ['guild', undefined] as const) expect(seenBy(one, seat)).toEqual(seenBy(other, seat));
});

test('secrecy.discards: each discard is logged for all, but the pile is not in view', () => {
  const table = fight(duel({ hand: ['kulon'] }, { hand: ['snooper'] }), { weapon: 'kulon' }, { defense: 'snooper' });
  table.play('emperor', 'battle-cards', { discard: ['kulon'] });
  expect(factsOf(table, 'battle/discarded').map(({ cards }) => cards)).toEqual([['snooper'], ['kulon']]);
  const { log: _, learned, ...rest } = table.view('guild');
  expect(discardsIn(learned)).toEqual(['snooper', 'kulon']);
  expect(JSON.stringify(rest)).not.toContain('kulon');
});

const allied = (phase: Staging['phase'], buyer: FactionId, ally: FactionId, payee: FactionId) =>
  atPhase(phase, {
    alliances: [[buyer, ally]],
    factions: { [buyer]: {}, [ally]: {}, [payee]: {}, fremen: { hand: ['karama'] } },
  });

test.each<[FactionId, FactionId]>([
  ['harkonnen', 'guild'],
  ['harkonnen', 'emperor'],
  ['emperor', 'harkonnen'],
])('secrecy.pledge: others cannot tell how %s and %s split a card’s price', (buyer, ally) => {
  const [alone, ...helped] = [0, 1, 4].map((allyPays) => {
    const table = allied('bidding', buyer, ally, 'emperor').skipTo(buyer, 'bid');
    if (allyPays > 0) table.play(ally, 'pledge', { amount: allyPays });
    return table.play(buyer, 'bid', { do: 'bid', amount: 4, allyPays }).finishPhase();
  });
  for (const table of helped) expect(seenBy(table, 'fremen')).toEqual(seenBy(alone, 'fremen'));
  expect(seenBy(helped[0], ally).log).not.toEqual(seenBy(alone, ally).log);
});

test.each<[FactionId, FactionId, string]>([
  ['harkonnen', 'emperor', 'reserves'],
  ['harkonnen', 'guild', 'reserves'],
  ['harkonnen', 'guild', 'carthag:11'],
  ['guild', 'harkonnen', 'reserves'],
  ['guild', 'harkonnen', 'tueks-sietch:5'],
])('secrecy.pledge: others cannot tell how %s and %s split a shipment from %s', (buyer, ally, from) => {
  const count = [buyer, ally].includes('guild') ? 4 : 2;
  const [alone, ...helped] = [0, 1, 4].map((allyPays) => {
    const table = allied('shipment', buyer, ally, 'guild').skipTo(buyer, 'ship');
    if (allyPays > 0) table.play(ally, 'pledge', { amount: allyPays });
    return table.play(buyer, 'ship', { forces: at(from, count), to: FIELD, allyPays }).finishPhase();
  });
  for (const table of helped) expect(seenBy(table, 'fremen')).toEqual(seenBy(alone, 'fremen'));
});

test('secrecy.game-end: when the game is over, everyone sees everything', () => {
  const factions = { guild: { hand: ['lasgun'], traitors: ['caid'] }, emperor: {} };
  const table = atPhase('bidding', { turn: 10, factions }).play('guild', 'bid', { do: 'bid', amount: 1 });
  expect(table.finishPhase('collection').view()).toMatchObject({ hidden: null, result: null });
  expect([table.view().secrets, factsOf(table, 'cards/received')]).toEqual([{}, []]);
  expect(table.pass().view().secrets.guild).toMatchObject({ spice: 4, traitors: ['caid'] });
  expect(table.view().hidden).toEqual(table.game.position.state.hidden);
  expect(factsOf(table, 'cards/received')).toHaveLength(1);
});
