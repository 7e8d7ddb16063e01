import { expect, test } from 'vitest';
import { bonusesOf, bonusFor, faceUp, used } from './scenes.js';

const CARDS = ['crysknife', 'maula-pistol', 'slip-tip', 'stunner'];

test('skill.swordmaster.other, skill.combat.role: another leader is 1 stronger with a projectile weapon, and with no other card', () => {
  expect(bonusesOf('swordmaster-of-ginaz', faceUp)).toEqual(bonusFor('weapon', CARDS, 1));
});

test('skill.swordmaster.self, skill.combat.no-stack: the skilled leader is 3 stronger with one, not 4', () => {
  expect(bonusesOf('swordmaster-of-ginaz', used)).toEqual(bonusFor('weapon', CARDS, 3));
});
