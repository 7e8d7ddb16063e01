import { expect, test } from 'vitest';
import { bonusesOf, bonusFor, faceUp, used } from './scenes.js';

const CARDS = ['chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar'];

test('skill.assassin.other, skill.combat.role: another leader is 1 stronger with a poison weapon, and with no other card', () => {
  expect(bonusesOf('master-of-assassins', faceUp)).toEqual(bonusFor('weapon', CARDS, 1));
});

test('skill.assassin.self, skill.combat.no-stack: the skilled leader is 3 stronger with one, not 4', () => {
  expect(bonusesOf('master-of-assassins', used)).toEqual(bonusFor('weapon', CARDS, 3));
});
