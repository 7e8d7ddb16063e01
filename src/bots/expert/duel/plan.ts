// The seat's own battle plan: one that cannot lose, or else a draw from the solved mixture.
import { battleOf, type Plan } from '../../../engine/battle/battle.js';
import { sizeOf } from '../../../engine/board/groups.js';
import { distinct } from '../../../engine/lists.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import { isGoal } from '../../../engine/victory.js';
import type { Sentence } from '../../../engine/words/facts.js';
import { best, type Thought } from '../../tactic.js';
import { drawnBy } from '../dice.js';
import { inTen, words } from '../reasons/words.js';
import type { Adviser, Choice } from '../search.js';
import { bestOfEach } from '../turns/plans.js';
import type { Clash } from './clash.js';
import { duelOf } from './duel.js';
import type { Duel, Play } from './duelist.js';
import { chanceToBeat, meanAgainst, type Solution, solve } from './solve.js';
import { type Sure, surePlays } from './sure.js';

/** In points: how far a plan of the mixture may fall short of the best. */
const SLACK = 0.6;
/** In points: how far a sure plan may, in a battle that decides no game. No mixture knows a person's mind. */
const FOR_CERTAINTY = { stronghold: 4, elsewhere: 2 };
/** A part of what is at stake that is added to the slack. */
const DOUBT = 0.01;
const HOPELESS = 0.15;

function reasonToPlay(duel: Duel, play: Play, { theirs, open }: Solution, sure: Sure): Sentence {
  const { posture, bet } = play;
  const facts = { other: duel.theirs.faction, territory: battleOf(duel.search.view).territory };
  const chanceOf = (what: keyof Clash): number =>
    meanAgainst(theirs, (reply) => duel.clashes.between(posture.arms, reply.posture.arms)[what]);
  const wins = chanceToBeat(duel, play, theirs);
  if (sure.plays.includes(play)) {
    const key = sure.mayExplode ? 'sure-short' : posture.feared > 0 ? 'sure-but' : 'sure';
    return words.say(key, { ...facts, leader: posture.lineup.leader! });
  }
  if (chanceOf('explodes') > 0.5)
    return words.say('explode', { ...facts, ...inTen(chanceOf('explodes') * (1 - posture.feared)) });
  if (wins < HOPELESS) {
    const most = Math.max(...open.map((each) => chanceToBeat(duel, each, theirs)));
    return words.say(most < 2 * HOPELESS ? 'concede' : 'not-worth', { ...facts, ...inTen(most) });
  }
  const limit = Math.round(chanceOf('slays') * 10);
  if (limit >= 4) return words.say('slay', { ...facts, ...inTen(wins), card: posture.lineup.weapon!, limit });
  return words.say('plan', { ...facts, ...inTen(wins), limit: sizeOf(bet.group) });
}

export const planOf = ({ posture, bet: { dial, spice } }: Play): Plan => ({ ...posture.lineup, dial, spice });

/** The plan to make, and then the best of each other lineup. */
export function* plansAmong(duel: Duel, solution: Solution): Thought<(Choice & { answer: Answer & Plan })[]> {
  const { view, dice } = duel.search;
  const { shareBy, share, ours, open } = solution;
  const { ifWon, unharmed, bets, isDecisive } = open[0]!.posture.stakes;
  yield;
  const sure = surePlays(duel, solution);
  const slack = SLACK * ifWon.point + DOUBT * (unharmed - bets[0]!.lost);
  const premium = FOR_CERTAINTY[isGoal(view, battleOf(view).territory) ? 'stronghold' : 'elsewhere'];
  const near = [...ours.keys()].filter((play) => shareBy(play) >= share - Math.abs(slack));
  const chosen =
    best(sure.plays, shareBy, isDecisive ? -Infinity : share - premium * ifWon.point) ??
    near[
      drawnBy(
        near.map((play) => ours.get(play)!),
        dice,
      )
    ] ??
    best(open, shareBy)!;
  const others = bestOfEach(
    open.map((play) => ({ play, share: shareBy(play) })),
    ({ play }) => play.posture,
  );
  return distinct([chosen, ...others.map(({ play }) => play)]).map((play) => ({
    answer: { ...planOf(play) },
    share: shareBy(play),
    reason: () => reasonToPlay(duel, play, solution, sure),
  }));
}

export const advisePlan: Adviser = function* (search) {
  const duel = yield* duelOf(search);
  return yield* plansAmong(duel, yield* solve(duel, search.effort.replies));
};
