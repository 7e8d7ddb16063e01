// What only a game with several people needs.
import { define } from '../define.js';
import { AskingForm } from './asking-form.js';

export { handOver } from './cover.js';
export { ballot, votingOutcome } from './voting.js';

define('dune-asking-form', AskingForm);
