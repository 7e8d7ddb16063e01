// Which prompts a seat has. They are worked out from what it knows, never stored.
import type { FactionId } from '../ids.js';
import { standingIn } from '../powers/power.js';
import { type Known, secretsOf, type State } from '../state.js';
import { addTexts } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import { type Answer, choice, type Fields, fit, walk } from './fields.js';
import { type AnyQuestion, questionOf } from './question.js';

export interface OpenPrompt {
  id: string;
  seat: FactionId;
  question: AnyQuestion;
  about: Facts;
  source: 'turn' | 'choice' | 'window' | 'standing';
  /** Names the question and the occasion on which it is asked. */
  occasion: string;
}

export const REPLIES = ['pass', 'play', 'pass-phase', 'pass-always'] as const;
export type Reply = (typeof REPLIES)[number];

addTexts('reply', {
  label: 'Your reply',
  play: 'Play',
  pass: 'Pass',
  'pass-phase': 'Pass for this phase',
  'pass-always': 'Always pass on this',
});

/** Has the turn wait for these seats to answer. */
export function ask(state: State, question: AnyQuestion, seats: FactionId[]): void {
  state.asked = seats.length > 0 ? { question: question.kind, seats, serial: ++state.serial } : null;
}

export const concerns = (known: Known, question: AnyQuestion, seat: FactionId, about: Facts): boolean =>
  question.concerns?.(known, seat, about) ?? true;

const isOpen = (known: Known, question: AnyQuestion, seat: FactionId, about: Facts): boolean =>
  question.isOpen?.(known, seat, about) ?? true;

export const canPlay = (known: Known, { question, seat, about }: OpenPrompt): boolean =>
  isOpen(known, question, seat, about);

function passesUnasked(known: Known, question: AnyQuestion, seat: FactionId): boolean {
  const { phase, topics } = secretsOf(known, seat).standingPasses;
  if (!question.topics || (!phase && topics.length === 0) || question.mustPlay?.(known, seat)) return false;
  return phase || question.topics(known, seat).every((topic) => topics.includes(topic));
}

function opened(
  known: Known,
  seat: FactionId,
  question: AnyQuestion,
  source: OpenPrompt['source'],
  when: string | number,
  about: Facts = {},
): OpenPrompt {
  const occasion = `${question.kind}/${when}`;
  const id = `${seat}/${occasion}/${secretsOf(known, seat).answered[question.kind] ?? 0}`;
  return { id, seat, question, about, source, occasion };
}

export function requiredPrompts(known: Known, seat: FactionId): OpenPrompt[] {
  const { asked } = known;
  const frame = known.stack.at(-1);
  if (!frame) {
    return asked?.seats.includes(seat) ? [opened(known, seat, questionOf(asked.question), 'turn', asked.serial)] : [];
  }
  if (frame.kind === 'choice') {
    return frame.seat === seat
      ? [opened(known, seat, questionOf(frame.question), 'choice', frame.serial, frame.about)]
      : [];
  }
  if (!('questions' in frame)) return [];
  // On a shared screen, asking only those who can answer would show who they are.
  const isAlwaysAsked = known.options.sharedScreen.includes(seat);
  return frame.questions
    .map(questionOf)
    .filter((question) => concerns(known, question, seat, frame.about))
    .filter((question) => isAlwaysAsked || isOpen(known, question, seat, frame.about))
    .filter((question) => !passesUnasked(known, question, seat))
    .map((question) => opened(known, seat, question, 'window', frame.serial, frame.about))
    .filter(({ occasion }) => !secretsOf(known, seat).replied.includes(occasion));
}

const ONE_SUBJECT: Facts[] = [{}];

/** `questions` are those that the caller cares about. */
export function optionalPrompts(known: Known, seat: FactionId, questions = standingIn(known)): OpenPrompt[] {
  const frame = known.stack.at(-1);
  const inWindow = frame && 'questions' in frame ? frame.questions : [];
  const prompts: OpenPrompt[] = [];
  for (const question of known.result ? [] : questions) {
    for (const about of question.subjects?.(known, seat) ?? ONE_SUBJECT) {
      if (!concerns(known, question, seat, about) || !isOpen(known, question, seat, about)) continue;
      if (inWindow.includes(question.kind)) continue;
      const when = about.deal ?? question.occasion?.(known) ?? `${known.turn}-${known.phase}`;
      prompts.push(opened(known, seat, question, 'standing', when, about));
    }
  }
  return prompts;
}

export const openPrompts = (known: Known, seat: FactionId): OpenPrompt[] => [
  ...requiredPrompts(known, seat),
  ...optionalPrompts(known, seat),
];

export function repliesTo(known: Known, open: OpenPrompt): Reply[] {
  if (open.question.mustPlay?.(known, open.seat)) return ['play'];
  return REPLIES.filter((reply) =>
    reply === 'play' ? canPlay(known, open) : reply === 'pass' || open.question.topics,
  );
}

export function* fieldsOf(known: Known, open: OpenPrompt): Fields {
  if (open.source === 'window' && (yield* choice('reply', 'option', repliesTo(known, open))) !== 'play') return;
  yield* open.question.fields(known, open.seat, open.about);
}

export function defaultAnswer(known: Known, open: OpenPrompt): Answer {
  const { question, seat, about } = open;
  return (
    question.fallback?.(known, seat, about) ?? walk(fieldsOf(known, open), (field) => fit(field, undefined)).answer
  );
}
