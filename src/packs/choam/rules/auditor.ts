// The Auditor's look into the opponent's hand. Its disc, and what it is immune to, are in the manifest.
import * as v from 'valibot';
import { battleOf, opponentOf, sideOf } from '../../../engine/battle/battle.js';
import { keptBy } from '../../../engine/battle/discards.js';
import { noteShown } from '../../../engine/cards/showing.js';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, yesOrNo } from '../../../engine/prompts/question.js';
import { pay, refuseCost } from '../../../engine/spice/ledger.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { CHOAM } from './store.js';

const AUDITOR = 'auditor';

const words = defineWords('audit', {
  'paid-off': ['choam.auditor.pay-off', '{seat} paid {other} {amount} spice to stop the audit.', 'given'],
  made: ['choam.auditor.audit', '{seat} audited the hand of {other}. Cards seen: {count}.'],
  seen: ['choam.auditor.secret', 'The Auditor saw {cards} in the hand of {other}.'],
});

function cardsDue(table: Table, other: FactionId): number {
  const due = sideOf(table, CHOAM)!.killedBy ? 1 : 2;
  return Math.max(0, Math.min(due, table.players[other].handSize - keptBy(table, other).length));
}

const payOff = defineQuestion({
  kind: 'pay-off',
  rule: 'choam.auditor.pay-off',
  words: {
    title: 'Pay CHOAM {amount} spice to stop the audit?',
    help: 'Otherwise they see as many of your cards, at random. Those that you played are left out.',
    pay: 'Pay',
  },
  schema: v.strictObject({ pay: v.optional(v.boolean(), false) }),
  facts: (known, seat) => ({ amount: cardsDue(known, seat) }),
  *fields(known, seat) {
    if (!refuseCost(known, seat, cardsDue(known, seat))) yield* field.flag('pay');
  },
  quote: (known, seat, answer) =>
    answer.pay
      ? (refuseCost(known, seat, cardsDue(known, seat)) ?? { ok: true, cost: cardsDue(known, seat) })
      : ACCEPTED,
  apply(state, seat, answer) {
    const count = cardsDue(state, seat);
    if (answer.pay) {
      words.log(state, 'paid-off', { seat, other: CHOAM, amount: count });
      return pay(state, seat, CHOAM, count, 'audit');
    }
    const cards = shuffled(state.hidden, without(state.secrets[seat].hand, keptBy(state, seat))).slice(0, count);
    noteShown(state, CHOAM, seat, cards);
    words.log(state, 'made', { seat: CHOAM, other: seat, count });
    words.log(state, 'seen', { seat: CHOAM, other: seat, cards }, [CHOAM, seat]);
  },
});

const audit = defineAdvantage({
  id: 'karama.choam.audit',
  words: {
    name: 'the audit',
    declared: '{seat} called an audit of {other}.',
    cancelling: 'Cancelled, nothing is seen and nothing is paid.',
  },
  use: (state, { about }) => askChoice(state, payOff, about.other!),
});

const offer = defineQuestion({
  kind: 'audit',
  rule: 'choam.auditor.audit',
  words: {
    title: 'Audit {other}?',
    help: 'You see {count} of their cards at random, unless they pay you 1 spice for each.',
    audit: 'Audit them',
  },
  ...yesOrNo('audit', true),
  concerns: (table, _, { other }) => cardsDue(table, other!) > 0,
  facts: (known, _, { other }) => ({ count: cardsDue(known, other!) }),
  apply(state, seat, answer, about) {
    if (answer.audit) declare(state, audit, seat, about);
  },
});

export const auditor: Power = {
  reactions: {
    battleOver: {
      audit(state) {
        if (sideOf(state, CHOAM)?.plan.leader === AUDITOR)
          askChoice(state, offer, CHOAM, { other: opponentOf(battleOf(state), CHOAM) });
      },
    },
  },
};
