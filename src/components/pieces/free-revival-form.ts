import { take } from '../../engine/board/groups.js';
import { fieldNamed, type Form } from '../forms/asking.js';

/** The forces cost nothing, so the form begins with as many as may come back. */
export const freeRevivalForm: Form = {
  start(prompt) {
    const field = fieldNamed(prompt.form({ reply: 'play' }), 'forces', 'forces');
    return field ? { forces: take(field.available, field.max) } : {};
  },
};
