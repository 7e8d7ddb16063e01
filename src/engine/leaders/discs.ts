import { CHEAP_HERO } from '../cards/faces.js';
import { type FactionId, idFromName, type LeaderId } from '../ids.js';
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
  /** In the game with any of these factions. It has no traitor card and no home, and everyone knows where it is. */
  sharedBy?: FactionId[];
  /** What its revival costs, where that is not its strength. */
  price?: number;
}

/** From each leader's name and strength. */
const discs = (faction: FactionId, strengths: Record<string, number>, traits?: Partial<LeaderDisc>): LeaderDisc[] =>
  Object.entries(strengths).map(([name, strength]) => ({ id: idFromName(name), name, faction, strength, ...traits }));

export const LEADER_DISCS: readonly LeaderDisc[] = [
  ...discs('atreides', {
    'Thufir Hawat': 5,
    'Lady Jessica': 5,
    'Gurney Halleck': 4,
    'Duncan Idaho': 2,
    'Dr. Wellington Yueh': 1,
  }),
  ...discs('bene-gesserit', {
    Alia: 5,
    'Margot Lady Fenring': 5,
    'Mother Ramallo': 5,
    'Princess Irulan': 5,
    'Wanna Yueh': 5,
  }),
  ...discs('emperor', { 'Hasimir Fenring': 6, 'Captain Aramsham': 5, Caid: 3, Burseg: 3, Bashar: 2 }),
  ...discs('fremen', { Stilgar: 7, Chani: 6, Otheym: 5, 'Shadout Mapes': 3, Jamis: 2 }),
  ...discs('guild', { 'Staban Tuek': 5, 'Master Bewt': 3, 'Esmar Tuek': 3, 'Soo-Soo Sook': 2, 'Guild Rep.': 1 }),
  ...discs('harkonnen', {
    'Feyd-Rautha': 6,
    'Beast Rabban': 4,
    'Piter de Vries': 3,
    'Captain Iakin Nefud': 2,
    'Umman Kudu': 1,
  }),
  ...discs('ixians', {
    "C'tair Pilru": 5,
    'Tessia Vernius': 5,
    'Dominic Vernius': 4,
    'Kailea Vernius': 2,
    'Cammar Pilru': 1,
  }),
  ...discs('tleilaxu', { Zoal: 3 }, { copies: true }),
  ...discs('tleilaxu', { 'Hidar Fen Ajidica': 4, 'Master Zaaf': 3, Wykk: 2, Blin: 1 }),
  ...discs('choam', { 'Frankos Aru': 4, 'Lady Jalma': 4, 'Rajiv Londine': 3, 'Duke Verdun': 3, 'Viscount Tull': 2 }),
  ...discs('choam', { Auditor: 2 }, { apart: true }),
  ...discs('richese', { 'Ein Calimar': 5, 'Lady Helena': 4, 'Flinto Kinnis': 3, 'Haloa Rund': 2, 'Talis Balt': 2 }),
  ...discs('ecaz', { 'Sanya Ecaz': 4, 'Whitmore Bludd': 4, 'Ilesa Ecaz': 3, 'Rivvy Dinari': 3, 'Bindikk Narvi': 2 }),
  ...discs('ecaz', { 'Duke Prad Vidal': 6 }, { sharedBy: ['ecaz', 'moritani'], price: 5 }),
  ...discs('moritani', { 'Lupino Ord': 5, 'Grieu Kronos': 4, 'Hiih Resser': 4, 'Trin Kronos': 2, 'Vando Terboli': 1 }),
  ...discs('atreides', { 'Kwisatz Haderach': 2 }, { companion: true }),
];

const byId = new Map(LEADER_DISCS.map((disc) => [disc.id, disc]));

export const isLeader = (id: string): boolean => byId.has(id);

export function discOf(id: LeaderId): LeaderDisc {
  const disc = byId.get(id);
  if (!disc) throw new Error(`There is no leader "${id}".`);
  return disc;
}

export const isShared = (id: LeaderId): boolean => discOf(id).sharedBy !== undefined;

/** Only a faction's five leaders can become gholas or hold a skill. */
export const isOneOfFive = (id: LeaderId): boolean => !discOf(id).companion && !discOf(id).apart && !isShared(id);

export const canBeCaptured = (id: LeaderId): boolean => isOneOfFive(id) || isShared(id);

/** The discs that a game is played with. */
export const discsIn = ({ factions, rules }: Options): LeaderDisc[] =>
  LEADER_DISCS.filter(
    ({ faction, sharedBy = [faction], companion, apart }) =>
      sharedBy.some((each) => factions.includes(each)) && (rules === 'advanced' || !(companion ?? apart)),
  );

/** card.cheap-hero-traitor.match */
export const hasHeroTraitor = ({ modules }: Options): boolean => modules.includes('ix-treachery');

export const wholeTraitorDeck = (options: Options): LeaderId[] => [
  ...options.factions.flatMap(leadersOf),
  ...discsIn(options).flatMap(({ id, apart }) => (apart ? [id] : [])),
  ...(hasHeroTraitor(options) ? [CHEAP_HERO] : []),
];

/** The faction on a disc or a traitor card. A Cheap Hero has none. */
export const factionOn = (id: LeaderId): FactionId | undefined => byId.get(id)?.faction;

/** A faction's five leaders. */
export const leadersOf = (faction: FactionId): LeaderId[] =>
  LEADER_DISCS.filter((disc) => disc.faction === faction && isOneOfFive(disc.id)).map((disc) => disc.id);
