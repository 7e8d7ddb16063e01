import { RoomConnection } from '../../src/online/connection.js';
import { linkTo } from '../../src/online/links.js';

export interface Shown {
  room: object;
  lines: unknown;
  view: unknown;
  prompts: string[];
}

/** What a link opens, less what depends on the time and on who else is connected. */
export async function shownAt(url: string, token: string): Promise<Shown> {
  const connection = new RoomConnection(linkTo(url, token));
  connection.open();
  await connection.settled();
  const { room, lines, seats } = connection;
  const { now: _, members, ...lasting } = room!;
  const shown = {
    room: { ...lasting, members: members.map(({ id, seat, name }) => ({ id, seat, name })) },
    lines,
    view: seats?.view(room!.seat),
    prompts: seats?.prompts(room!.seat).map(({ id }) => id) ?? [],
  };
  connection.close();
  return JSON.parse(JSON.stringify(shown)) as Shown;
}
