// What modules and expansions add to every level's sense of worth. Whatever they leave out has an ordinary value.
import type { Lineup } from '../engine/battle/battle.js';
import type { CardId, FactionId, Place, TerritoryId } from '../engine/ids.js';
import { sum } from '../engine/lists.js';
import { loadedFaces } from '../engine/packs/faces.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import type { Sentence } from '../engine/words/facts.js';
import type { Tactics } from './tactic.js';

/** What `hard` and `brutal` need to know of a faction, and cannot learn from the rules' hooks. */
export interface Traits {
  /** What its advantages are worth over a game, in spice. */
  strength: number;
  /** How far it can steer the cards in its own and its ally's battles, from 0 to 1. */
  insight: number;
  /** Whether it knows the card that it bids on. */
  seesAuctions: boolean;
}

/** The face of a pack that the bots need. */
export interface Advice {
  /** For the kinds of prompt that a level has no tactic of its own for. */
  tactics?: Tactics;
  traits?(faction: FactionId): Partial<Traits> | undefined;
  /** For a hint: why this is a good answer to one of the pack's prompts. */
  reason?(view: View, prompt: Prompt, answer: Answer): Sentence | undefined;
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
