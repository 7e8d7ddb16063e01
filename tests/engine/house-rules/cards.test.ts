import { expect, test } from 'vitest';
import { factionOn } from '../../../src/engine/leaders/discs.js';
import { at, atPhase } from '../../table.js';
import { dealt, told, under } from './helpers.js';

const fighting = (more = {}) => ({ emperor: { spice: 0, forces: at('carthag:11', 4), ...more }, harkonnen: {} });

test('house.fremen-ally-support: the ally dials in full with no spice, until a Karama', () => {
  const staging = (hand) => ({
    rules: 'advanced',
    alliances: [['emperor', 'fremen']],
    factions: { ...fighting(), harkonnen: { hand }, fremen: {} },
  });
  const plan = { leader: 'bashar', dial: 4 };
  expect(atPhase('battle', staging([])).refusal('emperor', 'battle-plan', plan).rule).toBe('battle.advanced-dial');
  const table = under('fremen-ally-support', 'battle', staging([]));
  expect(table.quote('emperor', 'battle-plan', plan)).toMatchObject({ ok: true, cost: 0 });
  expect(table.refusal('harkonnen', 'battle-plan', { leader: 'feyd-rautha', dial: 10 }).rule).toBe(
    'battle.advanced-dial',
  );
  const cancelled = under('fremen-ally-support', 'battle', staging(['karama'])).play('harkonnen', 'karama');
  expect(cancelled.skipTo('emperor', 'battle-plan').refusal('emperor', 'battle-plan', plan).rule).toBe(
    'battle.advanced-dial',
  );
});

test('house.leaderless-battles: a side may field nobody, and then plays no card', () => {
  const factions = fighting({ hand: ['stunner'] });
  expect(atPhase('battle', { factions }).refusal('emperor', 'battle-plan', { dial: 1 }).rule).toBe('battle.leader');
  const table = under('leaderless-battles', 'battle', { factions });
  const { options } = table.prompt('emperor', 'battle-plan').form().fields[0];
  expect([options.length, options.at(-1)]).toEqual([6, null]);
  expect(table.refusal('emperor', 'battle-plan', { dial: 1, weapon: 'stunner' }).rule).toBe('battle.no-leader');
  table.play('emperor', 'battle-plan', { dial: 4 }).play('harkonnen', 'battle-plan', { leader: 'umman-kudu', dial: 0 });
  expect(told(table.finishPhase(), 'leaderless-battles').map(({ facts }) => facts.seat)).toEqual(['emperor']);
  expect(table.forces('harkonnen').tanks).toEqual({ normal: 10 });
});

test('house.leaderless-battles: it is no escape from the Voice', () => {
  const factions = {
    emperor: fighting({ hand: ['stunner'] }).emperor,
    'bene-gesserit': { forces: at('carthag:11', 2) },
  };
  const table = under('leaderless-battles', 'battle', { factions });
  table.play('bene-gesserit', 'voice', { order: 'must', kind: 'projectile-weapon' });
  expect(table.refusal('emperor', 'battle-plan', { dial: 1 }).rule).toBe('bene-gesserit.voice-must');
});

test('house.full-phase-karama: one Karama blinds the Atreides for every card of this phase, and of no other', () => {
  const factions = { guild: { hand: ['karama'] }, atreides: {}, fremen: {} };
  const second = (table) =>
    table
      .play('guild', 'karama')
      .play('guild', 'bid', { do: 'bid', amount: 1 })
      .passUntil(() => table.view().auction.number === 2);
  expect(second(atPhase('bidding', { factions })).secrets('atreides').seen.auctionCard).toBeDefined();
  const table = second(under('full-phase-karama', 'bidding', { factions })).reload();
  expect(table.secrets('atreides').seen.auctionCard).toBeUndefined();
  expect(told(table, 'full-phase-karama')).toHaveLength(2);
  table.passUntil(() => table.view().turn === 3 && table.has('atreides', 'bid'));
  expect(table.secrets('atreides').seen.auctionCard).toBeDefined();
});

test('house.full-phase-karama: later prices are quoted to the bank, and go there', () => {
  const table = under('full-phase-karama', 'bidding', {
    factions: { guild: { hand: ['karama'] }, emperor: {}, fremen: {} },
    treacheryDeck: ['shield', 'snooper'],
  });
  table.play('guild', 'bid', { do: 'bid', amount: 1 }).skipTo('guild', 'karama').play('guild', 'karama');
  table.skipTo('fremen', 'bid');
  expect(table.quote('fremen', 'bid', { do: 'bid', amount: 2 }).legs).toMatchObject([{ to: 'bank' }]);
  expect(table.play('fremen', 'bid', { do: 'bid', amount: 2 }).finishPhase().spice('emperor')).toBe(10);
});

test('house.full-phase-karama: a cancelled Voice is not offered in the next battle', () => {
  const forces = { ...at('carthag:11', 2), ...at('arrakeen:10', 2) };
  const factions = { 'bene-gesserit': { forces }, emperor: { forces, hand: ['karama'] } };
  const next = (table) => {
    table.pass().play('bene-gesserit', 'voice', { order: 'must', kind: 'lasgun' }).play('emperor', 'karama');
    const { territory } = table.view().battle;
    return table.passUntil(() => table.view().battle.territory !== territory).has('bene-gesserit', 'voice');
  };
  expect([next(atPhase('battle', { factions })), next(under('full-phase-karama', 'battle', { factions }))]).toEqual([
    true,
    false,
  ]);
});

test('house.extra-karama: the deck has five, and one more cannot be staged', () => {
  const hands = (last) => ({ factions: { harkonnen: { hand: Array(5).fill('karama') }, guild: { hand: last } } });
  const table = under('extra-karama', 'shipment', hands([])).reload();
  expect([table.hand('harkonnen').length, table.game.position.state.hidden.treacheryDeck.length]).toEqual([5, 31]);
  expect(() => under('extra-karama', 'shipment', hands(['karama']))).toThrow('no further "karama"');
});

test('house.harkonnen-mulligan: they draw anew while two are their own, and are asked whatever they hold', () => {
  const own = (table) =>
    table.secrets('harkonnen').traitors.filter((leader) => factionOn(leader) === 'harkonnen').length;
  let redrawn = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const table = dealt({ factions: ['harkonnen', 'atreides', 'guild'], houseRules: ['harkonnen-mulligan'], seed });
    for (; own(table) >= 2; redrawn++) table.play('harkonnen', 'mulligan', { cards: 'redraw' }).reload();
    expect(table.waiting).toEqual(['harkonnen mulligan']);
    expect(table.refusal('harkonnen', 'mulligan', { cards: 'redraw' }).rule).toBe('house.harkonnen-mulligan');
    const kept = table.secrets('harkonnen').traitors;
    table.play('harkonnen', 'mulligan', { cards: 'keep' });
    expect([table.secrets('harkonnen').traitors, table.waiting.length]).toEqual([kept, 2]);
    expect(table.secrets('guild').otherTraitors.filter((leader) => !kept.includes(leader))).toHaveLength(4);
  }
  expect(redrawn).toBeGreaterThan(5);
});
