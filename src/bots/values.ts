// What modules and expansions add to every level's sense of worth. Whatever they leave out has an ordinary value.
import type { Lineup } from '../engine/battle/battle.js';
import type { CardId, FactionId, Place, TerritoryId } from '../engine/ids.js';
import { sum } from '../engine/lists.js';
import { loadedFaces } from '../engine/packs/faces.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { State } from '../engine/state.js';
import type { View } from '../engine/view.js';
import type { Tactics } from './tactic.js';

/** A kind of auction that a pack has. */
export interface PacksAuction {
  /** The card on sale, where the seat knows it, and the part of its usual worth that it is worth here. */
  cardIn(view: View, seat: FactionId): { card?: CardId; part: number };
  /** The bid of a seat that would pay at most this. */
  answerFor(view: View, most: number): Answer;
}

/** The face of a pack that the bots need. */
export interface Advice {
  /** For the kinds of prompt that a level has no tactic of its own for. */
  tactics?: Tactics;
  /** The cards dealt for this auction, in no order, where the seat has seen them. */
  row?(view: View, seat: FactionId): readonly CardId[] | undefined;
  /** How useful a card is, from 0 to 1. */
  card?(card: CardId): number | undefined;
  /** What it costs, in spice, to have a card in a plan, and whether the undialed forces then leave. */
  inPlan?(card: CardId): { cost: number; withdraws?: true } | undefined;
  /** What a faction's advantages are worth to its ally, in spice. */
  partner?(faction: FactionId): number | undefined;
  /** What winning a battle there is worth, in spice, besides a stronghold and the spice on the ground. */
  prize?(view: View, territory: TerritoryId): number | undefined;
  /** What the ground adds to a side's total in battle. */
  edge?(view: View, seat: FactionId, territory: TerritoryId): number | undefined;
  /** Places worth going to, besides strongholds, worlds and spice. */
  finds?(view: View): Place[];
  /** For a place that is not ordinary ground: from a number of forces there to their value in spice. */
  place?(view: View, seat: FactionId, place: Place): ((count: number) => number) | undefined;

  // The rest is for the search of `hard` and `brutal`.

  /** Fills in the pack's part of a guessed position: its hidden state, and the secrets of all but `seat`. */
  guess?(state: State, seat: FactionId): void;
  /** Treachery cards that are in no deck, pile or hand. */
  setAside?(view: View): readonly CardId[] | undefined;
  /** How many forces a faction's token is likely to bring. */
  behindToken?(view: View, faction: FactionId): number | undefined;
  /** What a faction has of the pack's, each in spice and by a name that has a text `asset/<name>`. */
  assets?(view: View, faction: FactionId): Record<string, number> | undefined;
  /** From a number of forces that hold a territory to what it brings them, in spice. */
  holding?(view: View, faction: FactionId, territory: TerritoryId): ((count: number) => number) | undefined;
  /** What the winner of a battle takes from the loser, in spice. */
  spoils?(view: View, winner: FactionId, loser: FactionId): number | undefined;
  /** Those whom a faction must beat, once for each mention, to gain what counts as a stronghold. */
  toBeat?(view: View, faction: FactionId): FactionId[] | undefined;
  /** The kinds of prompt whose answers a trial cannot tell apart, so that the tactic decides. */
  habits?: string[];
  /** The answers worth trying, for the kinds of prompt whose fields give too many. */
  answers?: Record<string, (view: View, seat: FactionId, prompt: Prompt) => Answer[]>;
  auctions?: Record<string, PacksAuction>;
}

declare module '../engine/packs/manifest.js' {
  interface Faces {
    bot: Advice;
  }
}

/** The first value that any pack gives. */
export function valueFrom<Value>(ask: (values: Advice) => Value | undefined): Value | undefined {
  for (const values of loadedFaces('bot')) {
    const value = ask(values);
    if (value !== undefined) return value;
  }
  return undefined;
}

export const findsOn = (view: View): Place[] => loadedFaces('bot').flatMap((values) => values.finds?.(view) ?? []);

export const prizeIn = (view: View, territory: TerritoryId): number =>
  sum(loadedFaces('bot').map((values) => values.prize?.(view, territory) ?? 0));

const inPlan = ({ weapon, defense }: Lineup): { cost: number; withdraws?: true }[] =>
  [weapon, defense].flatMap((card) => (card && valueFrom((values) => values.inPlan?.(card))) || []);

export const costToPlay = (lineup: Lineup): number => sum(inPlan(lineup).map(({ cost }) => cost));

export const withdraws = (lineup: Lineup): boolean => inPlan(lineup).some((card) => card.withdraws);

export const edgeIn = (view: View, seat: FactionId, territory: TerritoryId): number =>
  valueFrom((values) => values.edge?.(view, seat, territory)) ?? 0;
