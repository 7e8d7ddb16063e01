// `brutal`'s reading of a battle. It sets the duel up as the other side sees it, and answers that side's best answer.
import { type Battle, battleOf, opponentOf } from '../../../engine/battle/battle.js';
import type { FactionId } from '../../../engine/ids.js';
import { secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import type { Thought } from '../../tactic.js';
import { plainProspects } from '../board/prospects.js';
import type { Sketch } from '../board/sketch.js';
import { DEDUCTION } from '../clues/index.js';
import type { Dice } from '../curves.js';
import { forecastSketch } from '../forecast/index.js';
import { memoised } from '../memoised.js';
import { traitsOf } from '../traits.js';
import { type Belief, naively, type Posture, reconsidered, type Side, sideFor } from './duel.js';
import { fixedFor, type Fixed, ownChoices, posturesFor } from './postures.js';
import { repriced, treasonAgainst } from './prices.js';
import { ALLYS_HANDS, type Reading, THOUGHTFUL } from './reading.js';
import { stakesFor } from './stakes.js';

const HANDS = 32;
const LEADERS_TRIED = 5;
/** How often the other side thinks about what we think of it. */
const SHREWD = 0.88;
/** By how many points a choice can fall short and still be expected: so many, and such a part of what is at stake. */
const SLACK = { shrewd: 0.25, simple: 1.2 };
const DOUBT = { shrewd: 0.012, simple: 0.08 };
/** How often one who sees the auctions knows the whole of a hand. */
const SEEN_THROUGH = 0.8;

/** A reading that can also tell what the other side will do once it has been told a part of our plan. */
export interface SecondGuess extends Reading {
  expect(voice?: Battle['voice'], told?: Fixed): Thought<Belief>;
}

export function* secondGuess(view: View, seat: FactionId, faction: FactionId, dice: Dice): Thought<SecondGuess> {
  const battle = battleOf(view);
  const foe = opponentOf(battle, faction);
  const sketch = forecastSketch(view, seat, dice);
  yield;
  const plain: Sketch = { ...sketch, known: sketch.supposed, judge: plainProspects, predicted: null };
  // `seeming` is our side as the other sees it.
  const [seeming, theirs] = [faction, foe].map((each) => sideFor(view, each, stakesFor(plain, each))) as [Side, Side];
  yield;
  const ours = faction === seat ? sideFor(view, seat, stakesFor(sketch, seat)) : seeming;
  const [ourHands, theirHands] = [faction, foe].map((each) => DEDUCTION.hands(view, seat, each, HANDS, dice));
  const { hand } = secretsOf(view, seat);
  if (faction === seat && traitsOf(foe).seesAuctions) ourHands!.fill([...hand], 0, Math.round(HANDS * SEEN_THROUGH));
  const swing = Math.max(...theirs.stakes.options.map(({ ifWon }) => Math.abs(ifWon)));
  const slackOf = (sort: keyof typeof SLACK): number => SLACK[sort] + swing * DOUBT[sort];
  yield;
  const theirPostures = posturesFor(view, seat, null, theirs, fixedFor(view, seat, foe), LEADERS_TRIED);
  const fixed = fixedFor(view, seat, faction);
  const seemingHands = memoised((told: Fixed): Posture[][] => {
    const posturesOf = posturesFor(view, seat, null, seeming, told);
    return ourHands!.map((hand) => posturesOf(hand, battle.voice));
  });
  const naivePlans = new Map<Fixed, Belief>();
  const asKnown = memoised((posture: Posture): Posture => ({
    ...posture,
    hoped: treasonAgainst(view, seat, foe, posture.lineup),
  }));
  const own = faction === seat && ownChoices(view, seat, ours);
  yield;

  return {
    ours,
    theirs,
    choices: own ? [repriced(sketch, ours, own)] : seemingHands(fixed).slice(0, ALLYS_HANDS),
    *expect(voice = battle.voice, told = fixed) {
      yield;
      seeming.hands = seemingHands(told);
      if (!naivePlans.has(told)) naivePlans.set(told, yield* naively(seeming));
      yield;
      theirs.hands = theirHands!.map((hand) => theirPostures(hand, voice));
      yield;
      const [naive, unthinking] = [naivePlans.get(told)!, yield* naively(theirs)];
      const ofUs = yield* reconsidered(seeming, theirs, naive, unthinking, THOUGHTFUL);
      const simple = yield* reconsidered(theirs, seeming, unthinking, naive, THOUGHTFUL, slackOf('simple'));
      const belief = yield* reconsidered(theirs, seeming, simple, ofUs, SHREWD, slackOf('shrewd'));
      return new Map([...belief].map(([posture, upTo]) => [asKnown(posture), upTo]));
    },
  };
}
