// A game's backup is gzipped JSON: chunks of moves that never change, and an index with all the rest. The index is
// written last, so an interrupted backup leaves the one before it whole, and a move costs the same however late it is.
import * as v from 'valibot';
import type { Files } from './files.js';
import type { RawGame } from './raw-records.js';
import { head, newToken } from './records.js';

const CHUNK = 50;
const INDEX = 'index';

/** Its `moves` are those after the chunks. */
export interface Index extends RawGame {
  chunks: string[];
  /** The number of the first move that is in no chunk. */
  next: number;
  writtenAt: number;
}

const lineOf = (record: unknown): string | null => (v.is(head, record) ? record.line : null);

/** While a game's line holds, its moves are only added to, so the chunks stand. */
const standing = (index: Index | null, record: unknown): Index | null =>
  lineOf(record) && lineOf(record) === lineOf(index?.record) ? index : null;

export const firstMoveToCopy = (index: Index | null, record: unknown): number => standing(index, record)?.next ?? 0;

/** `null` for a file that is missing, or that fails gzip's checksum. */
async function read<Value>(files: Files, id: string, name: string): Promise<Value | null> {
  const file = await files.read(id, name);
  return file && new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).json().catch(() => null);
}

async function write(files: Files, id: string, name: string, value: unknown): Promise<void> {
  const gzipped = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('gzip'));
  await files.write(id, name, new Blob([await new Response(gzipped).arrayBuffer()]));
}

export const readIndex = (files: Files, id: string): Promise<Index | null> => read(files, id, INDEX);

/** A damaged chunk leaves a gap, and the game is then opened as any other with damaged early moves is. */
export async function readBackup(files: Files, id: string, index: Index): Promise<RawGame> {
  const chunks = await Promise.all(index.chunks.map((name) => read<RawGame['moves']>(files, id, name)));
  return { ...index, moves: [...chunks.flatMap((moves) => moves ?? []), ...index.moves] };
}

/** `game` has its moves from `firstMoveToCopy`. Two tabs give a chunk the same name and contents, so they need no lock. */
export async function writeBackup(files: Files, id: string, game: RawGame, before: Index | null): Promise<void> {
  const line = encodeURIComponent(lineOf(game.record) ?? newToken());
  const chunks = [...(standing(before, game.record)?.chunks ?? [])];
  const moves = [...game.moves];
  let next = firstMoveToCopy(before, game.record);
  while (moves.length >= CHUNK) {
    const [name, chunk] = [`${line}-${chunks.length}`, moves.splice(0, CHUNK)];
    await write(files, id, name, chunk);
    chunks.push(name);
    next = chunk.at(-1)![0][1] + 1;
  }
  await write(files, id, INDEX, { ...game, moves, chunks, next, writtenAt: Date.now() } satisfies Index);
  for (const name of before?.chunks ?? []) if (!chunks.includes(name)) await files.remove(id, name);
}
