// Changes to a situation, as the editor makes them. Each gives a copy.
import { isWorld } from '../board/worlds.js';
import type { FactionId } from '../ids.js';
import { without } from '../lists.js';
import { packsOf, SHEETS } from '../packs/box.js';
import { withDecks } from '../packs/choosing.js';
import { pathOf, type Situation, withValue } from './situation.js';
import type { Row, Term } from './term.js';
import { eachTerm, FORCES } from './terms.js';
import { rowsIn } from './write.js';

/** Throws a `Mistake` if the rows do not go together. */
export const withRows = (situation: Situation, term: Term, seat: FactionId | undefined, rows: Row[]): Situation =>
  withValue(situation, pathOf(term.path, seat), rows.length > 0 || term.mayBeEmpty ? term.valueOf(rows) : undefined);

/** It comes with its printed forces and spice, and with as many unknown cards as it is dealt. */
export function withFaction(situation: Situation, seat: FactionId): Situation {
  const { forces, spice, startingCards, traitorsKept, traitorsHeld = traitorsKept } = SHEETS[seat];
  const unknown = (count: number): null[] => Array.from({ length: count }, () => null);
  const player = { forces, spice, hand: unknown(startingCards), traitors: unknown(traitorsHeld) };
  const seated = { ...situation, factions: [...situation.factions, seat] };
  return withValue(withValue(seated, ['seats'], undefined), ['position', 'factions', seat], player);
}

export const packsIn = (situation: Situation): string[] =>
  packsOf({ ...situation, modules: withDecks(situation.factions, situation.modules) }).map(({ id }) => id);

/** Without the tokens of the packs that have left the game. */
function withoutLeftovers(before: Situation, after: Situation): Situation {
  const gone = without(packsIn(before), packsIn(after));
  return eachTerm(before.factions)
    .filter(([{ pack }]) => gone.includes(pack!))
    .reduce((situation, [{ path }, seat]) => withValue(situation, pathOf(path, seat), undefined), after);
}

/** Its alliance and whatever else it holds go with it. */
export function withoutFaction(situation: Situation, seat: FactionId): Situation {
  const left = eachTerm([seat]).reduce((some, [term, owner]) => {
    if (owner) return withValue(some, pathOf(term.path, owner), undefined);
    const rows = rowsIn(some, term);
    const kept = term.namesAbsent ? rows : rows.filter((row) => !row.includes(seat));
    return kept.length < rows.length ? withRows(some, term, undefined, kept) : some;
  }, situation);
  const factions = without(situation.factions, [seat]);
  return withoutLeftovers(situation, { ...withValue(left, ['seats'], undefined), factions });
}

export function withModules(situation: Situation, modules: string[]): Situation {
  const changed = withoutLeftovers(
    situation,
    withValue(situation, ['modules'], modules.length > 0 ? modules : undefined),
  );
  if (packsOf(changed).some((pack) => 'opensWorlds' in pack)) return changed;
  // Forces on worlds that are no more go back to reserves.
  return changed.factions.reduce((some, seat) => {
    const rows = rowsIn(some, FORCES, seat);
    const kept = rows.filter(([, place]) => !isWorld(place as string));
    return kept.length < rows.length ? withRows(some, FORCES, seat, kept) : some;
  }, changed);
}
