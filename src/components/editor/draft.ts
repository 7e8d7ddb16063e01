// The position that is being edited, with the way back and forth through its changes.
import { Listeners } from '../../client/listeners.js';
import { CLASSIC_FACTIONS } from '../../engine/ids.js';
import { withFaction } from '../../engine/notation/editing.js';
import { type Marks, NO_MARKS, readMarks, writeMarks } from '../../engine/notation/marks.js';
import { completed, situationIn } from '../../engine/notation/options.js';
import type { Situation } from '../../engine/notation/situation.js';
import { writeNotation } from '../../engine/notation/write.js';
import type { Texts } from './link.js';

const MOST_STEPS = 500;

export interface Work {
  situation: Situation;
  marks: Marks;
}

export const printedStart = (): Work => ({
  situation: CLASSIC_FACTIONS.reduce(withFaction, { factions: [], position: { turn: 2, phase: 'storm', storm: 1 } }),
  marks: NO_MARKS,
});

/** Throws a `Mistake`. */
export const workFrom = (texts: Omit<Texts, 'position'> & { position: unknown }): Work => ({
  situation: situationIn(texts.position),
  marks: readMarks(texts),
});

export const textsOf = ({ situation, marks }: Work): Texts => ({
  position: writeNotation(situation),
  ...writeMarks(marks),
});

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
    if (JSON.stringify(textsOf(next)) === JSON.stringify(textsOf(this.work))) return;
    const kept = this.#steps.slice(0, cause && cause === this.#cause ? this.#at : this.#at + 1);
    this.#steps = [...kept, { ...next, situation: completed(next.situation) }].slice(-MOST_STEPS);
    this.#moveTo(this.#steps.length - 1, cause);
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
