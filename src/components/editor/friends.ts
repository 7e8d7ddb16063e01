// A room from the editor's position. It is fetched only for that.
import type { Setup } from '../../local/setup.js';
import type { RoomError } from '../../online/failures.js';
import { linkTo, serverAt } from '../../online/links.js';
import { requestRoom } from '../../online/requests.js';
import { failureText } from '../online/banners.js';
import type { Words } from '../words/words.js';

/** It gives the owner's link. With fewer than two people chosen, the friends choose among all the factions. */
export async function createRoomAt(server: string, { people = [], ...setup }: Setup, words: Words): Promise<string> {
  try {
    const { owner } = await requestRoom(serverAt(server), { ...setup, people: people.length > 1 ? people : 2 });
    return linkTo(serverAt(server), owner);
  } catch (error) {
    throw new Error(failureText(words, error as RoomError), { cause: error });
  }
}
