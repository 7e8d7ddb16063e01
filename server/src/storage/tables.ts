// What each table holds. Positions and moves are JSON text, just as a game's file has them. Times are milliseconds since 1970.
import type { Kysely } from 'kysely';
import type { RoomFailure } from '../../../src/online/failures.js';

/** SQLite has no booleans. */
type Flag = 0 | 1;

export interface Link {
  hash: string;
  room: string;
  /** `hands` is a teacher's, in a class with open hands. */
  role: 'owner' | 'invite' | 'watch' | 'hands' | 'seat' | 'claim';
  /** For a seat or a claim. */
  member: number | null;
  /** See `sealed`. A spectator's link has none, and nor has a pupil's. */
  invite: string | null;
  /** Why it no longer opens the room. */
  ended: RoomFailure | null;
}

export interface GameRow {
  room: string;
  /** That of the file format. */
  version: number;
  /** It rises with each write, and `rewound` is that of the latest one that took moves away. */
  revision: number;
  rewound: number;
  last_move: number;
  label: string;
  position: string;
  /** The host's `Interim`, and the room's `Agenda`. */
  interim: string;
  agenda: string;
  /** When some node must look at the game even if nobody is connected. A node claims that by putting it off. */
  due_at: number | null;
  /** The node that plays the bots. With `null`, any may. */
  runner: string | null;
  changed_at: number;
}

export interface ClassRow {
  id: string;
  /** The hashes of its code, and of its teacher's token. */
  code: string;
  teacher: string;
  terms: string;
  has_open_hands: Flag;
  is_open: Flag;
  is_started: Flag;
  is_paused: Flag;
  changed_at: number;
}

export interface Tables {
  classes: ClassRow;
  /** `state` is a `RoomState`, and `revision` rises with each write of it. */
  rooms: { id: string; class: string | null; revision: number; state: string; is_started: Flag; changed_at: number };
  links: Link;
  games: GameRow;
  moves: { room: string; number: number; move: string };
  /** Chat has its `sender`, and if it is private its `recipient`, each a member's id. */
  lines: { room: string; number: number; sender: number | null; recipient: number | null; line: string };
  /** What all nodes share, such as the keys for web push. */
  settings: { name: string; value: string };
  /** Each node of a shared database says here that it is alive. */
  nodes: { id: string; seen_at: number };
}

export type Database = Kysely<Tables>;
