import * as v from 'valibot';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { warnedIfLastTurn } from '../../../engine/prompts/futile.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { Table } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { INFLATION_SIDES } from '../printed.js';
import { CHOAM, store } from './store.js';

addTexts('inflation-side', { double: 'Double', cancel: 'Cancel' });

const words = defineWords('inflation', {
  placed: ['choam.inflation.place', '{seat} placed the Inflation token on {term}.'],
  flipped: ['choam.inflation.flip', 'The Inflation token flipped to {term}.'],
  gone: ['choam.inflation.flip', 'The Inflation token left the game.'],
  doubled: ['choam.inflation.double', 'Under Inflation all charity was doubled.'],
  cancelled: ['choam.inflation.cancel', 'Under Inflation there was no charity.'],
  'no-bribes': ['choam.inflation.bribes', 'No bribe can be paid while Inflation shows Double.'],
});

export function inflated(table: Table, amount: number): number {
  const { inflation } = store.table(table);
  return inflation === 'double' ? amount * 2 : inflation === 'cancel' ? 0 : amount;
}

const placeToken = defineAdvantage({
  id: 'karama.choam.inflation',
  tone: 'routine',
  words: {
    name: 'Inflation',
    declared: '{seat} chose to place the Inflation token on {term}.',
    cancelling: 'Cancelled, they keep the token for a later Mentat Pause.',
  },
  use(state, { seat, about }) {
    store.table(state).inflation = about.term === 'inflation-side/double' ? 'double' : 'cancel';
    words.log(state, 'placed', { seat, ...about });
  },
});

const offer = defineQuestion({
  kind: 'inflation',
  rule: 'choam.inflation.place',
  words: {
    title: 'Place the Inflation token?',
    help: 'Once a game. Next turn’s charity, and your income, are doubled or cancelled. The turn after has the other side.',
    side: 'Next turn',
    'side.none': 'Not now',
    'side.double': 'Double charity',
    'side.cancel': 'No charity',
  },
  schema: v.strictObject({ side: schema.maybe(v.picklist(INFLATION_SIDES)) }),
  fields: () => field.choice('side', 'option', [null, ...INFLATION_SIDES]),
  quote: (known, _, { side }) => (side ? warnedIfLastTurn(known) : ACCEPTED),
  apply(state, seat, { side }) {
    if (side) declare(state, placeToken, seat, { term: `inflation-side/${side}` });
  },
});

const turnToken = defineEffect('inflation-turns', (state, seat) => {
  const token = store.table(state);
  if (token.inflation === 'gone') return;
  if (token.inflation === 'held') return askChoice(state, offer, seat);
  token.inflation = token.flipped ? 'gone' : token.inflation === 'double' ? 'cancel' : 'double';
  token.flipped = true;
  if (token.inflation === 'gone') words.log(state, 'gone');
  else words.log(state, 'flipped', { term: `inflation-side/${token.inflation}` });
});

export const inflation: Power = {
  reactions: {
    mentatPause: { schemes: (state) => turnToken(state, CHOAM) },
    phaseOpened(state, { phase }) {
      const factor = phase === 'charity' ? inflated(state, 1) : 1;
      if (factor !== 1) words.log(state, factor > 1 ? 'doubled' : 'cancelled');
    },
  },
};

/** It acts last, so that it covers what a low world adds. */
export const inflatedCharity: Power = {
  modifiers: {
    charity: (amount, known) => inflated(known, amount),
    bribeRefusal: (refusal, known) => (store.table(known).inflation === 'double' ? words.refuse('no-bribes') : refusal),
  },
};
