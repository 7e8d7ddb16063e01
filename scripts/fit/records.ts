// Games as the fit reads them: a few positions of each turn and each battle, and who won.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { BattleReport } from '../../src/engine/battle/battle.js';
import type { Action, Game, Position } from '../../src/engine/game.js';
import type { FactionId } from '../../src/engine/ids.js';
import { requiredPrompts } from '../../src/engine/prompts/open.js';
import { Prompt } from '../../src/engine/prompts/prompt.js';
import type { Result } from '../../src/engine/state.js';
import { prompts, view } from '../../src/engine/view.js';

/** The end of a phase, or the start of a battle with the report of how it went. */
export interface Moment {
  position: Position;
  report?: BattleReport;
}

export interface GameRecord {
  moments: Moment[];
  result: Result;
  turn: number;
  /** Who played each seat. */
  skills: Record<FactionId, string>;
}

/** The phases at whose end a position is kept. */
const KEPT = ['charity', 'revival', 'shipment', 'battle'];

/** Has the game pause after each phase and before each battle, and keeps the position there. */
export class Recorder {
  readonly #moments: Moment[] = [];

  /** The answer to its own pause, or the request for the pauses. */
  actionIn(game: Game): Action | undefined {
    const { position } = game;
    const { options, players, phase, battle } = position.state;
    const [seat] = options.factions as [FactionId];
    if (players[seat].pauses.length === 0) {
      const { id } = prompts(game, seat).find(({ kind }) => kind === 'pauses')!;
      return { seat, prompt: id, answer: { phase: true, battle: true } };
    }
    const [open] = requiredPrompts(position.state, seat);
    if (open?.question.kind !== 'pause') return undefined;
    if (battle || KEPT.includes(phase)) this.#moments.push({ position });
    return { seat, prompt: new Prompt(view(game, seat), open).id, answer: {} };
  }

  watch({ history }: Game): void {
    const over = history.move?.log.find(({ code }) => code === 'battle/over');
    if (over) this.#moments.findLast(({ position }) => position.state.battle)!.report = over.facts.report;
  }

  write(folder: string, name: string, ending: Omit<GameRecord, 'moments'>): void {
    const text = JSON.stringify({ ...ending, moments: this.#moments });
    mkdirSync(folder, { recursive: true });
    const params = { [constants.BROTLI_PARAM_QUALITY]: 2 };
    writeFileSync(join(folder, `${name}.json.br`), brotliCompressSync(text, { params }));
  }
}

export function* recordsIn(folders: string[]): Generator<GameRecord> {
  for (const folder of folders) {
    for (const name of readdirSync(folder).sort()) {
      const record = JSON.parse(brotliDecompressSync(readFileSync(join(folder, name))).toString()) as GameRecord;
      // The rules keep what follows from a game's options by that very object.
      for (const { position } of record.moments) position.state.options = record.moments[0]!.position.state.options;
      yield record;
    }
  }
}
