// Deals, with each player's shipments and moves judged on the board, and a battle in hand by its solution.
import { seeded } from '../../engine/chance.js';
import { canKeep } from '../../engine/commitments/commitments.js';
import { dealOf } from '../../engine/deals/checks.js';
import { isForThisBattle } from '../../engine/deals/in-force.js';
import { offerOf } from '../../engine/deals/offers.js';
import { isPlanTerm, takenBy } from '../../engine/deals/terms.js';
import { distinct, withEntry } from '../../engine/lists.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { isShipmentOpen } from '../../engine/shipment/shipping.js';
import { isPlanOpen } from '../../engine/truthtrance/judge.js';
import type { Sentence } from '../../engine/words/facts.js';
import type { Verdict } from '../deals/answers.js';
import type { Course } from '../deals/courses.js';
import { answerCancelling, answerOffer, type Judge, makeOffer } from '../deals/tactics.js';
import { mayBeIdle } from '../deals/worth.js';
import { placesFor } from '../medium/deals.js';
import type { Thought } from '../tactic.js';
import { diceFrom } from './dice.js';
import { duelOf } from './duel/duel.js';
import { solve } from './duel/solve.js';
import { type Board, type Camp, campOf } from './forecast/board.js';
import { boardOf } from './forecast/reading.js';
import { pointOn, shareAfter, shareOf } from './forecast/share.js';
import { words } from './reasons/words.js';
import type { Advisers, Choice, Search } from './search.js';
import { fewSizes } from './turns/quick.js';
import { reluctanceAt } from './turns/reluctance.js';
import { make, sizesAmong, type Step, Steps } from './turns/steps.js';

/** Where the game is all but settled a point is worth next to nothing, and anything else would seem priceless. */
const LEAST_POINT = 0.0008;

/** A rival's promise about its plan is often about what it would have done anyway. */
const TRUST_IN_BATTLE = 0.4;

function gainsFor(board: Board, camp: Camp, steps: Step[]): number[] {
  const [point, idle] = [Math.max(LEAST_POINT, pointOn(board, camp)), shareOf(board, camp)];
  return steps.map((step) => (shareAfter(board, () => make(board, step), camp) - idle) / point);
}

const judgeBy =
  (search: Search): Judge =>
  (view, mover, onlooker, terms) => {
    const board = boardOf(search, view);
    const [steps, camp] = [new Steps(board), campOf(board, mover)];
    camp.isWaiting = false;
    const targets = placesFor(view, terms)
      .map((place) => board.stackAt(camp, place))
      .filter(({ isHome }) => !isHome);
    const sizes = sizesAmong((most) => [
      ...fewSizes(most),
      ...terms.flatMap((term) => (term.will === 'go' ? term.atLeast : [])),
    ]);
    const shipments = isShipmentOpen(view, mover) ? steps.shipments(camp, distinct(targets), sizes) : [];
    return [shipments, steps.moves([...camp.stacks], distinct(targets), sizes)].map((all) => {
      const list = all.filter(({ from, to }) => from.ground !== to.ground);
      const [own, theirs] = [camp, campOf(board, onlooker)].map((each) => gainsFor(board, each, list));
      return list.map((step, at): Course => ({
        territory: step.to.ground.territory,
        count: step.count,
        gains: { [mover]: own![at]! - reluctanceAt(step), [onlooker]: theirs![at]! },
      }));
    });
  };

/** The battle is solved with the terms and without, on the same guesses, so that asking again draws no better price. */
function* worthInBattle(search: Search, { facts }: Prompt): Thought<number | undefined> {
  const { view, seat, effort } = search;
  const { terms: offered, from, text } = offerOf(view, facts.deal);
  const terms = takenBy(offered, seat).filter(
    (term) => isPlanTerm(term) && isForThisBattle(view, term) && !mayBeIdle(view, seat, term),
  );
  if (terms.length === 0 || text || !isPlanOpen(view, seat)) return undefined;
  const bound = { ...view, deals: withEntry(view.deals, dealOf(view, { terms, text }, [seat, from])) };
  if (!canKeep(bound, seat)) return undefined;
  const shares: number[] = [];
  for (const table of [view, bound]) {
    const duel = yield* duelOf({ ...search, view: table, dice: diceFrom(seeded(view.turn)) });
    shares.push((yield* solve(duel, effort.replies)).share);
  }
  const worth = (shares[1]! - shares[0]!) / Math.max(LEAST_POINT, pointOn(boardOf(search)));
  return worth > 0 ? worth * TRUST_IN_BATTLE : worth;
}

function reasonFor({ answer, worth }: Verdict): Sentence {
  const facts = { amount: Math.round(Math.abs(worth)) };
  if (answer.why === 'unread') return words.say('unread');
  return words.say(worth > 0 ? 'good-deal' : 'bad-deal', facts);
}

const choiceOf = (verdict: Verdict | null): Choice[] => [
  { answer: verdict?.answer ?? null, share: NaN, reason: () => (verdict ? reasonFor(verdict) : words.say('no-deal')) },
];

export const deals: Advisers = {
  *'answer-deal'(search, prompt) {
    return choiceOf(answerOffer(search.view, prompt, judgeBy(search), yield* worthInBattle(search, prompt)));
  },
  'offer-deal': (search, prompt) => choiceOf(makeOffer(search.view, prompt, judgeBy(search))),
  'cancel-deal': (search, prompt) => choiceOf(answerCancelling(search.view, prompt, judgeBy(search))),
};
