// What a faction has that no shipment or move changes.
import { strengthOf } from '../../../engine/battle/outcome.js';
import { POLAR_SINK, sectorAfter } from '../../../engine/board/map.js';
import { FORCES_PER_FACTION } from '../../../engine/factions/sheets.js';
import { type CardId, type FactionId, type LeaderId, RESERVES } from '../../../engine/ids.js';
import { liveTraitors } from '../../../engine/leaders/leaders.js';
import { sum, without } from '../../../engine/lists.js';
import { loadedFaces } from '../../../engine/packs/faces.js';
import { allyOf, stormOrder, withAlly } from '../../../engine/seating.js';
import { fareOf } from '../../../engine/shipment/quote.js';
import { secretsOf, type Table } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { meanOf } from '../curves.js';
import { choosesItsTurn } from '../traits.js';
import { arsenalOf } from './arsenal.js';
import { type Features, valuesFor } from './merit.js';

/** How much a traitor is usually worth: the strength of a rival's living leader. */
const USUAL_TRAITOR = 3.5;
/** How far the storm goes, for the order of a turn that has not begun. */
const STORMS = [2, 3, 4, 5];

export function leaderFeatures(leaders: LeaderId[]): Features {
  const [first = 0, second = 0, third = 0, ...rest] = leaders.map(strengthOf).sort((a, b) => b - a);
  return {
    firstLeader: first,
    nextLeaders: second + third,
    lastLeaders: sum(rest),
    anyLeader: Math.min(1, leaders.length),
  };
}

/** How much better than usual its traitors are, where the view shows them. */
function traitorsOf(view: View, faction: FactionId): number {
  const traitors = view.secrets[faction] ? liveTraitors(view, faction) : [];
  const worthOf = (id: LeaderId): number => {
    const leader = view.leaders[id];
    return leader && !leader.dead && !withAlly(view, faction).includes(leader.holder!) ? strengthOf(id) : 0;
  };
  return sum(traitors.map((id) => worthOf(id) - USUAL_TRAITOR));
}

/** For each faction, how late it will ship in the next turn that has not begun, from 0 to 1. */
export function latenessIn(view: View, isEarly: boolean): (faction: FactionId) => number {
  const storms = isEarly ? [view.storm] : STORMS.map((distance) => sectorAfter(view.storm, distance));
  const orders = storms.map((storm) => stormOrder({ options: view.options, players: view.players, storm } as Table));
  return (faction) =>
    choosesItsTurn(view, faction) ? 1 : meanOf(orders.map((order) => order.indexOf(faction) / (order.length - 1)));
}

/** The packs' tokens and cards, by name. Each is counted in spice, and `assets` has them all. */
export function assetsOf(view: View, faction: FactionId): Features {
  const assets = Object.assign({}, ...loadedFaces('bot').map((advice) => advice.assets?.(view, faction))) as Features;
  return { ...assets, assets: sum(Object.values(assets)) };
}

/** An heir wins if the game runs out, in `turnsLeft` turns. */
export function fortunesOf(view: View, faction: FactionId, isHeir: boolean, turnsLeft: number): Features {
  const inheritance = isHeir ? 1 / Math.max(1, turnsLeft) : 0;
  return {
    faction: 1,
    asAlly: Number(allyOf(view, faction) !== null),
    traitors: traitorsOf(view, faction),
    heir: inheritance,
    heirSoon: inheritance * inheritance,
    // The game is no likelier to run out for there being two to share it.
    coheir: Number(isHeir && allyOf(view, faction) !== null),
  };
}

export const handPoints = (view: View, faction: FactionId, hand: readonly CardId[]): number =>
  valuesFor(view, faction).pointsFor(arsenalOf(view, faction, hand).features);

/** In points: what a seat gives up with a card of its hand. */
export function worthOfCard(view: View, seat: FactionId, card: CardId): number {
  const { hand } = secretsOf(view, seat);
  return handPoints(view, seat, hand) - handPoints(view, seat, without(hand, [card]));
}

export const leaderPoints = (view: View, faction: FactionId, leaders: LeaderId[]): number =>
  valuesFor(view, faction).pointsFor(leaderFeatures(leaders));

/** The price of shipping one force to a stronghold, which is half of that to the Polar Sink. */
export function fareFor(view: View, faction: FactionId): number {
  const fare = fareOf(view, faction, { forces: { [RESERVES]: { normal: FORCES_PER_FACTION } }, to: POLAR_SINK });
  return fare.ok ? fare.price / FORCES_PER_FACTION / 2 : 1;
}
