import { expect, test } from 'vitest';
import { bonusesOf, bonusFor, faceUp, used } from './scenes.js';

const CARDS = ['shield'];

test('skill.adept.other, skill.combat.role: another leader is 1 stronger with a projectile defense, and with no other card', () => {
  expect(bonusesOf('prana-bindu-adept', faceUp)).toEqual(bonusFor('defense', CARDS, 1));
});

test('skill.adept.self, skill.combat.no-stack: the skilled leader is 3 stronger with one, not 4', () => {
  expect(bonusesOf('prana-bindu-adept', used)).toEqual(bonusFor('defense', CARDS, 3));
});
