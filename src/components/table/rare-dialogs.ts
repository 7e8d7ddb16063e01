// The table's own dialogs that a game can begin without.
import { html } from 'lit';
import { help } from '../inspect/help.js';
import { define } from '../part.js';
import { Library } from '../stored/library.js';
import type { Shell } from './shell.js';

define('dune-library', Library);

export const content = (dialog: 'library' | 'help' | 'scenario', shell: Shell): unknown =>
  dialog === 'library' ? html`<dune-library .shell=${shell}></dune-library>` : help(shell.words);
