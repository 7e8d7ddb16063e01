// The dialogs that a game can begin without.
import { html, nothing } from 'lit';
import { help } from '../inspect/help.js';
import { inspector } from '../inspect/inspector.js';
import { define } from '../part.js';
import type { Scene } from '../scene.js';
import { Library } from '../stored/library.js';
import type { Dialog } from './session.js';
import type { Shell } from './shell.js';

define('dune-library', Library);

export function content(dialog: Exclude<Dialog, 'menu'>, shell: Shell, scene: Scene | null): unknown {
  if (dialog === 'library') return html`<dune-library .shell=${shell}></dune-library>`;
  if (dialog === 'help') return help(shell.words);
  return scene ? inspector(scene, dialog) : nothing;
}
