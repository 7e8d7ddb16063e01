import { expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../table.js';
import { askedInPhase, deadLeaders, EMPEROR_LEADERS, FIELD, fight, type Player } from './staging.js';

const revival = (emperor: Player, staging: Staging = {}) =>
  atPhase('revival', { factions: { emperor, guild: {} }, ...staging });

const revive = (count: number) => ({ forces: at('tanks', count) });
const tanks = { normal: 6 };

test('revival.order: players revive one at a time, in storm order', () => {
  const table = atPhase('revival', {
    storm: 3,
    factions: { atreides: { tanks }, guild: { tanks }, emperor: { tanks } },
  });
  expect(table.waiting).toEqual(['guild revive']);
  expect(askedInPhase(table)).toEqual(['guild revive', 'emperor revive', 'atreides revive']);
});

test('revival.limit: up to 3 forces a turn go from the Tanks to reserves', () => {
  const table = revival({ tanks });
  expect(table.refusal('emperor', 'revive', revive(4)).rule).toBe('revival.limit');
  expect(table.refusal('emperor', 'revive', { forces: at('reserves', 1) }).rule).toBe('revival.limit');
  expect(askedInPhase(table.play('emperor', 'revive', revive(3)))).toEqual([]);
  expect(table.forces('emperor')).toEqual({ ...at('tanks', 3), ...at('reserves', 17) });
});

test('revival.cost: the Guild pays the bank 4 for three forces, and nothing for one', () => {
  const guildWith = (spice: number) => atPhase('revival', { factions: { guild: { tanks, spice }, emperor: {} } });
  const table = guildWith(5).play('guild', 'revive', revive(3));
  expect([table.spice('guild'), table.spice('emperor')]).toEqual([1, 10]);
  expect(guildWith(3).refusal('guild', 'revive', revive(3)).facts).toEqual({ amount: 4, limit: 3 });
  expect(guildWith(0).play('guild', 'revive', revive(1)).forces('guild').tanks).toEqual({ normal: 5 });
});

test('revival.elite: one elite a turn, cards included, and it may be the free one', () => {
  const table = revival({ tanks: { normal: 2, elite: 3 }, hand: ['tleilaxu-ghola'] }, { rules: 'advanced' });
  const elites = (elite: number) => ({ forces: { tanks: { elite } } });
  expect(table.refusal('emperor', 'revive', elites(2)).rule).toBe('revival.elite');
  expect(table.quote('emperor', 'revive', { forces: { tanks: { normal: 2, elite: 1 } } })).toMatchObject({ cost: 4 });
  expect(table.play('emperor', 'revive', elites(1)).spice('emperor')).toBe(10);
  table.finishPhase('collection');
  expect(table.refusal('emperor', 'tleilaxu-ghola', elites(1)).rule).toBe('revival.elite');
  table.passUntil(() => table.view().turn === 3);
  expect(table.quote('emperor', 'tleilaxu-ghola', elites(1)).ok).toBe(true);
});

test('revival.leader: one leader besides the forces, for its strength, to fight and be betrayed at once', () => {
  const forces = at(FIELD, 2);
  const table = atPhase('revival', {
    factions: { emperor: { tanks, forces, deadLeaders: EMPEROR_LEADERS }, guild: { forces, traitors: ['caid'] } },
  });
  expect(table.refusal('emperor', 'revive', { leader: 'master-bewt' }).rule).toBe('revival.leader');
  table.play('emperor', 'revive', { ...revive(3), leader: 'caid' });
  expect(askedInPhase(table)).toEqual([]);
  expect(table.spice('emperor')).toBe(10 - 4 - 3);
  expect(fight(table).has('guild', 'traitor')).toBe(true);
});

test('revival.leader-first: no leader comes back until all five have died or are captive', () => {
  const [last, ...four] = EMPEROR_LEADERS;
  const emperor = { tanks, deadLeaders: four };
  expect(revival(emperor).refusal('emperor', 'revive', { leader: 'caid' }).rule).toBe('revival.leader-first');
  const revivedEarlier = revival({ ...emperor, deaths: { [last]: 1 } });
  const captive = revival({}, { rules: 'advanced', factions: { emperor, harkonnen: { captives: [last] } } });
  for (const table of [revivedEarlier, captive])
    expect(deadLeaders(table.play('emperor', 'revive', { leader: 'caid' }))).not.toContain('caid');
});

test('revival.leader-cycle: Gurney, revived for 4 and killed again, waits for the other four', () => {
  const others = ['thufir-hawat', 'lady-jessica', 'duncan-idaho', 'dr-wellington-yueh'];
  const [forces, gurney] = [at(FIELD, 1), { leader: 'gurney-halleck' }];
  const dead = [...others, gurney.leader];
  const table = atPhase('revival', {
    factions: { atreides: { forces, deadLeaders: dead }, guild: { forces, hand: ['stunner'] } },
  });
  expect(table.play('atreides', 'revive', gurney).spice('atreides')).toBe(6);
  table.skipTo('atreides', 'battle-plan').play('atreides', 'battle-plan', { ...gurney, dial: 0 });
  table.play('guild', 'battle-plan', { leader: 'guild-rep', weapon: 'stunner', dial: 0 }).skipTo('atreides', 'revive');
  expect(table.refusal('atreides', 'revive', gurney).rule).toBe('revival.leader-cycle');
  expect(table.quote('atreides', 'revive', { leader: 'duncan-idaho' }).ok).toBe(true);

  const deaths = Object.fromEntries(dead.map((id) => [id, 2]));
  const later = atPhase('revival', { factions: { atreides: { deadLeaders: dead, deaths }, guild: {} } });
  expect(later.quote('atreides', 'revive', gurney).ok).toBe(true);
});
