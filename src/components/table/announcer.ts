import type { Seats } from '../../client/seats.js';
import type { Happening } from '../../host/messages.js';
import type { Notice } from '../../local/notices.js';
import { complain, fire, type Trouble } from '../events.js';
import type { Words } from '../words/words.js';

/** The technical cause of trouble with a game or a file may quote a secret, so an event leaves it out. */
export function troubleOf({ code, field, detail }: Notice, words: Words, isPublic = false): Trouble {
  const cause = isPublic && code !== 'setup-invalid' ? '' : [field, detail].filter(Boolean).join(': ');
  return { code, message: `${words.text(`ui/trouble.${code}`)} ${cause}`.trim() };
}

/** Turns what happens at a table into the element's events. */
export class Announcer {
  #seats: Seats | null = null;
  #stopListening?: () => void;
  #notices: Notice[] = [];

  constructor(private readonly element: Element) {}

  follow(seats: Seats | null, notices: Notice[], words: Words): void {
    const [known, isNewGame] = [this.#notices, seats !== this.#seats];
    [this.#notices, this.#seats] = [notices, seats];
    for (const notice of notices)
      if (!known.includes(notice)) void complain(this.element, troubleOf(notice, words, true));
    if (!isNewGame) return;
    this.#stopListening?.();
    this.#stopListening = seats?.happenings.add(this.#announce);
    if (seats) this.#announce({ type: 'phase', turn: seats.view().turn, phase: seats.view().phase });
  }

  readonly #announce = ({ type, ...facts }: Happening): void => fire(this.element, `dune-${type}`, facts);
}
