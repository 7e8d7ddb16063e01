// A person's move and a bot's, from the action to the game that is to be saved.
import type { BotLevel } from '../../bots/bot.js';
import type { Thought } from '../../bots/tactic.js';
import type { Action, Game, Move } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { isShownTo, prompts, type View, type Viewer } from '../../engine/view.js';
import type { Kept } from '../../storage/records.js';
import { promptsForBots } from '../next-move.js';
import { play } from '../play.js';
import type { Seating } from './face.js';
import { keep } from './keeping.js';
import { adopted, isLevel, plain } from './setup.js';
import { type Change, type Desk, type Fault, faulted, NOT_POSSIBLE, type Sitting } from './sitting.js';
import { inSlices } from './slices.js';
import { fetchTactics, lacksTactics } from './tactics.js';

/** What the bots will do next: a game to be saved, nothing, or a fault. */
export interface Proposal {
  game?: Game;
  /** Whether anyone at this screen can know of the move. */
  isSeen?: boolean;
  fault?: Fault;
}

/** The seats whose secrets may be shown at this screen. */
export const seatsShown = ({ settings }: Desk, { people, bots }: Seating): FactionId[] =>
  settings.spectator ? [] : settings.openHands ? distinct([...people, ...(Object.keys(bots) as FactionId[])]) : people;

export const mayActFor = (desk: Desk, seating: Seating, seat: FactionId | null): seat is FactionId =>
  seat !== null && seatsShown(desk, seating).includes(seat) && (desk.settings.openHands || !seating.bots[seat]);

export function viewerFor(desk: Desk, seating: Seating, seat: FactionId | null): Viewer {
  const shown = seatsShown(desk, seating);
  return desk.settings.openHands && shown.length > 0 ? 'teacher' : seat && shown.includes(seat) ? seat : null;
}

/** With open hands, a step or a wait for a secret move would show on the projector as a pause. */
export const skipsSecrets = (desk: Desk): boolean => desk.settings.openHands && desk.isProjected();

const isSeen = (desk: Desk, move: Move, seating: Seating): boolean =>
  [null, ...(skipsSecrets(desk) ? [] : seatsShown(desk, seating))].some((seat) => isShownTo(move, seat));

const keyOf = ({ seat, prompt }: Pick<Action, 'seat' | 'prompt'>): string => `${seat} ${prompt}`;

function fallback(prompt: Prompt): Action | null {
  const answer = prompt.default;
  return answer && { seat: prompt.seat, prompt: prompt.id, answer };
}

/** A bot gives the prompt's default where it throws or has nothing to say. */
function* choice(desk: Desk, { bots, botSeed }: Seating, seen: View, prompt: Prompt): Thought<Action | null> {
  try {
    const { action } = yield* desk.decide(bots[prompt.seat] as BotLevel, botSeed, seen, prompt);
    return action?.seat === prompt.seat && action.prompt === prompt.id ? action : fallback(prompt);
  } catch {
    return fallback(prompt);
  }
}

/** As `nextMove`, but in slices, and with the default for the `distrusted` prompts. */
function* nextAction(desk: Desk, { game, label }: Kept, distrusted: Set<string>): Thought<Action | null> {
  for (const [seen, prompt] of promptsForBots(game, label.bots)) {
    const isDistrusted = distrusted.has(keyOf({ seat: prompt.seat, prompt: prompt.id }));
    const action = isDistrusted ? fallback(prompt) : yield* choice(desk, label, seen, prompt);
    yield;
    if (action) return action;
  }
  return null;
}

/** `avoided` is an action that made a rule throw: its prompt's default may get the game past that. */
function* botMove(desk: Desk, kept: Kept, avoided?: Action | null): Thought<Proposal> {
  const distrusted = new Set(avoided ? [keyOf(avoided)] : []);
  let action: Action | null = null;
  try {
    while ((action = yield* nextAction(desk, kept, distrusted))) {
      const outcome = play(adopted(desk, kept), action);
      if (outcome.ok) return { game: outcome.game, isSeen: isSeen(desk, outcome.game.history.move, kept.label) };
      if (distrusted.has(keyOf(action))) throw new Error(`A default answer was refused: ${outcome.refusal.message}`);
      distrusted.add(keyOf(action));
    }
    return {};
  } catch (error) {
    return { fault: { kept, action, error } };
  }
}

/**
 * The bots' secret passes are saved and shown together with the move that opened their window. Otherwise a window
 * that stayed open for an instant would tell that some bot could have answered.
 */
function* withSecretPasses(desk: Desk, kept: Kept, game: Game): Thought<Game> {
  const seats = Object.keys(kept.label.bots) as FactionId[];
  const isAsked = (seat: FactionId): boolean => prompts(game, seat).some((prompt) => prompt.secret);
  while (game.position.state.stack.length > 0 && seats.some(isAsked)) {
    const next = yield* botMove(desk, { ...kept, game });
    if (!next.game || next.isSeen) break;
    game = next.game;
  }
  return game;
}

export function* propose(desk: Desk, kept: Kept, avoided?: Action | null): Thought<Proposal> {
  const proposal = yield* botMove(desk, kept, avoided);
  try {
    return proposal.game ? { ...proposal, game: yield* withSecretPasses(desk, kept, proposal.game) } : proposal;
  } catch (error) {
    return { fault: { kept, action: proposal.game!.history.move.action, error } };
  }
}

export async function keepBotMove(desk: Desk, sitting: Sitting, game: Game): Promise<Change> {
  // Where another tab has seated a person meanwhile, the bot's move no longer stands.
  const isSameSeating = ({ label }: Sitting): boolean =>
    JSON.stringify(label.bots) === JSON.stringify(sitting.label.bots);
  const change = await keep(desk, sitting, (latest) => (isSameSeating(latest) ? { ...latest, game } : latest), true);
  // That another tab's bots were first is nothing to tell a person.
  return { sitting: change.sitting };
}

export async function playAction(desk: Desk, sitting: Sitting, given: Action): Promise<Change> {
  if (!mayActFor(desk, sitting.label, given?.seat)) return NOT_POSSIBLE;
  if (lacksTactics(desk, sitting)) await fetchTactics(desk);
  let action: Action | null = null;
  let game: Game;
  try {
    const outcome = play(adopted(desk, sitting), (action = plain(given)));
    if (!outcome.ok) return { refusal: outcome.refusal };
    game = await inSlices(withSecretPasses(desk, sitting, outcome.game));
  } catch (error) {
    return action ? faulted({ kept: sitting, action, error }) : NOT_POSSIBLE;
  }
  return keep(desk, sitting, (latest) => ({ ...latest, game }));
}

/** Gives a person's seat to a bot of this level, or with `null` back to the person. */
export async function reseat(
  desk: Desk,
  sitting: Sitting | null,
  seat: FactionId,
  level: BotLevel | null,
): Promise<Change> {
  await desk.release.loadPacks({ bots: level });
  if (!sitting?.label.people.includes(seat) || (level !== null && !isLevel(level))) return NOT_POSSIBLE;
  return keep(desk, sitting, (latest) => {
    const { [seat]: _before, ...others } = latest.label.bots;
    return { ...latest, label: { ...latest.label, bots: level ? { ...others, [seat]: level } : others } };
  });
}
