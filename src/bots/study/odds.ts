// The odds of one battle plan, against what the other side can be expected to play.
import { type Plan, undialed } from '../../engine/battle/battle.js';
import { forecastOf } from '../../engine/battle/forecast.js';
import { armyInBattle } from '../../engine/battle/strength.js';
import { fightersIn } from '../../engine/board/groups.js';
import { kindOf } from '../../engine/cards/faces.js';
import type { Action } from '../../engine/game.js';
import type { CardId, FactionId, LeaderId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import { checkAction } from '../../engine/prompts/check.js';
import type { View } from '../../engine/view.js';
import { defineWords } from '../../engine/words/catalogue.js';
import type { Sentence } from '../../engine/words/facts.js';
import { format } from '../../engine/words/format.js';
import { duelOf } from '../expert/duel/duel.js';
import { type Duel, type Play, postureOf } from '../expert/duel/duelist.js';
import { chanceToCall } from '../expert/duel/payoffs.js';
import { chanceToBeat, meanAgainst, type Solution, solve } from '../expert/duel/solve.js';
import { toldOf } from '../expert/duel/supposed.js';
import type { Thought } from '../tactic.js';
import { along, CURVES } from './calibration.js';
import { STUDY, studyOf } from './study.js';

const RULE = 'battle.plan';

const words = defineWords('odds', {
  hand: [
    RULE,
    'Cards of {other} that are unknown to you: {limit} of {count}. They are drawn from those that you have not seen.',
  ],
  'open-hand': [RULE, 'You know every card that {other} can play.'],
  told: [RULE, 'What you have been shown of their plan is counted in.'],
  play: [
    RULE,
    'They mostly play as well as their hand allows, and about one time in five with no thought of your plan.',
  ],
  traitors: [RULE, 'Any traitor card that you cannot place may be theirs.'],
  later: [RULE, 'Nothing more is played or agreed before the plans are shown.'],
});

/** By how much something must change the chance to win, and how likely it must be, to be told of. */
const [TURNS, LIKELY] = [0.25, 0.01];

/** Something unseen that would turn the battle. */
export interface Turn {
  /** `weapon` and `defense` are the other side's. A `traitor` is your leader in their pay, or theirs in yours. */
  by: 'weapon' | 'defense' | 'traitor';
  /** One card that stands for all of its kind, or the leader. With neither, they play no such card. */
  card?: CardId;
  leader?: LeaderId;
  /** That it happens, and that you then win. */
  chance: number;
  win: number;
}

export interface BattleOdds<Text = string> {
  /** From 0 to 1. */
  win: number;
  /** How many of your forces die, on average. */
  forcesLost: number;
  /** The chance that your leader does. */
  leaderLost: number;
  /** The weightiest first. */
  turns: Turn[];
  assumes: Text[];
}

export interface Solved {
  duel: Duel;
  solution: Solution;
}

/** It does not depend on the seat's plan, so one serves for all that it tries. */
export function* solvedFor(view: View, seat: FactionId): Thought<Solved> {
  const duel = yield* duelOf(studyOf(view, seat));
  return { duel, solution: yield* solve(duel, STUDY.replies) };
}

/** Throws if the action is no legal battle plan. */
export function planIn(view: View, action: Action): Plan {
  const checked = checkAction(view, action);
  if (!checked.ok) throw new Error(`action: ${format(checked.why.code, checked.why.facts)}`);
  if (checked.open.question.kind !== 'battle-plan') throw new Error('action: It is no battle plan.');
  return checked.answer as unknown as Plan;
}

function playOf({ duel }: Solved, plan: Plan): Play {
  const { view, seat } = duel.search;
  const { postures } = duel.real!;
  const { feared, stakes } =
    postures.find(({ lineup }) => lineup.leader === plan.leader && lineup.companion === plan.companion) ?? postures[0]!;
  const lineup = { ...undialed(plan), bankerSpice: plan.bankerSpice };
  const posture = { ...postureOf(duel, seat, lineup, stakes, true), feared };
  const rest = fightersIn(armyInBattle(view, seat)) - forecastOf(view, seat, plan).fewestLost;
  return { posture, bet: { ...stakes.bets[0]!, dial: plan.dial, rest }, at: -1 };
}

function turnsOf({ duel, solution: { theirs } }: Solved, play: Play): Turn[] {
  const winIf = (holds: (reply: Play) => boolean): number =>
    chanceToBeat(duel, play, new Map([...theirs].filter(([reply]) => holds(reply))));
  const replies = [...theirs.keys()];
  const { weapon } = play.posture.arms;
  // A defense may go with a stronger plan, but against no weapon it is not what turns the battle.
  const isArmed = weapon && kindOf(weapon) !== 'worthless';
  const byCards = (isArmed ? (['weapon', 'defense'] as const) : (['weapon'] as const)).flatMap((by) => {
    const cardOf = ({ posture: { arms } }: Play): CardId | undefined =>
      arms[by] && kindOf(arms[by]) !== 'worthless' ? arms[by] : undefined;
    return distinct(replies.map(cardOf)).flatMap((card): Turn[] => {
      const isPlayed = (reply: Play): boolean => cardOf(reply) === card;
      const [chance, win] = [meanAgainst(theirs, isPlayed), winIf(isPlayed)];
      const loss = winIf((reply) => !isPlayed(reply)) - win;
      // A card turns a battle against the seat, and the lack of one turns it the other way.
      return (card ? loss : -loss) >= TURNS ? [{ by, card, chance, win: along(CURVES.battle, win) }] : [];
    });
  });
  const { feared, lineup } = play.posture;
  const ours: Turn[] =
    chanceToBeat(duel, play, theirs) >= TURNS * (1 - feared)
      ? [{ by: 'traitor', leader: lineup.leader!, chance: feared, win: 0 }]
      : [];
  const called = distinct(
    replies.flatMap(({ posture }) => (chanceToCall(duel.real!, posture) === 1 ? posture.lineup.leader! : [])),
  );
  const theirTraitors = called.map((leader): Turn => {
    const isSent = ({ posture }: Play): boolean =>
      chanceToCall(duel.real!, posture) === 1 && posture.lineup.leader === leader;
    return { by: 'traitor', leader, chance: meanAgainst(theirs, isSent), win: 1 - feared };
  });
  return [...byCards, ...ours, ...theirTraitors]
    .filter(({ chance }) => chance >= LIKELY)
    .sort((a, b) => b.chance - a.chance);
}

function assumptionsOf({ duel: { search, theirs } }: Solved): Sentence[] {
  const [{ view, seat, hunches }, other] = [search, theirs.faction];
  const count = view.players[other].handSize;
  const limit = count - hunches.hand(other).known.length;
  return [
    words.say(limit > 0 ? 'hand' : 'open-hand', { other, count, limit }),
    ...(Object.keys(toldOf(view, seat, other)).length > 0 ? [words.say('told')] : []),
    ...(['play', 'traitors', 'later'] as const).map((key) => words.say(key)),
  ];
}

/** The chance to win before it is calibrated. */
export const rawChanceOf = (solved: Solved, plan: Plan): number =>
  Math.round(chanceToBeat(solved.duel, playOf(solved, plan), solved.solution.theirs) * 1e9) / 1e9;

export function oddsOf(solved: Solved, plan: Plan): BattleOdds<Sentence> {
  const [{ duel, solution }, play] = [solved, playOf(solved, plan)];
  const { view, seat } = duel.search;
  const { feared, arms } = play.posture;
  const win = along(CURVES.battle, rawChanceOf(solved, plan));
  const unharmed = (reply: Play): number => chanceToCall(duel.real!, reply.posture);
  // A traitor's master wins at no cost.
  const free = Math.min(win, (1 - feared) * meanAgainst(solution.theirs, unharmed));
  const army = fightersIn(armyInBattle(view, seat));
  const killed = meanAgainst(solution.theirs, (reply) => {
    const { dies, explodes } = duel.clashes.between(arms, reply.posture.arms);
    return (1 - unharmed(reply)) * Number(dies || explodes);
  });
  return {
    win,
    forcesLost: (win - free) * forecastOf(view, seat, plan).fewestLost + (1 - win) * army,
    leaderLost: plan.leader ? feared + (1 - feared) * killed : 0,
    turns: turnsOf(solved, play),
    assumes: assumptionsOf(solved),
  };
}
