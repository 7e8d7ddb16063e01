import type { Staging, Table } from '../../table.js';
import { type Players, staged } from '../expansions.js';

export * from '../ecaz-moritani/scenes.js';

/** Nexus cards by their holders, with more staging. */
export const holding = (cards: object, { packs, modules = [], ...staging }: Staging = {}): Staging => ({
  ...staging,
  modules: ['nexus-cards', ...modules],
  packs: {
    ...packs,
    'nexus-cards': { secrets: Object.fromEntries(Object.entries(cards).map(([seat, card]) => [seat, { card }])) },
  },
});

export const nexusCardOf = (table: Table, seat) =>
  (table.secrets(seat).packs!['nexus-cards'] as { card: string | null }).card;

/** A Spice Blow with a worm in Old Gap, unless other cards are given. */
export const blowing = (players: Players, staging: Staging = {}) =>
  staged('blow', players, { lastBlows: ['old-gap'], spiceDeck: ['worm', 'red-chasm'], ...staging });

export const found = (staging: Staging = {}): Staging => ({
  ...staging,
  modules: ['discoveries', ...(staging.modules ?? [])],
});

export const faceDown = (faces: object, staging: Staging = {}) =>
  found({ ...staging, packs: { discoveries: { hidden: { faces } } } });

/** A site that is entered from Pasty Mesa. */
export const MESA = 'pasty-mesa:7';
export const withSite = (site: string, staging: Staging = {}) => found({ annexes: { [site]: MESA }, ...staging });
