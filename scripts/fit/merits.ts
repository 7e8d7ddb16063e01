// Fits the weights of `merit.ts` to who won played games. Every secret is known to the fit.
import { meanOf } from '../../src/bots/expert/curves.js';
import type { Camp } from '../../src/bots/expert/forecast/board.js';
import {
  type Features,
  meritOf,
  NO_WEIGHTS,
  OWN,
  PARTS,
  SCALE,
  SHARED,
  sideMeritOf,
  valuesFor,
  type Weights,
} from '../../src/bots/expert/forecast/merit.js';
import { boardOf } from '../../src/bots/expert/forecast/reading.js';
import { shareOf } from '../../src/bots/expert/forecast/share.js';
import { shortfallOf } from '../../src/bots/expert/forecast/tallies.js';
import { type Effort, searchFrom } from '../../src/bots/expert/search.js';
import { seeded } from '../../src/engine/chance.js';
import type { Position } from '../../src/engine/game.js';
import { sum } from '../../src/engine/lists.js';
import type { View } from '../../src/engine/view.js';
import { type Dial, Newton, type Slopes } from './newton.js';
import { priorOf, PRIORS } from './priors.js';
import type { GameRecord } from './records.js';

const ROUNDS = 4;
/** How much of a position's target is the game's result, and not the next forecast. Results alone are mostly luck. */
const HINDSIGHT = 0.6;
/** The phases at whose end a position is taken: before the auction, and after the battles. */
const PHASES = ['charity', 'battle'];
/** Two positions of one turn say much the same, so each counts for less than a whole. */
const WEIGHT = 0.8;
const PLAYER = 'player';

/** How one faction's standing changes with each weight. */
type Standing = Slopes;

export interface MeritSample {
  positions: Standing[][];
  shares: number[];
}

export class MeritFit {
  readonly samples: MeritSample[] = [];
  readonly #dials: Dial[] = [];
  readonly #places = new Map<string, number | undefined>();
  readonly weights: Record<string, Record<string, number>> = {};
  /** A stronger player wins more with the same holdings. That is no weight of the bots'. */
  readonly skills: Record<string, number> = {};

  constructor(private readonly effort: Effort) {
    for (const [feature, prior] of Object.entries(PRIORS))
      for (const context of ['any', ...Object.keys(prior!.also ?? {})]) this.#placeOf(feature, context);
  }

  add({ moments, result, skills }: GameRecord): void {
    const positions = moments.flatMap(({ position, report }) => {
      const { phase, battle, turn, options } = position.state;
      const isTaken =
        !report && !battle && PHASES.includes(phase) && !(phase === 'battle' && turn === options.lastTurn);
      return isTaken ? this.#standingsIn(position, skills) : [];
    });
    const { factions } = moments[0]!.position.state.options;
    this.samples.push({
      positions,
      shares: factions.map((each) => Number(result.winners.includes(each)) / result.winners.length),
    });
  }

  /** `undefined` where the feature has no weight for that context. */
  #placeOf(feature: string, context: string): number | undefined {
    const key = `${feature} ${context}`;
    if (this.#places.has(key)) return this.#places.get(key);
    const { mean, doubt, also } = priorOf(feature);
    const [table, prior] =
      feature === PLAYER
        ? [this.skills, 0]
        : [(this.weights[feature] ??= {}), context === 'any' ? mean : also?.[context]];
    if (prior !== undefined) table[context] = prior;
    const dial =
      prior === undefined
        ? undefined
        : { table, name: context, prior, doubt: feature === PLAYER ? 10 : context === 'any' ? doubt : doubt / 2 };
    return this.#places.set(key, dial && this.#dials.push(dial) - 1).get(key);
  }

  #standingsIn({ chart, state }: Position, skills: GameRecord['skills']): Standing[][] {
    const view: View = { ...state, chart, seat: state.options.factions[0]!, log: [] };
    const board = boardOf(searchFrom(view, view.seat!, this.effort, seeded(1)));
    shareOf(board);
    if (board.endings.chance > 0.5) return [];
    const owns = board.camps.map((camp) => ({
      ...camp.goods,
      ...measured(Object.keys(OWN), (unit) => meritOf(camp.tally, camp, unit)),
    }));
    return [
      board.camps.map((camp) => {
        const slopes = new Map<number, number>();
        const add = ({ faction }: Camp, features: Features, part: number): void => {
          const { contexts } = valuesFor(view, faction);
          for (const [feature, amount] of Object.entries(features)) {
            for (const [context, degree] of amount === 0 ? [] : Object.entries(contexts)) {
              const place = this.#placeOf(feature, context);
              if (place !== undefined) slopes.set(place, (slopes.get(place) ?? 0) + (amount * degree * part) / SCALE);
            }
          }
        };
        for (const [each, part] of camp.ally
          ? ([
              [camp, PARTS.own],
              [camp.ally, PARTS.ally],
            ] as const)
          : ([[camp, 1]] as const)) {
          add(each, owns[each.at]!, part);
          const skill = this.#placeOf(PLAYER, skills[each.faction])!;
          slopes.set(skill, (slopes.get(skill) ?? 0) + part / SCALE);
        }
        add(
          camp,
          measured(SHARED, (unit) => sideMeritOf(shortfallOf(board, camp), camp.ally !== null, unit)),
          1,
        );
        return { places: [...slopes.keys()], values: [...slopes.values()] };
      }),
    ];
  }

  #sharesIn(position: Standing[], weights: number[]): number[] {
    const logs = position.map((slopes) =>
      slopes.places.reduce((total, place, at) => total + weights[place]! * slopes.values[at]!, 0),
    );
    const odds = logs.map((log) => Math.exp(log - logs[0]!));
    return odds.map((each) => each / sum(odds));
  }

  get #values(): number[] {
    return this.#dials.map(({ table, name }) => table[name]!);
  }

  /** The mean surprise at the results, in nats. Knowing nothing of six players, it is 1.79. */
  surprise(samples = this.samples): number {
    const weights = this.#values;
    return meanOf(
      samples.flatMap(({ positions, shares }) =>
        positions.map(
          (position) => -sum(this.#sharesIn(position, weights).map((share, at) => shares[at]! * Math.log(share))),
        ),
      ),
    );
  }

  fit(samples = this.samples): void {
    for (let round = 0; round < ROUNDS; round++) {
      const [newton, weights] = [new Newton(this.#dials), this.#values];
      for (const { positions, shares } of samples) {
        let target = shares;
        for (const position of positions.toReversed()) {
          const forecast = this.#sharesIn(position, weights);
          const mean = new Map<number, number>();
          for (const [at, slopes] of position.entries()) {
            newton.add(slopes, (target[at]! - forecast[at]!) * WEIGHT, forecast[at]! * WEIGHT);
            for (const [each, place] of slopes.places.entries())
              mean.set(place, (mean.get(place) ?? 0) + forecast[at]! * slopes.values[each]!);
          }
          newton.add({ places: [...mean.keys()], values: [...mean.values()] }, 0, -WEIGHT);
          const kept = Math.sqrt(HINDSIGHT);
          target = forecast.map((share, at) => share * (1 - kept) + target[at]! * kept);
        }
      }
      newton.step();
    }
  }
}

/** A merit is linear in its weights, so each measure is what it comes to with that weight alone. */
const measured = (names: readonly string[], meritBy: (unit: Weights) => number): Features =>
  Object.fromEntries(names.map((name) => [name, meritBy({ ...NO_WEIGHTS, [name]: 1 })]));
