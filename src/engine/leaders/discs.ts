import { type FactionId, idFromName, type LeaderId } from '../ids.js';
import { fromBox, fromOptions, PACKS, packsOf } from '../packs/box.js';
import type { Options } from '../state.js';

export interface LeaderDisc {
  id: LeaderId;
  name: string;
  faction: FactionId;
  strength: number;
  /** Joins a leader in the Advanced game and never leads: it has no traitor card and cannot be captured. */
  companion?: true;
  /** Its disc shows an X: in battle it is as strong as the opposing leader. */
  copies?: true;
  /** A sixth leader of the Advanced game, outside the cycle of revival. Nobody captures it, or gives it a skill. */
  apart?: true;
  /** It has no traitor card and no home, and everyone knows where it is. */
  isShared?: true;
  /** What its revival costs, where that is not its strength. */
  price?: number;
}

/** From each leader's name and strength. */
export const printedDiscs = (
  faction: FactionId,
  strengths: Record<string, number>,
  traits?: Partial<LeaderDisc>,
): LeaderDisc[] =>
  Object.entries(strengths).map(([name, strength]) => ({ id: idFromName(name), name, faction, strength, ...traits }));

export const allDiscs = fromBox(() => PACKS.flatMap((pack) => pack.discs ?? []));

const byId = fromBox(() => new Map(allDiscs().map((disc) => [disc.id, disc])));

export const isLeader = (id: string): boolean => byId().has(id);

export function discOf(id: LeaderId): LeaderDisc {
  const disc = byId().get(id);
  if (!disc) throw new Error(`There is no leader "${id}".`);
  return disc;
}

export const isShared = (id: LeaderId): boolean => discOf(id).isShared === true;

/** Only a faction's five leaders can become gholas or hold a skill. */
export const isOneOfFive = (id: LeaderId): boolean => !discOf(id).companion && !discOf(id).apart && !isShared(id);

export const canBeCaptured = (id: LeaderId): boolean => isOneOfFive(id) || isShared(id);

/** The discs that a game is played with. */
export const discsIn = (options: Pick<Options, 'factions' | 'rules' | 'modules'>): LeaderDisc[] =>
  packsOf(options)
    .flatMap((pack) => pack.discs ?? [])
    .filter(({ companion, apart }) => options.rules === 'advanced' || !(companion ?? apart));

export const otherTraitorsIn = fromOptions((options) => packsOf(options).flatMap(({ traitors = [] }) => traitors));

export const wholeTraitorDeck = (options: Options): LeaderId[] => [
  ...options.factions.flatMap(leadersOf),
  ...discsIn(options).flatMap(({ id, apart }) => (apart ? [id] : [])),
  ...otherTraitorsIn(options),
];

/** The faction on a disc or a traitor card. A Cheap Hero has none. */
export const factionOn = (id: LeaderId): FactionId | undefined => byId().get(id)?.faction;

/** A faction's five leaders. */
export const leadersOf = (faction: FactionId): LeaderId[] =>
  allDiscs()
    .filter((disc) => disc.faction === faction && isOneOfFive(disc.id))
    .map((disc) => disc.id);
