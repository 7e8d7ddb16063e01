import { html, nothing } from 'lit';
import type { Answer } from '../../engine/prompts/fields.js';
import { type Asking, fieldNamed, type Form } from '../forms/asking.js';
import { answerButton, submit } from '../forms/buttons.js';
import { allForces } from '../forms/travel.js';

/** For a prompt whose place can be left open. `go` and `stay` are keys among the prompt's own words. */
export const placeOrPass =
  (pass: Answer = { to: null }) =>
  (asking: Asking): unknown =>
    html`${asking.answer.to ? submit(asking, asking.label('go')) : nothing}${answerButton(asking, asking.label('stay'), pass, 'pass')}`;

/** For forces that travel free. It begins with all that may go, and with the place if there is only one. */
export const sendingForm: Form = {
  start(prompt) {
    const forces = allForces(prompt);
    const places = fieldNamed(prompt.form({ forces }), 'to', 'location')?.options ?? [];
    return { forces, to: places.length === 1 ? places[0] : null };
  },
  buttons: placeOrPass({ forces: {}, to: null }),
  hasButton: ({ to }) => !to,
};
