// What a window tells those whom it asks, and what it bars meanwhile.
import { expect, test } from 'vitest';
import { atPhase, shipment } from '../../table.js';
import { battle, cancel, KARAMA, move, statesReached } from '../karama/windows.js';

const ADVANCED = { rules: 'advanced' } as const;

test('guild.karama: the Guild is told who ships what, where and for how much, and what a stop would do', () => {
  const table = atPhase('shipment', { ...ADVANCED, factions: { emperor: {}, guild: KARAMA } });
  table.play('guild', 'guild-timing', { when: 'wait' }).play('emperor', 'ship', shipment(3, 'arrakeen:10'));
  const { facts, notes } = table.prompt('guild', 'guild-stop');
  const declared = { seat: 'emperor', forces: { normal: 3 }, from: 'reserves', to: 'arrakeen:10', amount: 3 };
  expect(facts.other).toBe('emperor');
  expect(notes).toMatchObject(['declared', 'effect'].map((key) => ({ code: `guild-stop/${key}`, facts: declared })));
});

test('karama.window, karama.uses: the question names the advantage, and the log the card and what it cancelled', () => {
  const table = atPhase('bidding', { factions: { atreides: {}, guild: KARAMA } });
  const term = 'advantage/karama.atreides-bidding';
  expect(table.prompt('guild', 'karama').facts).toMatchObject({ other: 'atreides', term });
  cancel(table, 'guild', 'karama.atreides-bidding');
  expect(table.log(undefined, 'karama/played')[0].facts).toEqual({
    seat: 'guild',
    card: 'karama',
    term: 'karama/cancel',
  });
  expect(table.log(undefined, 'karama/cancelled')[0].facts).toEqual({ seat: 'atreides', term });
});

test('karama.battle-window: a window of several advantages names none in its title', () => {
  const elites = { forces: { 'habbanya-sietch:17': { elite: 2 } } };
  const table = battle({ fremen: elites, harkonnen: {}, guild: KARAMA }, ADVANCED).skipTo('guild', 'karama');
  expect(table.prompt('guild', 'karama').facts.term).toBe('advantage/several');
});

test('card.any-time: no other card is played while a worthless card waits to count as a Karama', () => {
  const factions = { atreides: {}, 'bene-gesserit': { hand: ['kulon'] }, guild: { hand: ['karama', 'truthtrance'] } };
  const table = atPhase('bidding', { ...ADVANCED, factions });
  expect(table.has('guild', 'truthtrance')).toBe(true);
  table.play('bene-gesserit', 'karama', { card: 'kulon' });
  expect([table.has('guild', 'karama'), table.has('guild', 'truthtrance')]).toEqual([true, false]);
});

test('karama.window-closes: replies are kept while any window is open, and no longer', () => {
  const factions = { atreides: {}, guild: KARAMA, 'bene-gesserit': { hand: ['kulon'] }, emperor: KARAMA };
  const table = atPhase('bidding', { ...ADVANCED, factions });
  table.play('guild', 'karama', { reply: 'pass' });
  expect(table.secrets('guild').replied).toHaveLength(1);
  expect(table.skipTo('atreides', 'bid').secrets('guild').replied).toEqual([]);
});

test('secrecy.private: no window opens that public facts show to be for nobody', () => {
  const windows = (hand: string[]) => {
    const table = atPhase('shipment', { factions: { harkonnen: { hand }, emperor: {} } }).pass();
    return statesReached(() => table.play('harkonnen', 'move', move('carthag:11', 1, 'tsimpo:11'))).filter((state) =>
      state.startsWith('interrupt.window'),
    );
  };
  expect(windows([])).toEqual([]);
  expect(windows(['kulon'])).not.toEqual([]);
});
