// Where leaders are. A leader taken unseen stays as it was on the table, and those who know keep the truth.
import type { FactionId, LeaderId, TerritoryId } from '../ids.js';
import { omit } from '../lists.js';
import { fromOptions } from '../packs/box.js';
import { announce, modified } from '../powers/power.js';
import { type Known, type Leader, secretsOf, type State, type Table } from '../state.js';
import { discOf, discsIn, isShared } from './discs.js';

/** A leader's state as far as this seat knows it. Its owner and its holder always know the truth. */
export function leaderAs(known: Known, seat: FactionId, id: LeaderId): Leader {
  const leader = known.secrets[seat]?.leaders[id] ?? known.leaders[id];
  if (!leader) throw new Error(`The leader "${id}" is not in this game.`);
  return leader;
}

/** The faction to which a leader goes home, and in whose Tanks it lies. */
export const ownerOf = (table: Table, id: LeaderId): FactionId => table.owners[id] ?? discOf(id).faction;

const leadersOfGame = fromOptions((options): readonly LeaderId[] => discsIn(options).map(({ id }) => id));

export const leadersInGame = (table: Table): readonly LeaderId[] => leadersOfGame(table.options);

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
  leadersInGame(known).filter((id) => ownerOf(known, id) === seat && leaderAs(known, seat, id).dead);

/** Changes what everyone believes of a leader. */
export function changeLeader(table: Table, id: LeaderId, change: Partial<Leader>): void {
  table.leaders = { ...table.leaders, [id]: { ...table.leaders[id]!, ...change } };
}

function countUnnamed(table: Table, id: LeaderId, { dead }: Leader, more: number): void {
  const [player, fate] = [table.players[ownerOf(table, id)], dead ? 'dead' : 'captive'] as const;
  player.unnamedLeaders = { ...player.unnamedLeaders, [fate]: player.unnamedLeaders[fate] + more };
}

/** Drops what only some knew of a leader, and gives it. */
function forgetSecretOf(state: State, id: LeaderId): Leader | undefined {
  const truth = state.secrets[ownerOf(state, id)]?.leaders[id];
  if (!truth) return undefined;
  for (const secrets of Object.values(state.secrets)) secrets.leaders = omit(secrets.leaders, id);
  countUnnamed(state, id, truth, -1);
  return truth;
}

export function tellOfLeader(state: State, seat: FactionId, id: LeaderId, truth: Leader): void {
  state.secrets[seat].leaders = { ...state.secrets[seat].leaders, [id]: truth };
}

/** Changes a leader's state so that only its owner and one other seat know. */
export function changeUnseen(state: State, id: LeaderId, witness: FactionId, truth: Leader): void {
  forgetSecretOf(state, id);
  for (const seat of [ownerOf(state, id), witness]) tellOfLeader(state, seat, id, truth);
  countUnnamed(state, id, truth, 1);
}

/** Shows everyone a leader's true state, and gives it. */
export function showLeader(state: State, id: LeaderId): Leader {
  changeLeader(state, id, forgetSecretOf(state, id) ?? {});
  return state.leaders[id]!;
}

/** Shows a leader to everyone, and makes it a faction's own. */
export function giveLeader(state: State, id: LeaderId, owner: FactionId): void {
  changeLeader(state, id, { ...showLeader(state, id), holder: owner });
  state.owners = owner === discOf(id).faction ? omit(state.owners, id) : { ...state.owners, [id]: owner };
}

/** A shared leader has no home, and is set aside. */
export function sendHome(state: State, id: LeaderId): void {
  forgetSecretOf(state, id);
  if (isShared(id)) state.owners = omit(state.owners, id);
  changeLeader(state, id, { holder: isShared(id) ? null : ownerOf(state, id) });
}

export function killLeader(state: State, id: LeaderId): void {
  changeLeader(state, id, { dead: true, deaths: showLeader(state, id).deaths + 1 });
  sendHome(state, id);
  announce(state, 'leaderKilled', { leader: id });
}

export const liveTraitors = (known: Known, seat: FactionId): readonly LeaderId[] =>
  modified(known, 'liveTraitors', secretsOf(known, seat).traitors, { seat });
