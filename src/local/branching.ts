// A new game or a scenario from the step on show. A page fetches this when it first makes one.
import type { Game } from '../engine/game.js';
import type { Recording } from '../lessons/recording.js';
import { fetched } from '../loading/fetching.js';
import { named } from '../storage/label.js';
import { newToken } from '../storage/records.js';
import type { Change, OpenGame, Page } from './page.js';
import { storedForPage } from './saving.js';

export async function branch(page: Page, { label }: OpenGame, game: Game, name?: string): Promise<Change> {
  const id = newToken();
  const { notes: _, ...seating } = label;
  return { next: await storedForPage(page, { id, label: named(seating, name), game }), reply: { id } };
}

export async function asScenario(open: OpenGame, from: Game, recording: Recording): Promise<Change> {
  const { recorded } = await fetched(import('../lessons/recording.js'));
  return { reply: { text: recorded(open.game, from.history, recording) } };
}
