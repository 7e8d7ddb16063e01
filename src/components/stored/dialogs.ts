// The dialogs and panels for stored games and their past. They are fetched when the first of them is opened.
import { html } from 'lit';
import { define } from '../define.js';
import type { DrawDialog } from '../table/parts.js';
import { ScenarioForm } from '../teaching/scenario-form.js';
import { Library } from './library.js';
import { Persistence } from './persistence.js';

export { historyControls } from './history.js';
export { mismatchChoice } from './mismatch.js';

define('dune-library', Library);
define('dune-persistence', Persistence);
define('dune-scenario-form', ScenarioForm);

export const dialog: DrawDialog = (shell, _, opened) =>
  opened === 'library'
    ? html`<dune-library .shell=${shell}></dune-library><dune-persistence .words=${shell.words}></dune-persistence>`
    : html`<dune-scenario-form .shell=${shell}></dune-scenario-form>`;
