// The dialogs and panels for stored games and their past. They are fetched when the first of them is opened.
import { define } from '../define.js';
import { ScenarioForm } from '../teaching/scenario-form.js';
import { Library } from './library.js';
import { Persistence } from './persistence.js';

export { historyControls } from './history.js';
export { mismatchChoice } from './mismatch.js';

define('dune-library', Library);
define('dune-persistence', Persistence);
define('dune-scenario-form', ScenarioForm);
