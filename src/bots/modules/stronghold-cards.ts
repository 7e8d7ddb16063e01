// A Stronghold Card makes its holder a little harder to beat there.
import type { TerritoryId } from '../../engine/ids.js';
import { store } from '../../engine/modules/stronghold-cards/holding.js';
import { registerTactics } from '../mind.js';
import { optionsOf } from '../tactic.js';
import { registerValues } from '../values.js';

/** The most useful first. */
const CARDS = ['arrakeen', 'sietch-tabr', 'habbanya-sietch', 'carthag', 'tueks-sietch'];

const EDGES: Record<TerritoryId, number> = { arrakeen: 0.5, 'habbanya-sietch': 0.25 };

registerTactics({
  'pick-stronghold-card': (_, __, prompt) => ({
    territory: CARDS.find((card) => optionsOf(prompt, 'territory').includes(card)),
  }),
});

registerValues({
  edge: (view, seat, territory) =>
    store.isIn(view) && !view.battle && store.table(view).holders[territory] === seat ? EDGES[territory] : undefined,
});
