import { expect, test } from 'vitest';
import type { FactionId } from '../../../src/headless.js';
import { at, atPhase, type Staging, type Table } from '../../table.js';
import { askedInPhase } from './staging.js';

const nexus = (staging: Staging = {}) =>
  atPhase('blow', {
    lastBlows: ['red-chasm'],
    spiceDeck: ['worm', 'old-gap', 'great-flat'],
    factions: { atreides: {}, emperor: {}, guild: {}, harkonnen: {} },
    ...staging,
  });

const ally = (table: Table, one: FactionId, other: FactionId) =>
  table.play(one, 'nexus', { do: 'offer', with: other }).play(other, 'nexus', { do: 'accept', with: one });

const allies = (table: Table) => Object.values(table.view().players).map((player) => player.ally);

test('nexus.when: there is no Nexus without a worm', () => {
  expect(askedInPhase(nexus({ spiceDeck: ['old-gap'] }))).toEqual([]);
});

test('nexus.when: two players have worms and rides, but no Nexus', () => {
  const forces = at('red-chasm:7', 2);
  const table = nexus({ factions: { emperor: { forces }, fremen: { forces } } });
  expect(askedInPhase(table)).toEqual(['fremen ride']);
  expect(table.forces('emperor').tanks).toEqual({ normal: 2 });
});

test('nexus.form: an alliance needs both, and everyone is told', () => {
  const table = nexus().play('emperor', 'nexus', { do: 'offer', with: 'guild' });
  expect(allies(table)).toEqual([null, null, null, null]);
  expect(table.refusal('atreides', 'nexus', { do: 'accept', with: 'emperor' }).rule).toBe('nexus.form');
  expect(table.refusal('emperor', 'nexus', { do: 'accept', with: 'guild' }).rule).toBe('nexus.form');
  expect(table.refusal('emperor', 'nexus', { do: 'offer', with: 'emperor' }).rule).toBe('nexus.form');
  table.play('guild', 'nexus', { do: 'accept', with: 'emperor' });
  expect(allies(table)).toEqual([null, 'guild', 'emperor', null]);
  expect(table.log(undefined, 'nexus/accept')).toHaveLength(1);
});

test('nexus.break: one ally ends it alone, and both may ally anew', () => {
  const table = nexus({ alliances: [['emperor', 'guild']] });
  expect(table.refusal('atreides', 'nexus', { do: 'break' }).rule).toBe('nexus.break');
  expect(allies(table.play('guild', 'nexus', { do: 'break' }))).toEqual([null, null, null, null]);
  expect(allies(ally(ally(table, 'guild', 'harkonnen'), 'emperor', 'atreides'))).toEqual([
    'emperor',
    'atreides',
    'harkonnen',
    'guild',
  ]);
});

test('nexus.end: making or breaking an alliance clears all readiness', () => {
  const table = nexus().play('atreides', 'nexus', { do: 'ready' });
  expect(table.waiting).toHaveLength(3);
  expect(ally(table, 'emperor', 'guild').waiting).toHaveLength(4);
  table.play('atreides', 'nexus', { do: 'ready' }).play('guild', 'nexus', { do: 'break' });
  expect(table.waiting).toHaveLength(4);
});

test('nexus.end: a player forms at most one alliance, and open offers lapse', () => {
  const table = nexus({
    rules: 'advanced',
    lastBlows: ['red-chasm', 'south-mesa'],
    spiceDeck: ['worm', 'old-gap', 'worm'],
  });
  ally(table, 'emperor', 'guild').play('guild', 'nexus', { do: 'break' });
  expect(table.refusal('guild', 'nexus', { do: 'offer', with: 'atreides' }).rule).toBe('nexus.end');
  expect(table.refusal('atreides', 'nexus', { do: 'offer', with: 'emperor' }).rule).toBe('nexus.end');
  table.play('atreides', 'nexus', { do: 'offer', with: 'harkonnen' }).pass().pass().pass();
  expect(table.log(undefined, 'nexus/closed')).toEqual([]);
  expect(table.pass().log(undefined, 'nexus/closed')).toHaveLength(1);
  expect(table.refusal('harkonnen', 'nexus', { do: 'accept', with: 'atreides' }).rule).toBe('nexus.form');
});

test('alliance.size: an alliance has two players, and lasts until it is broken', () => {
  const table = nexus({ alliances: [['emperor', 'guild']] });
  expect(table.refusal('emperor', 'nexus', { do: 'offer', with: 'atreides' }).rule).toBe('alliance.size');
  table.play('atreides', 'nexus', { do: 'offer', with: 'guild' });
  expect(table.refusal('guild', 'nexus', { do: 'accept', with: 'atreides' }).rule).toBe('alliance.size');
  expect(allies(table.passUntil(() => table.view().turn === 4))).toEqual([null, 'guild', 'emperor', null]);
});
