// What each table holds. Positions and moves are JSON text, just as a game's file has them.
import type { Generated, Kysely } from 'kysely';
import type { RoomFailure } from '../../../src/online/failures.js';

export interface Link {
  hash: string;
  room: string;
  role: 'owner' | 'invite' | 'watch' | 'seat' | 'claim';
  /** For a seat or a claim. */
  member: number | null;
  /** See `sealed`. A spectator's link has none. */
  invite: string | null;
  /** Why it no longer opens the room. */
  ended: RoomFailure | null;
}

export interface Tables {
  /** `state` is a `RoomState`. Times are milliseconds since 1970. */
  rooms: { id: string; state: string; changed_at: number };
  links: Link;
  /** `version` is that of the file format. `revision` rises with each write. */
  games: { room: string; version: number; revision: number; label: string; position: string };
  moves: { room: string; number: number; move: string };
  /** Chat has its `sender`, and if it is private its `recipient`, each a member's id. */
  lines: { id: Generated<number>; room: string; sender: number | null; recipient: number | null; line: string };
}

export type Database = Kysely<Tables>;
