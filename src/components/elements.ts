import { drawWith } from '../loading/load.js';
import { Board } from './board/board.js';
import { PhaseChart } from './chart/phase-chart.js';
import { define } from './define.js';
import { DuneEditor } from './editor/editor.js';
import { fetchGameCode } from './game-code.js';
import { DuneLesson } from './lesson/lesson.js';
import { Lobby } from './lobby/lobby.js';
import { Log } from './panels/log.js';
import { PhaseTrack } from './panels/phase-track.js';
import { Seat } from './panels/seat.js';
import { DuneReplay } from './replay/replay.js';
import { DuneTable } from './table/table.js';
import './words/messages.js';

drawWith(fetchGameCode);

define('dune-board', Board);
define('dune-editor', DuneEditor);
define('dune-lesson', DuneLesson);
define('dune-lobby', Lobby);
define('dune-log', Log);
define('dune-phase-chart', PhaseChart);
define('dune-phase-track', PhaseTrack);
define('dune-replay', DuneReplay);
define('dune-seat', Seat);
define('dune-table', DuneTable);

declare global {
  interface HTMLElementTagNameMap {
    'dune-board': Board;
    'dune-editor': DuneEditor;
    'dune-lesson': DuneLesson;
    'dune-log': Log;
    'dune-phase-chart': PhaseChart;
    'dune-phase-track': PhaseTrack;
    'dune-replay': DuneReplay;
    'dune-seat': Seat;
    'dune-table': DuneTable;
  }
}
