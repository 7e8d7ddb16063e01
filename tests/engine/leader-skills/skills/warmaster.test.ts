import { expect, test } from 'vitest';
import { bonusesOf, bonusFor, caidAs, faceUp, totals, used } from './scenes.js';

const WORTHLESS = ['baliset', 'jubba-cloak', 'kulon', 'la-la-la', 'trip-to-gamont'];
const inEitherSlot = (bonus: number) => ({
  ...bonusFor('weapon', WORTHLESS, bonus),
  ...bonusFor('defense', WORTHLESS, bonus),
});

test('skill.warmaster.other: another leader is 1 stronger with a worthless card, and with no other card', () => {
  expect(bonusesOf('warmaster', faceUp)).toEqual(inEitherSlot(1));
});

test('skill.warmaster.self: the Warmaster is 3 stronger with one', () => {
  expect(bonusesOf('warmaster', used)).toEqual(inEitherSlot(3));
});

test('skill.warmaster.once: two worthless cards give no more than one', () => {
  const table = () => caidAs('warmaster', { hand: ['baliset', 'kulon'] });
  const plan = { weapon: 'baliset', defense: 'kulon' };
  expect(totals(used(table(), plan))).toEqual([6, 3]);
  expect(totals(faceUp(table(), plan))).toEqual([4, 3]);
});
