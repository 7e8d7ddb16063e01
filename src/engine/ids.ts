export const CLASSIC_FACTIONS = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'] as const;

/** A pack's manifest adds its id to one of these two, so that the compiler checks ids that the core does not know. */
export interface Factions extends Record<(typeof CLASSIC_FACTIONS)[number], true> {}
export interface Modules {}

export type FactionId = keyof Factions;
export type ModuleId = keyof Modules;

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
