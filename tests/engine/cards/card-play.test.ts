import { expect, test } from 'vitest';
import { createGame, prompts } from '../../../src/headless.js';
import { at, atPhase, Table } from '../../table.js';
import { battle } from '../karama/windows.js';

const GHOLA = { hand: ['tleilaxu-ghola'], tanks: { normal: 3 } };
const one = { forces: at('tanks', 1) };

test('card.play: a card is played openly from its holder’s own hand, and discarded', () => {
  const table = atPhase('bidding', {
    factions: { emperor: GHOLA, guild: { tanks: { normal: 3 }, hand: ['shield'] }, fremen: {} },
    alliances: [['emperor', 'guild']],
  });
  expect(table.has('guild', 'tleilaxu-ghola')).toBe(false);
  table.play('emperor', 'tleilaxu-ghola', one);
  expect(table.log(undefined, 'cards/played')).toMatchObject([{ facts: { seat: 'emperor', card: 'tleilaxu-ghola' } }]);
  expect(table.hand('emperor')).toEqual([]);
  expect(table.game.position.state.hidden.treacheryDiscards).toEqual(['tleilaxu-ghola']);
});

test('card.play: a card with no use at the moment cannot be played, given away or traded', () => {
  const kindsWith = (hand: string[]) =>
    prompts(atPhase('bidding', { factions: { emperor: { hand }, guild: {} } }).game, 'emperor').map(({ kind }) => kind);
  expect(kindsWith(['tleilaxu-ghola', 'hajr', 'weather-control'])).toEqual(kindsWith([]));
  const table = atPhase('bidding', { factions: { emperor: { hand: ['shield'] }, guild: {} } });
  expect(table.refusal('emperor', 'bribe', { to: 'guild', amount: 1, card: 'shield' }).rule).toBe('play.actions');
});

test('card.any-time: a card interrupts another player’s turn, which resumes where it was', () => {
  const table = atPhase('bidding', { factions: { guild: {}, emperor: GHOLA } });
  const { id } = table.prompt('guild', 'bid');
  table.play('emperor', 'tleilaxu-ghola', one);
  expect(table.waiting).toEqual(['guild bid']);
  expect(table.prompt('guild', 'bid').id).toBe(id);
});

test('card.any-time: not from the reveal of the plans to the end of the battle', () => {
  const table = battle({ emperor: { hand: ['shield'] }, guild: GHOLA });
  table.play('emperor', 'battle-plan', { leader: 'caid', dial: 1, defense: 'shield' });
  expect(table.has('guild', 'tleilaxu-ghola')).toBe(true);
  table.play('guild', 'battle-plan', { leader: 'guild-rep', dial: 0 });
  expect(table.waiting).toEqual(['emperor battle-cards']);
  expect(table.has('guild', 'tleilaxu-ghola')).toBe(false);
  expect(table.pass().has('guild', 'tleilaxu-ghola')).toBe(true);
});

test('card.any-time: not while another card is being resolved', () => {
  const table = atPhase('bidding', { factions: { guild: { hand: ['truthtrance'] }, emperor: GHOLA } });
  table.play('guild', 'truthtrance', { of: 'emperor', text: 'Are we friends?' });
  expect(table.has('emperor', 'tleilaxu-ghola')).toBe(false);
  expect(table.pass().pass().has('emperor', 'tleilaxu-ghola')).toBe(true);
});

test('card.any-time: nothing that waits for any time is offered in setup', () => {
  const table = new Table(createGame({ seed: 1, factions: ['emperor', 'guild'] }));
  expect([table.view().phase, table.has('emperor', 'bribe')]).toEqual(['setup', false]);
  expect(table.skipTo('emperor', 'storm-dial').has('emperor', 'bribe')).toBe(true);
});

test('card.priority: holders are asked at once, in storm order, and the first card played takes effect', () => {
  const factions = { atreides: {}, emperor: { hand: ['karama'] }, guild: { hand: ['karama'] } };
  expect(atPhase('bidding', { factions }).waiting).toEqual(['emperor karama', 'guild karama']);
  const table = atPhase('bidding', { factions, storm: 9 });
  expect(table.waiting).toEqual(['guild karama', 'emperor karama']);
  table.play('guild', 'karama');
  expect([table.has('emperor', 'karama'), table.hand('emperor')]).toEqual([false, ['karama']]);
});
