// The schema of a staged position. Only a game that has one needs this file.
import * as v from 'valibot';
import { allAnnexes, SECTORS } from '../board/map.js';
import { addedSpiceCards, SPICE_BLOWS } from '../board/territories.js';
import { PHASES } from '../ids.js';
import { fromBox, PACKS } from '../packs/box.js';
import { arena, card, faction, group, leader, leaderOrHero, location, place, whole } from '../prompts/schemas.js';
import { PAUSES } from '../state.js';
import type { GameOptions, PacksPlayerStaging, PacksStaging, PlayerStaging, Staging } from './game-options.js';
import { between, type Checked, LONGEST_GAME, plainOptions } from './options.js';

/** A schema for each field of the public type, and for no other. */
type Entries<Shape> = { [Key in keyof Shape]-?: v.GenericSchema<Shape[Key], unknown> };

const BLOW_SITES = Object.keys(SPICE_BLOWS);
const list = <Item extends v.GenericSchema>(item: Item): v.OptionalSchema<v.ArraySchema<Item, undefined>, undefined> =>
  v.optional(v.array(item));

const player = {
  spice: v.optional(whole),
  spiceInFront: v.optional(whole),
  forces: v.optional(v.record(place, group)),
  tanks: v.optional(group),
  hand: list(v.nullable(card)),
  traitors: list(v.nullable(leaderOrHero)),
  guests: list(leader),
  gholas: list(leader),
  deadLeaders: list(leader),
  deaths: v.optional(v.record(leader, whole)),
  captives: list(leader),
  battleLosses: v.optional(whole),
  specialKaramaUsed: v.optional(v.boolean()),
  prediction: v.optional(v.strictObject({ faction, turn: whole })),
  pauses: list(v.picklist(PAUSES)),
} satisfies Entries<Omit<PlayerStaging, keyof PacksPlayerStaging>>;

const fields = v.looseObject({});

const fromPacks = (part: 'position' | 'player'): v.ObjectEntries =>
  Object.assign({}, ...PACKS.map(({ staging }) => staging?.[part]));

export const position = fromBox(() =>
  v.strictObject({
    ...fromPacks('position'),
    turn: v.optional(between(1, LONGEST_GAME)),
    phase: v.optional(v.picklist(PHASES)),
    storm: v.optional(between(1, SECTORS)),
    dialers: v.optional(v.strictTuple([faction, faction])),
    shieldWallDestroyed: v.optional(v.boolean()),
    spice: v.optional(v.record(location, whole)),
    annexes: v.optional(v.record(v.picklist(allAnnexes()), location)),
    alliances: list(v.strictTuple([faction, faction])),
    factions: v.optional(v.record(faction, v.strictObject({ ...player, ...fromPacks('player') }))),
    done: list(faction),
    fought: v.optional(v.record(leader, arena)),
    battle: v.optional(v.strictObject({ territory: arena, aggressor: faction, defender: faction })),
    treacheryDeck: list(card),
    spiceDeck: list(v.picklist(['worm', ...BLOW_SITES, ...addedSpiceCards().map(({ id }) => id)])),
    lastBlows: v.optional(v.pipe(v.array(v.picklist(BLOW_SITES)), v.maxLength(2))),
    stormCard: v.optional(between(1, 6)),
    packs: v.optional(
      v.record(
        v.string(),
        v.looseObject({ secrets: v.optional(v.record(faction, fields)), hidden: v.optional(fields) }),
      ),
    ),
  } satisfies Entries<Omit<Staging, keyof PacksStaging>>),
);

export const gameOptions = v.strictObject({
  ...plainOptions.entries,
  position: v.optional(v.lazy(position) as v.GenericSchema<Staging, Staging>),
} satisfies Entries<GameOptions>);

export type CheckedOptions = Checked<v.InferOutput<typeof gameOptions>>;
