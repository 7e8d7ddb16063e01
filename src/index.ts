// The package's main entry. Importing it registers `<dune-table>`.
import './components/elements.js';

export type { DuneTable } from './components/table/table.js';
export { englishTexts } from './components/words/english.js';
