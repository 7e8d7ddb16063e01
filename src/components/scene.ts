import type { BattleReport } from '../engine/battle/battle.js';
import type { CardId, FactionId, LeaderId, RuleId, SkillId, TerritoryId } from '../engine/ids.js';
import type { MarkTexts } from '../engine/notation/marks.js';
import type { HouseTerms } from '../engine/packs/house-rules.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { View } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import type { Flow } from '../machines/stepping/flow.js';
import type { Words } from './words/words.js';

/** Something that can be looked at closely. */
export type Subject =
  | { card: CardId }
  | { leader: LeaderId }
  | { skill: SkillId }
  | { faction: FactionId }
  /** What this seat has seen of the others' hands. */
  | { record: FactionId }
  | { territory: TerritoryId }
  | { phase: string }
  | { terms: HouseTerms }
  | { rule: RuleId; said?: string }
  | { report: BattleReport };

/** All that a part of the table needs to draw itself. */
export interface Scene {
  view: View;
  /** What has been logged since the view before this one. */
  news: LogEntry[];
  /** While a battle's result is on show, when that battle was. The game may have gone on since. */
  moment?: Pick<LogEntry, 'turn' | 'phase'>;
  words: Words;
  /** Where the chart stands. It is worked out only if a chart asks. */
  flow(): Flow;
  inspect(subject: Subject): void;
  /** Opens the form for a deal, with this in it. It is left out where the seat can offer none. */
  propose?(draft: Answer): void;
  /** What is drawn on the board. */
  marks?: MarkTexts;
  /** These two are a table's: it takes other marks, and opens its position in the editor. */
  mark?(marks: MarkTexts): void;
  edit?(): void;
}
