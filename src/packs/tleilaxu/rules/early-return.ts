// A faction asks the Tleilaxu for a leader that it may not yet revive. All three steps are in one secret window.
import * as v from 'valibot';
import type { FactionId, LeaderId } from '../../../engine/ids.js';
import { declare } from '../../../engine/interrupts/advantage.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { askAgain, frameOf, openWindow } from '../../../engine/interrupts/stack.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { giveLeader, leaderAs, leadersInGame } from '../../../engine/leaders/leaders.js';
import { without } from '../../../engine/lists.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { eligibleLeaders, reviveLeader } from '../../../engine/revival/tanks.js';
import { revivalLegs } from '../../../engine/revival/terms.js';
import { hold, refuseCost, reserve, spendable, unreserve } from '../../../engine/spice/ledger.js';
import { settlePayment } from '../../../engine/spice/payment.js';
import { type Known, publicly, type State, type Table } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { early, LEADER_RETURNED } from './early.js';
import { store, TLEILAXU } from './store.js';

const RULE = 'tleilaxu.revival.early.request';
const HIGHEST_PRICE = 100;

const words = defineWords('early-return', {
  asked: ['tleilaxu.revival.early.secret', '{seat} asked {other} for the early return of {leader}.'],
  refused: ['tleilaxu.revival.early.secret', '{seat} refused to return {leader} to {other}.'],
  priced: ['tleilaxu.revival.early.secret', '{seat} offered to return {leader} to {other} for {amount} spice.'],
  declined: ['tleilaxu.revival.early.secret', '{seat} would not pay {amount} spice for {leader}.'],
  returned: [RULE, '{seat} paid {other} {amount} spice, and {leader} returned early.', 'spent'],
  'not-open': [RULE, '{leader} is not a dead leader of yours that you can still ask for.'],
  'too-dear': [RULE, 'Name a price from 0 to 100.'],
  unanswered: [RULE, 'This needs an answer.'],
  used: ['tleilaxu.revival.early.allowance', 'You have had your one leader for this turn.'],
});

addTexts('advantage', { 'ask-leader': 'your chance to ask the Tleilaxu for a leader' });

const requestOf = (known: Known, seat: FactionId): { leader: LeaderId; price: number | null } | null =>
  store.secret(known, seat).request;

const buyerIn = (table: Table): FactionId => frameOf(table, 'window').about.other!;

const tell = (state: State, request: ReturnType<typeof requestOf>): void => {
  for (const seat of [buyerIn(state), TLEILAXU] as const) store.secret(state, seat).request = request && { ...request };
};

const deadDiscsOf = (known: Known, seat: FactionId): LeaderId[] =>
  leadersInGame(known).filter((id) => discOf(id).faction === seat && leaderAs(known, seat, id).dead);

const leadersToAskFor = (known: Known, seat: FactionId): LeaderId[] =>
  without(deadDiscsOf(known, seat), [...eligibleLeaders(known, seat), ...store.secret(known, seat).tried]);

const between = (table: Table): FactionId[] => [buyerIn(table), TLEILAXU];

/** The request has come to nothing, and the buyer may ask for another leader. */
function endRequest(state: State): void {
  tell(state, null);
  askAgain(state, buyerIn(state), askLeader);
}

const askLeader = defineQuestion({
  kind: 'ask-leader',
  rule: RULE,
  words: {
    title: 'Ask the Tleilaxu for a leader?',
    help: 'They may refuse, or name a price. If you pay it, that is your one leader for this turn.',
    leader: 'Leader',
    'reply.play': 'Ask',
  },
  schema: v.strictObject({ leader: schema.leader }),
  concerns: (table, seat, { other }) => seat === other && !isMarked(table, LEADER_RETURNED, seat),
  isOpen: (known, seat) => !requestOf(known, seat) && leadersToAskFor(known, seat).length > 0,
  topics: () => ['ask-leader'],
  fields: (known, seat) => field.choice('leader', 'leader', leadersToAskFor(known, seat)),
  quote: (known, seat, { leader }) =>
    leadersToAskFor(known, seat).includes(leader) ? ACCEPTED : words.refuse('not-open', { leader }),
  audience: between,
  apply(state, seat, { leader }) {
    store.secret(state, seat).tried.push(leader);
    tell(state, { leader, price: null });
    askAgain(state, TLEILAXU, namePrice);
    words.log(state, 'asked', { seat, other: TLEILAXU, leader }, between(state));
  },
});

const isUnpriced = (known: Known, seat: FactionId): boolean => requestOf(known, seat)?.price === null;

const namePrice = defineQuestion({
  kind: 'name-price',
  rule: RULE,
  words: {
    title: 'Sell {other} a leader’s early return?',
    help: 'Only the two of you know of this, unless they pay.',
    idle: '{other} has asked you for no leader. You are asked so that the others cannot tell.',
    sell: 'Name a price',
    price: 'Price',
    'reply.play': 'Answer',
  },
  schema: v.strictObject({ sell: v.optional(v.boolean(), true), price: v.optional(schema.whole, 0) }),
  concerns: (_, seat) => seat === TLEILAXU,
  follows: askLeader.kind,
  isOpen: isUnpriced,
  mustPlay: (known, seat) => (isUnpriced(known, seat) ? words.refuse('unanswered') : null),
  notes(known, seat, { other }) {
    const request = requestOf(known, seat);
    return request ? [words.say('asked', { seat: other, other: seat, leader: request.leader })] : [];
  },
  *fields(known, seat) {
    if (yield* field.flag('sell'))
      yield* field.number('price', 0, HIGHEST_PRICE, discOf(requestOf(known, seat)!.leader).strength);
  },
  quote: (_, __, { price }) => (price <= HIGHEST_PRICE ? ACCEPTED : words.refuse('too-dear')),
  audience: between,
  apply(state, seat, { sell, price }, { other }) {
    const { leader } = requestOf(state, seat)!;
    words.log(
      state,
      sell ? 'priced' : 'refused',
      { seat, other, leader, ...(sell && { amount: price }) },
      between(state),
    );
    if (!sell) return endRequest(state);
    tell(state, { leader, price });
    askAgain(state, other!, payPrice);
  },
});

const conclude = defineEffect(RULE, (state, seat) => {
  const secret = store.secret(state, seat);
  const [leader, amount] = [secret.declared, unreserve(state, seat, 'revival')];
  secret.declared = null;
  // A Ghola played meanwhile may have revived it.
  if (!leader || !deadDiscsOf(state, seat).includes(leader)) return;
  hold(state, revivalLegs(state, seat, 0, amount));
  giveLeader(state, leader, seat);
  reviveLeader(state, leader, seat);
  mark(state, LEADER_RETURNED, seat, 'phase');
  words.log(state, 'returned', { seat, other: TLEILAXU, leader, amount });
  settlePayment(state, seat, 'revival');
});

const isPriced = (known: Known, seat: FactionId): boolean => typeof requestOf(known, seat)?.price === 'number';

const payPrice = defineQuestion({
  kind: 'pay-for-leader',
  rule: RULE,
  words: {
    title: 'Pay the Tleilaxu’s price?',
    help: 'If you pay, everyone learns of the return and its price.',
    idle: 'No price has been named to you. You are asked so that the others cannot tell.',
    pay: 'Pay it',
    'reply.play': 'Answer',
  },
  schema: v.strictObject({ pay: v.optional(v.boolean(), false) }),
  concerns: (table, seat, { other }) => seat === other && !isMarked(table, LEADER_RETURNED, seat),
  follows: namePrice.kind,
  isOpen: isPriced,
  mustPlay: (known, seat) => (isPriced(known, seat) ? words.refuse('unanswered') : null),
  notes(known, seat) {
    const { leader, price } = requestOf(known, seat) ?? {};
    return typeof price === 'number'
      ? [words.say('priced', { seat: TLEILAXU, other: seat, leader, amount: price })]
      : [];
  },
  *fields(known, seat) {
    if (requestOf(known, seat)!.price! <= spendable(known, seat)) yield* field.flag('pay');
  },
  quote(known, seat, { pay }) {
    const cost = requestOf(known, seat)!.price!;
    return pay
      ? (refuseCost(known, seat, cost) ?? { ok: true, cost, legs: revivalLegs(known, seat, 0, cost) })
      : ACCEPTED;
  },
  audience: (table, _, { pay }) => (pay ? undefined : between(table)),
  apply(state, seat, { pay }) {
    const { leader, price } = requestOf(state, seat)!;
    endRequest(state);
    if (!pay) return words.log(state, 'declined', { seat, leader, amount: price! }, between(state));
    store.secret(state, seat).declared = leader;
    reserve(state, seat, 'revival', price!);
    declare(state, early, TLEILAXU, { other: seat });
    conclude(state, seat);
  },
});

/** On public facts, where an executed leader is an unnamed disc. */
const hasDeadDisc = (table: Table, seat: FactionId): boolean =>
  table.players[seat].unnamedLeaders.dead > 0 || deadDiscsOf(publicly(table), seat).length > 0;

export const earlyReturn: Power = {
  modifiers: {
    revivalRefusal: (refusal, known, { seat, what }) =>
      what === 'leader' && isMarked(known, LEADER_RETURNED, seat) ? words.refuse('used') : refusal,
  },
  reactions: {
    revivalDue(state, { seat }) {
      if (seat !== TLEILAXU && hasDeadDisc(state, seat))
        openWindow(state, [askLeader, namePrice, payPrice], { other: seat });
    },
  },
};
