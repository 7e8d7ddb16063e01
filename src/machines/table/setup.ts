import { type BotLevel, createBot } from '../../bots/bot.js';
import type { Game } from '../../engine/game.js';
import { checkOptions, plainOptions } from '../../engine/setup/options.js';
import type { GameOptions } from '../../engine/setup/game-options.js';
import { newTable } from '../../engine/setup/table.js';
import type { FactionId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import { withPausesFor } from '../../engine/prompts/preferences.js';
import type { StoredState } from '../../engine/state.js';
import { fetched, NotFetched } from '../../packs/fetching.js';
import { BadSave, messageOf } from '../../storage/bad-save.js';
import { checkedLabel, type Label } from '../../storage/label.js';
import { type Kept, newToken, type PageRecord } from '../../storage/records.js';
import { begin } from '../play.js';
import type { Notice, Settings, Setup } from './face.js';
import { type Desk, noticeOf } from './sitting.js';

/** A host's framework may hand over proxies, which can be neither cloned nor stored. */
export const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value ?? null));

export function settingsOf({ setup, forbidTakeBack, openHands, spectator }: Partial<Settings>): Settings {
  return {
    setup: spectator ? null : plain(setup ?? null),
    forbidTakeBack: Boolean(forbidTakeBack),
    openHands: Boolean(openHands && !spectator),
    spectator: Boolean(spectator),
  };
}

/** Each part of a setup as text, to tell which of them a host has changed. */
export function termsOf(setup: Setup | null): PageRecord['setup'] {
  const parts = Object.entries(setup ?? {}).filter(([part, value]) => part !== 'name' && value !== undefined);
  const isUnordered = (part: string, value: unknown): value is string[] => part !== 'factions' && Array.isArray(value);
  return Object.fromEntries(
    parts.map(([part, value]) => [part, JSON.stringify(isUnordered(part, value) ? value.toSorted() : value)]),
  );
}

/** An element with no setup asks for nothing, so any game suits it. */
export function mismatchOf({ settings, agreed }: Desk): string[] | null {
  const asked = termsOf(settings.setup);
  const parts = Object.keys({ ...asked, ...agreed }).filter((part) => asked[part] !== agreed[part]);
  return settings.setup && parts.length > 0 ? parts : null;
}

export function isLevel(level: string): boolean {
  try {
    createBot({ level: level as BotLevel });
    return true;
  } catch {
    return false;
  }
}

export function checkLevels({ bots }: Label): void {
  const [seat, level] = Object.entries(bots).find(([, each]) => !isLevel(each)) ?? [];
  if (seat) throw new BadSave('invalid', `table.bots.${seat}`, `There is no bot level "${level}".`);
}

async function tableOf(options: GameOptions): Promise<StoredState> {
  if (options.position === undefined) return newTable(checkOptions(options, plainOptions));
  return (await fetched(import('../create.js'))).stagedTable(options);
}

/** How a table asks its people: with the pauses that they need, and all alike where they share its screen. */
function laidFor({ settings }: Desk, people: FactionId[], table: StoredState): StoredState {
  const state = withPausesFor(people, table);
  const { factions, sharedScreen } = state.options;
  const sharing = people.length > 1 && !settings.openHands ? factions.filter((seat) => people.includes(seat)) : [];
  if (sharing.every((seat) => sharedScreen.includes(seat))) return state;
  return { ...state, options: { ...state.options, sharedScreen: distinct([...sharedScreen, ...sharing]) } };
}

/** With its next move, a game that began elsewhere goes on as if this table had dealt it. */
export function adopted(desk: Desk, { game, label }: Kept): Game {
  const state = laidFor(desk, label.people, game.position.state);
  return state === game.position.state ? game : { ...game, position: { ...game.position, state } };
}

export async function dealt(desk: Desk, setup: Setup): Promise<Kept | Notice> {
  try {
    const { people, bots = 'medium', name = '', ...options } = plain(setup);
    await desk.release.loadPacks({ ...options, bots, isAtSetup: !options.position });
    const game = begin(laidFor(desk, people, await tableOf(options)));
    const levels = game.position.state.options.factions
      .filter((seat) => !people.includes(seat))
      .map((seat) => [seat, typeof bots === 'string' ? bots : (bots[seat] ?? 'medium')] as const);
    // Without a seed the bots get one of their own, so that their play tells nothing of the deal.
    const botSeed = options.seed ?? drawnSeed();
    const label = checkedLabel({ name, people, bots: Object.fromEntries(levels), botSeed }, game.position);
    checkLevels(label);
    return { id: newToken(), label, game };
  } catch (error) {
    if (error instanceof NotFetched) return noticeOf(error);
    if (!(error instanceof BadSave)) return { code: 'setup-invalid', detail: messageOf(error) };
    return { code: 'setup-invalid', field: error.field.replace(/^table\.?/, '') || 'people', detail: error.detail };
  }
}

const drawnSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]! >>> 1;

/** A file from `save` says nothing of who plays. People take every seat, so that no bot moves unasked. */
export const labelForAll = (game: Game): Label => ({
  name: '',
  people: game.position.state.options.factions,
  bots: {},
  botSeed: 1,
});
