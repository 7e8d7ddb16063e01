// Where leaders are. A leader taken unseen stays as it was on the table, and those who know keep the truth.
import type { FactionId, LeaderId, TerritoryId } from '../ids.js';
import { announce } from '../powers/power.js';
import type { Known, Leader, State, Table } from '../state.js';
import { discOf, LEADER_DISCS } from './discs.js';

/** A leader's state as far as this seat knows it. Its owner and its holder always know the truth. */
export function leaderAs(known: Known, seat: FactionId, id: LeaderId): Readonly<Leader> {
  const leader = known.secrets[seat]?.leaders[id] ?? known.leaders[id];
  if (!leader) throw new Error(`The leader "${id}" is not in this game.`);
  return leader;
}

export const leadersInGame = (table: Table): LeaderId[] =>
  LEADER_DISCS.filter(({ id }) => id in table.leaders).map(({ id }) => id);

/** The living leaders that a seat holds: its own, and its captives. */
export const livingLeaders = (known: Known, seat: FactionId): LeaderId[] =>
  leadersInGame(known).filter((id) => {
    const { holder, dead } = leaderAs(known, seat, id);
    return holder === seat && !dead && !discOf(id).companion;
  });

export const isFreeToFight = (table: Table, id: LeaderId, territory: TerritoryId): boolean =>
  (table.fought[id] ?? territory) === territory;

/** battle.leader-available */
export const availableLeaders = (known: Known, seat: FactionId, territory: TerritoryId): LeaderId[] =>
  livingLeaders(known, seat).filter((id) => isFreeToFight(known, id, territory));

export const deadLeaders = (known: Known, seat: FactionId): LeaderId[] =>
  leadersInGame(known).filter((id) => discOf(id).faction === seat && leaderAs(known, seat, id).dead);

/** Drops what only some knew of a leader, and gives it. */
export function forgetSecretOf(state: State, id: LeaderId): Leader | undefined {
  const { faction } = discOf(id);
  const truth = state.secrets[faction].leaders[id];
  if (!truth) return undefined;
  for (const seat of state.options.factions) Reflect.deleteProperty(state.secrets[seat].leaders, id);
  state.players[faction].unnamedLeaders[truth.dead ? 'dead' : 'captive']--;
  return truth;
}

/** Changes a leader's state so that only its owner and one other seat know. */
export function changeUnseen(state: State, id: LeaderId, witness: FactionId, truth: Leader): void {
  const { faction } = discOf(id);
  forgetSecretOf(state, id);
  for (const seat of [faction, witness]) state.secrets[seat].leaders[id] = { ...truth };
  state.players[faction].unnamedLeaders[truth.dead ? 'dead' : 'captive']++;
}

/** Shows everyone a leader's true state, and gives it to be changed. */
export function showLeader(state: State, id: LeaderId): Leader {
  return (state.leaders[id] = { ...(forgetSecretOf(state, id) ?? leaderAs(state, discOf(id).faction, id)) });
}

export function killLeader(state: State, id: LeaderId): void {
  state.leaders[id] = { holder: discOf(id).faction, dead: true, deaths: showLeader(state, id).deaths + 1 };
  announce(state, 'leaderKilled', { leader: id });
}
