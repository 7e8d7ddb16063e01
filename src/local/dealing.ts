// From what a page asks for to a game that has been dealt.
import type { BotLevel } from '../bots/levels.js';
import { mindAt } from '../bots/mind.js';
import { plain } from '../client/plain.js';
import { CLASSIC_FACTIONS } from '../engine/ids.js';
import type { GameOptions } from '../engine/setup/game-options.js';
import { checkOptions, plainOptions } from '../engine/setup/options.js';
import { newTable } from '../engine/setup/table.js';
import type { StoredState } from '../engine/state.js';
import { dealtFor } from '../host/deal.js';
import { fetched, NotFetched } from '../loading/fetching.js';
import { BadSave, messageOf } from '../storage/bad-save.js';
import type { Label } from '../storage/label.js';
import { type LabelledGame, newToken } from '../storage/records.js';
import { type Notice, noticeOf } from './notices.js';
import type { Page } from './page.js';
import type { Setup } from './setup.js';

export function checkLevels({ bots }: Label): void {
  for (const [seat, level] of Object.entries(bots)) {
    try {
      mindAt(level as BotLevel);
    } catch {
      throw new BadSave('invalid', `table.bots.${seat}`, `There is no bot level "${level}".`);
    }
  }
}

async function tableOf(options: GameOptions): Promise<StoredState> {
  if (options.position === undefined) return newTable(checkOptions(options, plainOptions));
  return (await fetched(import('../machines/create.js'))).stagedTable(options);
}

export async function dealt(page: Page, setup: Setup): Promise<LabelledGame | Notice> {
  try {
    const given = plain(setup);
    const { people, bots, name, ...options } =
      typeof given.position === 'string'
        ? await (await fetched(import('../loading/positions.js'))).withPositionRead(given, CLASSIC_FACTIONS)
        : (given as Setup & GameOptions);
    await page.release.loadPacks({ ...options, bots });
    const table = await tableOf(options);
    const players = { people: people ?? table.options.factions.slice(0, 1), bots, name, seed: options.seed };
    const { game, label } = dealtFor(table, players, { hasOpenHands: page.settings.openHands });
    checkLevels(label);
    return { id: newToken(), label, game };
  } catch (error) {
    if (error instanceof NotFetched) return noticeOf(error);
    if (!(error instanceof BadSave)) return { code: 'setup-invalid', detail: messageOf(error) };
    return { code: 'setup-invalid', field: error.field.replace(/^table\.?/, '') || 'people', detail: error.detail };
  }
}
