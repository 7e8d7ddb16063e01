import { expect, test } from 'vitest';
import { at, atPhase } from '../../table.js';
import { told, under } from './helpers.js';

test.each([
  ['advanced', { atreides: {}, guild: {} }],
  ['basic', { atreides: {}, fremen: {} }],
])('house.storm-deck: a card moves the storm, and nobody sees the next (%s)', (rules, factions) => {
  expect(atPhase('storm', { rules, factions }).has('atreides', 'storm-dial')).toBe(true);
  const table = under('storm-deck', 'storm', { rules, factions, stormCard: 6 }).finishPhase();
  expect([table.view().storm, told(table, 'storm-deck').length]).toEqual([7, 1]);
  for (const seat of Object.keys(factions)) expect(table.secrets(seat).seen.stormCard).toBeUndefined();
  const next = table.game.position.state.hidden.stormCard;
  expect(
    table
      .passUntil(() => table.view().turn === 3)
      .finishPhase('storm')
      .view().storm,
  ).toBe(7 + next);
});

test('house.storm-deck: beside the Advanced Fremen there is still one deck', () => {
  const table = under('storm-deck', 'storm', {
    rules: 'advanced',
    factions: { atreides: {}, fremen: {} },
    stormCard: 2,
  });
  expect(table.finishPhase().view().storm).toBe(3);
  expect(table.secrets('fremen').seen.stormCard).toBe(table.game.position.state.hidden.stormCard);
});

const FROM = 'greater-flat:16';
const walking = (staging = {}) =>
  under('fremen-into-storm', 'shipment', {
    storm: 15,
    factions: { fremen: { forces: at(FROM, 5) }, guild: {} },
    ...staging,
  }).passUntil((table) => table.waiting[0].endsWith(' move'));
const move = (to: string, from = FROM) => ({ forces: at(from, 5), to });

test.each(['basic', 'advanced'])('house.fremen-into-storm: half die on the way in, after a warning (%s)', (rules) => {
  const table = walking({ rules });
  expect(table.quote('fremen', 'move', move('great-flat:15')).warnings[0].rule).toBe('house.fremen-into-storm');
  table.play('fremen', 'move', move('great-flat:15'));
  expect(table.forces('fremen')).toMatchObject({ 'great-flat:15': { normal: 2 }, tanks: { normal: 3 } });
});

test('house.fremen-into-storm: a way through costs as much, a clear way nothing, and nobody leaves the storm', () => {
  const through = walking({ factions: { fremen: { forces: at('wind-pass:16', 5) }, guild: {} } });
  through.play('fremen', 'move', move('wind-pass:14', 'wind-pass:16'));
  const around = through.forces('fremen');
  expect(around['wind-pass:14']).toEqual({ normal: 5 });
  const far = walking().play('fremen', 'move', move('plastic-basin:14'));
  expect(far.forces('fremen')['plastic-basin:14']).toEqual({ normal: 2 });
  const stuck = walking({ factions: { fremen: { forces: { ...at('great-flat:15', 5), ...at(FROM, 1) } }, guild: {} } });
  expect(stuck.refusal('fremen', 'move', move(FROM, 'great-flat:15')).rule).toBe('storm.blocks');
});

test('house.fremen-into-storm: it is for the Fremen alone, and a Karama withdraws the move', () => {
  const guild = { forces: at(FROM, 5), hand: ['karama'] };
  const others = walking({ factions: { guild, fremen: {} } });
  expect(others.refusal('guild', 'move', move('great-flat:15')).rule).toBe('storm.blocks');
  const table = walking({ factions: { fremen: { forces: at(FROM, 5) }, guild: { hand: ['karama'] } } });
  table.play('fremen', 'move', move('great-flat:15')).play('guild', 'karama');
  expect(table.forces('fremen')[FROM]).toEqual({ normal: 5 });
  expect(table.refusal('fremen', 'move', move('great-flat:15')).rule).toBe('storm.blocks');
});

test('house.battles-in-storm: enemies under the storm fight, and those that it keeps apart do not', () => {
  const staging = { storm: 11, factions: { emperor: { forces: at('carthag:11', 4) }, harkonnen: {} } };
  expect(atPhase('battle', staging).view().battle).toBeNull();
  const table = under('battles-in-storm', 'battle', staging);
  expect(told(table, 'battles-in-storm')).toHaveLength(1);
  table
    .play('emperor', 'battle-plan', { leader: 'bashar', dial: 0 })
    .play('harkonnen', 'battle-plan', { leader: 'feyd-rautha', dial: 1 });
  expect(table.finishPhase().forces('emperor').tanks).toEqual({ normal: 4 });
  const apart = { emperor: { forces: at('pasty-mesa:6', 1) }, harkonnen: { forces: at('pasty-mesa:7', 1) } };
  expect(under('battles-in-storm', 'battle', { storm: 6, factions: apart }).view().battle).toBeNull();
});
