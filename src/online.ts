// `dune-table/online`: rooms on a server, from Node or a page. A seat makes its own prompts, so it holds every pack's rules.
import './packs/at-hand.js';
// Some questions are reached only from the charts.
import './machines/game.js';

export type { RoomOptions } from './online/protocol.js';
export { createRoom, joinRoom, type RoomLinks, type Seat, type SeatResult } from './online/rooms.js';
