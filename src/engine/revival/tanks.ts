// What every way of reviving has in common.
import { refuseMissing } from '../board/arrival.js';
import { countOf, type Forces, type Group, placesOf, plus, sizeOf, totalOf } from '../board/groups.js';
import { bringBack, tanksOf } from '../board/presence.js';
import { type FactionId, type LeaderId, type RuleId, TANKS } from '../ids.js';
import { discOf, isShared, leadersOf } from '../leaders/discs.js';
import { changeLeader, deadLeaders, leaderAs, leadersInGame, ownerOf, showLeader } from '../leaders/leaders.js';
import { omit } from '../lists.js';
import { isMarked, mark } from '../marks.js';
import { SHEETS } from '../packs/box.js';
import { announce, modified } from '../powers/power.js';
import { isAdvanced, type Known, type State, type Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';

const ELITE_REVIVED = 'elite-revived';

const words = defineWords('tanks', {
  'not-in-tanks': ['revival.limit', 'Only forces in the Tanks can be revived.'],
  'over-limit': ['revival.limit', 'Of your forces, at most {limit} can be revived this way, not {count}.'],
  elite: ['revival.elite', 'Only one elite force can be revived in a turn.'],
  'not-dead': ['revival.leader', '{leader} is not one of your dead leaders.'],
});

/** The Tanks, with no more elites than may still come back this turn. */
export function revivable(table: Table, seat: FactionId): Forces {
  const { normal, elite = 0 } = tanksOf(table, seat);
  const group = plus({
    normal,
    elite:
      isAdvanced(table) && !SHEETS[seat].elites?.areCommon
        ? Math.min(elite, isMarked(table, ELITE_REVIVED, seat) ? 0 : 1)
        : elite,
  });
  return sizeOf(group) > 0 ? { [TANKS]: group } : {};
}

export function refuseRevival(
  table: Table,
  seat: FactionId,
  forces: Forces,
  limit: number,
  rule: RuleId,
): Refused | null {
  const count = countOf(forces);
  if (placesOf(forces).some((place) => place !== TANKS)) return words.refuse('not-in-tanks');
  if (count > limit) return { ok: false, why: { ...words.say('over-limit', { count, limit }), rule } };
  const elites = totalOf(forces).elite ?? 0;
  return (
    refuseMissing(table, seat, forces) ??
    (elites > (revivable(table, seat)[TANKS]?.elite ?? 0) ? words.refuse('elite') : null)
  );
}

export const refuseLiving = (known: Known, seat: FactionId, leader: LeaderId): Refused | null =>
  deadLeaders(known, seat).includes(leader) ? null : words.refuse('not-dead', { leader });

/** On public facts, where an executed leader is an unnamed disc. */
export const hasDeadLeader = (table: Table, seat: FactionId): boolean =>
  table.players[seat].unnamedLeaders.dead > 0 ||
  leadersInGame(table).some((id) => table.leaders[id]!.dead && ownerOf(table, id) === seat);

/** The fewest deaths among a faction's five leaders, captives aside. Only leaders with no more can be revived. */
export function fewestDeaths(known: Known, seat: FactionId): number {
  const own = leadersOf(seat).map((id) => leaderAs(known, seat, id));
  return Math.min(...own.filter(({ holder }) => holder === seat).map(({ deaths }) => deaths));
}

/** revival.leader-first, revival.leader-cycle */
export const eligibleLeaders = (known: Known, seat: FactionId): LeaderId[] =>
  modified(
    known,
    'eligibleLeaders',
    deadLeaders(known, seat).filter(
      (id) => discOf(id).apart || isShared(id) || leaderAs(known, seat, id).deaths <= fewestDeaths(known, seat),
    ),
    { seat },
  );

export function reviveForces(state: State, seat: FactionId, group: Group): void {
  if (group.elite) mark(state, ELITE_REVIVED, seat, 'turn');
  bringBack(state, seat, group);
  announce(state, 'forcesRevived', { seat, group });
}

export function reviveLeader(state: State, id: LeaderId, seat: FactionId): void {
  changeLeader(state, id, { ...showLeader(state, id), dead: false });
  // card.ghola-battle: death ended its tie to a territory.
  state.fought = omit(state.fought, id);
  announce(state, 'leaderRevived', { seat, leader: id });
}
