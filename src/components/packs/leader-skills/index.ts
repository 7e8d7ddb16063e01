import type { Form } from '../../forms/asking.js';
import { allForces, travelButtons } from '../../forms/travel.js';
import { addStyles } from '../../look/later.js';
import { registerPieces } from '../pieces.js';
import { skillCard, skillStyles } from './card.js';
import { closeLook } from './close-look.js';
import { skillButton, skillLine, skillsAt } from './status.js';
import '../../art/classic-cards.js';

const retreat: Form = {
  start: (prompt) => ({ forces: allForces(prompt) }),
  buttons: travelButtons('retreat', { forces: {} }),
};

addStyles(skillStyles);

registerPieces('leader-skills', {
  forms: { retreat, 'choose-skill': { isTall: true } },
  option: ({ words }, { among }, value) => (among === 'skill' ? skillCard(value, words) : undefined),
  atSeat: (scene, seat) => skillsAt(scene.view, seat).map((skill) => skillButton(scene, skill)),
  atPlayer: (scene, seat) => skillsAt(scene.view, seat).map((skill) => skillLine(scene, skill)),
  closeLook,
});
