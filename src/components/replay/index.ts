// All of a replay that is fetched only when one is opened, in a page or in a table's dialog.
import { define } from '../define.js';
import { ReplayRoom } from './room.js';
import { TableReplay } from './table-replay.js';

define('dune-replay-room', ReplayRoom);
define('dune-table-replay', TableReplay);
