// Starting a game for the people and bots who are to play it.
import type { BotLevel } from '../bots/bot.js';
import type { Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { StoredState } from '../engine/state.js';
import { begin } from '../machines/play.js';
import { checkedLabel } from '../storage/label.js';
import { preparedTable } from './asking.js';
import type { Settings } from './settings.js';
import type { HostedGame } from './surroundings.js';

export interface Players {
  people: FactionId[];
  /** The level of all other seats, or of each. The default is `medium`. */
  bots?: BotLevel | Partial<Record<FactionId, BotLevel>>;
  name?: string;
  seed?: number;
}

const drawnSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]! >>> 1;

/** Throws a `BadSave` if the players do not fit the game. */
export function seatedAt(game: Game, { people, bots = 'medium', name = '', seed }: Players): HostedGame {
  const levels = game.position.state.options.factions
    .filter((seat) => !people.includes(seat))
    .map((seat) => [seat, typeof bots === 'string' ? bots : (bots[seat] ?? 'medium')] as const);
  // Without a seed the bots get one of their own, so that their play tells nothing of the deal.
  const label = { name, people, bots: Object.fromEntries(levels), botSeed: seed ?? drawnSeed() };
  return { game, label: checkedLabel(label, game.position) };
}

export const dealtFor = (table: StoredState, players: Players, settings: Pick<Settings, 'hasOpenHands'>): HostedGame =>
  seatedAt(begin(preparedTable(players, settings, table)), players);
