// What only a game with several people needs.
import { html } from 'lit';
import { define } from '../define.js';
import type { DrawDialog } from '../table/parts.js';
import { AskingForm } from './asking-form.js';

export { handOver } from './cover.js';
export { ballot, votingOutcome } from './voting.js';

define('dune-asking-form', AskingForm);

export const dialog: DrawDialog = (shell, session) =>
  session &&
  html`<dune-asking-form .shell=${shell} .seats=${session.seats} .seat=${session.screen.seat}></dune-asking-form>`;
