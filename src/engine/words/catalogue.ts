import { copyOf } from '../copy.js';
import type { FactionId, RuleId } from '../ids.js';
import type { State } from '../state.js';
import type { Facts, Sentence } from './facts.js';

/** Texts by key. `{name}` in a text stands for the fact of that name. */
export type Catalogue = Readonly<Record<string, string>>;

const texts: Record<string, string> = {};

/** Every English text of the engine. Each rule file adds its own as it loads. */
export const ENGLISH: Catalogue = texts;

export function addTexts(subject: string, added: Catalogue): void {
  for (const [key, text] of Object.entries(added)) texts[`${subject}/${key}`] = text;
}

/** For the kinds of card, and the single cards, that an order can name. */
export function addCardKinds(names: Catalogue): void {
  addTexts('card-kind', names);
  for (const [kind, name] of Object.entries(names))
    addTexts('voiced', { [`must/${kind}`]: `to play ${name}`, [`must-not/${kind}`]: `not to play ${name}` });
}

const cited = new Set<RuleId>();

/** The rules behind all the sentences that have been defined. */
export const citedRules = (): RuleId[] => [...cited];

/**
 * How a log entry is told to a person, where that is not as news that alerts its `other`.
 * - `untold`: the page shows it in another way.
 * - `routine`: a declaration that the next line would only repeat, unless somebody answers it.
 * - `expected`: it alerts nobody.
 * - `personal`: it alerts its `seat`.
 */
export type Tone = 'untold' | 'routine' | 'expected' | 'personal';

/**
 * What a log entry says has changed hands, so that the seats can keep count.
 * - Its `amount` of spice: `seat` has `gained` it, `spent` it or `given` it to `other`, or it is `withheld` from `other`.
 * - Its cards: `seat` has `discarded` them or `recovered` them from the discards, or `other` is `stripped` of them.
 * - `halved`: every purse.
 */
export type Flow = 'gained' | 'spent' | 'given' | 'withheld' | 'halved' | 'discarded' | 'recovered' | 'stripped';

const marked = new Map<string, (Tone | Flow | undefined)[]>();

export const setTone = (code: string, tone?: Tone): void => void marked.set(code, [tone]);

export const isMarkedAs = (code: string, mark: Tone | Flow): boolean => marked.get(code)?.includes(mark) ?? false;

export interface Refused {
  ok: false;
  why: Sentence;
}

export interface Words<Key extends string> {
  say(key: Key, facts?: Facts): Sentence;
  refuse(key: Key, facts?: Facts): Refused;
  /** Only the audience reads the entry, if one is given. */
  log(state: State, key: Key, facts?: Facts, audience?: FactionId[]): void;
}

export function record(state: State, { code, rule, facts }: Sentence, audience?: FactionId[]): void {
  // A copy, since the facts may be parts of the state that later steps change.
  state.log.push(copyOf({ code, rule, facts, turn: state.turn, phase: state.phase, ...(audience && { audience }) }));
}

/** What one subject has to say, each sentence with the rule behind it. One that tells of a payment or a discard is marked with its flow. */
export function defineWords<Key extends string>(
  subject: string,
  lines: Record<Key, [RuleId, string, ...(Tone | Flow)[]]>,
): Words<Key> {
  for (const key in lines) {
    const [rule, text, ...marks] = lines[key];
    cited.add(rule);
    addTexts(subject, { [key]: text });
    marked.set(`${subject}/${key}`, marks);
  }
  const say = (key: Key, facts: Facts = {}): Sentence => ({ code: `${subject}/${key}`, rule: lines[key][0], facts });
  return {
    say,
    refuse: (key, facts) => ({ ok: false, why: say(key, facts) }),
    log: (state, key, facts, audience) => record(state, say(key, facts), audience),
  };
}
