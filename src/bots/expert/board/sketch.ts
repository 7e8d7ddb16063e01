// The board cut down to what a turn's plans turn on, so that thousands of them can be tried and taken back.
import { frontsOf } from '../../../engine/battle/fronts.js';
import { fightersIn, type Group } from '../../../engine/board/groups.js';
import {
  CITIES,
  locationAt,
  locationsIn,
  POLAR_SINK,
  TERRITORIES,
  territoryAt,
  territoryOf,
} from '../../../engine/board/map.js';
import { groupAt, isInStorm, locationsHeld, reservesOf } from '../../../engine/board/presence.js';
import { homesOf, worldsIn } from '../../../engine/board/worlds.js';
import { type FactionId, type Place, RESERVES, type TerritoryId } from '../../../engine/ids.js';
import { livingLeaders } from '../../../engine/leaders/leaders.js';
import { distinct, sum } from '../../../engine/lists.js';
import { freeRevivalsOf } from '../../../engine/revival/terms.js';
import { allyOf, othersThan, stormOrder, withAlly } from '../../../engine/seating.js';
import { rangeOf } from '../../../engine/shipment/reach.js';
import { isShipmentOpen } from '../../../engine/shipment/shipping.js';
import { harvestRate } from '../../../engine/spice/collection.js';
import { secretsOf } from '../../../engine/state.js';
import { extraStrongholdsOf, goalsOf, goalsOn, isGoal, strongholdsNeeded } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import { nearnessFor, stormRisk } from '../../medium/ground.js';
import { best } from '../../tactic.js';
import { edgeIn, valueFrom } from '../../values.js';
import type { Dice } from '../curves.js';
import type { Guesswork } from '../hands.js';
import { recall } from '../memory.js';
import { traitsOf } from '../traits.js';
import { leaderWorth, WORTH } from '../worth.js';
import { type Ending, endingOf } from './ending.js';
import { type Matchups, matchupsIn } from './matchups.js';

/** One faction. */
export interface Camp {
  faction: FactionId;
  at: number;
  ally: Camp | null;
  needed: number;
  spice: number;
  /** What it may spend of its ally's on a shipment. */
  pledge: number;
  range: number;
  harvestRate: number;
  /** The points for all that this turn's plans leave as it is. */
  assets: number;
  /** The part of a lost force's worth that comes back free. */
  recovery: number;
  /** Its place in this turn's order, and whether its shipment and move are still to come. */
  order: number;
  isWaiting: boolean;
}

/** One faction's fighters in one site. */
export interface Stack {
  camp: Camp;
  site: Site;
  count: number;
  elites: number;
  /** They hold nothing, but whoever joins them becomes one, and an ally cannot stay with them. */
  advisors: number;
  edge: number;
  /** A module's own points for so many forces here. */
  special?: (count: number) => number;
}

export interface Site {
  territory: TerritoryId;
  /** Where in the territory forces go. */
  place: Place;
  isStronghold: boolean;
  /** It counts for each who stands there, though an enemy does too. */
  isSharable: boolean;
  isCity: boolean;
  /** No battle is fought here, or none that the sketch follows. */
  isCalm: boolean;
  spice: number;
  /** The points for each force that is here when the turn ends. */
  footing: number;
  total: number;
  /** By camp. */
  stacks: Stack[];
}

export interface Sketch {
  view: View;
  camps: Camp[];
  me: Camp;
  reserves: Site;
  /** The strongholds come first. */
  sites: Site[];
  known: Matchups;
  supposed: Matchups;
  ending: Ending;
  judge: Judge;
  /** Whose win this turn would be the seat's own. */
  predicted: Camp | null;
}

/** The chance that a camp is among the winners: as the seat knows it, or as any other camp would suppose. */
export type Judge = (sketch: Sketch, camp: Camp) => number;

/** How a level sees the board. */
export type Sketcher = (view: View, seat: FactionId, dice: Dice) => Sketch;

export const prospectsOf = (sketch: Sketch, camp: Camp = sketch.me): number => sketch.judge(sketch, camp);

/** What one more point adds to a camp's prospects. Dividing by it turns a gain in prospects into points. */
export function pointFor(sketch: Sketch, camp: Camp = sketch.me): number {
  const before = prospectsOf(sketch, camp);
  camp.assets++;
  const after = prospectsOf(sketch, camp);
  camp.assets--;
  return after - before;
}

/** The chance that a worm comes where the last spice blew. */
const WORM_RISK = 0.25;

function campOf(view: View, seat: FactionId, faction: FactionId, at: number): Camp {
  const { forces, handSize, spiceInFront } = view.players[faction];
  const leaders = livingLeaders(view, faction).map(leaderWorth);
  const advisors = sum(Object.values(forces).map((group) => group.advisor ?? 0));
  // Whoever has let its place in the order pass goes last.
  const order = stormOrder(view);
  const isLate = order.indexOf(faction) < order.indexOf(view.shipping?.seat ?? faction);
  return {
    faction,
    at,
    ally: null,
    needed: strongholdsNeeded(view, faction) - extraStrongholdsOf(view, withAlly(view, faction)),
    spice: recall(view, seat).of[faction].spice,
    pledge: faction === seat ? secretsOf(view, seat).allyPledge : 0,
    range: rangeOf(view, faction, { normal: 1 }),
    harvestRate: harvestRate(view, faction),
    assets:
      traitsOf(faction).strength +
      Math.min(5, handSize) * WORTH.card +
      sum(leaders) * 0.6 +
      advisors * WORTH.force +
      spiceInFront * 0.8,
    recovery: Math.min(0.4, freeRevivalsOf(view, faction) * 0.12),
    order: view.done.includes(faction) ? -1 : order.indexOf(faction) + (isLate ? order.length : 0),
    isWaiting: faction !== view.shipping?.seat && isShipmentOpen(view, faction),
  };
}

/** One place in each territory that matters, and any other in which the seat has forces. */
function placesIn(view: View, seat: FactionId, nearness: (place: Place) => number): Place[] {
  const own = locationsHeld(view, seat);
  const inTheOpen = own.filter((location) => territoryAt(territoryOf(location)).terrain === 'sand');
  const near = [
    ...Object.keys(view.spice).sort(),
    ...view.options.factions.flatMap((each) => locationsHeld(view, each)),
    ...inTheOpen.flatMap((location) => locationAt(location).adjacent),
  ];
  const shelters = TERRITORIES.filter((id) => territoryAt(id).terrain !== 'sand');
  const appeal = (location: Place): number =>
    (view.spice[location] ? 2 : 0) +
    (own.includes(location) ? 0.5 : 0) +
    nearness(location) -
    stormRisk(view, seat, location) -
    (isInStorm(view, location) ? 9 : 0);
  const places = distinct([...goalsOn(view), ...shelters, ...near.map(territoryOf)]).map((territory) =>
    best(locationsIn(territory), appeal)!,
  );
  const worlds = worldsIn(view.options).flatMap(({ id, native }) => (native === seat ? [] : [id]));
  return distinct([...places, ...own, ...worlds]);
}

function footingAt(view: View, seat: FactionId, place: Place, nearness: number): number {
  const territory = territoryOf(place);
  const worm = view.lastBlows.includes(territory) ? WORM_RISK : 0;
  const standing = isGoal(view, territory) ? WORTH.force : WORTH.force - 0.3 + nearness * 2;
  return standing * (1 - stormRisk(view, seat, place)) * (1 - worm);
}

export function isBesideAlly({ site, camp: { ally } }: Stack): boolean {
  const other = ally && site.stacks[ally.at]!;
  return other !== null && !site.isCalm && other.count + other.advisors > 0;
}

export function place(stack: Stack, count: number, elites: number): void {
  stack.count += count;
  stack.elites += elites;
  stack.site.total += count;
}

export function sketchOf(view: View, seat: FactionId, dice: Dice, guess: Guesswork, judge: Judge): Sketch {
  const camps = view.options.factions.map((faction, at) => campOf(view, seat, faction, at));
  const campFor = (faction?: FactionId | null): Camp | null => camps.find((each) => each.faction === faction) ?? null;
  for (const camp of camps) camp.ally = campFor(allyOf(view, camp.faction));
  const me = campFor(seat)!;
  const nearness = nearnessFor(view, seat);

  // The rules are asked about a made-up board, on which two rivals share a stronghold under the storm.
  const [rival, forces] = [othersThan(view, seat)[0]!, { 'arrakeen:10': { normal: 1 } }];
  const rivals = [seat, rival].map((each) => [each, { ...view.players[each], ally: null, forces }]);
  const shared = { ...view, storm: 10, players: { ...view.players, ...Object.fromEntries(rivals) } };
  const [isSharable, isStormCalm] = [goalsOf(shared, seat).length > 0, frontsOf(shared, seat).length === 0];

  function siteAt(place: Place): Site {
    const territory = territoryOf(place);
    const appraised = place === RESERVES ? homesOf(view.options, seat)[0]! : place;
    const special = valueFrom((values) => values.place?.(view, seat, appraised));
    const isOrdinary = place !== RESERVES && !special;
    const site: Site = {
      territory,
      place,
      isStronghold: isGoal(view, territory),
      isSharable,
      isCity: CITIES.includes(territory),
      isCalm: !isOrdinary || territory === POLAR_SINK || (isInStorm(view, place) && isStormCalm),
      spice: view.spice[place] ?? 0,
      footing: isOrdinary ? footingAt(view, seat, place, nearness(place)) : WORTH.force * 0.7,
      total: 0,
      stacks: [],
    };
    site.stacks = camps.map((camp) => {
      const edge = site.isStronghold ? edgeIn(view, camp.faction, territory) : 0;
      return { camp, site, count: 0, elites: 0, advisors: 0, edge, special: camp === me ? special : undefined };
    });
    return site;
  }
  const [reserves, sites] = [siteAt(RESERVES), placesIn(view, seat, nearness).map(siteAt)];

  const add = (stack: Stack, group: Group): void => place(stack, fightersIn(group), group.elite ?? 0);
  for (const camp of camps) {
    add(reserves.stacks[camp.at]!, reservesOf(view, camp.faction));
    const abroad = camp === me ? sites.filter((site) => site.stacks[me.at]!.special).map((site) => site.place) : [];
    for (const held of distinct([...locationsHeld(view, camp.faction), ...abroad])) {
      const group = groupAt(view, camp.faction, held);
      const inTerritory = sites.filter((site) => site.territory === territoryOf(held));
      const site = (camp === me && inTerritory.find((each) => each.place === held)) || inTerritory[0]!;
      add(site.stacks[camp.at]!, group);
      for (const { stacks } of inTerritory) stacks[camp.at]!.advisors += group.advisor ?? 0;
    }
  }
  const { prediction } = secretsOf(view, seat);
  const predicted = prediction?.turn === view.turn ? campFor(prediction.faction) : null;
  return {
    view,
    camps,
    me,
    reserves,
    sites,
    ...matchupsIn(view, seat, dice, guess),
    ending: endingOf(view),
    judge,
    predicted,
  };
}
