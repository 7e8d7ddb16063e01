// An advantage that a Karama can cancel is declared, waits out its window, and only then takes effect.
import type { FactionId, RuleId } from '../ids.js';
import { isMarked, mark, withMark } from '../marks.js';
import { announce, modified } from '../powers/power.js';
import type { Known, Span, State, Table } from '../state.js';
import { addTexts, defineWords, record, setTone, type Tone } from '../words/catalogue.js';
import type { Facts, Sentence } from '../words/facts.js';
import type { Frame, Use } from './frames.js';
import { raise } from './stack.js';

export interface Advantage {
  /** The id of the rule that says what cancelling it does. */
  id: RuleId;
  /** Its name, what is about to happen, the same where the `amount` is secret, and what cancelling would do. */
  words: { name: string; declared: string; unnumbered?: string; cancelling: string };
  /** Of the line that declares it. */
  tone?: Tone;
  /** How long a cancellation holds, for rules that ask `isCancelled`. */
  lasts?: Span;
  use?(state: State, use: Use): void;
  cancel?(state: State, use: Use): void;
}

const words = defineWords('karama', {
  cancelled: ['karama.one-use', 'A Karama cancelled {term} ({seat}).', 'personal'],
});

const advantages = new Map<RuleId, Advantage>();

export function defineAdvantage(advantage: Advantage): RuleId {
  addTexts('advantage', { [advantage.id]: advantage.words.name });
  addTexts('declared', { [advantage.id]: advantage.words.declared });
  addTexts('cancelling', { [advantage.id]: advantage.words.cancelling });
  setTone(`declared/${advantage.id}`, advantage.tone);
  if (advantage.words.unnumbered) {
    addTexts('unnumbered', { [advantage.id]: advantage.words.unnumbered });
    setTone(`unnumbered/${advantage.id}`, advantage.tone);
  }
  advantages.set(advantage.id, advantage);
  return advantage.id;
}

export const advantageIds = (): RuleId[] => [...advantages.keys()];

export const isCancelled = (table: Table, advantage: RuleId, seat: FactionId): boolean =>
  isMarked(table, advantage, seat);

export const lastingOf = (advantage: RuleId): Span | undefined => advantages.get(advantage)?.lasts;

/** The table as it would be with the advantage cancelled, to see whether it makes a difference (karama.no-change). */
export const asIfCancelled = <Some extends Known>(known: Some, advantage: RuleId, seat: FactionId): Some =>
  withMark(known, advantage, seat);

/** Whether an advantage can be used just now, for or against `other` where it is about someone. */
export const hasAdvantage = (known: Known, advantage: RuleId, other?: FactionId, count?: number): boolean =>
  modified(known, 'hasAdvantage', true, { advantage, other, count });

/** The same for one that a faction has only while some power grants it. */
export const isGranted = (known: Known, advantage: RuleId, other: FactionId): boolean =>
  modified(known, 'hasAdvantage', false, { advantage, other });

export function declareUse(state: State, use: Use): void {
  raise(state, 'karama', { questions: ['karama'], about: {}, uses: [use], cancelled: null });
}

export function declare(state: State, advantage: RuleId, seat: FactionId, about: Facts = {}): void {
  declareUse(state, { advantage, seat, about });
}

/** karama.battle-window: advantages declared in one step share a window, and take a Karama each. */
export function declareTogether(state: State, advantage: RuleId, seat: FactionId, about: Facts = {}): void {
  const shared = state.raised.find((frame) => frame.kind === 'karama');
  if (shared) shared.uses.push({ advantage, seat, about });
  else declare(state, advantage, seat, about);
}

export function declarationOf({ advantage, seat, about }: Use): Sentence {
  const isUnnumbered = about.amount === undefined && advantages.get(advantage)?.words.unnumbered;
  return {
    code: `${isUnnumbered ? 'unnumbered' : 'declared'}/${advantage}`,
    rule: advantage,
    facts: { seat, ...about },
  };
}

export function openKaramaWindow(state: State, frame: Frame<'karama'>): void {
  frame.uses = frame.uses.filter((use) => {
    const declared = { use, handled: false };
    record(state, declarationOf(use));
    announce(state, 'advantageDeclared', declared);
    return !declared.handled;
  });
}

export function carryOut(state: State, use: Use): void {
  advantages.get(use.advantage)?.use?.(state, use);
}

export function allowUses(state: State, frame: Frame<'karama'>): void {
  for (const use of frame.uses) {
    const due = { use, handled: false };
    announce(state, 'advantageDue', due);
    if (!due.handled) carryOut(state, use);
  }
}

export function thwart(state: State, use: Use): void {
  const advantage = advantages.get(use.advantage);
  if (advantage?.lasts) mark(state, use.advantage, use.seat, advantage.lasts);
  advantage?.cancel?.(state, use);
}

export function cancelUse(state: State, frame: Frame<'karama'>): void {
  const use = frame.cancelled!;
  frame.uses = frame.uses.filter(({ advantage, seat }) => advantage !== use.advantage || seat !== use.seat);
  frame.cancelled = null;
  const facts = { seat: use.seat, term: `advantage/${use.advantage}` };
  record(state, { ...words.say('cancelled', facts), rule: use.advantage });
  thwart(state, use);
  announce(state, 'advantageCancelled', { use });
}
