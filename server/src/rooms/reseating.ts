// Keeping a game's seats as its room has them: after a handover, and as a class's pupils come and go.
import type { FactionId } from '../../../src/engine/ids.js';
import { without } from '../../../src/engine/lists.js';
import type { Timing } from '../limits.js';
import { settledHandover } from './handover.js';
import type { Edit, RoomState } from './state.js';
import type { Table } from './table.js';

interface EditedRoom {
  state: RoomState;
  commit(edit: Edit): Promise<void>;
}

/** The next step that is due, if there is one. It says whether it was done, and can be made again if not. */
export function nextSeating(room: EditedRoom, table: Table, timing: Timing): (() => Promise<boolean>) | null {
  const { state } = room;
  const committing = (told: () => Promise<boolean>, edit: Edit) => async (): Promise<boolean> => {
    if (!(await told())) return false;
    await room.commit(edit);
    return true;
  };
  const [seat] = state.newlyHeld;
  // A newcomer takes the seat from its bot too, but not with the last holder's orders.
  if (seat) {
    const isHeld = state.members.some((member) => member.seat === seat);
    const hand = async (): Promise<boolean> =>
      (await table.clear(seat)) && (!isHeld || !table.isBot(seat) || table.reseat(seat, false));
    return committing(hand, { state: { ...state, newlyHeld: without(state.newlyHeld, [seat]) }, isQuiet: true });
  }
  const isVacant = (each: FactionId): boolean =>
    !table.isBot(each) && state.members.every((member) => member.seat !== each);
  const vacant = table.people.find(isVacant);
  if (vacant) return () => table.reseat(vacant, true);
  const edit = settledHandover(state, timing, Date.now());
  return edit && committing(async () => !edit.toBot || table.reseat(edit.toBot, true), edit);
}
