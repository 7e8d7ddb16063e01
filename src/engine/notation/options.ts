// A position as a person gives it, in the notation or as JSON with names, and the game that it then belongs to.
import * as v from 'valibot';
import { placesOf } from '../board/groups.js';
import { isWorld } from '../board/worlds.js';
import { isTree } from '../difference.js';
import type { FactionId } from '../ids.js';
import { distinct } from '../lists.js';
import { PACKS, packsOf, packWith, SHEETS } from '../packs/box.js';
import { needsAdvanced, withDecks } from '../packs/choosing.js';
import type { GameOptions, Staging } from '../setup/game-options.js';
import { position as positionSchema } from '../setup/position.js';
import { Mistake, quoted } from './mistake.js';
import { checkLength, LONGEST_TEXT } from './pieces.js';
import { readNotation } from './read.js';
import type { Situation } from './situation.js';
import { checked, spelled } from './spelling.js';
import { eachTerm } from './terms.js';
import { rowsIn } from './write.js';

/** The packs whose terms a situation uses. */
export const packsUsedBy = (situation: Situation): string[] =>
  eachTerm(situation.factions).flatMap(([term, seat]) =>
    term.pack && rowsIn(situation, term, seat).length > 0 ? term.pack : [],
  );

/** The cards in a situation that are in no deck of its game. */
export function strayCardsIn({ factions, modules = [], position }: Situation): string[] {
  const present = packsOf({ factions, modules: withDecks(factions, modules) }).flatMap(({ cards = [] }) => cards);
  const held = Object.values(position.factions ?? {}).flatMap(({ hand = [] }) => hand);
  return [...held, ...(position.treacheryDeck ?? [])].flatMap((card) =>
    !card || present.some(({ id }) => id === card) ? [] : card,
  );
}

/** The modules without which a situation could not have come about. */
function modulesNeededBy(situation: Situation): string[] {
  const hasWorlds = Object.values(situation.position.factions ?? {}).some(({ forces = {} }) =>
    placesOf(forces).some(isWorld),
  );
  return [
    ...packsUsedBy(situation).map(packWith),
    PACKS.find((pack) => hasWorlds && 'opensWorlds' in pack),
    ...strayCardsIn(situation).map((card) => PACKS.find((pack) => pack.cards?.some(({ id }) => id === card))),
  ].flatMap((pack) => (pack?.kind === 'module' ? pack.id : []));
}

function isAdvanced({ modules = [], position }: Situation): boolean {
  const hasWorlds = packsOf({ modules }).some((pack) => 'opensWorlds' in pack);
  return (
    modules.some(needsAdvanced) ||
    Object.entries(position.factions ?? {}).some(([seat, { forces = {}, tanks = {}, captives, gholas }]) => {
      const { areCommon, withHomeworlds } = SHEETS[seat as FactionId].elites ?? {};
      const isRare = !areCommon && !(withHomeworlds && hasWorlds);
      return (
        captives || gholas || [...Object.values(forces), tanks].some((some) => some.advisor || (some.elite && isRare))
      );
    })
  );
}

/** With the modules and the rules that it leaves unsaid: `1*` is a piece of the Advanced game. */
export function completed(situation: Situation): Situation {
  const modules = distinct([...(situation.modules ?? []), ...modulesNeededBy(situation)]);
  const whole = modules.length > 0 ? { ...situation, modules } : situation;
  return !whole.rules && isAdvanced(whole) ? { ...whole, rules: 'advanced' } : whole;
}

function objectIn(position: unknown): unknown {
  if (typeof position !== 'string' || !position.trim().startsWith('{')) return position;
  checkLength(position, 'position');
  try {
    return JSON.parse(position.trim());
  } catch (error) {
    throw new Mistake('position', `It begins like JSON, and is none. ${(error as Error).message}.`);
  }
}

/** Spelling is slow, and a position that has only ids needs none. */
function withIds(position: unknown): unknown {
  if (!isTree(position) || v.is(positionSchema(), position)) return position;
  checkValues(position);
  return spelled(positionSchema(), position, 'position');
}

function checkValues(position: object): void {
  let left = LONGEST_TEXT;
  const count = (value: unknown, depth: number): void => {
    if (--left < 0 || depth > 20) throw new Mistake('position', 'It holds too much to be a position.');
    if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) count(part, depth + 1);
  };
  count(position, 0);
}

/** For a diagram or the editor, which have no other options. Throws a `Mistake`. */
export function situationIn(given: unknown): Situation {
  const written = objectIn(given ?? '');
  if (typeof written === 'string') return completed(readNotation(written));
  const position = checked(positionSchema(), withIds(written), 'position') as Staging;
  return completed({ factions: Object.keys(position.factions ?? {}) as FactionId[], position });
}

/** The options with their position in ids, and with all that its notation says of the game. Throws a `Mistake`. */
export function withPosition<Options extends object>(
  given: Options,
  usual?: readonly FactionId[],
): Options & GameOptions {
  const options = given as Options & GameOptions;
  const written = objectIn(isTree(given) ? given.position : undefined);
  if (written === undefined) return options;
  if (typeof written !== 'string') {
    const factions = options.factions ?? (usual && [...usual]);
    return { ...options, ...(factions && { factions }), position: withIds(written) as Staging };
  }
  const stated = readNotation(written);
  for (const name of ['rules', 'lastTurn', 'strongholdsToWin'] as const) {
    if (stated[name] && options[name] !== undefined && options[name] !== stated[name])
      throw new Mistake(name, `The position says ${quoted(String(stated[name]))}.`);
  }
  const factions = options.factions ?? (stated.factions.length === 0 && usual ? [...usual] : stated.factions);
  if (!options.factions && factions.length < 2) throw new Mistake('position', 'A game needs at least two factions.');
  const both = (name: 'modules' | 'houseRules'): object =>
    stated[name] ? { [name]: distinct([options[name] ?? [], stated[name]].flat()) } : {};
  const merged = { ...options, ...stated, ...both('modules'), ...both('houseRules'), factions };
  // Whatever is wrong in the other options is for their own check to name.
  const isSound = Array.isArray(factions) && Array.isArray(merged.modules ?? []);
  return isSound ? (completed(merged as Situation) as Options & GameOptions) : merged;
}
