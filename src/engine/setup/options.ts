// What `createGame` accepts, and the errors that it gives.
import * as v from 'valibot';
import { ANNEXES, CIRCLES, SECTORS } from '../board/map.js';
import { ADDED_SPICE_CARDS, SPICE_BLOWS } from '../board/territories.js';
import { SHEETS } from '../factions/sheets.js';
import { ADVANCED_MODULES, type ModuleId, MODULES, MOST_SEATS, PHASES } from '../ids.js';
import { withDecks } from '../packs.js';
import {
  arena,
  card,
  describeIssue,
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

const LONGEST_GAME = 30;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(whole, v.minValue(least), v.maxValue(most));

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
const DECLINED_DECKS = Object.values(SHEETS).flatMap(({ deck }) => (deck ? `no-${deck}` : []));

export const MODULE_CHOICES = [...MODULES, ...new Set(DECLINED_DECKS)];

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

export const gameOptions = v.strictObject({
  factions: v.pipe(
    v.array(faction),
    v.check((factions) => factions.length >= 2 && factions.length <= MOST_SEATS, 'A game has 2 to 6 factions'),
    v.check((factions) => new Set(factions).size === factions.length, 'Each faction can be played only once'),
  ),
  rules: v.optional(v.picklist(['basic', 'advanced']), 'basic'),
  modules: v.optional(v.array(v.picklist(MODULE_CHOICES, (issue) => `There is no module ${issue.received}`)), []),
  seed: v.optional(v.pipe(v.number(), v.safeInteger()), 1),
  lastTurn: v.optional(between(1, LONGEST_GAME), 10),
  /** Each faction's circle, by its sector. */
  seats: v.optional(v.record(faction, v.picklist(CIRCLES))),
  sharedScreen: v.optional(v.array(faction), []),
  position: v.optional(position),
});

export type GameOptions = v.InferInput<typeof gameOptions>;
export type CheckedOptions = Omit<v.InferOutput<typeof gameOptions>, 'modules'> & { modules: ModuleId[] };
export type StagedPosition = v.InferOutput<typeof position>;
export type StagedPlayer = v.InferOutput<typeof stagedPlayer>;

export function refuseOption(field: string, cause: string): never {
  throw new Error(`${field}: ${cause}.`);
}

export function checkOptions(options: unknown): CheckedOptions {
  const read = v.safeParse(gameOptions, options);
  if (!read.success) throw new Error(`${describeIssue(read.issues, '').replace(/^:/, 'options:')}.`);
  const advanced = read.output.modules.find((id) => ADVANCED_MODULES.includes(id));
  if (advanced && read.output.rules !== 'advanced') refuseOption('modules', `"${advanced}" needs the Advanced rules`);
  return { ...read.output, modules: withDecks(read.output.factions, read.output.modules) };
}
