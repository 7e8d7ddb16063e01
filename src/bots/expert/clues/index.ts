import { type Guesswork, possibleHands, traitorRisk } from '../hands.js';
import { likelyHands } from './cards.js';
import { likelyTreason } from './traitors.js';

/** The seat follows every clue. What the others make of it, it takes to be the plain guess. */
export const DEDUCTION: Guesswork = {
  hands: (view, seat, other, count, dice) =>
    (other === seat ? possibleHands : likelyHands)(view, seat, other, count, dice),
  treason: (view, knower, holder, leader) =>
    knower ? likelyTreason(view, knower, holder, leader) : traitorRisk(view, null, holder, leader),
};
