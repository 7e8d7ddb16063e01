import { describe, expect, test } from 'vitest';
import { type FactionId } from '../../../src/headless.js';
import { at } from '../../table.js';
import { askedInPhase, deadLeaders } from '../core/staging.js';
import { ADVANCED, reportOf, seal } from '../factions/scenes.js';
import { allied, faceOf, fought, home, on, SAND, SISTERS, SOUTH, staged, totals } from './worlds.js';

const LASGUN = { hand: ['lasgun', 'shield'] };
const BLAST = { weapon: 'lasgun', defense: 'shield' };

test('homeworld.battle.strength, homeworld.battle.army, homeworld.battle.traitor, homeworld.battle.required: example 12', () => {
  const table = staged('battle', {
    atreides: home(8),
    harkonnen: { ...on('caladan', 6), traitors: ['gurney-halleck'] },
  });
  table.skipTo('atreides', 'battle-plan');
  const isLegal = (seat: FactionId, leader: string, dial: number) =>
    table.quote(seat, 'battle-plan', { leader, dial }).ok;
  expect([8, 9].map((dial) => isLegal('atreides', 'gurney-halleck', dial))).toEqual([true, false]);
  expect([6, 7].map((dial) => isLegal('harkonnen', 'beast-rabban', dial))).toEqual([true, false]);
  seal(table, { atreides: { leader: 'gurney-halleck', dial: 3 }, harkonnen: { leader: 'beast-rabban', dial: 4 } });
  expect(table.has('harkonnen', 'traitor')).toBe(false);
  expect(totals(table.finishPhase())).toEqual([9, 8]);
  expect([table.forces('harkonnen').tanks, table.forces('atreides').reserves, faceOf(table, 'caladan')]).toEqual([
    { normal: 6 },
    { normal: 5 },
    'low',
  ]);
});

test('homeworld.battle.order, homeworld.battle.native-loses: the aggressor picks among worlds and territories, and wins a tie with the native', () => {
  const table = staged('battle', { emperor: { forces: { ...at('junction', 2), ...at(SAND, 1) } }, guild: on(SAND, 1) });
  expect(table.quote('emperor', 'choose-battle', { territory: 'hagga-basin', opponent: 'guild' }).ok).toBe(true);
  table.play('emperor', 'choose-battle', { territory: 'junction', opponent: 'guild' });
  fought(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
  expect([totals(table), table.forces('guild')]).toEqual([[3, 3], { ...at(SAND, 1), ...at('tanks', 19) }]);
});

test('homeworld.battle.several, homeworld.battle.required, homeworld.battle.usual-rules: allies fight the native in turn, and its leader may fight both', () => {
  const table = staged(
    'battle',
    { emperor: on('junction', 2), harkonnen: on('junction', 2), guild: {} },
    allied('emperor', 'harkonnen'),
  );
  expect(totals(fought(table, { emperor: { leader: 'bashar' }, guild: { leader: 'master-bewt' } }))).toEqual([2, 5]);
  expect(totals(fought(table, { harkonnen: { leader: 'umman-kudu' }, guild: { leader: 'master-bewt' } }))).toEqual([
    1, 5,
  ]);
  expect(askedInPhase(table)).toEqual([]);
});

test('homeworld.battle.usual-rules, homeworld.battle.strength: a leader who fought at home cannot fight on Arrakis, where the world adds nothing', () => {
  const table = staged('battle', { guild: on(SAND, 1), emperor: { forces: { ...at('junction', 2), ...at(SAND, 1) } } });
  table.play('guild', 'choose-battle', { territory: 'junction', opponent: 'emperor' });
  fought(table, { guild: { leader: 'master-bewt' }, emperor: { leader: 'bashar' } }).skipTo('guild', 'battle-plan');
  expect(table.quote('guild', 'battle-plan', { leader: 'master-bewt', dial: 0 }).ok).toBe(false);
  expect(totals(fought(table, { guild: { leader: 'guild-rep' }, emperor: { leader: 'caid' } }))).toEqual([1, 3]);
});

test('homeworld.battle.no-natives, homeworld.battle.traitor: two invaders get no strength and call no traitor', () => {
  const table = staged('battle', {
    emperor: { ...on('caladan', 2), traitors: ['guild-rep'] },
    guild: { ...on('caladan', 2), traitors: ['caid'] },
    atreides: home(0),
  });
  seal(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
  expect([askedInPhase(table), totals(table)]).toEqual([[], [3, 1]]);
});

test('homeworld.battle.traitor, homeworld.battle.harkonnen-ally: the native may call one, and its Harkonnen ally may not', () => {
  const traitors = ['caid'];
  const revealed = (guild: object, harkonnen: object) =>
    seal(staged('battle', { emperor: on('junction', 2), guild, harkonnen }, allied('guild', 'harkonnen')), {
      emperor: { leader: 'caid', dial: 2 },
      guild: { leader: 'guild-rep' },
    });
  expect(reportOf(revealed({ traitors }, {}).play('guild', 'traitor').finishPhase())).toMatchObject({
    outcome: 'traitor',
    winner: 'guild',
  });
  expect(askedInPhase(revealed({}, { traitors }))).not.toContain('harkonnen traitor');
});

test.each([
  [5, 2],
  [4, 3],
])(
  'homeworld.battle.strength-face, homeworld.battle.strength-free: %i on Kaitain total %i with no dial, spice or living leader',
  (reserves, total) => {
    const table = staged(
      'battle',
      { emperor: { tanks: { normal: 15 - reserves } }, guild: { ...on('kaitain', 1), hand: ['stunner'] } },
      ADVANCED,
    );
    fought(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep', weapon: 'stunner' } });
    expect([totals(table), table.forces('emperor').reserves, table.spice('emperor')]).toEqual([
      [total, 1],
      { normal: reserves },
      13,
    ]);
  },
);

test('homeworld.battle.explosion-native, homeworld.battle.explosion-others, homeworld.battle.strength-face: example 13', () => {
  const table = staged('battle', {
    [SISTERS]: home(12),
    guild: { ...on('wallach-ix', 6), ...LASGUN },
    emperor: on('wallach-ix', 1),
  });
  table.play(SISTERS, 'choose-battle', { territory: 'wallach-ix', opponent: 'guild' });
  fought(table, { [SISTERS]: { leader: 'alia', dial: 7 }, guild: { leader: 'guild-rep', ...BLAST } });
  expect([reportOf(table).winner, deadLeaders(table)]).toEqual([null, ['alia', 'guild-rep']]);
  expect([table.forces('guild').tanks, table.forces('emperor').tanks]).toEqual([{ normal: 6 }, { normal: 1 }]);
  expect([table.forces(SISTERS).reserves, faceOf(table, 'wallach-ix')]).toEqual([{ normal: 9 }, 'low']);
});

describe('an explosion between two invaders', () => {
  function exploded(fremen: object) {
    const table = staged('battle', { emperor: on(SOUTH, 2), guild: { ...on(SOUTH, 2), ...LASGUN }, fremen });
    table.play('emperor', 'choose-battle', { territory: SOUTH, opponent: 'guild' });
    return seal(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep', ...BLAST } });
  }

  test('homeworld.battle.explosion-bystander, homeworld.battle.explosion-native: the native picks its 2 losses', () => {
    const table = exploded({}).skipTo('fremen', 'explosion-losses');
    for (const count of [1, 3]) expect(table.quote('fremen', 'explosion-losses', on('reserves', count)).ok).toBe(false);
    table.play('fremen', 'explosion-losses', { forces: { [SOUTH]: { normal: 1, elite: 1 } } });
    expect([table.forces('fremen').reserves, table.view().occupiers]).toEqual([{ normal: 16, elite: 2 }, {}]);
  });

  test('homeworld.battle.explosion-native: the form asks for exactly those losses, from the forces that stand there', () => {
    const table = exploded(on(SAND, 2)).skipTo('fremen', 'explosion-losses');
    expect(table.prompt('fremen', 'explosion-losses').form({}).fields).toMatchObject([{ min: 2, max: 2 }]);
    const wrong = [at(SOUTH, 1), at(SOUTH, 3), at(SAND, 2), { ...at(SOUTH, 1), ...at(SAND, 1) }];
    expect(wrong.map((forces) => table.refusal('fremen', 'explosion-losses', { forces }).code)).toEqual(
      wrong.map(() => 'battle/blast-losses'),
    );
  });

  test.each([
    ['of one kind', { elite: 3 }, { normal: 2, elite: 3 }],
    ['that all die', { normal: 16, elite: 2 }, { normal: 17, elite: 3 }],
  ])('homeworld.battle.explosion-native: there is nothing to choose among forces %s', (_, tanks, after) => {
    const table = exploded({ tanks });
    expect(askedInPhase(table)).not.toContain('fremen explosion-losses');
    expect(table.forces('fremen').tanks).toEqual(after);
  });

  test('homeworld.battle.explosion-native: a native with fewer loses all', () => {
    const table = exploded({ tanks: { normal: 16, elite: 3 } }).finishPhase();
    expect([table.forces('fremen'), table.view().occupiers]).toEqual([{ tanks: { normal: 17, elite: 3 } }, {}]);
  });
});
