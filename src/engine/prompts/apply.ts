import { copyOf } from '../copy.js';
import type { FactionId } from '../ids.js';
import { closeTop, reopenTop } from '../interrupts/stack.js';
import { distinct, without } from '../lists.js';
import type { State, Table } from '../state.js';
import { useAllowance } from './allowance.js';
import type { Accepted } from './answer.js';

/** Who may know that this answer was given. A pass in a secret window is known to its seat alone. */
export function audienceOf(table: Table, { open, reply, answer }: Accepted): FactionId[] | undefined {
  return reply === 'play' ? open.question.audience?.(table, open.seat, answer) : [open.seat];
}

/** Marks the prompt as answered, and carries the answer out. */
export function applyAnswer(state: State, accepted: Accepted): void {
  const { open, reply, answer } = accepted;
  const { question, seat, source, about } = open;
  const secrets = state.secrets[seat];
  secrets.answered = { ...secrets.answered, [question.kind]: (secrets.answered[question.kind] ?? 0) + 1 };
  useAllowance(state, accepted);

  if (source === 'turn' && state.asked) state.asked.seats = without(state.asked.seats, [seat]);
  if (source === 'choice') closeTop(state);
  if (source === 'window') secrets.replied = [...secrets.replied, open.occasion];

  const { phase, topics } = secrets.standingPasses;
  if (reply === 'pass-phase') secrets.standingPasses = { phase: true, topics };
  if (reply === 'pass-always')
    secrets.standingPasses = { phase, topics: distinct([...topics, ...(question.topics?.(state, seat) ?? [])]) };
  if (reply !== 'play') return;

  if (source === 'window' && question.reopens) reopenTop(state);
  // Copies, since the state may keep parts of them and the history keeps the originals.
  question.apply(state, seat, copyOf(answer), copyOf(about));
}
