import type { LocalGames } from '../../local/games.js';
import type { Stride } from '../../machines/stepping/points.js';
import type { Visit } from '../online/visit.js';
import type { Stepper } from '../teaching/stepper.js';
import type { Words } from '../words/words.js';
import type { Consent } from './consent.js';
import type { Preferences } from './preferences.js';
import type { Dialog } from './session.js';

/** What the table's own panels need, with or without a game. */
export interface Shell {
  /** The page's own games. Its `game` is `null` while the one on show is hosted elsewhere. */
  games: LocalGames;
  /** The room on show, if it is one. */
  visit: Visit | null;
  /** Where a game with friends can be started. */
  server?: string;
  /** Shows the room of a link, or with `null` the page's own game. */
  enter(link: string | null): void;
  words: Words;
  stepper: Stepper<Stride>;
  consent: Consent;
  preferences: Preferences;
  prefer(changes: Partial<Preferences>): void;
  /** With `null`, closes the dialog. */
  open(dialog: Dialog | null): void;
}
