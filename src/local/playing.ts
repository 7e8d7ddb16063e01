// What a page needs to play a game, and its lobby can do without.
export { checkChart } from '../machines/play.js';
export { dealt } from './dealing.js';
export { LocalTable } from './table.js';
