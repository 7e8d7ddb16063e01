import { expect, test } from 'vitest';
import { at } from '../../table.js';
import { deadLeaders, duel, FIELD, fight, lastReport, seenBy } from './staging.js';

const bothHold = (staging = {}) =>
  duel({ traitors: ['master-bewt'], hand: ['shield'] }, { traitors: ['caid'], hand: ['kulon'] }, staging);

test('battle.traitor-call: only the opposing leader can be called, after the reveal, and silence is allowed', () => {
  const table = duel({ traitors: ['guild-rep'] }, { traitors: ['caid'] });
  expect(table.has('guild', 'traitor')).toBe(false);
  expect(fight(table).waiting).toEqual(['guild traitor']);
  table.play('guild', 'traitor', { reply: 'pass' });
  expect(lastReport(table)).toMatchObject({ outcome: 'strength', winner: 'emperor' });
});

test('battle.traitor-call: neither side knows the other’s choice', () => {
  const [called, silent] = ['play', 'pass'].map((reply) => fight(bothHold()).play('emperor', 'traitor', { reply }));
  expect(seenBy(called, 'guild')).toEqual(seenBy(silent, 'guild'));
  expect(seenBy(called, 'guild')).toEqual(seenBy(fight(bothHold()), 'guild'));
});

test('battle.traitor-win, battle.traitor-loss: the caller loses nothing, even to an explosion, and the betrayed all', () => {
  const guild = { traitors: ['hasimir-fenring'], hand: ['shield', 'kulon'] };
  const table = duel({ hand: ['lasgun'] }, guild, { rules: 'advanced', spice: { [FIELD]: 3 } });
  fight(
    table,
    { leader: 'hasimir-fenring', weapon: 'lasgun' },
    { weapon: 'kulon', defense: 'shield', dial: 4, spice: 4 },
  );
  expect(table.play('guild', 'traitor').view().fought).toMatchObject({ 'master-bewt': 'pasty-mesa' });
  table.play('guild', 'battle-cards', { discard: ['kulon'] });
  expect(table.forces('guild')).toEqual({ ...at(FIELD, 5), ...at('reserves', 15) });
  expect([table.spice('guild'), table.hand('guild')]).toEqual([5 + 6, ['shield']]);
  expect([table.forces('emperor').tanks, table.hand('emperor')]).toEqual([{ normal: 6 }, []]);
  expect([deadLeaders(table), table.view().spice]).toEqual([['hasimir-fenring'], { [FIELD]: 3 }]);
});

test('battle.traitor-both: both lose everything, unpaid, and bystanders and spice stay', () => {
  const table = bothHold({ spice: { [FIELD]: 3 }, factions: { fremen: { forces: at(FIELD, 2) } } });
  table.play('emperor', 'choose-battle', { territory: 'pasty-mesa', opponent: 'guild' });
  fight(table, { defense: 'shield' }, { weapon: 'kulon' }).play('guild', 'traitor').play('emperor', 'traitor');
  expect([lastReport(table).winner, deadLeaders(table)]).toEqual([null, ['caid', 'master-bewt']]);
  expect([table.forces('emperor').tanks, table.spice('emperor'), table.hand('emperor')]).toEqual([
    { normal: 6 },
    10,
    [],
  ]);
  expect([table.forces('guild').tanks, table.spice('guild'), table.hand('guild')]).toEqual([{ normal: 5 }, 5, []]);
  expect([table.forces('fremen')[FIELD], table.view().spice]).toEqual([{ normal: 2 }, { [FIELD]: 3 }]);
});

test('battle.traitor-kept: a called card is public, and works again on the revived leader', () => {
  const forces = { ...at(FIELD, 2), ...at('basin:9', 2) };
  const table = fight(duel({ forces, hand: ['tleilaxu-ghola'] }, { forces, traitors: ['caid'] }).pass());
  expect(table.view().players.guild.shownTraitors).toEqual([]);
  expect(table.play('guild', 'traitor').view().players.guild.shownTraitors).toEqual(['caid']);
  table.play('emperor', 'tleilaxu-ghola', { leader: 'caid' });
  fight(table, {}, { leader: 'guild-rep' }).play('guild', 'traitor');
  expect(table.spice('guild')).toBe(5 + 3 + 3);
});
