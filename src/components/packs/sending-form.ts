import { html, nothing } from 'lit';
import { take } from '../../engine/board/groups.js';
import { fieldNamed, type Form } from '../forms/asking.js';
import { answerButton, submit } from '../forms/buttons.js';

/** For forces that travel free. It begins with all that may go, and with the place if there is only one. */
export const sendingForm: Form = {
  start(prompt) {
    const field = fieldNamed(prompt.form(), 'forces', 'forces');
    const forces = field && take(field.available, field.max);
    const places = fieldNamed(prompt.form({ forces }), 'to', 'location')?.options ?? [];
    return { forces, to: places.length === 1 ? places[0] : null };
  },
  buttons: (asking) =>
    html`${asking.answer.to ? submit(asking, asking.label('go')) : nothing}${answerButton(asking, asking.label('stay'), { forces: {}, to: null }, 'pass')}`,
  hasButton: ({ to }) => !to,
};
