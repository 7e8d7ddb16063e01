// Sets up the duel from what a seat knows, and reasons it through.
import { type Battle, battleOf, opponentOf } from '../../../engine/battle/battle.js';
import type { FactionId } from '../../../engine/ids.js';
import type { View } from '../../../engine/view.js';
import type { Thought } from '../../tactic.js';
import { plainSketch } from '../board/prospects.js';
import type { Dice } from '../curves.js';
import { possibleHands } from '../hands.js';
import { type Belief, naively, type Posture, reconsidered, type Side, sideFor } from './duel.js';
import { fixedFor, ownChoices, posturesFor } from './postures.js';
import { stakesFor } from './stakes.js';

export interface Reading {
  ours: Side;
  theirs: Side;
  /** What our side can really choose among: one list, or for an ally's battle one for each hand that it may hold. */
  choices: Posture[][];
  /** What the other side will do, if this order is given with the Voice. */
  expect(voice?: Battle['voice']): Thought<Belief>;
}

/** `faction` is the side that the seat is on: itself, or its ally. */
export type Reader = (view: View, seat: FactionId, faction: FactionId, dice: Dice) => Thought<Reading>;

const HANDS = 16;
/** How many of them an ally's choice is worked out for. */
export const ALLYS_HANDS = 6;
/** How often a player gives the other side's plan a thought. */
export const THOUGHTFUL = 0.8;

/** It expects the other side to answer a naive plan. */
export function* readPlainly(view: View, seat: FactionId, faction: FactionId, dice: Dice): Thought<Reading> {
  const battle = battleOf(view);
  const sketch = plainSketch(view, seat, dice);
  yield;
  const [ours, theirs] = [faction, opponentOf(battle, faction)].map((each) =>
    sideFor(view, each, stakesFor(sketch, each)),
  ) as [Side, Side];
  yield;
  const handsOf = (side: Side): ((voice: Battle['voice']) => Posture[][]) => {
    const hands = possibleHands(view, seat, side.faction, HANDS, dice);
    const posturesOf = posturesFor(view, seat, seat, side, fixedFor(view, seat, side.faction));
    return (voice) => hands.map((hand) => posturesOf(hand, voice));
  };
  ours.hands = handsOf(ours)(battle.voice);
  const theirHands = handsOf(theirs);
  const ofUs = yield* naively(ours);
  yield;
  return {
    ours,
    theirs,
    choices: faction === seat ? [ownChoices(view, seat, ours)] : ours.hands.slice(0, ALLYS_HANDS),
    *expect(voice = battle.voice) {
      theirs.hands = theirHands(voice);
      yield;
      return yield* reconsidered(theirs, ours, yield* naively(theirs), ofUs, THOUGHTFUL);
    },
  };
}
