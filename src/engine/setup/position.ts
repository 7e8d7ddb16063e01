// What a staged position may set. Only a game that has one needs this file.
import * as v from 'valibot';
import { ANNEXES, SECTORS } from '../board/map.js';
import { ADDED_SPICE_CARDS, SPICE_BLOWS } from '../board/territories.js';
import { PHASES } from '../ids.js';
import {
  arena,
  card,
  faction,
  group,
  leader,
  leaderOrHero,
  location,
  place,
  skill,
  whole,
} from '../prompts/schemas.js';
import { PAUSES } from '../state.js';
import { between, type Checked, LONGEST_GAME, plainOptions } from './options.js';

const BLOW_SITES = Object.keys(SPICE_BLOWS);
const list = <Item extends v.GenericSchema>(item: Item): v.OptionalSchema<v.ArraySchema<Item, undefined>, undefined> =>
  v.optional(v.array(item));

const stagedPlayer = v.strictObject({
  spice: v.optional(whole),
  spiceInFront: v.optional(whole),
  /** On the board and on other worlds than its first. Whatever is neither here nor in the Tanks is in reserves. */
  forces: v.optional(v.record(place, group)),
  tanks: v.optional(group),
  hand: list(card),
  traitors: list(leaderOrHero),
  /** A leader that belongs to no one faction, and that this one holds: Duke Vidal. */
  guests: list(leader),
  /** Other factions' leaders that have become this one's own. */
  gholas: list(leader),
  deadLeaders: list(leader),
  /** How often each leader has died. A dead one has died at least once. */
  deaths: v.optional(v.record(leader, whole)),
  captives: list(leader),
  skill: v.optional(v.strictObject({ card: skill, leader })),
  battleLosses: v.optional(whole),
  specialKaramaUsed: v.optional(v.boolean()),
  prediction: v.optional(v.strictObject({ faction, turn: whole })),
  pauses: list(v.picklist(PAUSES)),
});

const fields = v.looseObject({});

const position = v.strictObject({
  turn: v.optional(between(1, LONGEST_GAME)),
  /** Play begins as this phase opens. */
  phase: v.optional(v.picklist(PHASES)),
  storm: v.optional(between(1, SECTORS)),
  dialers: v.optional(v.strictTuple([faction, faction])),
  shieldWallDestroyed: v.optional(v.boolean()),
  spice: v.optional(v.record(location, whole)),
  /** The location from which each annex, such as the Hidden Mobile Stronghold, is entered. */
  annexes: v.optional(v.record(v.picklist(ANNEXES), location)),
  alliances: list(v.strictTuple([faction, faction])),
  factions: v.optional(v.record(faction, stagedPlayer)),
  /** Who has already had their turn in this phase. */
  done: list(faction),
  fought: v.optional(v.record(leader, arena)),
  occupiers: v.optional(v.record(arena, faction)),
  /** The battle that is fought first. */
  battle: v.optional(v.strictObject({ territory: arena, aggressor: faction, defender: faction })),
  /** The top cards of the decks, and each pile's latest territory. */
  treacheryDeck: list(card),
  spiceDeck: list(v.picklist(['worm', ...BLOW_SITES, ...ADDED_SPICE_CARDS.map(({ id }) => id)])),
  skillDeck: list(skill),
  lastBlows: v.optional(v.pipe(v.array(v.picklist(BLOW_SITES)), v.maxLength(2))),
  stormCard: v.optional(between(1, 6)),
  /** By a store's id: its public fields, each seat's secret ones, and the hidden ones. The pack checks them. */
  packs: v.optional(
    v.record(v.string(), v.looseObject({ secrets: v.optional(v.record(faction, fields)), hidden: v.optional(fields) })),
  ),
});

export const gameOptions = v.strictObject({ ...plainOptions.entries, position: v.optional(position) });

export type StagedPosition = v.InferOutput<typeof position>;
export type StagedPlayer = v.InferOutput<typeof stagedPlayer>;
export type GameOptions = v.InferInput<typeof gameOptions>;
export type CheckedOptions = Checked<v.InferOutput<typeof gameOptions>>;
