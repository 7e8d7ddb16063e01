// A Stronghold Card makes its holder a little harder to beat there.
import { optionsOf, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import type { TerritoryId } from '../../../engine/ids.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { store } from '../rules/holding.js';

/** The most useful first. */
const CARDS = ['arrakeen', 'sietch-tabr', 'habbanya-sietch', 'carthag', 'tueks-sietch'];

const EDGES: Record<TerritoryId, number> = { arrakeen: 0.5, 'habbanya-sietch': 0.25 };

const tactics: Tactics = {
  'pick-stronghold-card': (_, __, prompt) => ({
    territory: CARDS.find((card) => optionsOf(prompt, 'territory').includes(card)),
  }),
};

addTexts('asset', { 'stronghold-cards': 'Stronghold Cards' });

export const bot: Advice = {
  tactics,
  edge: (view, seat, territory) =>
    store.isIn(view) && !view.battle && store.table(view).holders[territory] === seat ? EDGES[territory] : undefined,
  assets: (view, faction) =>
    store.isIn(view)
      ? { 'stronghold-cards': Object.values(store.table(view).holders).filter((each) => each === faction).length }
      : undefined,
};
