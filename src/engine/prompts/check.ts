// The one gate for actions: `quote` and `play` both come through here, with only what the seat knows.
import * as v from 'valibot';
import { refuseWayOut } from '../commitments/way-out.js';
import { copyOf } from '../copy.js';
import { isEqual } from '../difference.js';
import type { Action, KnownPosition } from '../game.js';
import type { FactionId, RuleId } from '../ids.js';
import { paidTo } from '../spice/ledger.js';
import { isSeated, type Known } from '../state.js';
import type { View } from '../view.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import { format } from '../words/format.js';
import { refuseExcess } from './allowance.js';
import { type Accepted, checkAnswer, malformed } from './answer.js';
import { type OpenPrompt, optionalPrompts, requiredPrompts } from './open.js';
import type { Terms } from './question.js';
import { read } from './reading.js';
import { faction } from './schemas.js';

const words = defineWords('action', {
  'game-over': ['mentat.next', 'The game is over.'],
  'not-seated': ['play.actions', '{seat} is not at this table.'],
  'not-your-view': ['secrecy.private', 'Only the view of {seat} can judge an action of that seat.'],
  stale: ['play.actions', '{seat} has no such prompt now. It has been answered, has passed, or is for another seat.'],
});

export interface Refusal {
  /** The key of its text in the catalogue. */
  code: string;
  rule: RuleId;
  message: string;
  facts: Facts;
}

export type Quote = (Required<Omit<Terms, 'gain'>> & Pick<Terms, 'gain'>) | { ok: false; refusal: Refusal };

const actionSchema = v.object({ seat: faction, prompt: v.string(), answer: v.optional(v.looseObject({}), {}) });

export function readAction(action: unknown): (Action & { ok: true }) | Refused {
  // Other fields are the caller's own, and may hold anything.
  const { seat, prompt, answer } = Object(action) as Partial<Action>;
  const parsed = read(actionSchema, typeof action === 'object' && action !== null ? { seat, prompt, answer } : action);
  return 'cause' in parsed ? malformed(parsed, 'action') : { ok: true, ...parsed.output };
}

function findPrompt(known: Known, seat: FactionId, id: string): OpenPrompt | undefined {
  const isIt = (open: OpenPrompt): boolean => open.id === id;
  return requiredPrompts(known, seat).find(isIt) ?? optionalPrompts(known, seat).find(isIt);
}

export function checkAction(known: KnownPosition, { seat, prompt, answer }: Action): Accepted | Refused {
  if (known.result) return words.refuse('game-over');
  if (!isSeated(known, seat)) return words.refuse('not-seated', { seat });
  if (!known.secrets[seat]) return words.refuse('not-your-view', { seat });
  const open = findPrompt(known, seat, prompt);
  if (!open) return words.refuse('stale', { seat });
  const checked = checkAnswer(known, open, answer);
  return (checked.ok && (refuseExcess(known, checked) ?? refuseWayOut(known, checked))) || checked;
}

let ahead: { known: Known; action: Action; accepted: Accepted } | undefined;

/** The outcome of the latest `checkAhead`, if that was of this action, and all that its seat knew is the same. */
export function checkedAhead(known: Known, action: Action): Accepted | undefined {
  if (!ahead || !isEqual(ahead.action, action)) return undefined;
  for (const part in known) {
    const key = part as keyof Known;
    if (key !== 'secrets' && part !== 'hidden' && part !== 'log' && ahead.known[key] !== known[key]) return undefined;
  }
  return ahead.known.secrets[action.seat] === known.secrets[action.seat] ? ahead.accepted : undefined;
}

/** For a bot's action, which is likely to be played next, and then need not be checked again. */
export function checkAhead(view: View, action: Action): Accepted | Refused {
  const known = checkedAhead(view, action);
  if (known) return known;
  const given = readAction(action);
  const checked = given.ok ? checkAction(view, given) : given;
  if (checked.ok) ahead = { known: view, action, accepted: checked };
  return checked;
}

export const explain = ({ why }: Refused): { ok: false; refusal: Refusal } => ({
  ok: false,
  refusal: { ...copyOf(why), message: format(why.code, why.facts) },
});

/** What an action would cost and do, or why it would be refused. `play` accepts exactly what this accepts. */
export function quote(view: View, action: Action): Quote {
  const given = readAction(action);
  const checked = given.ok ? checkAction(view, given) : given;
  if (!checked.ok) return explain(checked);
  const { cost = 0, price = cost, legs = [], cards = [], notes = [], warnings = [] } = checked.terms;
  const gain = (checked.terms.gain ?? 0) + paidTo(legs, checked.open.seat);
  return copyOf({
    ok: true,
    cost,
    price,
    legs: legs.map(({ from, to, amount, reason }) => ({ from, to, amount, reason })),
    ...(gain > 0 && { gain }),
    cards,
    notes,
    warnings,
  });
}
