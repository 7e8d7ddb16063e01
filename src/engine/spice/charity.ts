import type { FactionId } from '../ids.js';
import { isMarked, mark } from '../marks.js';
import { announce, modified } from '../powers/power.js';
import { defineQuestion } from '../prompts/question.js';
import { type Known, publicly, secretsOf, type State, type Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { pay } from './ledger.js';

export const CHARITY = 2;
const CLAIMED = 'charity';

const words = defineWords('charity', {
  claimed: ['charity.claim', '{seat} received {amount} spice of CHOAM Charity.', 'gained'],
});

export const hasCharity = (table: Table, seat: FactionId): boolean =>
  modified(publicly(table), 'charity', CHARITY, { seat }) > 0;

export function giveCharity(state: State, seat: FactionId, due: number): void {
  const amount = modified(state, 'charity', due, { seat });
  mark(state, CLAIMED, seat, 'phase');
  words.log(state, 'claimed', { seat, amount });
  pay(state, 'bank', seat, amount, 'charity');
  announce(state, 'charityGiven', { seat, due });
}

function claimOf(known: Known, seat: FactionId): number {
  const due = CHARITY - secretsOf(known, seat).spice;
  return due > 0 ? modified(known, 'charity', due, { seat }) : 0;
}

/** Asked in a secret window: to ask the poor by name would show who they are. */
export const claimCharity = defineQuestion({
  kind: 'charity',
  rule: 'charity.claim',
  words: {
    title: 'Claim CHOAM Charity?',
    help: 'You receive {amount} spice. Everyone will see that you claimed.',
    idle: 'You have too much spice to claim it. You are asked so that the others cannot tell.',
    'reply.play': 'Claim',
  },
  concerns: (table, seat) => !isMarked(table, CLAIMED, seat) && hasCharity(table, seat),
  isOpen: (known, seat) => secretsOf(known, seat).spice < CHARITY,
  facts: (known, seat) => ({ amount: claimOf(known, seat) }),
  fallback: (known, seat) => ({ reply: secretsOf(known, seat).spice < CHARITY ? 'play' : 'pass' }),
  quote: (known, seat) => ({ ok: true, gain: claimOf(known, seat) }),
  apply: (state, seat) => giveCharity(state, seat, CHARITY - state.secrets[seat].spice),
});
