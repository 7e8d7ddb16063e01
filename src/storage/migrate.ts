import * as v from 'valibot';
import { copyOf } from '../engine/copy.js';
import { differenceOf } from '../engine/difference.js';
import { blaming, parsed } from './bad-save.js';
import { undo } from './checks.js';
import type { Contents, Migration, Tree } from './migrations.js';
import { change } from './schema/file.js';
import { mapOf, text } from './schema/parts.js';

const tree = mapOf(text, v.unknown());
const oldMoves = v.array(v.looseObject({ difference: v.array(change) }));

/** Rebuilds each old position from the latest back, converts it, and takes the differences again. */
export function migrated(contents: Contents, migrations: readonly Migration[]): Contents {
  if (migrations.length === 0) return contents;
  const convert = (part: keyof Migration, old: Tree): Tree =>
    migrations.reduce((value, migration) => migration[part]?.(value) ?? value, copyOf(old));

  const moves: Tree[] = [];
  const old = copyOf(parsed(tree, contents.position, 'position'));
  const position = blaming('position', () => convert('position', old));
  let after = position;
  for (const [at, move] of [...parsed(oldMoves, contents.moves, 'moves').entries()].reverse()) {
    undo(old, move.difference, `moves.${at}`);
    blaming(`moves.${at}`, () => {
      const before = convert('position', old);
      moves.push({ ...convert('move', move), difference: differenceOf(before, after) });
      after = before;
    });
  }
  const table = contents.table && blaming('table', () => convert('table', parsed(tree, contents.table, 'table')));
  return { table, position, moves: moves.reverse() };
}
