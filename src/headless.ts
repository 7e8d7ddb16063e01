// `dune-table/engine`: the whole game with no DOM.
import './packs/at-hand.js';
import type { Game } from './engine/game.js';
import { checkChart } from './machines/play.js';
import { load as loadChecked } from './storage/format.js';

export { type Bot, type BotLevel } from './bots/bot.js';
export { createBot } from './bots/create.js';
export { battleOdds, suggest, type Suggestion } from './bots/study/index.js';
export type { BattleOdds } from './bots/study/odds.js';
export type { Action, Game } from './engine/game.js';
export type { FactionId } from './engine/ids.js';
export { type Quote, quote, type Refusal } from './engine/prompts/check.js';
export type { Answer, Field } from './engine/prompts/fields.js';
export type { Prompt } from './engine/prompts/prompt.js';
export type { GameOptions, WrittenOptions, WrittenPosition } from './engine/setup/game-options.js';
export { copiedView as view, prompts, promptsOf } from './engine/view.js';
export type { PublicView as View } from './engine/published.js';
export type { LogEntry } from './engine/words/facts.js';
export { createGame } from './machines/create.js';
export { nextMove } from './machines/next-move.js';
export { type Outcome, play } from './machines/play.js';
export { save } from './storage/format.js';

/** The game in a saved file's text or bytes. Throws an error that names the field and the cause. */
export const load = (file: string | ArrayBuffer | ArrayBufferView): Game => loadChecked(file, checkChart);
