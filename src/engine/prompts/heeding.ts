import type { AnyQuestion } from './question.js';

/** Those of a game's standing questions that a bot might ever answer. */
export type Heeded = (questions: AnyQuestion[]) => AnyQuestion[];

/** The `choose` of each of our own bots, which can be trusted with a view that is no copy, and what it heeds. */
export const ownBots = new WeakMap<object, Heeded>();
