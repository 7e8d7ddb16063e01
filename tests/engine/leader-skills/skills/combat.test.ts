import { describe, expect, test } from 'vitest';
import { deadLeaders } from '../../core/staging.js';
import { bluff, caidAs, faceUp, totals, used } from './scenes.js';

describe.each([
  ['warmaster', 'weapon', 'kulon', 'snooper'],
  ['master-of-assassins', 'weapon', 'chaumas', 'snooper'],
  ['swordmaster-of-ginaz', 'weapon', 'stunner', 'shield'],
  ['killer-medic', 'defense', 'snooper', 'snooper'],
  ['prana-bindu-adept', 'defense', 'shield', 'shield'],
])('%s', (skill, slot, card, defense) => {
  const table = () => caidAs(skill, { hand: [card, 'cheap-hero'] }, { hand: [defense] });
  const plan = { [slot]: card };

  test('skill.combat.played-is-enough: the card need neither kill nor stop anything', () => {
    const fought = used(table(), plan, { defense });
    expect(totals(fought)).toEqual([6, 3]);
    expect(deadLeaders(fought)).toEqual([]);
  });

  test('skill.combat.other-face-up: after a bluff the other leader gets nothing', () => {
    expect(totals(faceUp(table(), plan, { defense }))).toEqual([4, 3]);
    expect(totals(bluff(table(), plan, { defense }))).toEqual([3, 3]);
  });

  test('skill.combat.cheap-hero: a Cheap Hero gets nothing', () => {
    expect(totals(faceUp(table(), { ...plan, leader: 'cheap-hero' }, { defense }))).toEqual([0, 3]);
  });

  test('skill.combat.role: a card that stays in the hand, or that the opponent plays, gives nothing', () => {
    expect(totals(used(table(), {}, { defense }))).toEqual([3, 3]);
  });
});
