// Tries the best plans against what the later players might then do.
import { distinct, range, sum } from '../../../engine/lists.js';
import type { Thought } from '../../tactic.js';
import type { Dice } from '../curves.js';
import { plainProspects } from './prospects.js';
import { replyOf } from './replies.js';
import { landingsOf, take, type Turn } from './search.js';
import { pointFor, prospectsOf, type Sketch } from './sketch.js';
import { isPrize, type Step, type Steps } from './steps.js';

/** In each round, so many of the best plans are kept and played out so many more times. */
export type Rounds = readonly (readonly [plans: number, playouts: number])[];

/** Plays out the rest of the phase, and gives the seat's prospects at its end. The sketch is left as it was. */
export type Playout = () => Thought<number>;

/** How far, in points, another player's taste for a site may differ from ours. */
const WHIM = 5;
/** How many of the best plans get a second opinion. */
const RECONSIDERED = 120;
/** How much of a plan's value is taken from the playouts, which are only guesses. */
const TRUST = 0.8;

/** Each call of what it gives is one guess at the others' tastes. */
export function guesser(sketch: Sketch, steps: Steps, dice: Dice): () => Playout {
  // The others are taken to judge the board as most players do.
  const plain = { ...sketch, judge: plainProspects };
  const waiting = sketch.camps
    .filter((camp) => camp.isWaiting)
    .sort((a, b) => a.order - b.order)
    .map((camp) => ({ camp, point: pointFor(plain, camp), landings: landingsOf(sketch, steps, camp) }));
  const prizes = sketch.sites.filter(isPrize);
  return () => {
    const rivals = waiting.map(({ camp, point, landings }) => {
      const whims = new Map(prizes.map((site) => [site, (dice() - 0.5) * WHIM * point]));
      return { camp, whims, landings };
    });
    return function* () {
      const undos: (() => void)[] = [];
      for (const rival of rivals) {
        yield;
        rival.camp.isWaiting = false;
        undos.unshift(take(replyOf(plain, steps, rival)));
      }
      const value = prospectsOf(sketch);
      for (const undo of undos) undo();
      for (const { camp } of rivals) camp.isWaiting = true;
      return value;
    };
  };
}

/** Many of the best plans differ only in a move that hardly matters. */
function varied(turns: Turn[]): Turn[] {
  const seen = new Map<Step | null, number>();
  const few = turns.filter(({ shipment }) => seen.set(shipment, (seen.get(shipment) ?? 0) + 1).get(shipment)! <= 2);
  return seen.size > 1 ? few : turns;
}

/** The best plans, and those that the plain judgement likes: it guards strongholds, whose worth only replies show. */
function candidatesAmong(sketch: Sketch, turns: Turn[], count: number): Turn[] {
  const rated = turns.slice(0, RECONSIDERED).map((turn) => {
    const undo = take(turn);
    const plain = plainProspects(sketch, sketch.me);
    undo();
    return { turn, plain };
  });
  const guarded = varied(rated.sort((a, b) => b.plain - a.plain).map(({ turn }) => turn));
  return distinct([...varied(turns).slice(0, Math.ceil(count * 0.6)), ...guarded]).slice(0, count);
}

/** The plan that stands up best. Every plan meets the same guesses, so that luck does not choose between them. */
export function* bestTurn(sketch: Sketch, steps: Steps, turns: Turn[], rounds: Rounds, dice: Dice): Thought<Turn> {
  if (rounds.length === 0 || !sketch.camps.some((camp) => camp.isWaiting)) return turns[0]!;
  yield;
  const guess = guesser(sketch, steps, dice);
  let kept = candidatesAmong(sketch, turns, rounds[0]![0]).map((turn) => ({ turn, results: [] as number[] }));
  const valueOf = ({ turn, results }: (typeof kept)[number]): number =>
    (TRUST * sum(results)) / results.length + (1 - TRUST) * turn.value;
  for (const [plans, count] of rounds) {
    kept = kept.slice(0, plans);
    const playouts = range(1, count).map(guess);
    for (const { turn, results } of kept) {
      const undo = take(turn);
      for (const playOut of playouts) results.push(yield* playOut());
      undo();
    }
    kept.sort((a, b) => valueOf(b) - valueOf(a));
  }
  return kept[0]!.turn;
}
