// What both the pack's rules and its notation name.
import type { LocationId, TerritoryId } from '../../engine/ids.js';

export const PILES = {
  hiereg: ['jacurutu-sietch', 'cistern', 'ecological-testing-station', 'shrine'],
  smuggler: ['orgiz-processing-station', 'spice-stash', 'treachery-card-stash', 'ornithopter-token'],
} as const;

export type Pile = keyof typeof PILES;
export type Discovery = (typeof PILES)[Pile][number];

export const DISCOVERIES: readonly Discovery[] = [...PILES.hiereg, ...PILES.smuggler];

/** Each discovery card's spice territory, and the place and type of its token. */
export const FINDS: Readonly<Record<TerritoryId, { place: LocationId; pile: Pile }>> = {
  'hagga-basin': { place: 'gara-kulon:8', pile: 'hiereg' },
  'rock-outcroppings': { place: 'meridian:1', pile: 'hiereg' },
  'sihaya-ridge': { place: 'cielago-east:3', pile: 'hiereg' },
  'funeral-plain': { place: 'pasty-mesa:7', pile: 'smuggler' },
  'old-gap': { place: 'false-wall-west:17', pile: 'smuggler' },
  'wind-pass-north': { place: 'plastic-basin:13', pile: 'smuggler' },
};
