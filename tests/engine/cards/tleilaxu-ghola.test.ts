import { expect, test } from 'vitest';
import { at, atPhase } from '../../table.js';
import { battle, isDead } from '../karama/windows.js';

const GHOLA = 'tleilaxu-ghola';
const hand = [GHOLA];

test('card.ghola: 1 to 5 forces or one leader, free, on top of the ordinary revivals', () => {
  const emperor = { hand, tanks: { normal: 9 }, deadLeaders: ['caid'] };
  const table = atPhase('revival', { factions: { emperor, guild: {} } });
  for (const answer of [{}, { forces: at('tanks', 6) }, { forces: at('tanks', 1), leader: 'caid' }])
    expect(table.refusal('emperor', GHOLA, answer).rule).toBe('card.ghola');
  table.play('emperor', GHOLA, { forces: at('tanks', 5) });
  expect([table.forces('emperor').reserves, table.spice('emperor')]).toEqual([{ normal: 16 }, 10]);
  table.play('emperor', 'revive', { forces: at('tanks', 3) });
  expect([table.forces('emperor').tanks, table.spice('emperor')]).toEqual([{ normal: 1 }, 6]);
});

test('card.ghola: only one elite comes back in a turn, by any means', () => {
  const factions = { emperor: { hand, tanks: { elite: 3, normal: 1 } }, guild: {} };
  const table = atPhase('revival', { rules: 'advanced', factions });
  const elites = (elite: number) => ({ forces: { tanks: { elite } } });
  expect(table.refusal('emperor', GHOLA, elites(2)).rule).toBe('revival.elite');
  expect(table.play('emperor', GHOLA, elites(1)).refusal('emperor', 'revive', elites(1)).rule).toBe('revival.elite');
});

test('card.ghola-leader: any own dead leader, even face down, who keeps the count of deaths', () => {
  const emperor = { hand, deadLeaders: ['caid'], deaths: { caid: 2 } };
  const table = atPhase('bidding', { factions: { emperor, guild: { deadLeaders: ['guild-rep'] } } });
  for (const leader of ['burseg', 'guild-rep']) expect(table.quote('emperor', GHOLA, { leader }).ok).toBe(false);
  table.play('emperor', GHOLA, { leader: 'caid' });
  expect([table.view().leaders.caid, table.spice('emperor')]).toMatchObject([{ dead: false, deaths: 2 }, 10]);
});

test('card.ghola-leader: the Kwisatz Haderach too', () => {
  const atreides = { hand, battleLosses: 7, deadLeaders: ['kwisatz-haderach'] };
  const table = atPhase('bidding', { rules: 'advanced', factions: { atreides, guild: {} } });
  expect(isDead(table.play('atreides', GHOLA, { leader: 'kwisatz-haderach' }), 'kwisatz-haderach')).toBe(false);
});

test('card.ghola-battle: a leader who died in one territory fights again in another', () => {
  const table = battle({ emperor: { hand, deadLeaders: ['caid'] }, guild: {} }, { fought: { caid: 'carthag' } });
  expect(table.quote('emperor', 'battle-plan', { leader: 'caid', dial: 0 }).ok).toBe(false);
  table.play('emperor', GHOLA, { leader: 'caid' });
  expect(table.quote('emperor', 'battle-plan', { leader: 'caid', dial: 0 }).ok).toBe(true);
});

test('card.ghola-battle: a sealed plan does not change', () => {
  const deadLeaders = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
  const table = battle({ emperor: { hand, deadLeaders }, guild: {} }).play('emperor', 'battle-plan', { dial: 2 });
  expect(table.play('emperor', GHOLA, { leader: 'caid' }).waiting).toEqual(['guild battle-plan']);
  const [revealed] = table.pass().log(undefined, 'plan/revealed');
  expect(revealed.facts).toMatchObject({ seat: 'emperor', plan: { leader: null, dial: 2 } });
});
