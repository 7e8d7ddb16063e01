import type { CardId } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import { type Path, valueAt } from '../../engine/notation/situation.js';
import { named, number } from '../../engine/notation/slots.js';
import { inStore, list, type Notation, one } from '../../engine/notation/term.js';
import { packWith } from '../../engine/packs/box.js';

const secret = (field: string): Path => inStore('richese', 'secrets', 'richese', field);

const invention = named('card of the cache', () => packWith('richese')!.cards!.map(({ id }) => id));

export const notation: Notation = {
  terms: [
    one('No-Field|No-Field token', secret('hidden'), number('No-Field number', 0, 5)),
    {
      ...list('cache', secret('cache'), invention),
      mayBeEmpty: true,
      // Others know only which cards they have not seen leave it.
      seen: ({ packs, secrets }) =>
        valueAt(secrets, ['richese', 'packs', 'richese', 'cache']) ??
        without(
          valueAt(packs, ['richese', 'unoffered']) as CardId[],
          Object.values(secrets).flatMap(({ hand, notes }) => [...hand, ...notes.map(({ card }) => card)]),
        ),
    },
  ],
};
