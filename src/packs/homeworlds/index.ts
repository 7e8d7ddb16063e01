import * as v from 'valibot';
import { USUAL_WORLD, type World } from '../../engine/board/worlds.js';
import { type FactionId, idFromName, type WorldId } from '../../engine/ids.js';
import type { ModulePack } from '../../engine/packs/manifest.js';
import { arena, faction } from '../../engine/prompts/schemas.js';
import type { Shown } from '../../engine/published.js';

declare module '../../engine/ids.js' {
  interface Modules {
    homeworlds: true;
  }
}

declare module '../../engine/setup/game-options.js' {
  interface PacksStaging {
    occupiers?: Record<WorldId, FactionId>;
  }
}

declare module '../../engine/published.js' {
  interface Shown {
    /** With Homeworlds: who occupies each world. */
    occupiers: Readonly<Record<WorldId, FactionId>>;
  }
}

const world = (name: string, native: FactionId, threshold: number, more?: Partial<World>): World => ({
  ...USUAL_WORLD,
  id: idFromName(name),
  name,
  native,
  threshold,
  ...more,
});

export const homeworlds: ModulePack = {
  kind: 'module',
  id: 'homeworlds',
  number: 21,
  name: 'Homeworlds',
  blurb: 'Reserves live on a homeworld, which helps its faction while well peopled and can be invaded.',
  box: 3,
  opensWorlds: true,
  // An expansion's faction brings its own.
  worlds: [
    world('Caladan', 'atreides', 6),
    world('Wallach IX', 'bene-gesserit', 11, { strength: { high: 3, low: 2 }, spice: 1 }),
    world('Kaitain', 'emperor', 5, { strength: { high: 2, low: 3 } }),
    world('Salusa Secundus', 'emperor', 2, { strength: { high: 3, low: 2 }, spice: 0, forElites: true }),
    world('Southern Hemisphere', 'fremen', 3, { isOnPlanet: true }),
    world('Junction', 'guild', 5),
    world('Giedi Prime', 'harkonnen', 7),
  ],
  staging: { position: { occupiers: v.optional(v.record(arena, faction)) } },
  shows: ({ packs }) => ({ occupiers: { ...(packs?.homeworlds as Shown | undefined)?.occupiers } }),
  rules: () => import('./rules/index.js'),
  bot: () => import('./bot/index.js'),
  ui: () => import('./ui/index.js'),
  map: () => import('./map.js'),
  notation: () => import('./notation.js'),
};
