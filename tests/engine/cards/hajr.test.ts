import { expect, test } from 'vitest';
import { at, atPhase } from '../../table.js';
import { move } from '../karama/windows.js';

const holder = { hand: ['hajr'], forces: { ...at('old-gap:10', 4), ...at('polar-sink', 1) } };
const moving = () => atPhase('shipment', { factions: { emperor: holder, guild: {} } }).skipTo('emperor', 'move');

test('card.hajr: it is played only in its holder’s own turn', () => {
  const table = atPhase('shipment', { factions: { guild: {}, emperor: holder } });
  expect(table.has('emperor', 'hajr')).toBe(false);
  expect(table.skipTo('emperor', 'ship').has('emperor', 'hajr')).toBe(true);
  expect(table.finishPhase().has('emperor', 'hajr')).toBe(false);
});

test('card.hajr: played before or after the move, it gives exactly one more, to any group', () => {
  const first = move('old-gap:10', 4, 'basin:9');
  const before = moving().play('emperor', 'hajr').play('emperor', 'move', first);
  const after = moving().play('emperor', 'move', first).play('emperor', 'hajr');
  for (const table of [before, after]) {
    table.play('emperor', 'move', move('polar-sink', 1, 'arsunt:11'));
    expect(table.forces('emperor')).toMatchObject({ ...at('basin:9', 4), ...at('arsunt:11', 1) });
    expect([table.waiting, table.hand('emperor')]).toEqual([['guild ship'], []]);
  }
});

test('card.hajr-separate: a group walks into Arrakeen with one move, and flies 3 with the other', () => {
  const table = moving().play('emperor', 'hajr');
  expect(table.refusal('emperor', 'move', move('old-gap:10', 4, 'sihaya-ridge:9')).rule).toBe('movement.range');
  table.play('emperor', 'move', move('old-gap:10', 4, 'arrakeen:10'));
  table.play('emperor', 'move', move('arrakeen:10', 4, 'pasty-mesa:8'));
  expect(table.forces('emperor')['pasty-mesa:8']).toEqual({ normal: 4 });
});

test('card.hajr-separate: each move can cause an intrusion', () => {
  const sisters = { forces: { ...at('basin:9', 1), ...at('sihaya-ridge:9', 1) } };
  const table = atPhase('shipment', { rules: 'advanced', factions: { emperor: holder, 'bene-gesserit': sisters } });
  table.skipTo('emperor', 'move').play('emperor', 'hajr');
  table.play('emperor', 'move', move('old-gap:10', 4, 'basin:9'));
  expect(table.waiting).toEqual(['bene-gesserit intrusion']);
  table.pass().play('emperor', 'move', move('basin:9', 4, 'sihaya-ridge:9'));
  expect(table.waiting).toEqual(['bene-gesserit intrusion']);
});
