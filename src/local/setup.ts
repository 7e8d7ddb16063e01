// From what a page asks for to a game that has been dealt.
import { type BotLevel, createBot } from '../bots/bot.js';
import { plain } from '../client/seats.js';
import type { Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { GameOptions } from '../engine/setup/game-options.js';
import { checkOptions, plainOptions } from '../engine/setup/options.js';
import { newTable } from '../engine/setup/table.js';
import type { StoredState } from '../engine/state.js';
import { dealtFor } from '../host/deal.js';
import { fetched, NotFetched } from '../loading/fetching.js';
import { BadSave, messageOf } from '../storage/bad-save.js';
import type { Label } from '../storage/label.js';
import { type LabelledGame, newToken, type PageRecord } from '../storage/records.js';
import { type Notice, noticeOf } from './notices.js';
import type { Page } from './page.js';

export { type BotLevel, LADDER } from '../bots/mind.js';

/** A game to start: `createGame`'s options and who plays. Without `seed`, it is dealt from a secret key. */
export type Setup = Omit<GameOptions, 'seed' | 'sharedScreen'> & {
  seed?: number;
  /** The people's seats. Several share the screen; with none, bots play all. */
  people: FactionId[];
  /** The level of all other seats, or of each. The default is `medium`. */
  bots?: BotLevel | Partial<Record<FactionId, BotLevel>>;
  name?: string;
};

/** What the host page asks for. */
export interface PageSettings {
  /** What the attributes describe. It is started if the page has no game yet; `null` opens the lobby instead. */
  setup: Setup | null;
  /** It also forbids branching from a game that is still going on, which would come to the same. */
  forbidTakeBack: boolean;
  /** Every seat's secrets are shown, and whoever sits here can act for anyone. */
  openHands: boolean;
  /** Shows what the page's table in another window shows, on public facts alone, and changes nothing. */
  spectator: boolean;
}

export function settingsOf({ setup, forbidTakeBack, openHands, spectator }: Partial<PageSettings>): PageSettings {
  return {
    setup: spectator ? null : plain(setup ?? null),
    forbidTakeBack: Boolean(forbidTakeBack),
    openHands: Boolean(openHands && !spectator),
    spectator: Boolean(spectator),
  };
}

/** Each part of a setup as text, to tell which of them a host page has changed. */
export function termsOf(setup: Setup | null): PageRecord['setup'] {
  const parts = Object.entries(setup ?? {}).filter(([part, value]) => part !== 'name' && value !== undefined);
  const isUnordered = (part: string, value: unknown): value is string[] => part !== 'factions' && Array.isArray(value);
  return Object.fromEntries(
    parts.map(([part, value]) => [part, JSON.stringify(isUnordered(part, value) ? value.toSorted() : value)]),
  );
}

/** An element with no setup asks for nothing, so any game suits it. */
export function mismatchOf({ settings, agreed }: Page): string[] | null {
  const asked = termsOf(settings.setup);
  const parts = Object.keys({ ...asked, ...agreed }).filter((part) => asked[part] !== agreed[part]);
  return settings.setup && parts.length > 0 ? parts : null;
}

export function checkLevels({ bots }: Label): void {
  for (const [seat, level] of Object.entries(bots)) {
    try {
      createBot({ level: level as BotLevel });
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
    const { people, bots, name, ...options } = plain(setup);
    await page.release.loadPacks({ ...options, bots, isAtSetup: !options.position });
    const players = { people, bots, name, seed: options.seed };
    const { game, label } = dealtFor(await tableOf(options), players, { hasOpenHands: page.settings.openHands });
    checkLevels(label);
    return { id: newToken(), label, game };
  } catch (error) {
    if (error instanceof NotFetched) return noticeOf(error);
    if (!(error instanceof BadSave)) return { code: 'setup-invalid', detail: messageOf(error) };
    return { code: 'setup-invalid', field: error.field.replace(/^table\.?/, '') || 'people', detail: error.detail };
  }
}

/** A file from `save` says nothing of who plays. People take every seat, so that no bot moves unasked. */
export const labelForAll = (game: Game): Label => ({
  name: '',
  people: game.position.state.options.factions,
  bots: {},
  botSeed: 1,
});
