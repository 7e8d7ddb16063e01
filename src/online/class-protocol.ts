// What a teacher's page and a pupil's ask of a server. Each request is one `POST /classes`.
import type { FactionId } from '../engine/ids.js';
import type { RoomData, RoomOptions, RoomStatus } from './protocol.js';

/** In bytes. A class may be made from a whole position. */
export const LONGEST_CLASS_REQUEST = 256_000;

export interface ClassOptions extends Pick<RoomOptions, 'people' | 'bots' | 'hints'> {
  /** `createGame`'s options. In their place, a `file` beside the request holds a game that every table starts from. */
  game?: Omit<RoomOptions, 'people' | 'bots' | 'hints' | 'pace' | 'clock' | 'quietHours'>;
  hasOpenHands: boolean;
}

export interface SeatAtTable {
  table: number;
  seat: FactionId;
}

export type TeacherRequest =
  | { type: 'overview' }
  | { type: 'set'; changes: Partial<Pick<ClassOverview, 'isOpen' | 'isPaused'> & { isStarted: true }> }
  // Onto a pupil's seat, the two change places. `member` guards against a page that is out of date.
  | { type: 'move'; from: SeatAtTable; member: number; to: SeatAtTable }
  | { type: 'remove'; from: SeatAtTable; member: number }
  // Its reply has the `token` of a link.
  | { type: 'watch'; table: number; showsHands: boolean }
  | { type: 'end'; isDeleted: boolean };

export type ClassRequest =
  | { type: 'create'; options: ClassOptions }
  | { type: 'about'; code: string }
  // `token` is that of the pupil's new link.
  | { type: 'join'; code: string; name: string; token: string }
  | { type: 'teach'; token: string; request: TeacherRequest };

export interface TableOverview {
  number: number;
  pupils: { member: number; seat: FactionId; name: string; isConnected: boolean }[];
  /** `null` before the start. */
  status: RoomStatus | null;
}

/** What a pupil is told before joining. */
export interface ClassAbout {
  game: RoomData['game'];
  hasOpenHands: boolean;
}

export interface ClassOverview extends ClassAbout {
  code: string;
  /** The address under which others reach the server, where it knows one. */
  url: string | null;
  offered: FactionId[];
  /** Whether pupils can join. */
  isOpen: boolean;
  isStarted: boolean;
  isPaused: boolean;
  tables: TableOverview[];
}
