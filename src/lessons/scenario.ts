// From a scenario's file to the game that it starts with, and its steps.
import type { Game } from '../engine/game.js';
import { CLASSIC_FACTIONS, type FactionId, PHASES } from '../engine/ids.js';
import { readMarks } from '../engine/notation/marks.js';
import { HOUSE_OPTIONS } from '../engine/packs/house-rules.js';
import { questionKinds } from '../engine/prompts/question.js';
import type { GameOptions } from '../engine/setup/game-options.js';
import { ENGLISH } from '../engine/words/catalogue.js';
import { allOutlines } from '../machines/outline/outline.js';
import { allStateWords } from '../machines/outline/state-words.js';
import { checkChart } from '../machines/play.js';
import { dealWatched } from '../machines/create.js';
import type { StateId } from '../machines/stepping/flow.js';
import { loadPacks } from '../loading/load.js';
import { withPositionRead } from '../loading/positions.js';
import { BadSave, messageOf } from '../storage/bad-save.js';
import { loadPacksAndOpen } from '../storage/format.js';
import { isTree } from '../engine/difference.js';
import type { FileContents } from '../storage/text.js';
import { GAME_ENTRIES, type Panel, PANELS, scenario, type ScriptedMove, type Step, type Written } from './format.js';
import { parseScenario } from './json.js';
import { checkLength } from './limits.js';
import { CONDITIONS, type Puzzle } from './puzzle.js';
import { Mistake, pathTo, quoted } from '../engine/notation/mistake.js';
import { asWritten, idNamed, idOf } from '../engine/notation/names.js';
import { checked, spelled } from '../engine/notation/spelling.js';

export interface Scenario {
  title: string;
  game: Game;
  learner: FactionId | null;
  bots: NonNullable<Written['bots']>;
  panels: readonly Panel[];
  /** Its free play is the last step. */
  puzzle: Puzzle | null;
  /** At least one. `until` and `playUntil` have become the ids of states. */
  steps: Step[];
}

async function opened(saved: unknown): Promise<Game> {
  try {
    return (await loadPacksAndOpen(JSON.stringify(saved), { checkChart, loadPacks })).game;
  } catch (error) {
    throw error instanceof BadSave ? new Mistake(pathTo('saved', error.field), error.detail) : error;
  }
}

function dealt(options: Partial<GameOptions>): Game {
  try {
    return dealWatched({ ...options, factions: options.factions ?? [...CLASSIC_FACTIONS] });
  } catch (error) {
    const [path, ...cause] = messageOf(error).split(': ');
    throw new Mistake(path!, cause.join(': '));
  }
}

/** A position in the notation also says which factions play, and by which rules. */
async function withNotationRead(json: unknown): Promise<unknown> {
  const entries = Object.entries(isTree(json) ? json : {});
  const [key, position] = entries.find(([name]) => idNamed(name, ['position'])) ?? [];
  if (typeof position !== 'string' || entries.some(([name]) => idNamed(name, ['saved']))) return json;
  await loadPacksNamedIn(json);
  const options = entries.filter(([name]) => name !== key && idNamed(name, Object.keys(GAME_ENTRIES)));
  const rest = entries.filter((entry) => entry[0] !== key && !options.includes(entry));
  const given = spelled(scenario, Object.fromEntries(options), '') as object;
  return { ...Object.fromEntries(rest), ...(await withPositionRead({ ...given, position }, CLASSIC_FACTIONS)) };
}

/** The names in the rest of the file may be those of a pack. */
async function loadPacksNamedIn(json: unknown): Promise<void> {
  const roster = Object.entries(isTree(json) ? json : {}).filter(([key]) => idNamed(key, ['factions', 'modules']));
  const hasTerms = Object.keys(isTree(json) ? json : {}).some((key) => idNamed(key, HOUSE_OPTIONS));
  await loadPacks({ ...(spelled(scenario, Object.fromEntries(roster), '') as object), houseRules: hasTerms });
}

async function gameOf(written: Written): Promise<Game> {
  const given = Object.entries(written).filter(([key, value]) => key in GAME_ENTRIES && value !== undefined);
  return written.saved === undefined ? dealt(Object.fromEntries(given)) : opened(written.saved);
}

/** The regions, and the states that no step stops in. */
const UNREACHED = ['turn', 'interrupt', 'unstarted', 'idle'];

/** A phase or an interruption stands for the state that opens it. */
function stateOf(written: string | undefined, path: string): StateId | undefined {
  if (written === undefined) return undefined;
  const states = Object.keys(allStateWords()).filter((id) => !UNREACHED.includes(id));
  const names = (id: string): string[] => [id, idNamed(id, PHASES) ? ENGLISH[`phase/${id}`]! : allStateWords()[id]![0]];
  const state = idNamed(written, PHASES) ?? idOf(written, states, 'phase or chart state', path, names);
  return allOutlines().get(state)?.initial ?? state;
}

type Seated = (seat: FactionId, path: string) => FactionId;

const moveOf = <Move extends ScriptedMove>(move: Move, at: string, seated: Seated): Move => ({
  ...move,
  seat: seated(move.seat, pathTo(at, 'seat')),
  prompt: idOf(move.prompt, questionKinds(), 'kind of question', pathTo(at, 'prompt'), asWritten),
});

const movesOf = (moves: ScriptedMove[] | undefined, path: string, seated: Seated): ScriptedMove[] | undefined =>
  moves?.map((move, at) => moveOf(move, pathTo(path, at), seated));

function puzzleOf(written: Written, { position: { state } }: Game, seated: Seated): Puzzle | null {
  const { goal, learner, hints = [], bots = 'medium' } = written;
  const stray = (['hints', 'replies', 'solution'] as const).find((name) => written[name]);
  if (!goal && stray) throw new Mistake(stray, 'It needs a "goal".');
  if (!goal) return null;
  if (!learner) throw new Mistake('learner', 'A "goal" needs one.');
  if (!CONDITIONS.some((name) => goal[name]))
    throw new Mistake('goal', `It needs one of ${CONDITIONS.map(quoted).join(', ')}.`);
  if (goal.byTurn !== undefined && (goal.byTurn < state.turn || goal.byTurn > state.options.lastTurn))
    throw new Mistake('goal.byTurn', `It must be from ${state.turn} to ${state.options.lastTurn}.`);
  const [replies = [], solution = null] = (['replies', 'solution'] as const).map((name) => {
    const moves = movesOf(written[name], name, seated);
    const at = moves?.findIndex(({ seat }) => (seat === learner) === (name === 'replies')) ?? -1;
    if (at >= 0) throw new Mistake(`${name}[${at}].seat`, `It must ${name === 'replies' ? 'not ' : ''}be the learner.`);
    return moves;
  });
  return { learner, goal, hints, replies, solution, bots };
}

/** Without an `answer` of its own, the first of its right `answers` is the one that **Show me** plays. */
function askOf(ask: NonNullable<Step['ask']>): NonNullable<Step['ask']> {
  const first = ask.answer ? undefined : ask.answers?.find(({ wrong }) => wrong === undefined);
  return first ? { ...ask, answer: first.answer, right: first.right ?? ask.right } : ask;
}

function stepOf(step: Step, path: string, seated: Seated): Step {
  readMarks(step, `${path}.`);
  if (step.ask && step.playUntil) throw new Mistake(path, 'A step takes "ask" or "playUntil", not both.');
  return {
    ...step,
    moves: movesOf(step.moves, pathTo(path, 'moves'), seated),
    until: stateOf(step.until, pathTo(path, 'until')),
    ask: step.ask && askOf(moveOf(step.ask, pathTo(path, 'ask'), seated)),
    playUntil: stateOf(step.playUntil, pathTo(path, 'playUntil')),
  };
}

/** Throws a `Mistake`. Whether the steps can be played is for the lesson's rehearsal to find. */
export async function readScenario(file: FileContents): Promise<Scenario> {
  const parsed = parseScenario(file);
  checkLength(parsed);
  const json = await withNotationRead(parsed);
  await loadPacksNamedIn(json);
  const given = spelled(scenario, json, '') as Record<string, unknown>;
  const written = checked(scenario, given, '');
  const needless = written.saved !== undefined && Object.keys(GAME_ENTRIES).find((key) => key in given);
  if (needless) throw new Mistake(needless, 'A scenario with "saved" takes its game from there.');
  const game = await gameOf(written);
  const { factions } = game.position.state.options;
  const seated = (seat: FactionId, path: string): FactionId => {
    if (factions.includes(seat)) return seat;
    throw new Mistake(path, `${quoted(seat)} is not in this game, which has ${factions.map(quoted).join(', ')}.`);
  };
  const { title = '', learner, bots = 'medium', panels = PANELS, steps: listed = [] } = written;
  const puzzle = puzzleOf(written, game, seated);
  // A puzzle's free play takes the place of any in its last step, and follows a question there.
  const last = listed.at(-1);
  const steps = !puzzle
    ? listed
    : last?.ask
      ? [...listed, {}]
      : [...listed.slice(0, -1), { ...last, playUntil: undefined }];
  if (!learner && steps.some(({ playUntil }) => playUntil)) throw new Mistake('learner', '"playUntil" needs one.');
  await loadPacks({ bots });
  return {
    title,
    game,
    learner: learner ? seated(learner, 'learner') : null,
    bots,
    panels,
    puzzle,
    steps: steps.length > 0 ? steps.map((step, at) => stepOf(step, pathTo('steps', at), seated)) : [{}],
  };
}
