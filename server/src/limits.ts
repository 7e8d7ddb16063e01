// What a server takes. Each figure is above real use, with a class of thirty behind one address in mind.
export const LIMITS = {
  rooms: 200_000,
  'rooms-per-hour': 600,
  sockets: 10_000,
  'sockets-per-address': 1000,
  'sockets-per-link': 200,
  /** For one connection, or for one address's HTTP requests. */
  'messages-per-second': 200,
  /** For one link: lines of chat, and other changes to a room. */
  'chat-per-minute': 60,
  'chat-per-room': 10_000,
  'tables-per-class': 60,
  /** From one address. A class's code is short enough to type, so it must not be open to guessing. */
  'wrong-codes-per-minute': 120,
  /** On their way to the database. */
  'moves-at-once': 200,
};

export type Limits = typeof LIMITS;

/** In seconds. */
export interface Timing {
  /** After which an absent person's seat may be asked for. */
  absence: number;
  /** That the holder of its link then gets. */
  notice: number;
}

const [MINUTE, DAY] = [60, 86_400];

export const TIMING: Record<'live' | 'slow', Timing> = {
  live: { absence: 5 * MINUTE, notice: MINUTE },
  slow: { absence: 3 * DAY, notice: DAY },
};
