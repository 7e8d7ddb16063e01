// Playing an answer out by the real rules, in a guessed position.
import { runAhead } from '../../../engine/ahead.js';
import type { Position } from '../../../engine/game.js';
import type { FactionId } from '../../../engine/ids.js';
import { fromOptions } from '../../../engine/packs/box.js';
import type { Accepted } from '../../../engine/prompts/answer.js';
import { checkAction } from '../../../engine/prompts/check.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import { requiredPrompts } from '../../../engine/prompts/open.js';
import { Prompt } from '../../../engine/prompts/prompt.js';
import type { Options } from '../../../engine/state.js';
import { knownTo, type View } from '../../../engine/view.js';
import { workingCopyOf } from '../../../engine/working-copy.js';
import { decide } from '../../bot.js';
import type { Thought } from '../../tactic.js';
import type { Dice } from '../dice.js';
import { guessPosition } from '../guess/position.js';
import type { Search } from '../search.js';

/** No answer raises more questions than this. */
const MOST_MOVES = 80;

const withoutScreen = fromOptions((options): Options => ({ ...options, sharedScreen: [] }));

export const viewIn = (position: Position, seat: FactionId): View => ({ ...knownTo(position, seat), seat, log: [] });

/** A guess in which the game stops before each phase and battle, and nobody answers with a Karama or the like. */
export function startOfTrial(search: Search): Position {
  const position = guessPosition(search);
  const { state } = position;
  if (state.options.sharedScreen.length > 0) state.options = withoutScreen(state.options);
  for (const seat of state.options.factions) {
    state.players[seat].pauses = seat === search.seat ? ['phase', 'battle'] : [];
    state.secrets[seat].standingPasses = { phase: true, topics: [] };
  }
  return position;
}

/** `null` if the rules refuse the answer. */
export function accept(view: View, { seat, id }: Prompt, answer: Answer): Accepted | null {
  const checked = checkAction(view, { seat, prompt: id, answer });
  return checked.ok ? checked : null;
}

/** What `medium` would answer. */
export function* usualAnswer(view: View, prompt: Prompt, dice: Dice): Thought<Answer | null> {
  const { action, fault } = yield* decide('medium', Math.floor(dice() * 1e6), view, prompt);
  if (fault) throw fault;
  return action?.answer ?? null;
}

/** The next question that belongs to what has been set going: an interruption, or the rest of a revealed battle. */
function nextPrompt(position: Position): [View, Prompt] | undefined {
  const { state } = position;
  if (state.result || (state.stack.length === 0 && !state.battle?.plans)) return undefined;
  for (const seat of state.options.factions) {
    const [open] = requiredPrompts(state, seat);
    if (!open) continue;
    const view = viewIn(position, seat);
    return open.question.kind === 'pause' ? undefined : [view, new Prompt(view, open)];
  }
  return undefined;
}

function after({ chart, state: before }: Position, accepted: Accepted): Position | null {
  const state = workingCopyOf(before);
  try {
    return { chart: runAhead(chart, state, accepted), state };
  } catch {
    // A rule has needed something that another seat has declared in secret, and that the guess lacks.
    return null;
  }
}

/** Takes an answer, or none, and lets `medium` play every seat until the turn asks its next question. */
export function* playOn(start: Position, accepted: Accepted | null, dice: Dice): Thought<Position | null> {
  let position = accepted ? after(start, accepted) : start;
  for (let moves = 0; position && moves < MOST_MOVES; moves++) {
    yield;
    const next = nextPrompt(position);
    if (!next) return position;
    const [view, prompt] = next;
    // A tactic can fail on a guess that lacks a secret, and its seat then gives the default.
    const { action } = yield* decide('medium', Math.floor(dice() * 1e6), view, prompt);
    const reply = accept(view, prompt, action!.answer);
    position = reply && after(position, reply);
  }
  return null;
}
