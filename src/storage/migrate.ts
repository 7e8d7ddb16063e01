import * as v from 'valibot';
import { copyOf } from '../engine/copy.js';
import { applied, differenceOf } from '../engine/difference.js';
import { blaming, parsed } from './bad-save.js';
import { undone } from './checks.js';
import type { Contents, Migration, Tree } from './migrations.js';
import { change } from './schema/file.js';
import { mapOf, text } from './schema/parts.js';

const tree = mapOf(text, v.unknown());
const oldMoves = v.array(v.looseObject({ difference: v.array(change) }));

/** Goes back to the first position, converts each from there on, and takes the differences again. */
function migratedOnce(contents: Contents, migration: Migration): Contents {
  let old = parsed(tree, contents.position, 'position');
  const given = parsed(oldMoves, contents.moves, 'moves');
  for (let at = given.length - 1; at > 0; at--) old = undone(old, given[at]!.difference, `moves.${at}`);

  let position: Tree | undefined;
  const moves = given.map((oldMove, at) =>
    blaming(`moves.${at}`, () => {
      if (at > 0) old = applied(old, oldMove.difference);
      const [move, before] = [migration.move?.(copyOf(oldMove)) ?? oldMove, position];
      position = migration.position?.(copyOf(old), { move, before }) ?? old;
      return { ...move, difference: differenceOf(before ?? position, position) };
    }),
  );
  const table = contents.table && copyOf(parsed(tree, contents.table, 'table'));
  return {
    table: table && blaming('table', () => migration.table?.(table as Tree) ?? table),
    position: position ?? migration.position?.(copyOf(old), {}) ?? old,
    moves,
  };
}

export const migrated = (contents: Contents, migrations: readonly Migration[]): Contents =>
  migrations.reduce(migratedOnce, contents);
