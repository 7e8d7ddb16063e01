// The prompts about deals, for any level that can judge a player's courses.
import { dealIn } from '../../engine/deals/answering.js';
import { offerOf } from '../../engine/deals/offers.js';
import type { DealTerm } from '../../engine/deals/terms.js';
import type { FactionId } from '../../engine/ids.js';
import { omit } from '../../engine/lists.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { allyOf } from '../../engine/seating.js';
import { awaited, type View } from '../../engine/view.js';
import type { Tactic } from '../tactic.js';
import { type Verdict, verdictOn } from './answers.js';
import type { Courses } from './courses.js';
import { proposalTo, rivalToApproach, saleOfLooks } from './proposals.js';
import { type Dealing, worthOf } from './worth.js';

/** A level's judgement of what a mover could do, for the mover and one more faction. It must look at the places that these terms name. */
export type Judge = (view: View, mover: FactionId, onlooker: FactionId, terms: readonly DealTerm[]) => Courses;

function dealingWith(view: View, other: FactionId, judge: Judge, terms: readonly DealTerm[] = []): Dealing {
  const seat = view.seat!;
  const known: Partial<Record<FactionId, Courses>> = {};
  const coursesOf = (mover: FactionId): Courses =>
    (known[mover] ??= judge(view, mover, mover === seat ? other : seat, terms));
  return { view, seat, other, isAsked: true, coursesOf };
}

export function answerOffer(view: View, prompt: Prompt, judge: Judge, worthInBattle?: number): Verdict {
  const offer = offerOf(view, prompt.facts.deal);
  const isAsked = offer.isCounter && view.players[prompt.seat].offered.includes(`${view.phase}/${offer.from}`);
  const dealing = dealingWith(view, offer.from, judge, offer.terms);
  return verdictOn({ ...dealing, isAsked, worthInBattle }, prompt, offer);
}

export function makeOffer(view: View, prompt: Prompt, judge: Judge): Verdict | null {
  const other = rivalToApproach(view, prompt.seat);
  return other ? proposalTo(dealingWith(view, other, judge), prompt) : saleOfLooks(view, prompt);
}

/** A bot never asks to cancel a deal, and agrees where it would not now make it for nothing. */
export function answerCancelling(view: View, prompt: Prompt, judge: Judge): Verdict | null {
  const deal = dealIn(view, prompt.facts.deal);
  if (!deal.cancelling) return null;
  const without = { ...view, deals: omit(view.deals, deal.id) };
  const worth = worthOf(dealingWith(without, deal.cancelling, judge, deal.terms), deal.terms);
  // Whoever wants out of a promise has found a use for its freedom, which is seldom to the bot's good.
  return { answer: { cancel: worth < 0 || deal.terms.every(({ by }) => by === prompt.seat) }, worth };
}

/** A price holds only until the game next waits for the bot, which may then need its spice. A sale to all can stand. */
export const withdrawOffer: Tactic = (view, seat, { facts }) =>
  offerOf(view, facts.deal).to && offerOf(view, facts.deal).to !== allyOf(view, seat) && awaited(view).includes(seat)
    ? {}
    : null;

export const DEALS = { 'answer-deal': answerOffer, 'offer-deal': makeOffer, 'cancel-deal': answerCancelling };
