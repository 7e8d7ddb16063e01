// From a played game to a scenario's file.
import type { Action, Game, History, Move } from '../engine/game.js';
import { gameAt, movesSince } from '../engine/line.js';
import type { LogEntry } from '../engine/words/facts.js';
import { save } from '../storage/format.js';
import { type ScriptedMove, type Step, VERSION } from './format.js';

export interface Recording {
  title: string;
  /** How far the steps go on from the position. */
  stretch: 'position' | 'phase' | 'turn' | 'game';
  /** A first narration, for the teacher to rewrite. A move that gets none joins the next. */
  narrate(log: LogEntry[]): string;
}

export const scriptOf = ({ seat, prompt, answer }: Action): ScriptedMove => ({
  seat,
  prompt: prompt.split('/')[1]!,
  answer,
});

/** The position whole, so that it may lie inside any interruption, and none of the moves before it. */
export const savedAt = (game: Game): string =>
  save({ position: game.position, history: { move: game.history.move, earlier: null } });

/** Each field's value is JSON. The steps are for editing, one to a line. A saved position is not, and comes last. */
export function fileOf({ saved, ...fields }: Record<string, string>, steps: Step[]): string {
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`).join(',\n');
  const all = { version: VERSION, ...fields, steps: `[\n${lines}\n  ]`, ...(saved && { saved }) };
  return `{\n  ${Object.entries(all)
    .map(([name, json]) => `"${name}": ${json}`)
    .join(',\n  ')}\n}\n`;
}

function within(start: Game, moves: Move[], stretch: Recording['stretch']): Move[] {
  if (stretch === 'position') return [];
  const { turn, phase } = start.position.state;
  const isBeyond = (entry: LogEntry): boolean => entry.turn !== turn || (stretch === 'phase' && entry.phase !== phase);
  const last = stretch === 'game' ? -1 : moves.findIndex(({ log }) => log.some(isBeyond));
  return last < 0 ? moves : moves.slice(0, last + 1);
}

function stepsOf(moves: Move[], narrate: Recording['narrate']): Step[] {
  const steps: Step[] = [];
  let held: ScriptedMove[] = [];
  for (const move of moves) {
    held.push(scriptOf(move.action!));
    const say = narrate(move.log);
    if (!say && move !== moves.at(-1)) continue;
    steps.push({ say, moves: held });
    held = [];
  }
  return steps;
}

/** `from` is a link of the game's own history. */
export function recorded(game: Game, from: History, { title, stretch, narrate }: Recording): string {
  const start = gameAt(game, from);
  const moves = within(start, movesSince(game.history, from), stretch);
  const steps = [{ say: narrate(from.move.log) }, ...stepsOf(moves, narrate)];
  return fileOf({ title: JSON.stringify(title), saved: savedAt(start) }, steps);
}
