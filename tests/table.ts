// A staged game that tests play through the public actions alone.
import { expect } from 'vitest';
import { CLASSIC_FACTIONS } from '../src/engine/ids.js';
import { brokenInvariants } from '../src/engine/invariants.js';
import { logOf } from '../src/engine/view.js';
import {
  type Answer,
  createGame,
  type FactionId,
  type Game,
  type GameOptions,
  load,
  play,
  prompts,
  quote,
  save,
  view,
} from '../src/headless.js';

type Position = NonNullable<GameOptions['position']>;
export type Staging = Position & Omit<Partial<GameOptions>, 'factions' | 'spice' | 'position'>;

/** So that any change to the value throws. */
export function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

export class Table {
  constructor(public game: Game) {}

  view(seat?: FactionId) {
    return view(this.game, seat);
  }

  /** The required prompts, as `seat kind`, in storm order. */
  get waiting() {
    return prompts(this.game).flatMap(({ seat, kind, required }) => (required ? [`${seat} ${kind}`] : []));
  }

  has(seat: FactionId, kind: string) {
    return prompts(this.game, seat).some((prompt) => prompt.kind === kind);
  }

  prompt(seat: FactionId, kind: string) {
    const prompt = prompts(this.game, seat).find((each) => each.kind === kind);
    if (!prompt) throw new Error(`${seat} has no ${kind} prompt. The game waits for: ${this.waiting.join(', ')}`);
    return prompt;
  }

  /** In a secret window the reply is `play`, unless the answer says otherwise. */
  action(seat: FactionId, kind: string, answer: Answer = {}) {
    const prompt = this.prompt(seat, kind);
    return { seat, prompt: prompt.id, answer: prompt.secret ? { reply: 'play', ...answer } : answer };
  }

  quote(seat: FactionId, kind: string, answer: Answer = {}) {
    return quote(this.view(seat), this.action(seat, kind, answer));
  }

  play(seat: FactionId, kind: string, answer: Answer = {}) {
    // A position shares most of the one before, so a rule that changed a shared part would rewrite the past.
    freeze(this.game.position);
    const outcome = play(this.game, this.action(seat, kind, answer));
    if (!outcome.ok)
      throw new Error(`${seat} ${kind} was refused (${outcome.refusal.rule}): ${outcome.refusal.message}`);
    this.game = outcome.game;
    expect(brokenInvariants(this.game.position.state)).toEqual([]);
    return this;
  }

  /** The refusal of an answer, which `play` and `quote` must both give. */
  refusal(seat: FactionId, kind: string, answer: Answer = {}) {
    const outcome = play(this.game, this.action(seat, kind, answer));
    if (outcome.ok) throw new Error(`${seat} ${kind} ${JSON.stringify(answer)} was accepted`);
    expect(this.quote(seat, kind, answer)).toEqual(outcome);
    expect(outcome.refusal.message).not.toMatch(/\{\w+\}/);
    return outcome.refusal;
  }

  /** Gives the first required prompt its default answer: mostly a pass. */
  pass() {
    const prompt = prompts(this.game).find(({ required }) => required);
    if (!prompt) throw new Error('The game waits for nobody.');
    return this.play(prompt.seat, prompt.kind, prompt.default!);
  }

  /** Gives default answers until the test holds. */
  passUntil(isThere: (table: Table) => boolean) {
    while (!isThere(this)) this.pass();
    return this;
  }

  /** Gives default answers until this seat has such a prompt. */
  skipTo(seat: FactionId, kind: string) {
    return this.passUntil(() => this.has(seat, kind));
  }

  /** Gives default answers until the pause at the end of the current phase, or of a later one, or the game's end. */
  finishPhase(phase = this.view().phase) {
    const isPaused = () => this.waiting.some((each) => each.endsWith(' pause')) && this.view().phase === phase;
    return this.passUntil(() => isPaused() || this.view().result !== null);
  }

  reload() {
    this.game = load(save(this.game));
    return this;
  }

  secrets(seat: FactionId) {
    return this.view(seat).secrets[seat]!;
  }

  spice(seat: FactionId) {
    return this.secrets(seat).spice;
  }

  hand(seat: FactionId) {
    return this.secrets(seat).hand.toSorted();
  }

  /** By place: locations, `reserves` and `tanks`. */
  forces(seat: FactionId) {
    return this.view().players[seat].forces;
  }

  /** All that a seat, or a spectator, can read in the log, or only the entries with one code. */
  log(seat?: FactionId, code?: string) {
    return logOf(this.game, seat ?? null).filter((entry) => !code || entry.code === code);
  }
}

/**
 * A game staged at the start of a phase, by default in turn 2 with the storm in sector 1. The factions named sit in
 * that order, which is then also storm order, and keep their printed spice and forces unless told otherwise. The first
 * of them asks for a pause after each phase, so that a test can look at the phase's result.
 */
export function atPhase(phase: Position['phase'], staging: Staging = {}) {
  const {
    rules,
    modules,
    seed = 1,
    lastTurn,
    seats,
    sharedScreen,
    houseRules,
    handicaps,
    strongholdsToWin,
    ...position
  } = staging;
  const players = position.factions ?? Object.fromEntries(CLASSIC_FACTIONS.map((faction) => [faction, {}]));
  const factions = Object.keys(players) as FactionId[];
  const paused = { ...players, [factions[0]]: { pauses: ['phase'], ...players[factions[0]] } };
  const options = {
    factions,
    rules,
    modules,
    seed,
    lastTurn,
    seats,
    sharedScreen,
    houseRules,
    handicaps,
    strongholdsToWin,
  };
  return new Table(createGame({ ...options, position: { turn: 2, phase, ...position, factions: paused } }));
}

/** So many ordinary forces in one place. */
export const at = (place: string, normal: number) => ({ [place]: { normal } });

export const shipment = (count: number, to: string) => ({ forces: at('reserves', count), to });
