// Solves a duel by fictitious play. In each round every hand of each side answers all that the other has played so far,
// and the mixture of those answers comes near to one that the other side cannot exploit.
import { isExplosive } from '../../../engine/battle/weapons.js';
import { distinct, sum } from '../../../engine/lists.js';
import { best, type Thought } from '../../tactic.js';
import type { Effort } from '../search.js';
import type { Duel, Duelist, Hand, Play } from './duelist.js';
import { type Leeway, leewayUnder, type Limit } from './limits.js';
import { beats, chanceToCall, payoffsAgainst } from './payoffs.js';

/** How often a player gives the other side's plan no thought. */
const NAIVE = 0.22;
/** How high such a player dials, as parts of its highest dial. */
const NAIVE_DIALS = [0.3, 0.6, 0.9];

/** How often each plan is played. */
type Mixture = Map<Play, number>;

function mix(mixture: Mixture, play: Play, weight: number): void {
  mixture.set(play, (mixture.get(play) ?? 0) + weight);
}

/** The best leader and cards, whatever the other side may do. */
function naiveMixture(options: Leeway[]): Mixture {
  const mixture: Mixture = new Map();
  const appeal = ([{ posture }]: [Play, ...Play[]]): number =>
    posture.leadership + posture.atRisk - posture.feared * 6 - (isExplosive([posture.lineup]) ? 20 : 0);
  for (const { groups, weight } of options) {
    const plays = best(groups as [Play, ...Play[]][], appeal)!;
    for (const part of NAIVE_DIALS)
      mix(mixture, plays[Math.round(part * (plays.length - 1))]!, weight / NAIVE_DIALS.length);
  }
  return mixture;
}

/** One side's mind in the course of the rounds. */
class Learner {
  /** What each of its plans has gained against all that it has met, and how much that has been. */
  readonly gains: Float64Array;
  met = 0;
  readonly #naive: Float64Array;

  constructor(
    private readonly duel: Duel,
    private readonly player: Duelist,
    readonly options: Leeway[],
    naive: Mixture,
  ) {
    this.gains = new Float64Array(player.plays.length);
    for (const [play, often] of naive) this.#add(payoffsAgainst(duel, player, play), often);
    this.#naive = this.gains.slice();
  }

  meet(mixture: Mixture, weight: number): void {
    this.#add(this.#naive, weight * NAIVE);
    for (const [play, often] of mixture)
      this.#add(payoffsAgainst(this.duel, this.player, play), weight * (1 - NAIVE) * often);
  }

  /** The best plan for each of its hands. */
  answers(): Play[] {
    const tops = new Map<Play[], Play>();
    return this.options.map(({ groups }) =>
      this.#bestOf(groups.map((plays) => tops.get(plays) ?? tops.set(plays, this.#bestOf(plays)).get(plays)!)),
    );
  }

  mixture(): Mixture {
    const mixture: Mixture = new Map();
    for (const [at, play] of this.answers().entries()) mix(mixture, play, this.options[at]!.weight);
    return mixture;
  }

  shareBy({ at }: Play): number {
    return this.gains[at]! / this.met;
  }

  #bestOf(plays: Play[]): Play {
    const { gains } = this;
    let top = plays[0]!;
    for (const play of plays) if (gains[play.at]! > gains[top.at]!) top = play;
    return top;
  }

  #add(payoffs: Float64Array, weight: number): void {
    const { gains } = this;
    for (let at = 0; at < gains.length; at++) gains[at]! += payoffs[at]! * weight;
    this.met += weight;
  }
}

export interface Solution {
  /** What the seat's side can expect, and how often it wins the battle. */
  share: number;
  wins: number;
  /** The plans that the seat should mix, all that it could make, and what each can expect. */
  ours: Mixture;
  open: Play[];
  shareBy(play: Play): number;
  /** What the other side is expected to play, and what each of its hands can expect. */
  theirs: Mixture;
  theirShares: Map<Hand, number>;
}

/** The mean of something about a plan of the seat's side, over what the other side is expected to play. */
export const meanAgainst = (theirs: Mixture, measure: (reply: Play) => number | boolean): number =>
  sum([...theirs].map(([reply, often]) => often * Number(measure(reply)))) / sum([...theirs.values()]);

export function chanceToBeat(duel: Duel, play: Play, theirs: Mixture): number {
  const player = duel.real ?? duel.seeming;
  const called = (reply: Play): number => chanceToCall(player, reply.posture);
  return (
    (1 - play.posture.feared) *
    meanAgainst(theirs, (reply) => called(reply) + (1 - called(reply)) * Number(beats(duel, play, reply)))
  );
}

/** Fewer rounds serve for comparing one duel with another. */
export const quickly = ({ replies }: Effort): number => Math.ceil(replies / 4);

export function* solve(duel: Duel, rounds: number, limit?: Limit): Thought<Solution> {
  const [ourOptions, theirOptions] = [duel.seeming, duel.theirs].map((player) => leewayUnder(duel, player, limit)) as [
    Leeway[],
    Leeway[],
  ];
  const naive = naiveMixture(theirOptions);
  const them = new Learner(duel, duel.theirs, theirOptions, naiveMixture(ourOptions));
  const seeming = new Learner(duel, duel.seeming, ourOptions, naive);
  const us = duel.real ? new Learner(duel, duel.real, leewayUnder(duel, duel.real, limit), naive) : seeming;
  const [ours, theirs]: [Mixture, Mixture] = [new Map(), new Map()];

  // Later rounds weigh more, so that the first guesses are soon forgotten.
  for (let round = 1; round <= rounds; round++) {
    yield;
    const replies = them.mixture();
    for (const learner of distinct([seeming, us])) learner.meet(replies, round);
    them.meet(seeming.mixture(), round);
    for (const [play, often] of replies) mix(theirs, play, often * round * (1 - NAIVE));
    for (const [play, often] of naive) mix(theirs, play, often * round * NAIVE);
    if (round * 3 > rounds) for (const [play, often] of us.mixture()) mix(ours, play, often * round);
  }
  const answers = us.answers();
  const meanOf = (measure: (play: Play) => number): number =>
    sum(answers.map((play, at) => measure(play) * us.options[at]!.weight));
  return {
    share: meanOf((play) => us.shareBy(play)),
    wins: meanOf((play) => chanceToBeat(duel, play, theirs)),
    ours,
    open: us.options.flatMap(({ groups }) => groups.flat()),
    shareBy: (play) => us.shareBy(play),
    theirs,
    theirShares: new Map(them.answers().map((play, at) => [theirOptions[at]!.hand, them.shareBy(play)])),
  };
}
