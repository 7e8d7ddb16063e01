import { valueAt } from '../../engine/notation/situation.js';
import { faction, world } from '../../engine/notation/slots.js';
import { inPosition, type Notation, ON, table } from '../../engine/notation/term.js';

export const notation: Notation = {
  terms: [
    {
      ...table('occupiers|occupier', inPosition('occupiers'), [faction, ON, world], 1),
      seen: ({ packs }) => valueAt(packs, ['homeworlds', 'occupiers']),
    },
  ],
};
