// An answer played ahead by the real rules, on what its seat knows, to see which of its commitments would lapse.
import { runAhead } from '../ahead.js';
import type { ChartValue, KnownPosition, Position } from '../game.js';
import type { FactionId } from '../ids.js';
import { type Accepted, checkAnswer } from '../prompts/answer.js';
import { answersTo } from '../prompts/fields.js';
import { defaultAnswer, fieldsOf, type OpenPrompt, requiredPrompts } from '../prompts/open.js';
import type { Known } from '../state.js';
import type { LogEntry } from '../words/facts.js';
import { workingCopyOf } from '../working-copy.js';
import { bondsOf } from './bonds.js';
import { lapsesIn } from './commitments.js';
import { standInFor } from './stand-in.js';

/** The commitments that would lapse, as lines of the log. */
export interface Lapses {
  /** By the answer and the interruptions that it raises. */
  direct: LogEntry[];
  /** After those, while every seat passes, until the turn next asks a question. */
  later: LogEntry[];
}

const NONE: Lapses = { direct: [], later: [] };

/** A rehearsal's bounds: the answers tried to one prompt, the moves in all, and the tosses of chance. */
const MOST_ANSWERS = 60;
const MOST_MOVES = 200;
const LUCKS = 6;

export const isHarmless = ({ direct, later }: Lapses): boolean => direct.length + later.length === 0;

export const isWorse = (one: Lapses, other: Lapses): boolean =>
  (one.direct.length - other.direct.length || one.later.length - other.later.length) > 0;

/** The first of the options whose lapses are the fewest. */
export function leastHarmful<Option>(
  options: Iterable<Option>,
  lapsesOf: (option: Option) => Lapses,
): { option?: Option; lapses: Lapses } {
  let best: { option: Option; lapses: Lapses } | undefined;
  for (const option of options) {
    const lapses = lapsesOf(option);
    if (!best || isWorse(best.lapses, lapses)) best = { option, lapses };
    if (isHarmless(lapses)) break;
  }
  return best ?? { lapses: NONE };
}

/** The default answer, and then the others that a seat must choose among. A window can always be left at its default. */
export function* legalAnswers(known: Known, open: OpenPrompt): Generator<Accepted> {
  const usual = checkAnswer(known, open, defaultAnswer(known, open));
  if (usual.ok) yield usual;
  if (open.source === 'window') return;
  let tried = 0;
  for (const answer of answersTo(() => fieldsOf(known, open))) {
    const checked = checkAnswer(known, open, answer);
    if (checked.ok) yield checked;
    if (++tried === MOST_ANSWERS) return;
  }
}

const turnStateOf = ({ chart }: { chart: ChartValue }): string => JSON.stringify((chart as { turn: ChartValue }).turn);

/** `offer` lasts until another seat has chosen. Its lapses are direct ones too. */
type Stage = 'offer' | keyof Lapses;

class Rehearsal {
  hasUsedChance = false;
  #moves = 0;

  constructor(
    private readonly start: KnownPosition,
    private readonly seat: FactionId,
    /** How many interruptions lie under those that the answer raises. */
    private readonly depth: number,
  ) {}

  after({ chart, state: before }: Position, accepted: Accepted | null, stage: Stage): Lapses {
    const state = workingCopyOf(before);
    let rest = NONE;
    this.#moves++;
    try {
      rest = this.#onFrom({ chart: accepted ? runAhead(chart, state, accepted) : chart, state }, stage);
    } catch {
      // A rule has needed what the seat does not know. What lapsed before that still counts.
    }
    this.hasUsedChance ||= state.hidden.random !== before.hidden.random;
    const when = stage === 'later' ? stage : 'direct';
    return { ...rest, [when]: [...lapsesIn(state.log, this.seat), ...rest[when]] };
  }

  /**
   * Where the answer leads to a choice, the seat makes its best one. The first other seat to choose makes the worst
   * for it, since an offer may be taken. Every other prompt gets its default.
   */
  #onFrom(position: Position, before: Stage): Lapses {
    const { state } = position;
    const isOver = state.stack.length === 0 || state.phase !== this.start.phase || this.#moves > MOST_MOVES;
    if (isOver || bondsOf(state, this.seat).length === 0) return NONE;
    const isRaised = state.stack.length > this.depth && turnStateOf(position) === turnStateOf(this.start);
    const stage = isRaised ? before : 'later';
    const open = state.options.factions.flatMap((seat) => requiredPrompts(state, seat))[0]!;
    const answers = legalAnswers(state, open);
    if (stage !== 'later' && open.seat === this.seat)
      return leastHarmful(answers, (accepted) => this.after(position, accepted, stage)).lapses;
    if (stage === 'offer' && open.source === 'choice') {
      const all = Array.from(answers, (accepted) => this.after(position, accepted, 'direct'));
      return all.reduce((worst, lapses) => (isWorse(lapses, worst) ? lapses : worst), NONE);
    }
    const [usual] = answers;
    return usual ? this.after(position, usual, stage) : NONE;
  }
}

/** What would lapse after this answer, or after none, with the best of luck: chance is nobody's choice. */
export function rehearse(known: KnownPosition, seat: FactionId, accepted: Accepted | null): Lapses {
  const depth = known.stack.length - Number(accepted?.open.source === 'choice');
  let best: Lapses | undefined;
  for (let luck = 1; luck <= LUCKS; luck++) {
    const rehearsal = new Rehearsal(known, seat, depth);
    const lapses = rehearsal.after({ chart: known.chart, state: standInFor(known, seat, luck) }, accepted, 'offer');
    if (!best || isWorse(best, lapses)) best = lapses;
    if (isHarmless(best) || !rehearsal.hasUsedChance) break;
  }
  return best!;
}
