import * as v from 'valibot';
import { battleOf, isSide } from '../../../engine/battle/battle.js';
import type { FactionId } from '../../../engine/ids.js';
import { declareTogether, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { allyOf, withAlly } from '../../../engine/seating.js';
import { refuseCost, reserve, spendable, unreserve } from '../../../engine/spice/ledger.js';
import type { Known, State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { CHOAM, store } from './store.js';

const OFFER = 'support-offer';

const words = defineWords('choam', {
  offered: ['choam.alliance.support', '{seat} will pay up to {amount} spice of the support for {other}.'],
});

function setOffer(state: State, amount: number): void {
  unreserve(state, CHOAM, OFFER);
  reserve(state, CHOAM, OFFER, amount);
  for (const seat of withAlly(state, CHOAM)) store.secret(state, seat).support = amount;
}

// The offer is secret, so this is declared even when it is 0.
const paySupport = defineAdvantage({
  id: 'choam.alliance.support',
  words: {
    name: 'CHOAM’s support for its ally',
    declared: '{seat} stood ready to pay support for {other}.',
    cancelling: 'Cancelled, the ally pays its own support in this battle.',
  },
  cancel: (state) => setOffer(state, 0),
});

const offer = defineQuestion({
  kind: 'offer-support',
  rule: 'choam.alliance.support',
  words: {
    title: 'Pay support for {other}?',
    help: 'Name the most that you would pay {where}. You pay only what their plan uses.',
    amount: 'Up to',
  },
  schema: v.strictObject({ amount: v.optional(schema.whole, 0) }),
  fields: (known, seat) => field.number('amount', 0, spendable(known, seat)),
  quote: (known, seat, { amount }) => refuseCost(known, seat, amount) ?? { ok: true, cost: amount },
  apply(state, seat, { amount }, { other }) {
    setOffer(state, amount);
    words.log(state, 'offered', { seat, other, amount }, [seat, other!]);
  },
});

const offerTo = (known: Known, seat: FactionId): number =>
  seat !== CHOAM && known.secrets[seat] ? store.secret(known, seat).support : 0;

export const allySupport: Power = {
  modifiers: {
    allySupport: (amount, known, { seat }) => amount + offerTo(known, seat),
    planNotes: (notes, known, { seat }) =>
      offerTo(known, seat) > 0
        ? [...notes, words.say('offered', { seat: CHOAM, other: seat, amount: offerTo(known, seat) })]
        : notes,
  },
  reactions: {
    battleDue(state) {
      const other = allyOf(state, CHOAM);
      if (other && isSide(battleOf(state), other))
        askChoice(state, offer, CHOAM, { other, territory: battleOf(state).territory });
    },
    battleOpened(state) {
      const other = allyOf(state, CHOAM);
      if (other && isSide(battleOf(state), other)) declareTogether(state, paySupport, CHOAM, { other });
    },
    battleJudged: (state) => setOffer(state, 0),
  },
};
