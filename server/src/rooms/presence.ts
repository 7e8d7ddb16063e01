// Who is there, and who has been away for long enough that their seat may be asked for.
import type { FactionId } from '../../../src/engine/ids.js';
import type { Timing } from '../limits.js';
import type { Presence } from './handover.js';
import type { Edit, Person, RoomState } from './state.js';
import type { Table } from './table.js';

/** This node, and who is connected to it. */
export interface Here {
  node: string;
  has(member: Person): boolean;
}

/** For its own connections a node trusts itself, since a full disk is no reason to show a person as away. */
export const isConnected = (member: Person, here: Here): boolean =>
  here.has(member) || member.nodes.some((node) => node !== here.node);

/** Brings the stored presence up to date with this node's connections and with the nodes that are gone, if it is not. */
export function settledPresence(
  state: RoomState,
  here: Here,
  isAlive: (node: string) => boolean,
  lastMove: number | null,
): Edit | null {
  const members = state.members.map((member) => {
    const nodes = [
      ...member.nodes.filter((node) => node !== here.node && isAlive(node)),
      ...(here.has(member) ? [here.node] : []),
    ].sort();
    if (String(nodes) === String(member.nodes)) return member;
    const isGone = nodes.length === 0;
    return {
      ...member,
      nodes,
      leftAt: isGone ? Date.now() : null,
      lookedAway: member.lookedAway ?? (isGone ? lastMove : null),
    };
  });
  return members.some((member, at) => member !== state.members[at])
    ? { state: { ...state, members }, isQuiet: true }
    : null;
}

export function presenceIn(state: RoomState, table: Table | null, here: Here, { absence }: Timing): Presence {
  const now = Date.now();
  const isLongAgo = (time: number): boolean => now - time >= absence * 1000;
  const isGone = (member: Person): boolean => !isConnected(member, here) && isLongAgo(member.leftAt ?? now);
  const isBot = (seat: FactionId): boolean => Boolean(table?.isBot(seat));
  const isHoldingUp = ({ seat }: Person): boolean =>
    table!.mayBeAwaited(seat) && isLongAgo(Math.max(table!.agenda.changedAt, state.settledAt));
  return {
    now,
    isBot,
    isAbsent: (member) => table !== null && !table.isOver && !state.class && (isGone(member) || isHoldingUp(member)),
    mayVote: (member) => !isGone(member) && !isBot(member.seat),
  };
}
