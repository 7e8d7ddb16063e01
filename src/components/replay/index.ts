// All of a replay that is fetched only when one is opened, in a page or in a table's dialog.
import { html } from 'lit';
import { define } from '../define.js';
import type { DrawDialog } from '../table/parts.js';
import { ReplayRoom } from './room.js';
import { TableReplay } from './table-replay.js';

define('dune-replay-room', ReplayRoom);
define('dune-table-replay', TableReplay);

export const dialog: DrawDialog = (shell) =>
  html`<dune-table-replay class="whole" .shell=${shell}></dune-table-replay>`;
