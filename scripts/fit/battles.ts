// Fits the cheap judgement of a battle to how played battles went, as each side could see them coming.
import { meanOf } from '../../src/bots/expert/curves.js';
import { campOf } from '../../src/bots/expert/forecast/board.js';
import { dialOf, spiceFor } from '../../src/bots/expert/forecast/fates.js';
import {
  cardsIfLost,
  chanceToKill,
  chanceToPrevail,
  insightOf,
  type Matchup,
  paidIfLost,
  paidIfWon,
  tollIfLost,
  tollIfWon,
  winnersLoss,
} from '../../src/bots/expert/forecast/odds.js';
import { boardOf } from '../../src/bots/expert/forecast/reading.js';
import { shareOf } from '../../src/bots/expert/forecast/share.js';
import { BATTLE, INSIGHT } from '../../src/bots/expert/forecast/weights.js';
import { slotOf } from '../../src/bots/expert/guess/arms.js';
import { type Effort, searchFrom } from '../../src/bots/expert/search.js';
import { viewIn } from '../../src/bots/expert/trials/play-on.js';
import type { SideReport } from '../../src/engine/battle/battle.js';
import { strengthOf } from '../../src/engine/battle/outcome.js';
import { sizeOf } from '../../src/engine/board/groups.js';
import { seeded } from '../../src/engine/chance.js';
import type { FactionId } from '../../src/engine/ids.js';
import { withAlly } from '../../src/engine/seating.js';
import { type Dial, Newton } from './newton.js';
import type { Moment } from './records.js';

const ROUNDS = 4;
const NUDGE = 1e-4;

/** One side of one battle. */
export interface BattleSample {
  ours: Matchup;
  sides: [FactionId[], FactionId[]];
  count: number;
  dial: number;
  against: number;
  spice: number;
  own: SideReport;
  other: SideReport;
  isWon: boolean;
  isFought: boolean;
}

export function battleSamplesOf({ position, report }: Moment, effort: Effort): BattleSample[] {
  if (!report?.winner || position.state.battle?.joint || report.sides.some(({ partner }) => partner)) return [];
  return report.sides.flatMap((own, at) => {
    const other = report.sides[1 - at]!;
    const board = boardOf(searchFrom(viewIn(position, own.seat), own.seat, effort, seeded(1)));
    const [{ me }, foe] = [board, campOf(board, other.seat)];
    const ground = board.crowded.find(({ territory }) => territory === report.territory);
    shareOf(board);
    if (!ground || !(ground.sides & me.bit) || !(ground.sides & foe.bit)) return [];
    const ours = board.matchupOf(ground, me, foe, true);
    const count = ground.forces[me.at]!;
    return {
      ours,
      sides: [withAlly(position.state, own.seat), withAlly(position.state, other.seat)],
      count,
      dial: dialOf(ground, me, ours),
      against: dialOf(ground, foe, ours.foe),
      spice: ours.needsSupport ? spiceFor(me, count) : 0,
      own,
      other,
      isWon: report.winner === own.seat,
      isFought: report.outcome === 'strength',
    };
  });
}

/** Some of the weights, what they foretell of a battle, and what came of it. `null` where the battle shows nothing. */
interface Model {
  name: string;
  weights: (keyof typeof BATTLE)[];
  isChance: boolean;
  foretold(sample: BattleSample): number;
  happened(sample: BattleSample): number | null;
}

/** Works out again what follows from the weights. */
function refresh({ ours, sides }: BattleSample): Matchup {
  [ours.insight, ours.foe.insight] = [insightOf(sides[0]), insightOf(sides[1])];
  [ours.dies, ours.foe.dies] = [chanceToKill(ours.foe, ours), chanceToKill(ours, ours.foe)];
  return ours;
}

const tollOf = ({ plan, killedBy }: SideReport): number => (killedBy ? strengthOf(plan.leader) : 0);
const lossOf = ({ ours, count, dial, against }: BattleSample): number =>
  winnersLoss(ours, count, dial, against) * count;

const chanceOf = ({ ours, dial, against }: BattleSample): number => chanceToPrevail(ours, dial, against);

const MODELS: Model[] = [
  {
    name: 'a kill',
    weights: ['blindKill', 'openKill', 'steeredKill', 'dodge', 'parry'],
    isChance: true,
    foretold: (sample) => refresh(sample).foe.dies,
    // A side that has given the battle up keeps its weapon, which says nothing of what the weapon could do.
    happened: ({ isFought, other, own }) =>
      isFought && other.plan.leader && own.plan.leader && own.plan.dial > 0 ? Number(other.killedBy !== null) : null,
  },
  {
    name: 'a win',
    weights: ['allIn', 'size', 'leader', 'kill', 'doubt', 'insight'],
    isChance: true,
    foretold: chanceOf,
    happened: ({ isWon }) => Number(isWon),
  },
  {
    name: 'the winner’s losses',
    weights: ['loss', 'lossByDial', 'lossByLeader', 'lossByWealth', 'lastForce'],
    isChance: false,
    foretold: lossOf,
    happened: ({ isWon, own }) => (isWon ? sizeOf(own.lost) : null),
  },
  {
    name: 'the support paid',
    weights: ['support', 'vainSupport'],
    isChance: false,
    foretold: (sample) =>
      sample.isWon ? paidIfWon(sample.spice, lossOf(sample)) : paidIfLost(sample.spice, sample.count),
    happened: ({ spice, own }) => (spice > 0 ? own.paid : null),
  },
  {
    name: 'the leader lost',
    weights: ['winnersToll', 'winnersDeath', 'losersToll', 'losersDeath', 'losersTreason', 'earnest'],
    isChance: false,
    foretold: (sample) => (sample.isWon ? tollIfWon : tollIfLost)(sample.ours, chanceOf(sample)),
    happened: ({ own }) => tollOf(own),
  },
  {
    name: 'the cards lost',
    weights: ['cards'],
    isChance: false,
    foretold: (sample) => cardsIfLost(sample.ours, chanceOf(sample)),
    happened: ({ isWon, own }) => (isWon ? null : own.discarded.filter(slotOf).length),
  },
];

const dialsOf = (table: Record<string, number>, names: string[], doubt: number): Dial[] =>
  names.map((name) => ({ table, name, prior: table[name]!, doubt }));

/** It gives the mean squared error, before and after. */
function fitModel(
  { weights, isChance, foretold, happened }: Model,
  all: BattleSample[],
  more: Dial[],
): [number, number] {
  const samples = all.filter((sample) => happened(sample) !== null);
  const dials = [...dialsOf(BATTLE, weights, 0.5), ...more];
  const errorNow = (): number => meanOf(samples.map((sample) => (foretold(sample) - happened(sample)!) ** 2));
  const before = errorNow();
  for (let round = 0; round < ROUNDS; round++) {
    const forecasts = samples.map(foretold);
    const slopes = dials.map(({ table, name }) => {
      table[name]! += NUDGE;
      const nudged = samples.map((sample, at) => (foretold(sample) - forecasts[at]!) / NUDGE);
      table[name]! -= NUDGE;
      return nudged;
    });
    const [newton, places] = [new Newton(dials), dials.map((_, at) => at)];
    for (const [at, forecast] of forecasts.entries()) {
      const weight = 1 / (isChance ? forecast * (1 - forecast) + 0.02 : before);
      newton.add(
        { places, values: slopes.map((each) => each[at]!) },
        (happened(samples[at]!)! - forecast) * weight,
        weight,
      );
    }
    newton.step();
  }
  return [before, errorNow()];
}

/** It changes `BATTLE` and `INSIGHT` in place, and gives a line for each model. */
export function fitBattles(samples: BattleSample[]): string[] {
  const insights = dialsOf(INSIGHT as Record<string, number>, Object.keys(INSIGHT), 0.05);
  return MODELS.map((model, at) => {
    const errors = fitModel(model, samples, at === 0 ? insights : []);
    samples.forEach(refresh);
    return `Mean squared error of ${model.name}: ${errors.map((error) => error.toFixed(4)).join(' before, ')} after`;
  });
}
