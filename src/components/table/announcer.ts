import type { Happening, Notice, RunningTable, Snapshot } from '../../machines/table.js';
import { complain, fire, type Trouble } from '../events.js';
import type { Words } from '../words/words.js';

/** The technical cause of trouble with a game or a file may quote a secret, so an event leaves it out. */
export function troubleOf({ code, field, detail }: Notice, words: Words, isPublic = false): Trouble {
  const cause = isPublic && code !== 'setup-invalid' ? '' : [field, detail].filter(Boolean).join(': ');
  return { code, message: `${words.text(`ui/trouble.${code}`)} ${cause}`.trim() };
}

/** Turns what happens at a running table into the element's events. */
export function announce(table: RunningTable, element: Element, words: () => Words): () => void {
  let known: Notice[] = [];
  const hear = ({ type, ...facts }: Happening): void => fire(element, `dune-${type}`, facts);
  const watch = ({ notices }: Snapshot): void => {
    for (const notice of notices) if (!known.includes(notice)) void complain(element, troubleOf(notice, words(), true));
    known = notices;
  };
  const endings = [table.listen(hear), table.subscribe(watch)];
  return () => endings.forEach((end) => end());
}
