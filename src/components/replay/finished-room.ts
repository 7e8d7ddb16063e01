import { RoomConnection } from '../../online/connection.js';
import type { RoomError } from '../../online/failures.js';
import { failureText } from '../online/banners.js';
import type { Words } from '../words/words.js';

/** Any of a room's links will do. */
export async function exportedFrom(link: string, words: Words): Promise<string> {
  let connection: RoomConnection | undefined;
  try {
    connection = new RoomConnection(link);
    connection.open();
    await connection.settled();
    const reply = connection.isReady ? await connection.request<{ text: string }>({ type: 'export' }) : null;
    if (reply?.ok) return reply.text;
    throw { code: reply?.code ?? connection.failure ?? 'offline' };
  } catch (error) {
    throw new Error(failureText(words, error as RoomError), { cause: error });
  } finally {
    connection?.close();
  }
}
