// The position that is being edited, with the way back and forth through its changes.
import { Listeners } from '../../client/listeners.js';
import { isEqual } from '../../engine/difference.js';
import { CLASSIC_FACTIONS } from '../../engine/ids.js';
import { withFaction } from '../../engine/notation/editing.js';
import { type Marks, NO_MARKS, readMarks, writeMarks } from '../../engine/notation/marks.js';
import { Mistake } from '../../engine/notation/mistake.js';
import { completed, situationIn } from '../../engine/notation/options.js';
import type { Situation } from '../../engine/notation/situation.js';
import { writeNotation } from '../../engine/notation/write.js';
import type { Texts } from './link.js';

const MOST_STEPS = 500;

export interface Work {
  situation: Situation;
  marks: Marks;
  /** A text that could not be read. It is kept for mending, and the situation is the one before it. */
  unread?: { text: string; mistake: string };
}

export const printedStart = (): Work => ({
  situation: CLASSIC_FACTIONS.reduce(withFaction, { factions: [], position: { turn: 2, phase: 'storm', storm: 1 } }),
  marks: NO_MARKS,
});

export const textsOf = ({ situation, marks }: Work): Texts => ({
  position: writeNotation(situation),
  ...writeMarks(marks),
});

/** The mistake that the work has thrown, if any. */
function mistakeIn(work: () => void): Mistake | undefined {
  try {
    return void work();
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

export class Draft {
  readonly changes = new Listeners();
  #steps: Work[];
  #at = 0;
  /** What made the latest change. */
  #cause?: string;

  constructor(first: Work) {
    this.#steps = [first];
  }

  get work(): Work {
    return this.#steps[this.#at]!;
  }

  /** Changes in a row with one `cause`, such as the keys of one number, are undone together. */
  change(changes: Partial<Work>, cause?: string): void {
    const next = { ...this.work, ...changes };
    if (isEqual([textsOf(next), next.unread?.text], [textsOf(this.work), this.work.unread?.text])) return;
    const kept = this.#steps.slice(0, cause && cause === this.#cause ? this.#at : this.#at + 1);
    this.#steps = [...kept, { ...next, situation: completed(next.situation) }].slice(-MOST_STEPS);
    this.#moveTo(this.#steps.length - 1, cause);
  }

  /** Takes a position as a person gave it. Gives its mistake, and then changes nothing but the unread text. */
  read(position: unknown, cause?: string): Mistake | undefined {
    const mistake = mistakeIn(() => this.change({ situation: situationIn(position), unread: undefined }, cause));
    if (mistake && typeof position === 'string')
      this.change({ unread: { text: position, mistake: mistake.message } }, cause);
    return mistake;
  }

  /** Takes a link, as one change. Gives its mistake. */
  open(texts: Texts): Mistake | undefined {
    const cause = JSON.stringify(texts);
    const inMarks = mistakeIn(() => this.change({ marks: readMarks(texts) }, cause));
    return this.read(texts.position, cause) ?? inMarks;
  }

  canGo(direction: 1 | -1): boolean {
    return this.#steps[this.#at + direction] !== undefined;
  }

  go(direction: 1 | -1): void {
    if (this.canGo(direction)) this.#moveTo(this.#at + direction);
  }

  #moveTo(at: number, cause?: string): void {
    [this.#at, this.#cause] = [at, cause];
    this.changes.tell();
  }
}
