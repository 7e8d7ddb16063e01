// Plays a scenario's steps on the real engine. Each step gives a page: a game, and the point of it that is shown.
import type { Action, Game } from '../engine/game.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { questionOf } from '../engine/prompts/question.js';
import { prompts } from '../engine/view.js';
import { play } from '../machines/play.js';
import type { StateId } from '../machines/stepping/flow.js';
import { afterMove, type Point } from '../machines/stepping/points.js';
import { Timeline } from '../machines/stepping/timeline.js';
import { scripted, type Scripted } from './answers.js';
import type { ScriptedMove, Step } from './format.js';
import { Mistake, pathTo, quoted } from '../engine/notation/mistake.js';

/** The point may lie inside the game's latest move, which the engine has already played to its end. */
export interface Page {
  game: Game;
  point: Point;
}

export const atEnd = (game: Game): Page => ({ game, point: afterMove(game.history.move.number) });

export const firstPage = (game: Game): Page => ({ game, point: new Timeline(game, 'teacher').start });

export function played(game: Game, action: Action, path: string): Game {
  const outcome = play(game, action);
  if (outcome.ok) return outcome.game;
  throw new Mistake(path, `${outcome.refusal.message} (Rule ${outcome.refusal.rule}.)`);
}

/** The first point after the page's own at which its game has entered the state. */
export const entering = ({ game, point }: Page, state: StateId): Point | null =>
  new Timeline(game, 'teacher').find(point, 1, (entered) => entered === state);

/** Gives default answers until `look` finds something. A slip shows by the end of the next turn. */
function playingOn<Found>(from: Game, look: (game: Game) => Found | undefined, never: () => Mistake): Found {
  const last = from.position.state.turn + 1;
  for (let game = from; ;) {
    const found = look(game);
    if (found) return found;
    const prompt = prompts(game).find(({ required }) => required);
    if (!prompt || game.position.state.turn > last) throw never();
    game = played(game, { seat: prompt.seat, prompt: prompt.id, answer: prompt.default! }, '');
  }
}

export const promptFor = (game: Game, { seat, prompt }: ScriptedMove): Prompt | undefined =>
  prompts(game, seat).find(({ kind }) => kind === prompt);

function upTo(from: Game, move: ScriptedMove, path: string): Game {
  const never = (): Mistake => {
    const asked = prompts(from).filter(({ required }) => required);
    const waits = asked.map(({ seat, kind }) => `${quoted(kind)} of ${seat}`).join(', ');
    const instead = waits ? `At this step, the game waits for ${waits}.` : 'The game is over.';
    const { options, players } = from.position.state;
    const check = `Rule ${questionOf(move.prompt).rule} says when it is asked: here the rules are ${options.rules}, and the hand of ${move.seat} holds ${players[move.seat].handSize}.`;
    return new Mistake(
      path,
      `${quoted(move.prompt)} is not asked of ${move.seat} in this turn or the next. ${instead} ${check}`,
    );
  };
  return playingOn(from, (game) => promptFor(game, move) && game, never);
}

/** The game must be waiting for the move. */
export const actionFor = (game: Game, move: ScriptedMove, path: string): Scripted =>
  scripted(promptFor(game, move)!, move.answer, pathTo(path, 'answer'));

function until(page: Page, state: StateId, path: string): Page {
  let { point: searched } = page;
  const look = (game: Game): Page | undefined => {
    const point = entering({ game, point: searched }, state);
    searched = atEnd(game).point;
    return point ? { game, point } : undefined;
  };
  const never = (): Mistake =>
    new Mistake(path, `The game does not come to ${quoted(state)} in this turn or the next.`);
  return playingOn(page.game, look, never);
}

/** The page on which a step's narration is read, and its question asked. */
export function pageAfter(before: Page, step: Step, path: string): Page {
  let page = before;
  for (const [at, move] of (step.moves ?? []).entries()) {
    const where = pathTo(pathTo(path, 'moves'), at);
    const waiting = upTo(page.game, move, where);
    const game = played(waiting, actionFor(waiting, move, where).action, where);
    // `until` may stop inside the last move.
    page = step.until ? { ...atEnd(waiting), game } : atEnd(game);
  }
  if (step.until) page = until(page, step.until, pathTo(path, 'until'));
  return step.ask ? atEnd(upTo(page.game, step.ask, pathTo(path, 'ask'))) : page;
}

/** Just after an answer, before the automatic steps that follow it. */
export const answered = (game: Game): Page => ({ game, point: { move: game.history.move.number, step: 0 } });

/** A question's answers, each with its place in the file. Its own comes last, unless it is the first of the others. */
export function answersOf(
  ask: NonNullable<Step['ask']>,
  path: string,
): (ScriptedMove & { path: string; isRight: boolean; said?: string })[] {
  const others = (ask.answers ?? []).map(({ answer, right, wrong }, at) => ({
    ...ask,
    answer,
    path: pathTo(pathTo(path, 'answers'), at),
    isRight: wrong === undefined,
    said: wrong ?? right ?? ask.right,
  }));
  return others.some(({ answer }) => answer === ask.answer)
    ? others
    : [...others, { ...ask, path, isRight: true, said: ask.right }];
}

/**
 * Plays the steps from one on, and throws the first mistake. It gives the last page, or nothing after free play, whose end
 * cannot be known. With `isThorough`, it also follows each question's other right answers.
 */
export function rehearse(from: Page, steps: Step[], first: number, isThorough = false): Page | null {
  let page = from;
  for (let at = first; at < steps.length; at++) {
    const [step, path] = [steps[at]!, pathTo('steps', at)];
    page = pageAfter(page, step, path);
    if (step.playUntil) return null;
    if (!step.ask) continue;
    const { game } = page;
    for (const each of answersOf(step.ask, pathTo(path, 'ask'))) {
      const { action } = actionFor(game, each, each.path);
      if (each.answer === step.ask.answer) page = answered(played(game, action, each.path));
      else if (each.isRight && isThorough) rehearse(answered(played(game, action, each.path)), steps, at + 1);
    }
  }
  return page;
}
