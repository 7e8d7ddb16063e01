// What this browser keeps of its rooms and its person. Where storage is blocked, it holds until the page is left.
import type { FactionId } from '../../engine/ids.js';

export interface RememberedRoom {
  link: string;
  /** The invitation by which this device took its seat. Opening that again leads to the seat. */
  from: string | null;
  seat: FactionId | null;
  factions: FactionId[];
}

const [ROOMS, NAME, SOUND] = ['dune-table-rooms', 'dune-table-name', 'dune-table-sound'];
const inMemory = new Map<string, string>();

function read(key: string): string | null {
  try {
    return inMemory.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    inMemory.delete(key);
  } catch {
    inMemory.set(key, value);
  }
}

/** The latest first. */
export function rememberedRooms(): RememberedRoom[] {
  try {
    return JSON.parse(read(ROOMS) ?? '[]').filter((room: RememberedRoom) => room.link && Array.isArray(room.factions));
  } catch {
    return [];
  }
}

export function forgetRoom(link: string): void {
  write(ROOMS, JSON.stringify(rememberedRooms().filter((room) => room.link !== link)));
}

/** It takes the place of the link that it came from. */
export function rememberRoom(room: RememberedRoom, replaced: string): void {
  const others = rememberedRooms().filter(({ link }) => link !== room.link && link !== replaced);
  write(ROOMS, JSON.stringify([room, ...others]));
}

export const rememberedName = (): string => read(NAME) ?? '';

export const rememberName = (name: string): void => write(NAME, name);

export const wantsSound = (): boolean => read(SOUND) !== 'off';

export const setSound = (isOn: boolean): void => write(SOUND, isOn ? 'on' : 'off');
