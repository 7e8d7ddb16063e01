// The one gate for actions: `quote` and `play` both come through here, with only what the seat knows.
import * as v from 'valibot';
import type { Action } from '../game.js';
import type { FactionId, RuleId } from '../ids.js';
import { isSeated, type Known } from '../state.js';
import { breaksCommitment } from '../truthtrance/commitments.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import { format } from '../words/format.js';
import type { Answer } from './fields.js';
import { canPlay, type OpenPrompt, optionalPrompts, REPLIES, type Reply, repliesTo, requiredPrompts } from './open.js';
import { ACCEPTED, type Terms } from './question.js';
import { describeIssue, faction } from './schemas.js';

const words = defineWords('action', {
  malformed: ['play.actions', 'The action cannot be read. {text}.'],
  'game-over': ['mentat.next', 'The game is over.'],
  'not-seated': ['play.actions', '{seat} is not at this table.'],
  'not-your-view': ['secrecy.private', 'Only the view of {seat} can judge an action of that seat.'],
  stale: ['play.actions', '{seat} has no such prompt now. It has been answered, has passed, or is for another seat.'],
  'nothing-to-play': ['card.play', 'You have nothing that can be played here.'],
  'pass-once': ['play.standing-pass', 'This window can only be passed once at a time.'],
});

export interface Refusal {
  /** The key of its text in the catalogue. */
  code: string;
  rule: RuleId;
  message: string;
  facts: Facts;
}

export type Quote = Required<Omit<Terms, 'revives'>> | { ok: false; refusal: Refusal };

export interface Accepted {
  ok: true;
  open: OpenPrompt;
  /** `play` for every prompt that is not a window's. */
  reply: Reply;
  answer: Answer;
  terms: Terms;
}

const actionSchema = v.object({ seat: faction, prompt: v.string(), answer: v.optional(v.looseObject({}), {}) });
const replySchema = v.looseObject({ reply: v.picklist(REPLIES) });

export function readAction(action: unknown): (Action & { ok: true }) | Refused {
  const read = v.safeParse(actionSchema, action);
  return read.success ? { ok: true, ...read.output } : malformed(read.issues, 'action');
}

const malformed = (...fault: Parameters<typeof describeIssue>): Refused =>
  words.refuse('malformed', { text: describeIssue(...fault) });

function findPrompt(known: Known, seat: FactionId, id: string): OpenPrompt | undefined {
  const isIt = (open: OpenPrompt): boolean => open.id === id;
  return requiredPrompts(known, seat).find(isIt) ?? optionalPrompts(known, seat).find(isIt);
}

function checkAnswer(known: Known, open: OpenPrompt, given: Answer): Accepted | Refused {
  const { question, seat, about } = open;
  const read = v.safeParse(question.schema, given);
  if (!read.success) return malformed(read.issues, 'answer');
  const answer = read.output as Answer;
  const terms = question.quote(known, seat, answer, about);
  if (!terms.ok) return terms;
  return (
    breaksCommitment(known, seat, terms, (copy) => question.foresee?.(copy, seat, answer)) ?? {
      ok: true,
      open,
      reply: 'play',
      answer,
      terms,
    }
  );
}

function checkReply(known: Known, open: OpenPrompt, given: Answer): Accepted | Refused {
  const read = v.safeParse(replySchema, given);
  if (!read.success) return malformed(read.issues, 'answer');
  const { reply, ...answer } = read.output;
  if (reply === 'play')
    return canPlay(known, open) ? checkAnswer(known, open, answer) : words.refuse('nothing-to-play');
  if (repliesTo(known, open).includes(reply)) return { ok: true, open, reply, answer: {}, terms: ACCEPTED };
  return open.question.mustPlay?.(known, open.seat) ?? words.refuse('pass-once');
}

export function checkAction(known: Known, { seat, prompt, answer }: Action): Accepted | Refused {
  if (known.result) return words.refuse('game-over');
  if (!isSeated(known, seat)) return words.refuse('not-seated', { seat });
  if (!known.secrets[seat]) return words.refuse('not-your-view', { seat });
  const open = findPrompt(known, seat, prompt);
  if (!open) return words.refuse('stale', { seat });
  return open.source === 'window' ? checkReply(known, open, answer) : checkAnswer(known, open, answer);
}

export const explain = ({ why }: Refused): { ok: false; refusal: Refusal } => ({
  ok: false,
  refusal: { ...why, message: format(why.code, why.facts) },
});

/** What an action would cost and do, or why it would be refused. `play` accepts exactly what this accepts. */
export function quote(view: Known, action: Action): Quote {
  const read = readAction(action);
  const checked = read.ok ? checkAction(view, read) : read;
  if (!checked.ok) return explain(checked);
  const { cost = 0, price = cost, legs = [], cards = [], notes = [], warnings = [] } = checked.terms;
  return { ok: true, cost, price, legs, cards, notes, warnings };
}
