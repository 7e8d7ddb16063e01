// The package's main entry. Importing it registers the elements.
import './packs/index.js';
import './components/elements.js';
import './components/events.js';

export type { DuneTable } from './components/table/table.js';
export { englishTexts } from './components/words/english.js';
