import type { FactionId } from '../ids.js';
import type { Moment } from '../powers/happenings.js';
import { powersOf } from '../powers/power.js';
import { concerns, requiredPrompts } from '../prompts/open.js';
import { type AnyQuestion, questionOf } from '../prompts/question.js';
import type { State, Table } from '../state.js';
import type { Facts } from '../words/facts.js';
import type { Frame, FrameKind, Interruptions } from './frames.js';

/** Interrupts play once the current step is over. Frames raised in one step run in the order raised. */
export function raise<Kind extends FrameKind>(state: State, kind: Kind, content: Interruptions[Kind]): void {
  state.raised.push({ kind, step: 'new', serial: ++state.serial, ...content } as Frame);
}

export function stackRaised(state: State): void {
  while (state.raised.length > 0) state.stack.push(state.raised.pop()!);
}

/** The innermost open interruption of a kind. */
export function frameOf<Kind extends FrameKind>(table: Table, kind: Kind): Frame<Kind> {
  const frame = table.stack.findLast((each) => each.kind === kind);
  if (!frame) throw new Error(`No ${kind} interruption is open.`);
  return frame as unknown as Frame<Kind>;
}

export function closeTop(state: State): void {
  state.stack.pop();
  if (state.stack.length > 0) return;
  for (const seat of state.options.factions) state.secrets[seat].replied = [];
}

/** Makes the open window a new occasion, so that those who have passed are asked again. */
export function reopenTop(state: State): void {
  state.stack.at(-1)!.serial = ++state.serial;
}

/** Asks one seat again in the open window. Unlike `reopenTop`, it changes nothing that others can see. */
export function askAgain(state: State, seat: FactionId, question: AnyQuestion): void {
  const secrets = state.secrets[seat];
  secrets.replied = secrets.replied.filter((occasion) => !occasion.startsWith(`${question.kind}/`));
}

/** Has one player decide something. It is skipped if, when its turn comes, it no longer concerns them. */
export function askChoice(state: State, question: AnyQuestion, seat: FactionId, about: Facts = {}): void {
  raise(state, 'choice', { question: question.kind, seat, about });
}

export const isAnyoneConcerned = (state: State, question: AnyQuestion, about: Facts = {}): boolean =>
  state.options.factions.some((seat) => concerns(state, question, seat, about));

/** Whether a window opens depends on public facts alone, so its opening tells nothing. */
export function openWindow(state: State, offered: AnyQuestion[], about: Facts = {}): void {
  const questions = offered.filter((question) => isAnyoneConcerned(state, question, about));
  if (questions.length > 0) raise(state, 'window', { questions: questions.map(({ kind }) => kind), about });
}

export function openMoment(state: State, moment: Moment): void {
  openWindow(
    state,
    powersOf(state).flatMap((power) => power.windows?.[moment] ?? []),
  );
}

/** karama.window-closes: nobody is left who could still reply. */
export const isWindowOver = (state: State): boolean =>
  state.options.factions.every((seat) => requiredPrompts(state, seat).length === 0);

const questionsOf = (frame: Frame): string[] =>
  frame.kind === 'window' ? frame.questions : frame.kind === 'choice' ? [frame.question] : [];

/** A question that still waits its turn has not begun, and so bars nothing. */
const isIndivisible = (frame: Frame): boolean =>
  frame.kind === 'card' ||
  (frame.kind === 'karama' && frame.uses.some((use) => use.purpose)) ||
  (frame.step !== 'new' && questionsOf(frame).some((kind) => questionOf(kind).indivisible));

/** card.any-time */
export const isAnyTime = (table: Table): boolean =>
  table.phase !== 'setup' && !table.battle?.plans && !table.stack.some(isIndivisible);
