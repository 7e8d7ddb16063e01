// How `medium` judges a deal: by what a player's shipments and moves would bring each of the two.
import { locationsIn, territoryOf } from '../../engine/board/map.js';
import { countIn } from '../../engine/deals/in-force.js';
import type { DealTerm } from '../../engine/deals/terms.js';
import type { FactionId, Place, TerritoryId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import { spiceIn } from '../../engine/spice/ledger.js';
import type { View } from '../../engine/view.js';
import { DEALS, type Judge, withdrawOffer } from '../deals/tactics.js';
import { FORCE_VALUE, type Tactic, type Tactics } from '../tactic.js';
import { BATTLE_RISK, denialValue, strongholdValue } from './ground.js';
import { journeysOf } from './journeys.js';
import { prizes } from './manoeuvres.js';

/** What a faction stands to lose in a territory where it has forces, or to gain where it needs another's win stopped. */
function stakeIn(view: View, faction: FactionId, territory: TerritoryId): number {
  const count = countIn(view, faction, territory);
  if (count === 0) return denialValue(view, faction, territory) / 4;
  return -(BATTLE_RISK + strongholdValue(view, faction, territory) + spiceIn(view, territory) + count * FORCE_VALUE);
}

const judge: Judge = (view, mover, onlooker, terms) => {
  const places = placesFor(view, terms);
  const stakes = new Map(places.map(territoryOf).map((territory) => [territory, stakeIn(view, onlooker, territory)]));
  return journeysOf(view, mover, places).map((list) =>
    list.map(({ territory, count, gain, edge }) => {
      // A battle costs even the side that wins it.
      const toll = countIn(view, mover, territory) === 0 && countIn(view, onlooker, territory) > 0 ? BATTLE_RISK : 0;
      return { territory, count, gains: { [mover]: gain, [onlooker]: stakes.get(territory)! * edge - toll } };
    }),
  );
};

/** The prizes, and the places that these terms name. */
export const placesFor = (view: View, terms: readonly DealTerm[]): Place[] =>
  distinct([...prizes(view), ...terms.flatMap((term) => (term.will === 'go' ? locationsIn(term.territory) : []))]);

const tacticOf =
  (weigh: (typeof DEALS)[keyof typeof DEALS]): Tactic =>
  (view, _, prompt) =>
    weigh(view, prompt, judge)?.answer ?? null;

export const deals: Tactics = {
  ...Object.fromEntries(Object.entries(DEALS).map(([kind, weigh]) => [kind, tacticOf(weigh)])),
  'withdraw-offer': withdrawOffer,
};
