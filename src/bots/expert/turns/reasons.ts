// Why the forces go where they do, or stay.
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { distinct } from '../../../engine/lists.js';
import { isGoal, standingOf } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import type { Sentence } from '../../../engine/words/facts.js';
import type { Board } from '../forecast/board.js';
import { pointOn } from '../forecast/share.js';
import { type Course, evenAt, reasonFor } from '../reasons/explain.js';
import { battleIn } from '../reasons/tellers.js';
import { words } from '../reasons/words.js';
import type { Step } from './steps.js';

/** `steps` begin with the one that the prompt asks about. */
export interface Journey extends Course {
  steps: (Step | null)[];
}

/** A course that would lose this much more, in points, is ruled out by what it does to the game and not by its price. */
const RUINOUS = 12;

function isWinningWith(view: View, faction: FactionId, territory: TerritoryId): boolean {
  const { held, needed } = standingOf(view, faction);
  return isGoal(view, territory) && held >= needed;
}

function reasonToGo(board: Board, journey: Journey, other: Journey): Sentence {
  const steps = journey.steps.flatMap((step) => step ?? []);
  // A shipment that only lands to walk on is told by where it walks to.
  const told = steps.filter((step, at) => at === 0 || step.from === steps[at - 1]!.to);
  const targets = told.map(({ to }) => to.ground.territory).reverse();
  const places = distinct([...targets, ...told.map(({ from }) => from.ground.territory)]);
  const chosen = journey.outlook();
  const reason = reasonFor({ board, chosen, other: other.outlook(), targets }, places);
  const battle = battleIn(chosen, board, targets);
  // A later player might have stopped the win too, so that the two courses hardly differ in it.
  if (battle?.count && isWinningWith(board.view, battle.other!, battle.territory!)) return words.say('stop', battle);
  // Whatever else a battle brings, a player wants to hear of its odds.
  if (battle && !reason?.facts.territory) return words.say('attack', battle);
  return reason ?? evenAt(board, journey.share);
}

function reasonToStay(board: Board, journey: Journey, other: Journey): Sentence {
  const { territory } = other.steps[0]!.to.ground;
  const [outlook, loss] = [other.outlook(), (journey.share - other.share) / pointOn(board)];
  const battle = battleIn(outlook, board, [territory]);
  const ruin = !(loss < RUINOUS) && reasonFor({ board, chosen: journey.outlook(), other: outlook, targets: [] });
  if (ruin) return ruin;
  if (battle) return words.say('too-dear', battle);
  return words.say(loss >= 0.5 ? 'stay' : 'stay-even', { territory, amount: Math.round(Math.min(loss, RUINOUS)) });
}

/** A step is explained against the best turn without it, and no step against the best turn with one. */
export function reasonForTurn(board: Board, journey: Journey, all: Journey[]): Sentence {
  const isStill = ({ steps: [step] }: Journey): boolean => !step;
  const other = all.find((each) => isStill(each) !== isStill(journey) && each.share > -Infinity);
  if (!other) return words.say('stuck', { amount: board.me.spice, count: board.me.reserves.count });
  return (isStill(journey) ? reasonToStay : reasonToGo)(board, journey, other);
}
