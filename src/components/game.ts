// What the elements need to draw a game, and the lobby can do without.
export { MapView } from './board/map-view.js';
export { logLines } from './panels/log-lines.js';
export { behindShield } from './panels/shield.js';
export { ui } from './pieces/classic.js';
export { adoptPieces } from './pieces/pieces.js';
export { gameLayout } from './table/game-layout.js';
export { menu } from './table/menu.js';
export { panelOf } from './table/play-panel.js';
export { Session } from './table/session.js';
