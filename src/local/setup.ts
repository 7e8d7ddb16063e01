// What a page asks for, and whether the game on its table is that.
import type { BotLevel } from '../bots/levels.js';
import { plain } from '../client/plain.js';
import type { FactionId } from '../engine/ids.js';
import type { GameOptions, WrittenPosition } from '../engine/setup/game-options.js';
import type { PageRecord } from '../storage/records.js';
import type { Page } from './page.js';

export { type BotLevel, LADDER } from '../bots/levels.js';

/** A game to start: `createGame`'s options and who plays. Without `seed`, it is dealt from a secret key. */
export type Setup = Omit<GameOptions, 'factions' | 'sharedScreen' | 'position'> & {
  /** It can be left out where the position is in the notation. */
  factions?: FactionId[];
  position?: WrittenPosition;
  /** The people's seats. Several share the screen; with none, bots play all. Without it, the first faction is a person's. */
  people?: FactionId[];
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
