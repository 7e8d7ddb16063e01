// What each of the editor's panels is given.
import type { Situation } from '../../engine/notation/situation.js';
import type { Mistyped } from '../look/stepper.js';
import type { Words } from '../words/words.js';

export interface Bench {
  situation: Situation;
  words: Words;
  /** A change may throw a `Mistake`, which is then shown. See `Draft.change` for `cause`. */
  edit(change: (situation: Situation) => Situation, cause?: string): void;
  mistyped: Mistyped | null;
  mistype(mistake: Mistyped): void;
}
