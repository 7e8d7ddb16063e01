// The table's own dialogs and panels that a game can begin without.
import { html } from 'lit';
import { help } from '../inspect/help.js';
import { define } from '../part.js';
import { Library } from '../stored/library.js';
import { Persistence } from '../stored/persistence.js';
import { ScenarioForm } from '../teaching/scenario-form.js';
import { askingForm } from './asking-form.js';
import { menu } from './menu.js';
import { Session } from './session.js';
import type { Shell } from './shell.js';

export { historyControls } from '../stored/history.js';
export { mismatchChoice } from '../stored/mismatch.js';

define('dune-library', Library);
define('dune-persistence', Persistence);
define('dune-scenario-form', ScenarioForm);

export function content(
  dialog: 'menu' | 'library' | 'help' | 'scenario' | 'asking',
  shell: Shell,
  session: Session | null,
): unknown {
  if (dialog === 'menu') return session && menu(shell, session);
  if (dialog === 'asking') return session && askingForm(shell, session);
  if (dialog === 'library') return html`<dune-library .shell=${shell}></dune-library>`;
  return dialog === 'help' ? help(shell.words) : html`<dune-scenario-form .shell=${shell}></dune-scenario-form>`;
}
