// All of the editor that is fetched only when it is opened, in a page or in a table's dialog.
import { html } from 'lit';
import { loadPictures } from '../../loading/positions.js';
import { define } from '../define.js';
import type { DrawDialog } from '../table/parts.js';
import { addLabels } from './labels.js';
import { EditorMap } from './map.js';
import { EditorRoom } from './room.js';
import { TableEditor } from './table-editor.js';
import { Workbench } from './workbench.js';

define('dune-editor-map', EditorMap);
define('dune-workbench', Workbench);
define('dune-editor-room', EditorRoom);
define('dune-table-editor', TableEditor);

const dialog: DrawDialog = (shell, session) =>
  html`<dune-table-editor class="whole" .shell=${shell} .view=${session?.scene?.view}></dune-table-editor>`;

export async function ready(): Promise<{ dialog: DrawDialog }> {
  await loadPictures();
  addLabels();
  return { dialog };
}
