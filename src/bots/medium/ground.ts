// What it is worth to stand somewhere with so many forces.
import { worthOf } from '../../engine/battle/strength.js';
import { siteOf } from '../../engine/board/annexes.js';
import { isAllyIn } from '../../engine/board/arrival.js';
import { fightersIn } from '../../engine/board/groups.js';
import {
  CITIES,
  locationAt,
  locationsIn,
  POLAR_SINK,
  SECTORS,
  STRONGHOLDS,
  territoryOf,
} from '../../engine/board/map.js';
import { distancesFrom } from '../../engine/board/paths.js';
import { groupIn, occupantsOf, occupies, occupiesCity } from '../../engine/board/presence.js';
import { kindOf } from '../../engine/cards/faces.js';
import type { FactionId, LocationId, TerritoryId } from '../../engine/ids.js';
import { discOf } from '../../engine/leaders/discs.js';
import { livingLeaders } from '../../engine/leaders/leaders.js';
import { withAlly } from '../../engine/seating.js';
import { harvestRate } from '../../engine/spice/collection.js';
import { spendable } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import { isExposed } from '../../engine/storm/storm.js';
import { extraStrongholdsOf, goalsOf, goalsOn, isGoal, strongholdsNeeded } from '../../engine/victory.js';
import type { View } from '../../engine/view.js';
import { perView } from '../per-view.js';
import { FORCE_VALUE } from '../tactic.js';
import { edgeIn, valueFrom } from '../values.js';

const STRONGHOLD_VALUE = 16;
const WIN_VALUE = 40;
/** When nothing else stands between a rival and the game, there is no later to save anything for. */
const LAST_CHANCE = 300;
/** What any battle puts at stake besides forces: a leader, cards and spice. */
export const BATTLE_RISK = 2.5;
/** Spice on the ground counts for more than its amount, since most factions have no other income. */
const SPICE_APPEAL = 1.3;
/** Reserves can land anywhere next turn, and advisors can wait for a better day. */
export const RESERVE_VALUE = 0.15;
/** The spice that a rival is taken to have for a battle. */
const RIVAL_SPICE = 4;
const UNSEEN_CARD = 0.6;

const DISTANCES = new Map(STRONGHOLDS.map((id) => [id, distancesFrom(locationsIn(id)[0]!, Infinity, () => true)]));

/** The chance that the storm reaches a location in its next move. */
export function stormRisk(view: View, seat: FactionId, location: LocationId): number {
  if (!isExposed(view, location) || view.turn === view.options.lastTurn) return 0;
  const ahead = (locationAt(location).sector! - view.storm + SECTORS) % SECTORS;
  const known = secretsOf(view, seat).seen.stormCard;
  if (ahead === 0) return 0;
  return known ? Number(ahead <= known) : Math.max(0, Math.min(1, (7 - ahead) / 5));
}

export const rivalsIn = perView((view: View, seat: FactionId, territory: TerritoryId): readonly FactionId[] =>
  territory === POLAR_SINK ? [] : occupantsOf(view, territory).filter((other) => !withAlly(view, seat).includes(other)),
);

/** Strongholds that a side holds or is fighting for. */
const withinGrasp = (view: View, seat: FactionId, besides: TerritoryId): number =>
  goalsOn(view).filter((id) => id !== besides && withAlly(view, seat).some((each) => occupies(view, each, id))).length +
  extraStrongholdsOf(view, withAlly(view, seat));

/** Whether this stronghold would give a side the game, if its other battles go well. */
export const completes = (view: View, side: FactionId, territory: TerritoryId): boolean =>
  isGoal(view, territory) && withinGrasp(view, side, territory) + 1 >= strongholdsNeeded(view, side);

/** `medium` is what a newcomer meets, and lets a game that is played from the deal reach turn 3. */
export const isTooSoon = ({ turn, learned }: View): boolean => turn < 3 && learned.isWhole;

/** What it is worth that no rival should hold a stronghold. */
export function denialValue(view: View, seat: FactionId, territory: TerritoryId): number {
  const rival = rivalsIn(view, seat, territory).find((each) => completes(view, each, territory));
  if (!rival) return 0;
  const safe = withAlly(view, rival).flatMap((each) => goalsOf(view, each));
  const others = safe.filter((id) => id !== territory).length + extraStrongholdsOf(view, withAlly(view, rival));
  return others + 1 >= strongholdsNeeded(view, rival) ? LAST_CHANCE : WIN_VALUE;
}

/** What holding a stronghold is worth, a win taken or denied included. */
export const strongholdValue = perView((view: View, seat: FactionId, territory: TerritoryId): number => {
  if (!isGoal(view, territory)) return 0;
  const givesCity =
    CITIES.includes(territory) && !CITIES.some((city) => city !== territory && occupies(view, seat, city));
  const win = completes(view, seat, territory) ? WIN_VALUE / 2 : 0;
  return STRONGHOLD_VALUE + (givesCity ? 3 : 0) + win + denialValue(view, seat, territory);
});

/** A seat knows its own cards, and takes those that it cannot see to be of the average sort. */
function armamentOf(view: View, seat: FactionId): number {
  const kinds = seat === view.seat ? secretsOf(view, seat).hand.map(kindOf) : [];
  return (
    Math.min(4, view.players[seat].handSize - kinds.length) * UNSEEN_CARD +
    (kinds.some((kind) => kind.endsWith('weapon') || kind === 'lasgun') ? 2 : 0) +
    (kinds.some((kind) => kind.endsWith('defense')) ? 1.5 : 0)
  );
}

const bestLeaderOf = perView((view, seat): number =>
  Math.max(0, ...livingLeaders(view, seat).map((id) => discOf(id).strength)),
);

/** A rough total in battle: the dial that it can pay for, its best leader, and something for its cards. */
function mightOf(view: View, seat: FactionId, opponent: FactionId, territory: TerritoryId): (count: number) => number {
  const { elite, needsSupport, weakNormals } = worthOf(view, seat, opponent);
  const elites = groupIn(view, seat, territory).elite ?? 0;
  const spice = seat === view.seat ? spendable(view, seat) / 2 : RIVAL_SPICE;
  const [leader, arms] = [bestLeaderOf(view, seat), armamentOf(view, seat)];
  return (count) => {
    const weak = weakNormals ? Math.max(0, count - elites) : 0;
    const full = count - weak + Math.min(count, elites) * (elite - 1);
    return weak / 2 + (needsSupport ? (full + Math.min(full, spice)) / 2 : full) + leader + arms;
  };
}

/** For each rival in a territory, a function from a number of forces to their lead over it in battle. */
const leadsIn = perView((view: View, seat: FactionId, territory: TerritoryId) =>
  rivalsIn(view, seat, territory).map((rival) => {
    const edge = edgeIn(view, seat, territory) - edgeIn(view, rival, territory);
    const ours = mightOf(view, seat, rival, territory);
    const theirs = mightOf(view, rival, seat, territory)(fightersIn(groupIn(view, rival, territory)));
    return (count: number): number => edge + ours(count) - theirs;
  }),
);

export function chanceToWin(view: View, seat: FactionId, territory: TerritoryId, count: number): number {
  let chance = 1;
  // Bounded on both sides: a weapon or a traitor can turn any battle.
  for (const lead of leadsIn(view, seat, territory)) chance *= Math.max(0.05, Math.min(0.9, 0.57 + lead(count) / 13));
  return chance;
}

/** Forces in the open are worth a little more, the nearer they stand to a stronghold still to be taken. */
const nearnessFor = perView((view: View, seat: FactionId): ((location: LocationId) => number) => {
  const held = withAlly(view, seat).flatMap((each) => goalsOf(view, each));
  const wanted = STRONGHOLDS.filter((id) => !held.includes(id)).map((id) => DISTANCES.get(id)!);
  const range = occupiesCity(view, seat) ? 3 : 1;
  return (location) => {
    const steps = wanted.reduce((least, distances) => Math.min(least, distances.get(siteOf(view, location)) ?? 9), 9);
    return (steps <= range ? 0.3 : 0.2) - steps * 0.04;
  };
});

/** A function from a number of forces in a location to their value there, by the end of this turn. */
export const appraise = perView((view: View, seat: FactionId, location: LocationId): ((count: number) => number) => {
  const special = valueFrom((values) => values.place?.(view, seat, location));
  if (special) return special;
  const territory = territoryOf(location);
  if (isAllyIn(view, seat, territory)) return (count) => -2 * FORCE_VALUE * count;

  const prize = strongholdValue(view, seat, territory);
  const enemies = Math.max(
    0,
    ...rivalsIn(view, seat, territory).map((rival) => fightersIn(groupIn(view, rival, territory))),
  );
  const [spice, rate] = [view.spice[location] ?? 0, harvestRate(view, seat)];
  const each = (prize > 0 ? 0.25 : nearnessFor(view, seat)(location)) - stormRisk(view, seat, location) * FORCE_VALUE;

  return (count) => {
    if (count === 0) return 0;
    const winning = enemies > 0 ? chanceToWin(view, seat, territory, count) : 1;
    const left = count - Math.min(count - 1, enemies * 0.6);
    const garrison = 0.55 + 0.45 * Math.min(1, left / 6);
    const ifWon =
      prize * garrison + SPICE_APPEAL * Math.min(spice, left * rate) + each * left - (count - left) * FORCE_VALUE;
    return winning * ifWon - (1 - winning) * count * FORCE_VALUE - (enemies > 0 ? BATTLE_RISK : 0);
  };
});
