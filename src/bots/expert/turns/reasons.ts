// Why the forces go where they do, or stay.
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { distinct } from '../../../engine/lists.js';
import type { Prompt } from '../../../engine/prompts/prompt.js';
import { isGoal, standingOf } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import type { Sentence } from '../../../engine/words/facts.js';
import type { Thought } from '../../tactic.js';
import type { Board } from '../forecast/board.js';
import { together } from '../forecast/changes.js';
import { pointOn, shareOf } from '../forecast/share.js';
import { evenAt, reasonFor } from '../reasons/explain.js';
import { type Outlook, outlookOf } from '../reasons/outlook.js';
import { battleIn } from '../reasons/tellers.js';
import { words } from '../reasons/words.js';
import { type PlannedTurn, stepsFrom } from './plans.js';
import type { Replies } from './replies.js';
import { makeAll, type Step } from './steps.js';

/** What a shipment or a move was weighed on. */
interface Setting {
  board: Board;
  prompt: Pick<Prompt, 'kind'>;
  guesses: Replies[];
}

/** A plan as it comes out. `steps` begin with the one that the prompt asks about. */
interface Journey {
  steps: (Step | null)[];
  outlook: Outlook;
  share: number;
}

function* journeyOf({ board, prompt, guesses }: Setting, plan: PlannedTurn): Thought<Journey> {
  const journey: Journey = { steps: stepsFrom(prompt, plan), outlook: new Map(), share: -plan.cost };
  const replies = guesses.length > 0 ? guesses.map(({ make }) => make) : [together()];
  for (const reply of replies) {
    yield;
    const undo = together(() => makeAll(board, plan.steps), reply)();
    outlookOf(board, journey.outlook, 1 / replies.length);
    journey.share += shareOf(board) / replies.length;
    undo();
  }
  return journey;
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
  const chosen = journey.outlook;
  const reason = reasonFor({ board, chosen, other: other.outlook, targets }, places);
  const battle = battleIn(chosen, board, targets);
  // A later player might have stopped the win too, so that the two courses hardly differ in it.
  if (battle?.count && isWinningWith(board.view, battle.other!, battle.territory!)) return words.say('stop', battle);
  // Whatever else a battle brings, a player wants to hear of its odds.
  if (battle && !reason?.facts.territory) return words.say('attack', battle);
  return reason ?? evenAt(board, journey.share);
}

function reasonToStay(board: Board, journey: Journey, other: Journey): Sentence {
  const { territory } = other.steps[0]!.to.ground;
  const [outlook, loss] = [other.outlook, (journey.share - other.share) / pointOn(board)];
  const battle = battleIn(outlook, board, [territory]);
  const ruin = !(loss < RUINOUS) && reasonFor({ board, chosen: journey.outlook, other: outlook, targets: [] });
  if (ruin) return ruin;
  if (battle) return words.say('too-dear', battle);
  return words.say(loss >= 0.5 ? 'stay' : 'stay-even', { territory, amount: Math.round(Math.min(loss, RUINOUS)) });
}

/** A step is explained against the best turn without it, and no step against the best turn with one. */
export function* reasonForTurn(setting: Setting, plan: PlannedTurn, plans: PlannedTurn[]): Thought<Sentence> {
  const { board, prompt } = setting;
  const isStill = (each: PlannedTurn): boolean => !stepsFrom(prompt, each)[0];
  const other = plans.find((each) => isStill(each) !== isStill(plan));
  if (!other) return words.say('stuck', { amount: board.me.spice, count: board.me.reserves.count });
  const reason = isStill(plan) ? reasonToStay : reasonToGo;
  return reason(board, yield* journeyOf(setting, plan), yield* journeyOf(setting, other));
}
