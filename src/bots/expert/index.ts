// The entry of `hard` and `brutal`, which a page fetches only for them or for a hint. They differ in how much they think.
import { registerMinds } from '../mind.js';
import { expertMind } from './advise.js';
import type { Effort } from './search.js';

const HARD: Effort = {
  readsClues: false,
  isThorough: false,
  rounds: [[5, 1]],
  answers: 3,
  guesses: 1,
  hands: 8,
  replies: 4,
};

export const BRUTAL: Effort = {
  readsClues: true,
  isThorough: true,
  rounds: [
    [20, 1],
    [7, 3],
    [3, 4],
  ],
  answers: 5,
  guesses: 3,
  hands: 32,
  replies: 48,
};

registerMinds({ hard: expertMind(HARD), brutal: expertMind(BRUTAL) });
