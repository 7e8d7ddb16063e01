// Which of a person's devices want notices, and whether that person is looking.
import type { Device } from '../../../src/online/protocol.js';
import { type Asker, type Edit, memberOf, refuse, type RoomState, withMember } from './state.js';

/** A further one takes the place of the oldest. */
const MOST_DEVICES = 5;

export function addDevice(state: RoomState, asker: Asker, device: Device): Edit {
  const { id, devices } = memberOf(state, asker) ?? refuse('not-now');
  const others = devices.filter(({ endpoint }) => endpoint !== device.endpoint);
  return { state: withMember(state, id, { devices: [...others, device].slice(-MOST_DEVICES) }), isQuiet: true };
}

export function forgetDevice(state: RoomState, member: number, tag: string): Edit {
  const devices = state.members.find(({ id }) => id === member)?.devices.filter((each) => each.tag !== tag);
  return { state: withMember(state, member, { devices }), isQuiet: true };
}

export const look = (state: RoomState, member: number, lookedAway: number | null): Edit => ({
  state: withMember(state, member, { lookedAway }),
  isQuiet: true,
});
