// The Voice, Prescience and a Truthtrance. Each order or question is worth what the duel that it leaves is worth.
import { elementOf, opponentOf, type PlanElement } from '../../../engine/battle/battle.js';
import { foeOf } from '../../../engine/battle/helping.js';
import { dialsAmong } from '../../../engine/battle/strength.js';
import { BATTLE_KINDS, kindOf, kindsAs } from '../../../engine/cards/faces.js';
import { elementAsked } from '../../../engine/factions/atreides/prescience.js';
import type { CardId } from '../../../engine/ids.js';
import { frameOf } from '../../../engine/interrupts/stack.js';
import { distinct, sum } from '../../../engine/lists.js';
import { type Claim, conditionsIn, isAboutPlan } from '../../../engine/truthtrance/claims.js';
import { isPlanOpen } from '../../../engine/truthtrance/judge.js';
import { best, optionsOf, type Thought } from '../../tactic.js';
import { worthOfCard } from '../forecast/goods.js';
import { pointOn } from '../forecast/share.js';
import { isArms, slotOf } from '../guess/arms.js';
import { oddsReason } from '../reasons/words.js';
import { type Adviser, type Advisers, bestFirst, type Choice } from '../search.js';
import { byHabit } from '../trials/adviser.js';
import { spread } from '../trials/answers.js';
import { duelOf } from './duel.js';
import type { Duel } from './duelist.js';
import type { Limit } from './limits.js';
import { chanceToCall } from './payoffs.js';
import { planOf } from './plan.js';
import { quickly, type Solution, solve } from './solve.js';

/** How many dials a side is taken to choose among, when it must name one. */
const DIALS = 5;
/** A kind of card that the other side holds less often than this is not worth naming. */
const RARE = 0.06;

/** What the seat's side can expect. */
type Prospects = Pick<Solution, 'share' | 'wins'>;
type Weighed = Prospects & Pick<Choice, 'answer'>;

/** The first is explained against the second, and each other against the first. */
function choicesOf(weighed: Weighed[], plain?: Prospects): Choice[] {
  const ranked = bestFirst(weighed);
  return ranked.map(({ answer, share, wins }, at) => ({
    answer,
    share,
    reason: () => oddsReason(wins, (plain ?? ranked[at === 0 ? 1 : 0] ?? ranked[0]!).wins),
  }));
}

const solveUnder = (duel: Duel, limit?: Limit): Thought<Solution> => solve(duel, quickly(duel.search.effort), limit);

/** The other side gives whichever answer suits its hand. */
function* prospectsOfAsking(duel: Duel, answers: Limit[]): Thought<Prospects> {
  const solutions: Solution[] = [];
  for (const limit of answers) solutions.push(yield* solveUnder(duel, limit));
  const total = { share: 0, wins: 0 };
  for (const hand of duel.theirs.hands) {
    const { share, wins } = best(solutions, ({ theirShares }) => theirShares.get(hand) ?? -Infinity) ?? solutions[0]!;
    total.share += share * hand.weight;
    total.wins += wins * hand.weight;
  }
  return total;
}

function likelyCards({ theirs: { hands } }: Duel): CardId[] {
  const chanceOf = (card: CardId): number => sum(hands.map(({ cards, weight }) => (cards.includes(card) ? weight : 0)));
  return distinct(hands.flatMap(({ cards }) => cards)).filter((card) => slotOf(card) && chanceOf(card) > RARE);
}

function answersAbout(duel: Duel, element: PlanElement): unknown[] {
  const { postures, plays } = duel.theirs;
  if (element === 'dial') return spread(dialsAmong(plays.map(({ bet }) => bet)), DIALS);
  if (element === 'leader') return distinct(postures.map(({ lineup }) => lineup.leader));
  return [null, ...likelyCards(duel).filter((card) => isArms(card, element))];
}

const voice: Adviser = function* (search, prompt) {
  const duel = yield* duelOf(search);
  const on = duel.theirs.faction;
  const names = likelyCards(duel).flatMap((card) => [card, ...kindsAs(card)]);
  const plain = yield* solveUnder(duel);
  const orders: Weighed[] = [];
  for (const kind of optionsOf(prompt, 'kind', { order: 'must' }).filter((name) => names.includes(name))) {
    for (const must of [false, true]) {
      const { share, wins } = yield* solveUnder(duel, { on, voice: { on, must, kind } });
      orders.push({ share, wins, answer: { order: must ? 'must' : 'must-not', kind } });
    }
  }
  return choicesOf(orders.length > 0 ? orders : [{ ...plain, answer: null }], plain);
};

const prescience: Adviser = function* (search, prompt) {
  const duel = yield* duelOf(search);
  const on = duel.theirs.faction;
  const hasTraitor = duel.theirs.postures.some((posture) => chanceToCall(duel.real ?? duel.seeming, posture) === 1);
  const questions: Weighed[] = [];
  for (const element of optionsOf(prompt, 'element') as PlanElement[]) {
    const answers = answersAbout(duel, element).map((value) => ({ on, told: { [element]: value } }));
    // The other side all but always sends its best leader.
    if (element === 'leader' && !hasTraitor) continue;
    questions.push({ ...(yield* prospectsOfAsking(duel, answers)), answer: { element } });
  }
  const plain = yield* solveUnder(duel);
  return choicesOf(questions.length > 0 ? questions : [{ ...plain, answer: null }], plain);
};

/** An answer is no secret part of a plan: the other side will make its own plan to beat it. */
const prescienceAnswer: Adviser = function* (search, prompt) {
  const { view, seat } = search;
  const [duel, element] = [yield* duelOf(search), elementAsked(view)];
  const values = distinct(duel.real!.plays.map((play) => elementOf(planOf(play), element)));
  const tried =
    element === 'dial'
      ? spread(
          (values as number[]).sort((a, b) => a - b),
          DIALS * 2,
        )
      : values;
  const answers: Weighed[] = [];
  for (const value of tried) {
    const { share, wins } = yield* solveUnder(duel, { on: seat, told: { [element]: value } });
    answers.push({ share, wins, answer: { value } });
  }
  return choicesOf(answers.length > 0 ? answers : [{ share: 0, wins: 0, answer: prompt.default }]);
};

const truthtrance: Adviser = function* (search, prompt) {
  const { view, seat } = search;
  const foe = view.battle && foeOf(view, seat);
  if (!foe || view.battle!.plans || !isPlanOpen(view, opponentOf(view.battle!, foe)))
    return yield* byHabit(search, prompt, null);
  const duel = yield* duelOf(search);
  const { board } = duel;
  const plain = yield* solveUnder(duel);
  const price = worthOfCard(view, seat, 'truthtrance') * pointOn(board);
  const questions: Weighed[] = [{ ...plain, answer: null }];
  for (const kind of distinct(likelyCards(duel).map(kindOf)).filter((each) =>
    BATTLE_KINDS.some((other) => other === each),
  )) {
    const claim: Claim = { is: 'plan-card-kind', kind };
    const { share, wins } = yield* prospectsOfAsking(
      duel,
      [false, true].map((holds) => ({ on: foe, answer: { claim, holds } })),
    );
    questions.push({ share: share - price, wins, answer: { of: foe, claim } });
  }
  return choicesOf(questions, plain);
};

/** A question about its plan, the seat answers as suits it best. Any other has one true answer, or is `medium`'s to settle. */
const truthtranceAnswer: Adviser = function* (search, prompt) {
  const { view, seat } = search;
  const { claim } = frameOf(view, 'truthtrance');
  if (!claim || !isPlanOpen(view, seat) || !conditionsIn(claim).every(isAboutPlan))
    return yield* byHabit(search, prompt);
  const duel = yield* duelOf(search);
  const answers: Weighed[] = [];
  for (const answer of optionsOf(prompt, 'answer')) {
    const { share, wins } = yield* solveUnder(duel, { on: seat, answer: { claim, holds: answer === 'yes' } });
    answers.push({ share, wins, answer: { answer } });
  }
  return choicesOf(answers);
};

export const questions: Advisers = {
  voice,
  prescience,
  'prescience-answer': prescienceAnswer,
  truthtrance,
  'truthtrance-answer': truthtranceAnswer,
};
