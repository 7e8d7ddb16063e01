// Accepting, declining or countering an offer, and cancelling a deal.
import * as v from 'valibot';
import { handOver } from '../cards/hand.js';
import type { FactionId } from '../ids.js';
import { isAnyTime } from '../interrupts/stack.js';
import { omit, withEntry, without } from '../lists.js';
import { announce } from '../powers/power.js';
import { ACCEPTED, defineQuestion, field, type Quoted, yesOrNo } from '../prompts/question.js';
import { bribeLegs, payBribe } from '../spice/bribe.js';
import type { Known, State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { dealOf, isLasting, paidBy, refuseOwnTerms, refuseTerms } from './checks.js';
import { makeOffer, PROPOSAL, PROPOSAL_WORDS, proposalFields, quoteOffer } from './offering.js';
import { closeOffer, offerOf } from './offers.js';
import { tell } from './telling.js';
import { type Deal, type Offer, partnerIn, takenBy } from './terms.js';

/** What a bot may say as it declines. */
const REASONS = ['price', 'unread', 'no-deals'] as const;

const words = defineWords('deal', {
  accepted: ['bribe.deal', '{seat} accepted the offer of {other}.'],
  declined: ['bribe.offer', '{seat} declined the offer of {other}.'],
  price: ['bribe.offer', '{seat} declined the offer of {other}: it is not worth that to them.'],
  unread: ['bribe.words', '{seat} declined the offer of {other}: a bot cannot read free words.'],
  'no-deals': ['bribe.offer', '{seat} declined the offer of {other}: this bot makes no deals.'],
  'passed-over': ['bribe.offer', '{seat} left the offer of {other} to the others.', 'untold', 'expected'],
  either: ['bribe.offer', 'Either accept the offer as it is, or offer other terms.'],
  cancelling: ['bribe.cancel', '{seat} asked {other} to cancel their deal.'],
  cancelled: ['bribe.cancel', '{seat} and {other} cancelled their deal.'],
  upheld: ['bribe.cancel', '{seat} held {other} to their deal.'],
});

/** What is told can be told again, so such an offer to all stays open for the others. */
const isForMany = ({ from, to, terms }: Offer): boolean =>
  !to && terms.some(({ by }) => by === from) && terms.every(({ by, will }) => by !== from || will === 'tell');

function closeTo(state: State, offer: Offer, seat: FactionId): void {
  const openTo = without(offer.openTo, [seat]);
  if (openTo.length === 0) closeOffer(state, offer);
  else state.offers = withEntry(state.offers, { ...offer, openTo });
}

function quoteAcceptance(known: Known, seat: FactionId, { from, terms: offered }: Offer): Quoted {
  const terms = takenBy(offered, seat);
  const cost = paidBy(terms, seat);
  return (
    refuseTerms(known, terms, [from, seat]) ??
    refuseOwnTerms(known, seat, terms) ?? { ok: true, cost, legs: bribeLegs(known, seat, from, cost) }
  );
}

function strike(state: State, seat: FactionId, offer: Offer): void {
  const { from, text } = offer;
  const terms = takenBy(offer.terms, seat);
  if (isForMany(offer)) closeTo(state, offer, seat);
  else closeOffer(state, offer);
  words.log(state, 'accepted', { seat, other: from });
  const deal = dealOf(state, { terms, text }, [from, seat], ++state.serial);
  if (deal.terms.length > 0 || text) state.deals = withEntry(state.deals, deal);
  for (const term of terms) {
    const [by, other] = [term.by!, partnerIn(deal, term.by)];
    if (term.will === 'pay') payBribe(state, by, other, term.amount);
    if (term.will === 'give') handOver(state, by, other, [term.card]);
    if (term.will === 'tell') tell(state, by, other, term.what);
    else if (isLasting(term)) announce(state, 'meansChanged', { seat: by, means: 'word' });
  }
}

export const answerDeal = defineQuestion({
  kind: 'answer-deal',
  rule: 'bribe.offer',
  isEndless: true,
  words: {
    title: 'Answer the offer of {other}',
    help: 'Change the terms, and they go back as an offer of your own.',
    accept: 'Accept',
    'reply.play': 'Offer it',
    ...PROPOSAL_WORDS,
  },
  schema: v.strictObject({ accept: v.optional(v.boolean(), false), ...PROPOSAL, why: v.optional(v.picklist(REASONS)) }),
  subjects: ({ offers }, seat) =>
    Object.values(offers).flatMap(({ id, openTo }) => (openTo.includes(seat) ? { deal: id } : [])),
  concerns: isAnyTime,
  facts(known, seat, { deal }) {
    const { from, terms, text } = offerOf(known, deal);
    return { other: from, terms: takenBy(terms, seat), text };
  },
  *fields() {
    if (!(yield* field.flag('accept'))) yield* proposalFields();
  },
  quote(known, seat, { accept, terms, text }, { deal }) {
    const offer = offerOf(known, deal);
    if (terms.length === 0 && !text) return accept ? quoteAcceptance(known, seat, offer) : ACCEPTED;
    return accept ? words.refuse('either') : quoteOffer(known, seat, offer.from, { terms, text });
  },
  apply(state, seat, { accept, terms, text, why }, { deal }) {
    const offer = offerOf(state, deal);
    if (accept) return strike(state, seat, offer);
    closeTo(state, offer, seat);
    if (terms.length > 0 || text) return makeOffer(state, seat, offer.from, { terms, text }, true);
    const isTold = offer.openTo.length === 1 || why === 'unread';
    words.log(state, isTold ? (why ?? 'declined') : 'passed-over', { seat, other: offer.from });
  },
});

export const dealIn = ({ deals }: Table, id?: number): Deal => deals[id!]!;

export const cancelDeal = defineQuestion({
  kind: 'cancel-deal',
  rule: 'bribe.cancel',
  isEndless: true,
  words: { title: 'Cancel your deal with {other}?', cancel: 'Cancel it' },
  ...yesOrNo('cancel', true),
  subjects: ({ deals }, seat) =>
    Object.values(deals).flatMap(({ id, parties, cancelling }) =>
      parties.includes(seat) && cancelling !== seat ? { deal: id } : [],
    ),
  concerns: isAnyTime,
  facts: (known, seat, { deal }) => ({ other: partnerIn(dealIn(known, deal), seat), terms: dealIn(known, deal).terms }),
  apply(state, seat, { cancel }, about) {
    const deal = dealIn(state, about.deal);
    const isAgreed = cancel && deal.cancelling !== null;
    state.deals = isAgreed
      ? omit(state.deals, deal.id)
      : withEntry(state.deals, { ...deal, cancelling: cancel ? seat : null });
    words.log(state, isAgreed ? 'cancelled' : cancel ? 'cancelling' : 'upheld', { seat, other: partnerIn(deal, seat) });
  },
});
