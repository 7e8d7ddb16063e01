import type { Form } from '../../../components/forms/asking.js';
import { allForces, travelButtons } from '../../../components/forms/travel.js';
import type { Pieces } from '../../../components/pieces/pieces.js';
import { skillCard, skillStyles } from './card.js';
import { closeLook } from './close-look.js';
import { skillButton, skillLine, skillsAt } from './status.js';
import '../../../components/art/classic-cards.js';

const retreat: Form = {
  start: (prompt) => ({ forces: allForces(prompt) }),
  buttons: travelButtons('retreat', { forces: {} }),
};

export const ui: Pieces = {
  styles: [skillStyles],
  forms: { retreat, 'choose-skill': { isTall: true } },
  option: ({ words }, { among }, value) => (among === 'skill' ? skillCard(value, words) : undefined),
  atSeat: (scene, seat) => skillsAt(scene.view, seat).map((skill) => skillButton(scene, skill)),
  atPlayer: (scene, seat) => skillsAt(scene.view, seat).map((skill) => skillLine(scene, skill)),
  closeLook,
};
