// play.allowance: some optional answers could be given without end, and each makes the game's file longer.
import { type Known, secretsOf, type State } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Accepted } from './answer.js';

/** In bytes, for all seats together. With the other moves of the longest game, it fits the 20 MB that `load` reads. */
const ALLOWANCE = 13_000_000;
const BYTES_A_MOVE = 1200;

const words = defineWords('action', {
  'over-allowance': [
    'play.allowance',
    'You have made as many deals, pledges, offers and changes of pauses as one game can store.',
  ],
});

/** At least what the move adds to the file. An answer stands in the action and the log, and in the state as it comes and goes. */
function weightOf({ offers }: Known, { open, answer }: Accepted): number {
  if (!open.question.isEndless) return 0;
  const text = JSON.stringify([answer, answer.accept && offers[open.about.deal!]]);
  // A character beyond ASCII takes up to three bytes.
  return BYTES_A_MOVE + 4 * (text.length + 2 * text.replace(/[ -~]/g, '').length);
}

export function refuseExcess(known: Known, accepted: Accepted): Refused | null {
  const weight = weightOf(known, accepted);
  const left = ALLOWANCE / known.options.factions.length - secretsOf(known, accepted.open.seat).allowanceUsed;
  return weight > 0 && weight > left ? words.refuse('over-allowance') : null;
}

export function useAllowance(state: State, accepted: Accepted): void {
  state.secrets[accepted.open.seat].allowanceUsed += weightOf(state, accepted);
}
