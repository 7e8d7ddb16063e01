// The grounds and stacks of a board, as the rules describe them.
import { frontsOf } from '../../../engine/battle/fronts.js';
import { blowOn, wholeSpiceDeck, WORM } from '../../../engine/blow/blow.js';
import { siteOf } from '../../../engine/board/annexes.js';
import { placesOf, sizeOf } from '../../../engine/board/groups.js';
import { CITIES, isLocation, locationsIn, POLAR_SINK, STRONGHOLDS } from '../../../engine/board/map.js';
import { distancesFrom } from '../../../engine/board/paths.js';
import { campsAmong, groupIn, isEnclosed, occupantsOf, occupies } from '../../../engine/board/presence.js';
import { isHome } from '../../../engine/board/worlds.js';
import { FORCES_PER_FACTION } from '../../../engine/factions/sheets.js';
import { type Place, RESERVES, TANKS, type TerritoryId } from '../../../engine/ids.js';
import { sum, without } from '../../../engine/lists.js';
import { modified } from '../../../engine/powers/power.js';
import { allyOf, withAlly } from '../../../engine/seating.js';
import { incomeFrom } from '../../../engine/spice/collection.js';
import { secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { stormRisk } from '../../medium/ground.js';
import { valueFrom } from '../../values.js';
import { type Board, type Camp, Fate, type Ground, shift, type Stack } from './board.js';

const FAR = 9;
/** Before the shipments, forces can still get away from the storm and the worm. */
const STILL_TO_MOVE = 0.4;

const DISTANCES = new Map(STRONGHOLDS.map((id) => [id, distancesFrom(locationsIn(id)[0]!, FAR, () => true)]));

export function groundOf(view: View, territory: TerritoryId, goals: TerritoryId[]): Ground {
  const { factions } = view.options;
  const [first, ...others] = territory === RESERVES ? [] : campsAmong(view, occupantsOf(view, territory));
  const rivals = others.filter((other) => other !== allyOf(view, first!));
  const isApart = rivals.length > 0 && !frontsOf(view, first!).some((front) => front.territory === territory);
  return {
    territory,
    isGoal: goals.includes(territory),
    isCity: CITIES.includes(territory),
    isEnclosed: isEnclosed(territory),
    isPeaceful:
      territory === RESERVES || territory === POLAR_SINK || isApart || modified(view, 'isTruce', false, { territory }),
    income: incomeFrom(view, territory),
    forces: factions.map(() => 0),
    elites: factions.map(() => 0),
    fates: factions.map(() => new Fate()),
    present: 0,
    advising: sum(factions.map((each, at) => (groupIn(view, each, territory).advisor ? 1 << at : 0))),
    sides: 0,
    matchups: [],
  };
}

/** The chance that a worm comes to a territory in the next Spice Blow. */
function wormRisk(view: View, territory: TerritoryId): number {
  const pile = view.lastBlows.indexOf(territory);
  if (pile < 0) return 0;
  const { spiceCard } = secretsOf(view, view.seat!).seen;
  if (spiceCard && pile === 0) return Number(blowOn(spiceCard) === WORM);
  const whole = wholeSpiceDeck(view.options);
  const deck = whole.length > view.spiceDiscards.length + 1 ? without(whole, view.spiceDiscards) : whole;
  return deck.filter((card) => blowOn(card) === WORM).length / deck.length;
}

export function stackOf({ view, isEarly }: Board, camp: Camp, ground: Ground, place: Place): Stack {
  const { faction } = camp;
  const isAfield = isLocation(place) && !ground.isGoal;
  const risk = isLocation(place) ? stormRisk(view, view.seat!, place) : 0;
  const group = { normal: FORCES_PER_FACTION };
  const lost = risk && modified(view, 'stormLosses', group.normal, { seat: faction, group, place }) / group.normal;
  const wanted = isAfield
    ? STRONGHOLDS.filter((id) => !withAlly(view, faction).some((each) => occupies(view, each, id)))
    : [];
  const danger = isEarly ? STILL_TO_MOVE : 1;
  return {
    camp,
    ground,
    place,
    isHome: isHome(view.options, faction, place),
    count: 0,
    elites: 0,
    spice: view.spice[place] ?? 0,
    exposure: risk * lost * danger,
    worm: isAfield ? wormRisk(view, ground.territory) * danger : 0,
    distance: Math.min(FAR, ...wanted.map((id) => DISTANCES.get(id)!.get(siteOf(view, place)) ?? FAR)),
    worth: valueFrom((advice) => advice.holding?.(view, faction, ground.territory)),
  };
}

/** A token stands for forces that are still in reserves. */
export function deploy(board: Board, camp: Camp): void {
  const { view } = board;
  const { forces } = view.players[camp.faction];
  camp.reserves = board.stackAt(camp, RESERVES);
  const places = without(placesOf(forces), [TANKS]);
  for (const place of places) {
    const { elite = 0, token = 0 } = forces[place]!;
    shift(board, board.stackAt(camp, place), sizeOf(forces[place]) - token, elite);
  }
  for (const place of places.filter((each) => isLocation(each) && forces[each]!.token)) {
    const army = valueFrom((advice) => advice.behindToken?.(view, camp.faction)) ?? 1;
    shift(board, board.stackAt(camp, place), army, 0);
    shift(board, camp.reserves, -Math.min(army, camp.reserves.count), 0);
  }
}
