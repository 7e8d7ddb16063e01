// Whether an answer suits its prompt: its shape, and then the question's own quote.
import * as v from 'valibot';
import type { Known } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Answer } from './fields.js';
import { canPlay, type OpenPrompt, REPLIES, type Reply, repliesTo } from './open.js';
import { ACCEPTED, type Terms } from './question.js';
import { describeFault, type Fault, read } from './reading.js';

const words = defineWords('action', {
  malformed: ['play.actions', 'The action cannot be read. {text}.'],
  'nothing-to-play': ['card.play', 'You have nothing that can be played here.'],
  'pass-once': ['play.standing-pass', 'This window can only be passed once at a time.'],
});

export interface Accepted {
  ok: true;
  open: OpenPrompt;
  /** `play` for every prompt that is not a window's. */
  reply: Reply;
  answer: Answer;
  terms: Terms;
}

const replySchema = v.looseObject({ reply: v.picklist(REPLIES) });

export const malformed = (fault: Fault, root: string): Refused =>
  words.refuse('malformed', { text: describeFault(fault, root) });

function checkPlay(known: Known, open: OpenPrompt, given: Answer): Accepted | Refused {
  const { question, seat, about } = open;
  const parsed = read(question.schema, given);
  if ('cause' in parsed) return malformed(parsed, 'answer');
  const answer = parsed.output as Answer;
  const terms = question.quote(known, seat, answer, about);
  return terms.ok ? { ok: true, open, reply: 'play', answer, terms } : terms;
}

function checkReply(known: Known, open: OpenPrompt, given: Answer): Accepted | Refused {
  const parsed = read(replySchema, given);
  if ('cause' in parsed) return malformed(parsed, 'answer');
  const { reply, ...answer } = parsed.output;
  if (reply === 'play') return canPlay(known, open) ? checkPlay(known, open, answer) : words.refuse('nothing-to-play');
  if (repliesTo(known, open).includes(reply)) return { ok: true, open, reply, answer: {}, terms: ACCEPTED };
  return open.question.mustPlay?.(known, open.seat) ?? words.refuse('pass-once');
}

export const checkAnswer = (known: Known, open: OpenPrompt, given: Answer): Accepted | Refused =>
  open.source === 'window' ? checkReply(known, open, given) : checkPlay(known, open, given);
