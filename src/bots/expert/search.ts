// What one decision's thinking starts from, and what it ends in.
import type { Chance } from '../../engine/chance.js';
import type { FactionId } from '../../engine/ids.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { View } from '../../engine/view.js';
import type { Sentence } from '../../engine/words/facts.js';
import type { Thought } from '../tactic.js';
import { type Dice, diceFrom } from './dice.js';
import { Hunches } from './guess/hunches.js';

/** How much a level thinks. All are counts, so that the clock has no say in a decision. */
export interface Effort {
  /** Whether it draws conclusions from bids, reshuffles, and cards and traitors that were not played. */
  readsClues: boolean;
  /** In each round, so many of the best shipments and moves meet so many more guesses at the later players' replies. */
  rounds: readonly (readonly [plans: number, playouts: number])[];
  /**
   * Whether it tries every prompt's answers, or only where the game is at stake or a card is about to be spent; and
   * whether it always foresees the later players' replies, or only while it is cautious or one of them is near a win.
   */
  isThorough: boolean;
  /** Whether it counts every chance at its face value, as an analysis must, and has no temper. */
  isEven?: boolean;
  /** How many answers to a prompt it tries by the real rules, and in how many guessed positions. */
  answers: number;
  guesses: number;
  /** How many hands it supposes for each side of a battle, and how often the sides answer each other. */
  hands: number;
  replies: number;
}

export interface Search {
  view: View;
  seat: FactionId;
  effort: Effort;
  dice: Dice;
  hunches: Hunches;
}

export function searchFrom(seen: View, seat: FactionId, effort: Effort, chance: Chance): Search {
  // The search copies the view hundreds of times, and has no use for its log.
  const view: View = { ...seen, log: [] };
  return { view, seat, effort, dice: diceFrom(chance), hunches: new Hunches(view, seat, effort.readsClues) };
}

/** One answer that a search has weighed. */
export interface Choice {
  /** `null` leaves the prompt alone: a pass, or the default. */
  answer: Answer | null;
  /** The seat's expected share of the win. A win that allies share counts half. */
  share: number;
  /** What the search found in its favour. */
  reason(): Sentence | Thought<Sentence>;
}

/** Weighs the answers to one kind of prompt, and gives the one to take first. */
export type Adviser = (search: Search, prompt: Prompt) => Choice[] | Thought<Choice[]>;

export type Advisers = Record<string, Adviser>;

export const bestFirst = <Item extends { share: number }>(items: Item[]): Item[] =>
  items.sort((a, b) => b.share - a.share);
