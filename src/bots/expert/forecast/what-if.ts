// Made-up tables, on which the rules are asked what they would say.
import { isSide } from '../../../engine/battle/battle.js';
import { newBattle } from '../../../engine/battle/fronts.js';
import { CITIES, locationsIn } from '../../../engine/board/map.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { allyOf, inTurnOrder } from '../../../engine/seating.js';
import type { Player } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';

const withPlayer = (view: View, faction: FactionId, change: Partial<Player>): View => ({
  ...view,
  players: { ...view.players, [faction]: { ...view.players[faction], ...change } },
});

/** With no forces at all, and with one in a city. */
export const withoutAndWithCity = (view: View, faction: FactionId): View[] =>
  [{}, { [locationsIn(CITIES[0]!)[0]!]: { normal: 1 } }].map((forces) => withPlayer(view, faction, { forces }));

/** With a battle between two factions, unless that very one is being fought. */
export function withBattle(view: View, territory: TerritoryId, sides: [FactionId, FactionId]): View {
  const { battle } = view;
  if (battle?.territory === territory && !battle.plans && sides.every((side) => isSide(battle, side))) return view;
  const [aggressor, opponent] = inTurnOrder(view).filter((each) => sides.includes(each)) as typeof sides;
  return { ...view, battle: newBattle(aggressor, { territory, opponent }) };
}

/** With one force of each of these factions in each of these territories, and no others. */
export function withOccupants(view: View, occupants: [TerritoryId, FactionId[]][]): View {
  const players = view.options.factions.map((faction) => {
    const held = occupants.filter(([, factions]) => factions.includes(faction));
    const forces = Object.fromEntries(held.map(([territory]) => [locationsIn(territory)[0], { normal: 1 }]));
    return [faction, { ...view.players[faction], forces }];
  });
  return { ...view, players: Object.fromEntries(players) };
}

/** With two players who have left their allies for each other, or one who has left to be alone. */
export function withAlliance(view: View, seat: FactionId, other: FactionId | null): View {
  const players = view.options.factions.map((each) => {
    const before = allyOf(view, each);
    const ally = each === seat ? other : each === other ? seat : before === seat || before === other ? null : before;
    return [each, { ...view.players[each], ally }];
  });
  return { ...view, players: Object.fromEntries(players) };
}
