import { take } from '../../../engine/board/groups.js';
import '../../art/classic-cards.js';
import { fieldNamed, type Form } from '../../forms/asking.js';
import { travelButtons } from '../../forms/travel.js';
import { addStyles } from '../../look/later.js';
import { registerPieces } from '../pieces.js';
import { skillCard, skillStyles } from './card.js';
import { closeLook } from './close-look.js';
import { skillButton, skillLine, skillsAt } from './status.js';

const retreat: Form = {
  start(prompt) {
    const field = fieldNamed(prompt.form(), 'forces', 'forces');
    return { forces: field && take(field.available, field.max) };
  },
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
