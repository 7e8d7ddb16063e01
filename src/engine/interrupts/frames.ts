import type { CardId, FactionId, RuleId, TerritoryId } from '../ids.js';
import type { Claim } from '../truthtrance/claims.js';
import type { Facts } from '../words/facts.js';

/** One declared use of an advantage. `advantage` is the id of the rule that says what cancelling it does. */
export interface Use {
  advantage: RuleId;
  seat: FactionId;
  about: Facts;
  /** For a card played as a Karama: what it is played for. */
  purpose?: KaramaPurpose;
}

export type KaramaPurpose = { to: 'cancel'; advantage: RuleId } | { to: 'take-card' } | { to: 'halve-shipment' };

/** A secret window: it asks whoever has a legal reply, and names nobody. */
interface Window {
  questions: string[];
  about: Facts;
}

/** What each kind of interruption holds. Everyone sees the stack, so nothing in a frame is secret. */
export interface Interruptions {
  /** One named player must decide something. */
  choice: { question: string; seat: FactionId; about: Facts };
  window: Window;
  karama: Window & { uses: Use[]; cancelled: Use | null };
  guildStop: Window & { stopped: boolean };
  card: { question: string; seat: FactionId; card: CardId; answer: Record<string, unknown> };
  effect: { effect: string; seat: FactionId; about: Facts };
  /** `way` is the step that an answer has chosen as the next. */
  procedure: { procedure: string; seat: FactionId; about: Facts; way: string | null };
  worm: { territory: TerritoryId; spared: FactionId[] };
  truthtrance: {
    seat: FactionId;
    card: CardId;
    other: FactionId;
    /** The question now put: a claim, or free words. Neither, when the holder has given up. */
    claim: Claim | null;
    text: string | null;
    reply: 'yes' | 'no' | 'unknown' | null;
    tries: number;
  };
}

export type FrameKind = keyof Interruptions;

export type Frame<Kind extends FrameKind = FrameKind> = {
  [K in Kind]: Interruptions[K] & {
    kind: K;
    /** The state of its chart that it has reached, so that it resumes there. `new` before it opens. */
    step: string;
    serial: number;
  };
}[Kind];

/** The state of the `interrupt` region that holds a frame's steps. */
export const chartOf = (frame: Frame): string => (frame.kind === 'procedure' ? frame.procedure : frame.kind);
