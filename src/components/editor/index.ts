// All of the editor that is fetched only when it is opened, in a page or in a table's dialog.
import { loadPictures } from '../../loading/positions.js';
import { define } from '../define.js';
import { addLabels } from './labels.js';
import { EditorMap } from './map.js';
import { EditorRoom } from './room.js';
import { TableEditor } from './table-editor.js';
import { Workbench } from './workbench.js';

define('dune-editor-map', EditorMap);
define('dune-workbench', Workbench);
define('dune-editor-room', EditorRoom);
define('dune-table-editor', TableEditor);

export async function ready(): Promise<void> {
  await loadPictures();
  addLabels();
}
