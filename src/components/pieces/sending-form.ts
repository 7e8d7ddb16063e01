import { fieldNamed, type Form } from '../forms/asking.js';
import { allForces, placeOrPass } from '../forms/travel.js';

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
