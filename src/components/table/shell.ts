import type { LocalGames } from '../../local/games.js';
import type { Stride } from '../../machines/stepping/points.js';
import type { Stepper } from '../teaching/stepper.js';
import type { Words } from '../words/words.js';
import type { Consent } from './consent.js';
import type { Preferences } from './preferences.js';
import type { Dialog } from './session.js';

/** What the table's own panels need, with or without a game. */
export interface Shell {
  /** The page's own games. Its `game` is `null` while the one on show is hosted elsewhere. */
  games: LocalGames;
  words: Words;
  stepper: Stepper<Stride>;
  consent: Consent;
  preferences: Preferences;
  prefer(changes: Partial<Preferences>): void;
  /** With `null`, closes the dialog. */
  open(dialog: Dialog | null): void;
}
