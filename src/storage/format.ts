// A game as a file: versioned JSON with its whole history. See docs/stored-games.md.
import * as v from 'valibot';
import type { Game, Move } from '../engine/game.js';
import { prompts } from '../engine/view.js';
import { BadSave, blaming, parsed } from './bad-save.js';
import { type ChartCheck, checkedMove, checkedPosition, rewinder } from './checks.js';
import { linked } from '../engine/line.js';
import { checkedLabel, type Label } from './label.js';
import { migrated } from './migrate.js';
import { type Contents, MIGRATIONS } from './migrations.js';
import { fileWith, FORMAT, type Release } from './release.js';
import { checkVersion } from './version.js';
import { move } from './schema/file.js';
import { isTree } from '../engine/difference.js';
import { checkSize, type FileContents, jsonIn } from './text.js';

/** More than a file of real moves has room for. */
const MOST_MOVES = 100_000;

export interface Opened {
  game: Game;
  /** A file written by `save` has none. */
  label: Label | null;
}

function checkedMoves(value: unknown): Move[] {
  const moves = parsed(v.pipe(v.array(v.unknown()), v.nonEmpty('It has no move, not even the deal.')), value, 'moves');
  const first = parsed(move, moves[0], 'moves.0').number;
  return moves.map((each, at) => checkedMove(each, first + at, `moves.${at}`));
}

function checkPlayable(game: Game): void {
  const answers = blaming('position', () => prompts(game).map((prompt) => prompt.default));
  if (!game.position.state.result && !answers.some(Boolean)) {
    throw new BadSave('invalid', 'position', 'The game is not over, and yet it waits for nobody.');
  }
}

const upToDate = (version: unknown, old: Contents, release: Release): Contents =>
  migrated(old, (release.migrations ?? MIGRATIONS).slice(checkVersion(version, release) - 1));

const within = (tree: unknown, key: string): unknown => (isTree(tree) ? tree[key] : undefined);

export async function loadPacksFor({ position, table }: Omit<Contents, 'moves'>, release: Release): Promise<void> {
  const options = within(within(position, 'state'), 'options');
  await release.loadPacks?.({ ...(isTree(options) && options), bots: within(table, 'bots') });
}

function checkedContents(contents: Contents, release: Release): Opened {
  const position = checkedPosition(contents.position, release.checkChart);
  const label = contents.table === undefined ? null : checkedLabel(contents.table, position);
  const moves = checkedMoves(contents.moves);
  const rewind = rewinder(position, release.checkChart);
  for (let at = moves.length - 1; at > 0; at--) rewind(moves[at]!, `moves.${at}`);
  const game = { position, history: linked(moves) };
  checkPlayable(game);
  return { game, label };
}

function partsOf(file: FileContents): [version: unknown, contents: Contents, notes: unknown] {
  const json = jsonIn(file);
  if (!isTree(json) || json.format !== FORMAT) {
    if (isTree(json) && 'steps' in json)
      throw new BadSave('not-a-game', '', 'It is a scenario, which opens as a lesson.');
    throw new BadSave('not-a-game', 'format', `A saved game is an object with "format": "${FORMAT}".`);
  }
  if (Array.isArray(json.moves) && json.moves.length > MOST_MOVES) {
    throw new BadSave('too-large', 'moves', `There are over ${MOST_MOVES}.`);
  }
  return [json.version, { table: json.table, position: json.position, moves: json.moves }, json.notes];
}

/** Fetches the packs that the parts of a file or of a stored game need, and migrates and checks those parts. */
export async function openContents(version: unknown, old: Contents, release: Release): Promise<Opened> {
  checkVersion(version, release);
  await loadPacksFor(old, release);
  return checkedContents(upToDate(version, old, release), release);
}

/** A replay's `notes` are handed on unchecked. */
export async function loadPacksAndOpen(
  file: Blob | FileContents,
  release: Release,
): Promise<Opened & { notes: unknown }> {
  if (file instanceof Blob) checkSize(file.size);
  const [version, contents, notes] = partsOf(file instanceof Blob ? await file.arrayBuffer() : file);
  return { ...(await openContents(version, contents, release)), notes };
}

/** Where every pack is at hand. */
export function openFile(file: FileContents, release: Release): Opened {
  const [version, contents] = partsOf(file);
  return checkedContents(upToDate(version, contents, release), release);
}

export const save = (game: Game): string => fileWith(game, {});

/** The game in a file's text or bytes. Throws an error that names the field and the cause. */
export const load = (file: FileContents, checkChart: ChartCheck): Game => openFile(file, { checkChart }).game;
