import { CHEAP_HERO } from '../cards/faces.js';
import type { FactionId, LeaderId } from '../ids.js';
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
}

export const LEADER_DISCS: readonly LeaderDisc[] = [
  { id: 'thufir-hawat', name: 'Thufir Hawat', faction: 'atreides', strength: 5 },
  { id: 'lady-jessica', name: 'Lady Jessica', faction: 'atreides', strength: 5 },
  { id: 'gurney-halleck', name: 'Gurney Halleck', faction: 'atreides', strength: 4 },
  { id: 'duncan-idaho', name: 'Duncan Idaho', faction: 'atreides', strength: 2 },
  { id: 'dr-wellington-yueh', name: 'Dr. Wellington Yueh', faction: 'atreides', strength: 1 },
  { id: 'alia', name: 'Alia', faction: 'bene-gesserit', strength: 5 },
  { id: 'margot-lady-fenring', name: 'Margot Lady Fenring', faction: 'bene-gesserit', strength: 5 },
  { id: 'mother-ramallo', name: 'Mother Ramallo', faction: 'bene-gesserit', strength: 5 },
  { id: 'princess-irulan', name: 'Princess Irulan', faction: 'bene-gesserit', strength: 5 },
  { id: 'wanna-yueh', name: 'Wanna Yueh', faction: 'bene-gesserit', strength: 5 },
  { id: 'hasimir-fenring', name: 'Hasimir Fenring', faction: 'emperor', strength: 6 },
  { id: 'captain-aramsham', name: 'Captain Aramsham', faction: 'emperor', strength: 5 },
  { id: 'caid', name: 'Caid', faction: 'emperor', strength: 3 },
  { id: 'burseg', name: 'Burseg', faction: 'emperor', strength: 3 },
  { id: 'bashar', name: 'Bashar', faction: 'emperor', strength: 2 },
  { id: 'stilgar', name: 'Stilgar', faction: 'fremen', strength: 7 },
  { id: 'chani', name: 'Chani', faction: 'fremen', strength: 6 },
  { id: 'otheym', name: 'Otheym', faction: 'fremen', strength: 5 },
  { id: 'shadout-mapes', name: 'Shadout Mapes', faction: 'fremen', strength: 3 },
  { id: 'jamis', name: 'Jamis', faction: 'fremen', strength: 2 },
  { id: 'staban-tuek', name: 'Staban Tuek', faction: 'guild', strength: 5 },
  { id: 'master-bewt', name: 'Master Bewt', faction: 'guild', strength: 3 },
  { id: 'esmar-tuek', name: 'Esmar Tuek', faction: 'guild', strength: 3 },
  { id: 'soo-soo-sook', name: 'Soo-Soo Sook', faction: 'guild', strength: 2 },
  { id: 'guild-rep', name: 'Guild Rep.', faction: 'guild', strength: 1 },
  { id: 'feyd-rautha', name: 'Feyd-Rautha', faction: 'harkonnen', strength: 6 },
  { id: 'beast-rabban', name: 'Beast Rabban', faction: 'harkonnen', strength: 4 },
  { id: 'piter-de-vries', name: 'Piter de Vries', faction: 'harkonnen', strength: 3 },
  { id: 'captain-iakin-nefud', name: 'Captain Iakin Nefud', faction: 'harkonnen', strength: 2 },
  { id: 'umman-kudu', name: 'Umman Kudu', faction: 'harkonnen', strength: 1 },
  { id: 'ctair-pilru', name: "C'tair Pilru", faction: 'ixians', strength: 5 },
  { id: 'tessia-vernius', name: 'Tessia Vernius', faction: 'ixians', strength: 5 },
  { id: 'dominic-vernius', name: 'Dominic Vernius', faction: 'ixians', strength: 4 },
  { id: 'kailea-vernius', name: 'Kailea Vernius', faction: 'ixians', strength: 2 },
  { id: 'cammar-pilru', name: 'Cammar Pilru', faction: 'ixians', strength: 1 },
  { id: 'zoal', name: 'Zoal', faction: 'tleilaxu', strength: 3, copies: true },
  { id: 'hidar-fen-ajidica', name: 'Hidar Fen Ajidica', faction: 'tleilaxu', strength: 4 },
  { id: 'master-zaaf', name: 'Master Zaaf', faction: 'tleilaxu', strength: 3 },
  { id: 'wykk', name: 'Wykk', faction: 'tleilaxu', strength: 2 },
  { id: 'blin', name: 'Blin', faction: 'tleilaxu', strength: 1 },
  { id: 'frankos-aru', name: 'Frankos Aru', faction: 'choam', strength: 4 },
  { id: 'lady-jalma', name: 'Lady Jalma', faction: 'choam', strength: 4 },
  { id: 'rajiv-londine', name: 'Rajiv Londine', faction: 'choam', strength: 3 },
  { id: 'duke-verdun', name: 'Duke Verdun', faction: 'choam', strength: 3 },
  { id: 'viscount-tull', name: 'Viscount Tull', faction: 'choam', strength: 2 },
  { id: 'auditor', name: 'Auditor', faction: 'choam', strength: 2, apart: true },
  { id: 'ein-calimar', name: 'Ein Calimar', faction: 'richese', strength: 5 },
  { id: 'lady-helena', name: 'Lady Helena', faction: 'richese', strength: 4 },
  { id: 'flinto-kinnis', name: 'Flinto Kinnis', faction: 'richese', strength: 3 },
  { id: 'haloa-rund', name: 'Haloa Rund', faction: 'richese', strength: 2 },
  { id: 'talis-balt', name: 'Talis Balt', faction: 'richese', strength: 2 },
  { id: 'kwisatz-haderach', name: 'Kwisatz Haderach', faction: 'atreides', strength: 2, companion: true },
];

const byId = new Map(LEADER_DISCS.map((disc) => [disc.id, disc]));

export const isLeader = (id: string): boolean => byId.has(id);

export function discOf(id: LeaderId): LeaderDisc {
  const disc = byId.get(id);
  if (!disc) throw new Error(`There is no leader "${id}".`);
  return disc;
}

/** Only a faction's five leaders can be captured, become gholas or hold a skill. */
export const isOneOfFive = (id: LeaderId): boolean => !discOf(id).companion && !discOf(id).apart;

/** The discs that a game is played with. */
export const discsIn = ({ factions, rules }: Options): LeaderDisc[] =>
  LEADER_DISCS.filter((disc) => factions.includes(disc.faction) && (isOneOfFive(disc.id) || rules === 'advanced'));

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
