import { expect, test } from 'vitest';
import { bonusesOf, bonusFor, faceUp, used } from './scenes.js';

const CARDS = ['snooper'];

test('skill.medic.other, skill.combat.role: another leader is 1 stronger with a poison defense, and with no other card', () => {
  expect(bonusesOf('killer-medic', faceUp)).toEqual(bonusFor('defense', CARDS, 1));
});

test('skill.medic.self, skill.combat.no-stack: the skilled leader is 3 stronger with one, not 4', () => {
  expect(bonusesOf('killer-medic', used)).toEqual(bonusFor('defense', CARDS, 3));
});
