// Changes to a situation, as the editor makes them. Each gives a copy.
import { allWorlds } from '../board/worlds.js';
import type { FactionId } from '../ids.js';
import { allDiscs } from '../leaders/discs.js';
import { without } from '../lists.js';
import { packsOf, packWith, SHEETS } from '../packs/box.js';
import { withDecks } from '../packs/choosing.js';
import { quoted } from './mistake.js';
import { strayCardsIn } from './options.js';
import { pathOf, type Situation, withValue } from './situation.js';
import { card, faction, refuse } from './slots.js';
import { type Row, slotsOf, type Term } from './term.js';
import { eachTerm } from './terms.js';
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

/** The places and the leaders that a game has only with these packs. */
function thingsOf(situation: Situation): string[] {
  const packs = packsIn(situation).map((id) => packWith(id)!);
  const { factions } = situation;
  return [
    ...packs.flatMap(({ annexes = [], traitors = [] }) => [...annexes.map(({ id }) => id), ...traitors]),
    ...allDiscs().flatMap(({ id, faction }) => (factions.includes(faction) ? id : [])),
    ...allWorlds().flatMap(({ id, native }) =>
      factions.includes(native) && packs.some((pack) => 'opensWorlds' in pack) ? id : [],
    ),
  ];
}

/** Without the tokens, the leaders and the places that have left the game. Forces there go back to reserves. */
function withoutLeftovers(before: Situation, after: Situation): Situation {
  const [packs, things] = [packsIn, thingsOf].map((listOf) => without(listOf(before), listOf(after))) as [
    string[],
    unknown[],
  ];
  return eachTerm(after.factions).reduce((situation, [term, seat]) => {
    if (packs.includes(term.pack!)) return withValue(situation, pathOf(term.path, seat), undefined);
    // The Ecaz and their world have one name.
    const isGone = (value: unknown, at: number): boolean => slotsOf(term)[at] !== faction && things.includes(value);
    return withoutRows(situation, term, seat, (row) => row.some(isGone));
  }, after);
}

function withoutRows(
  situation: Situation,
  term: Term,
  seat: FactionId | undefined,
  goes: (row: Row) => boolean,
): Situation {
  const rows = rowsIn(situation, term, seat);
  return rows.some(goes)
    ? withRows(
        situation,
        term,
        seat,
        rows.filter((row) => !goes(row)),
      )
    : situation;
}

/** Its alliance and whatever else it holds go with it. */
export function withoutFaction(situation: Situation, seat: FactionId): Situation {
  const left = eachTerm([seat]).reduce((some, [term, owner]) => {
    if (owner) return withValue(some, pathOf(term.path, owner), undefined);
    return term.namesAbsent ? some : withoutRows(some, term, undefined, (row) => row.includes(seat));
  }, situation);
  const factions = without(situation.factions, [seat]);
  return withoutLeftovers(situation, { ...withValue(left, ['seats'], undefined), factions });
}

/** Throws a `Mistake` if a card still needs a module that is to go. */
export function withModules(situation: Situation, modules: string[]): Situation {
  const changed = withoutLeftovers(
    situation,
    withValue(situation, ['modules'], modules.length > 0 ? modules : undefined),
  );
  const [stray] = strayCardsIn(changed);
  return stray ? refuse(`Take ${quoted(card.write(stray))} out of the position first.`) : changed;
}
