import { expect, test } from 'vitest';
import { at, type Table } from '../../../table.js';
import { FIELD } from '../../core/staging.js';
import { inBattle, seal } from '../../factions/scenes.js';
import { bluff, caidAs, callTraitor, faceUp, skilled, SKILLS, used } from './scenes.js';

const CITY = 'arrakeen:10';
const inCity = (emperor = {}) =>
  caidAs('suk-graduate', { forces: at(CITY, 5), ...emperor }, { forces: at(CITY, 1), hand: ['stunner'] });
const saving = () => used(inCity(), { dial: 4 }).skipTo('emperor', 'save-three');
const saved = (count: number) => ({ forces: at(CITY, count), stays: at(CITY, Math.min(1, count)) });

/** The Emperor's forces after the battle: in Arrakeen, in reserves and in the Tanks. */
function army(table: Table) {
  const forces = table.finishPhase().forces('emperor');
  return [CITY, 'reserves', 'tanks'].map((place) => forces[place]?.normal ?? 0);
}

/** An Advanced win that costs an ordinary force and an elite. */
const withElite = (fought: typeof used) =>
  fought(caidAs('suk-graduate', { forces: { [FIELD]: { normal: 1, elite: 1 } } }, {}, { rules: 'advanced' }), {
    dial: 3,
    spice: 2,
  });

test('skill.suk.one, skill.suk.three, skill.suk.where: example 18', () => {
  expect(army(faceUp(inCity(), { dial: 4 }))).toEqual([1, 16, 3]);
  expect(army(saving().reload().play('emperor', 'save-three', saved(3)))).toEqual([2, 17, 1]);
});

test('skill.suk.one, skill.suk.after-losses: the owner must pick one, an elite stays elite, and support stays paid', () => {
  const table = withElite(faceUp).skipTo('emperor', 'save-one').reload();
  for (const forces of [{}, { [FIELD]: { normal: 1, elite: 1 } }, at('reserves', 1)])
    expect(table.refusal('emperor', 'save-one', { forces }).rule).toBe('skill.suk.one');
  table.play('emperor', 'save-one', { forces: { [FIELD]: { elite: 1 } } });
  expect(table.forces('emperor')).toEqual({ reserves: { normal: 14, elite: 5 }, tanks: { normal: 1 } });
  expect(table.spice('emperor')).toBe(8);
});

test('skill.suk.where: exactly one of those saved stays', () => {
  for (const stays of [{}, at(CITY, 2), at(FIELD, 1)])
    expect(saving().refusal('emperor', 'save-three', { forces: at(CITY, 3), stays }).rule).toBe('skill.suk.where');
  expect(army(saving().play('emperor', 'save-three', saved(1)))).toEqual([2, 15, 3]);
  const table = withElite(used).skipTo('emperor', 'save-three');
  table.play('emperor', 'save-three', {
    forces: { [FIELD]: { normal: 1, elite: 1 } },
    stays: { [FIELD]: { elite: 1 } },
  });
  expect(table.forces('emperor')).toEqual({ [FIELD]: { elite: 1 }, reserves: { normal: 15, elite: 4 } });
});

test('skill.suk.no-stack: at most 3, and choosing 0 saves none', () => {
  expect(saving().refusal('emperor', 'save-three', saved(4)).rule).toBe('skill.suk.three');
  expect(army(saving().play('emperor', 'save-three'))).toEqual([1, 15, 4]);
});

test('skill.suk.after-losses: the losses are chosen first, and only they can be saved', () => {
  const table = used(caidAs('suk-graduate', { forces: { ...at(FIELD, 2), ...at('pasty-mesa:7', 2) } }), { dial: 2 });
  table.skipTo('emperor', 'battle-losses').play('emperor', 'battle-losses', { forces: at(FIELD, 2) });
  const unhurt = at('pasty-mesa:7', 1);
  expect(table.refusal('emperor', 'save-three', { forces: unhurt, stays: unhurt }).rule).toBe('skill.suk.three');
});

test('skill.suk.no-losses: nothing after a defeat, a dial of 0 or a win by traitor', () => {
  for (const fought of [used, faceUp]) {
    expect(army(fought(inCity(), { dial: 1 }, { leader: 'staban-tuek' }))).toEqual([0, 15, 5]);
    expect(army(fought(inCity()))).toEqual([5, 15, 0]);
    expect(army(callTraitor(fought(inCity({ traitors: ['master-bewt'] }), { dial: 4 }), 'emperor'))).toEqual([
      5, 15, 0,
    ]);
  }
});

test('skill.suk.one, skill.suk.three: nothing after a bluff or the Graduate’s death', () => {
  expect(army(bluff(inCity(), { dial: 4 }))).toEqual([1, 15, 4]);
  expect(army(used(inCity(), { dial: 4 }, { weapon: 'stunner' }))).toEqual([1, 15, 4]);
});

test('skill.suk.not-revival: saving is free, and the next revival is whole', () => {
  const table = used(inCity({ tanks: { normal: 3 } }), { dial: 4 })
    .skipTo('emperor', 'save-three')
    .play('emperor', 'save-three', saved(3));
  expect(table.spice('emperor')).toBe(10);
  expect(table.skipTo('emperor', 'revive').quote('emperor', 'revive', { forces: at('tanks', 3) })).toMatchObject({
    ok: true,
    cost: 4,
  });
});

test('skill.suk.kwisatz: a saved force counts as a battle loss', () => {
  const atreides = { battleLosses: 6, ...skilled('suk-graduate', 'duncan-idaho') };
  const table = inBattle({ atreides, emperor: {} }, { ...SKILLS, rules: 'advanced' });
  seal(table, { atreides: { leader: 'lady-jessica', dial: 0.5 }, emperor: { leader: 'caid' } }).finishPhase();
  expect(table.forces('atreides').tanks).toBeUndefined();
  expect(table.view().players.atreides.battleLosses).toBe(7);
});
