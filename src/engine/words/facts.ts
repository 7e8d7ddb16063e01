import type { BattleReport, Plan } from '../battle/battle.js';
import type { Group } from '../board/groups.js';
import type { DealTerm } from '../deals/terms.js';
import type { CardId, FactionId, LeaderId, Phase, Place, RuleId, SkillId, TerritoryId } from '../ids.js';
import type { Claim } from '../truthtrance/claims.js';

/** The one vocabulary of log entries, refusals and prompts. A fact's name says how it is put into words. */
export interface Facts {
  seat?: FactionId;
  other?: FactionId;
  factions?: readonly FactionId[];
  territory?: TerritoryId;
  /** Places or territories. */
  place?: Place;
  from?: Place;
  to?: Place;
  card?: CardId;
  cards?: readonly CardId[];
  leader?: LeaderId;
  leaders?: readonly LeaderId[];
  skill?: SkillId;
  /** They belong to `owner`, or else to `seat`. */
  forces?: Group;
  owner?: FactionId;
  /** Spice. */
  amount?: number;
  count?: number;
  limit?: number;
  sector?: number;
  turn?: number;
  phase?: Phase;
  /** The key of another text in the catalogue, filled from these same facts. */
  term?: string;
  /** A person's own words, or the like. Never markup. */
  text?: string;
  claim?: Claim;
  /** The id of an offer or a deal. */
  deal?: number;
  terms?: readonly DealTerm[];
  plan?: Plan;
  report?: BattleReport;
}

/** Something to be said, before it is put into any language. `code` is its key in the catalogue. */
export interface Sentence {
  code: string;
  rule: RuleId;
  facts: Facts;
}

export interface LogEntry extends Sentence {
  turn: number;
  phase: 'setup' | Phase | 'end';
  /** Who may read it before the game is over. Everyone, when it is left out. */
  audience?: FactionId[];
}
