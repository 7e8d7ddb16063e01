export const CLASSIC_FACTIONS = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'] as const;
/** Any other faction comes after those, and is a pack. */
export const FACTIONS = [...CLASSIC_FACTIONS, 'ixians', 'tleilaxu', 'choam', 'richese', 'ecaz', 'moritani'] as const;
export type FactionId = (typeof FACTIONS)[number];

/** The nine phases of a turn, in order. */
export const PHASES = [
  'storm',
  'blow',
  'charity',
  'bidding',
  'revival',
  'shipment',
  'battle',
  'collection',
  'mentat',
] as const;
export type Phase = (typeof PHASES)[number];

export const MODULES = [
  'leader-skills',
  'homeworlds',
  'ix-treachery',
  'tech-tokens',
  'choam-treachery',
  'stronghold-cards',
  'ecaz-treachery',
  'nexus-cards',
  'discoveries',
] as const;
/** Modules that need the Advanced game. */
export const ADVANCED_MODULES: readonly string[] = ['stronghold-cards'];
export type ModuleId = (typeof MODULES)[number];

/** The most factions at one table. */
export const MOST_SEATS = 6;

export type TerritoryId = string;
/** One sector of one territory, as `territory:sector`. The Polar Sink has no sector: it is `polar-sink`. */
export type LocationId = string;
/** Wherever forces can be: a location, a world, `reserves` or `tanks`. */
export type Place = string;
export type WorldId = string;
export type LeaderId = string;
/** A card's face. Copies of a card share one id. */
export type CardId = string;
export type SkillId = string;
/** The id of a rule in `docs/rules/`. */
export type RuleId = string;

export const RESERVES = 'reserves';
export const TANKS = 'tanks';

/** The id of a leader or a card: "Dr. Wellington Yueh" is `dr-wellington-yueh`. */
export const idFromName = (name: string): string => name.toLowerCase().replace(/['.,]/g, '').replaceAll(' ', '-');
