import type { LocationId, TerritoryId } from '../ids.js';
import { fromBox, PACKS } from '../packs/box.js';

export type Terrain = 'sand' | 'rock' | 'stronghold' | 'polar' | 'site';

/** Each territory's id, name and terrain, and its sectors in the storm's direction. */
// prettier-ignore
export const TERRITORY_ROWS: readonly [TerritoryId, string, Terrain, number[]][] = [
  ['arrakeen', 'Arrakeen', 'stronghold', [10]],
  ['arsunt', 'Arsunt', 'sand', [11, 12]],
  ['basin', 'Basin', 'sand', [9]],
  ['bight-of-the-cliff', 'Bight of the Cliff', 'sand', [14, 15]],
  ['broken-land', 'Broken Land', 'sand', [11, 12]],
  ['carthag', 'Carthag', 'stronghold', [11]],
  ['cielago-depression', 'Cielago Depression', 'sand', [1, 2, 3]],
  ['cielago-east', 'Cielago East', 'sand', [3, 4]],
  ['cielago-north', 'Cielago North', 'sand', [1, 2, 3]],
  ['cielago-south', 'Cielago South', 'sand', [2, 3]],
  ['cielago-west', 'Cielago West', 'sand', [18, 1]],
  ['false-wall-east', 'False Wall East', 'rock', [5, 6, 7, 8, 9]],
  ['false-wall-south', 'False Wall South', 'rock', [4, 5]],
  ['false-wall-west', 'False Wall West', 'rock', [16, 17, 18]],
  ['funeral-plain', 'Funeral Plain', 'sand', [15]],
  ['gara-kulon', 'Gara Kulon', 'sand', [8]],
  ['great-flat', 'The Great Flat', 'sand', [15]],
  ['greater-flat', 'The Greater Flat', 'sand', [16]],
  ['habbanya-erg', 'Habbanya Erg', 'sand', [16, 17]],
  ['habbanya-ridge-flat', 'Habbanya Ridge Flat', 'sand', [17, 18]],
  ['habbanya-sietch', 'Habbanya Sietch', 'stronghold', [17]],
  ['hagga-basin', 'Hagga Basin', 'sand', [12, 13]],
  ['harg-pass', 'Harg Pass', 'sand', [4, 5]],
  ['hole-in-the-rock', 'Hole in the Rock', 'sand', [9]],
  ['imperial-basin', 'Imperial Basin', 'sand', [9, 10, 11]],
  ['meridian', 'Meridian', 'sand', [1, 2]],
  ['minor-erg', 'The Minor Erg', 'sand', [5, 6, 7, 8]],
  ['old-gap', 'Old Gap', 'sand', [9, 10, 11]],
  ['pasty-mesa', 'Pasty Mesa', 'rock', [5, 6, 7, 8]],
  ['plastic-basin', 'Plastic Basin', 'rock', [12, 13, 14]],
  ['polar-sink', 'Polar Sink', 'polar', []],
  ['red-chasm', 'Red Chasm', 'sand', [7]],
  ['rim-wall-west', 'Rim Wall West', 'rock', [9]],
  ['rock-outcroppings', 'Rock Outcroppings', 'sand', [13, 14]],
  ['shield-wall', 'Shield Wall', 'rock', [8, 9]],
  ['sietch-tabr', 'Sietch Tabr', 'stronghold', [14]],
  ['sihaya-ridge', 'Sihaya Ridge', 'sand', [9]],
  ['south-mesa', 'South Mesa', 'sand', [4, 5, 6]],
  ['tsimpo', 'Tsimpo', 'sand', [11, 12, 13]],
  ['tueks-sietch', "Tuek's Sietch", 'stronghold', [5]],
  ['wind-pass', 'Wind Pass', 'sand', [14, 15, 16, 17]],
  ['wind-pass-north', 'Wind Pass North', 'sand', [17, 18]],
];

/** A territory that a pack can put on the board (`annexes.ts`). It is one location, in no sector. */
export interface Annex {
  id: TerritoryId;
  name: string;
  terrain: Terrain;
  /** It stays where it is found, and shares that place's sector. */
  isSite?: true;
}

export interface AddedSpiceCard {
  id: string;
  name: string;
  /** The classic card that it also is: a territory's, or `worm`. */
  playsAs?: string;
}

export const addedSpiceCards = fromBox(() => PACKS.flatMap(({ spiceCards = [] }) => spiceCards));

/** The territory cards of the spice deck: where each blows, and how much. */
export const SPICE_BLOWS: Readonly<Record<TerritoryId, { location: LocationId; amount: number }>> = {
  'broken-land': { location: 'broken-land:12', amount: 8 },
  'cielago-north': { location: 'cielago-north:3', amount: 8 },
  'cielago-south': { location: 'cielago-south:2', amount: 12 },
  'funeral-plain': { location: 'funeral-plain:15', amount: 6 },
  'great-flat': { location: 'great-flat:15', amount: 10 },
  'habbanya-erg': { location: 'habbanya-erg:16', amount: 8 },
  'habbanya-ridge-flat': { location: 'habbanya-ridge-flat:18', amount: 10 },
  'hagga-basin': { location: 'hagga-basin:13', amount: 6 },
  'minor-erg': { location: 'minor-erg:8', amount: 8 },
  'old-gap': { location: 'old-gap:10', amount: 6 },
  'red-chasm': { location: 'red-chasm:7', amount: 8 },
  'rock-outcroppings': { location: 'rock-outcroppings:14', amount: 6 },
  'sihaya-ridge': { location: 'sihaya-ridge:9', amount: 6 },
  'south-mesa': { location: 'south-mesa:5', amount: 10 },
  'wind-pass-north': { location: 'wind-pass-north:17', amount: 6 },
};
