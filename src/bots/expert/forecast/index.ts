// `brutal`'s judgement of a sketch: this turn's wins by fitted odds, and later ones by fitted weights.
import type { FactionId } from '../../../engine/ids.js';
import { sum } from '../../../engine/lists.js';
import { isAdvanced } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import type { Matchups } from '../board/matchups.js';
import { countHoldings, isWith, OUTLASTS_A_RIVAL, plainProspects } from '../board/prospects.js';
import { type Camp, type Judge, type Sketch, sketchOf } from '../board/sketch.js';
import { DEDUCTION } from '../clues/index.js';
import type { Dice } from '../curves.js';
import { captivityBy, type Outlook, outlookOf } from './clash.js';
import { Estate, type Outlooks, settle } from './estates.js';
import { footingOf, poolSpice } from './footing.js';
import { boardMerit, reservesMerit, type Runner, shareIn, spiceMerit } from './merit.js';

/** So that nothing is thrown away even where it can no longer change the result. */
const THRIFT = 0.00005;
/** The later turns are less sure than the weights make them, so a win in this one counts for more. */
const AMBITION = 1.35;
/** A rival's win in this turn counts as so much less than nothing, while so many turns are left to outplay it in. */
const DREAD = { share: 0.28, turns: 4 };
/** In a Nexus: the points for having any ally, and for each point of the ally's lead. */
const COMPANY = 3;
const CHOOSINESS = 0.7;
const CHARITY = 2;

function outlooksOf(view: View, matchups: Matchups, me: Camp | null): Outlooks {
  const kept: Outlook[][] = [];
  return (side, foe) =>
    ((kept[side.at] ??= [])[foe.at] ??= outlookOf(
      matchups(side.at, foe.at),
      matchups(foe.at, side.at),
      Number(side === me) - Number(foe === me),
      captivityBy(view, foe.faction),
    ));
}

/** The share of a camp when the last turn brings no win by strongholds. */
function lastShare({ ending, camps }: Sketch, estates: Estate[], camp: Camp): number {
  if (ending.first.length === 0) {
    const most = Math.max(...estates.map(({ strongholds }) => strongholds));
    const lead = (each: Camp): number => Math.max(0.02, 1 + estates[each.at]!.strongholds - most);
    return (camp.ally ? (lead(camp) + lead(camp.ally)) / 2 : lead(camp)) / sum(camps.map(lead));
  }
  let unspoilt = 1;
  for (const spoiler of ending.spoilers) unspoilt *= 1 - estates[spoiler.camp]!.holds[spoiler.stronghold]!;
  return partOf(ending.first, camp) * unspoilt + partOf(ending.otherwise, camp) * (1 - unspoilt);
}

const partOf = (winners: FactionId[], { faction }: Camp): number =>
  winners.includes(faction) ? 1 / winners.length : 0;

/** An ally takes half of any win, so the seat wants one who stands above the rest of the table. */
function appealOf(ally: Runner, runners: Runner[]): number {
  const mean = sum(runners.map(({ merit }) => merit)) / runners.length;
  return COMPANY + (ally.merit - mean) * CHOOSINESS;
}

function judgeFor(first: Sketch, dice: Dice): Judge {
  const { view, camps, me, reserves } = first;
  const advanced = isAdvanced(view);
  // Before the shipments, this turn is itself one of those to come.
  const isAhead = view.phase !== 'shipment' && view.phase !== 'battle';
  const turnsLeft = view.options.lastTurn - view.turn + Number(isAhead);
  const dread = isAhead ? 0 : DREAD.share * Math.min(1, turnsLeft / DREAD.turns);
  const footings = camps.map((camp) => footingOf(first, camp, dice));
  const estates = camps.map(() => new Estate());
  const runners = camps.map((): Runner => ({ merit: 0, asPartner: 0, ally: null, brink: 0, near: 0, byDefault: 0 }));
  const outlooks = new Map<Matchups, Outlooks>();

  return (sketch, camp) => {
    const { ending, predicted } = sketch;
    const matchups = camp === me ? sketch.known : sketch.supposed;
    if (!outlooks.has(matchups)) outlooks.set(matchups, outlooksOf(view, matchups, camp === me ? me : null));
    for (const stack of reserves.stacks)
      estates[stack.camp.at]!.reset(stack, footings[stack.camp.at]!.fighters - stack.count);
    settle(estates, sketch, outlooks.get(matchups)!, advanced && !isAhead);

    let [shareNow, endsNow, lostNow] = [0, 0, 0];
    for (const side of camps) {
      const estate = estates[side.at]!;
      const { merit, freeRevivals, purse, asPartner } = footings[side.at]!;
      const atLeast = countHoldings(estate, side.ally && estates[side.ally.at]!, side.needed);
      let wins = atLeast[side.needed]!;
      if (wins > 0) for (const other of camps) if (other.isWaiting && !isWith(side, other)) wins *= OUTLASTS_A_RIVAL;
      const part = side.ally ? wins / 2 : wins;
      endsNow += part;
      if (camp === me && isWith(side, predicted)) shareNow += part;
      else if (side === camp) shareNow += part;
      else if (side !== camp.ally) lostNow += part;

      // If the game goes on, the battles that would have won it have gone worse than expected.
      const fails = Math.max(0.001, 1 - wins);
      const runner = runners[side.at]!;
      runner.merit =
        merit +
        side.assets +
        estate.points +
        boardMerit(estate, view.turn + Number(!isAhead)) +
        reservesMerit(estate.reserves, Math.max(0, estate.tanks), freeRevivals) +
        spiceMerit(Math.max(estate.spice, CHARITY + estate.spice * 0.2), purse) -
        Math.min(estate.downside, (wins / fails) * estate.upside);
      runner.brink = Math.min(1, (atLeast[side.needed - 1]! - wins) / fails);
      runner.near = Math.min(1, ((atLeast[side.needed - 2] ?? 1) - wins) / fails);
      runner.asPartner = asPartner;
      runner.ally = side.ally && runners[side.ally.at]!;
      runner.byDefault = partOf(ending.first, side);
    }
    if (isAhead && me.ally) runners[me.ally.at]!.asPartner += appealOf(runners[me.ally.at]!, runners);
    const runner = runners[camp.at]!;
    const later = turnsLeft > 0 ? shareIn(runners, runner, turnsLeft) : lastShare(sketch, estates, camp);
    // An ally's share counts double, as its chance to be among the winners.
    const scale = camp.ally ? 2 : 1;
    return (
      (shareNow * AMBITION - lostNow * dread) * scale +
      Math.max(0, 1 - endsNow) * Math.min(1, later * scale) +
      runner.merit * THRIFT
    );
  };
}

export function forecastSketch(view: View, seat: FactionId, dice: Dice): Sketch {
  const sketch = sketchOf(view, seat, dice, DEDUCTION, plainProspects);
  poolSpice(sketch);
  sketch.judge = judgeFor(sketch, dice);
  return sketch;
}
