// Shipment and movement: pick forces, pick a lit place, read the quote, confirm.
import { html, nothing } from 'lit';
import { countOf, type Forces, take } from '../../engine/board/groups.js';
import { RESERVES } from '../../engine/ids.js';
import { quote } from '../../engine/prompts/check.js';
import type { Answer } from '../../engine/prompts/fields.js';
import { Prompt } from '../../engine/prompts/prompt.js';
import { dropDown } from '../look/widgets.js';
import { say } from '../words/turn-messages.js';
import { type Asking, fieldNamed, type Form, optionsOf } from './asking.js';
import { answerButton, submit } from './buttons.js';
import { controlsBut } from './fields.js';
import { choosePlace } from './picking.js';
import { cited } from './terms.js';

/** Until a place is picked, the terms of any open one say what the journey costs. */
function fares(asking: Asking): unknown {
  const { scene, prompt, answer } = asking;
  const to = fieldNamed(asking, 'to', 'location')?.options[0];
  const terms = quote(scene.view, { seat: prompt.seat, prompt: prompt.id, answer: { ...answer, to } });
  return to && terms.ok ? terms.notes?.map((note) => cited(scene, note, 'small quiet')) : nothing;
}

export function travelBody(asking: Asking): unknown {
  const { scene, answer, label } = asking;
  const { words } = scene;
  const sources = optionsOf(asking, 'from').map((place): [string, string] => [
    place ?? '',
    place ? words.place(place) : say(words, 'travel.pick-forces'),
  ]);
  const isOnlySource = sources.filter(([place]) => place).length === 1 && answer.from === RESERVES;
  const choose = (place: string): void => choosePlace(asking, 'from', place || null);
  return html`${isOnlySource ? nothing : dropDown('from', label('from'), sources, (answer.from as string) ?? '', choose, 'inline')}
  ${controlsBut(asking, 'from')}${answer.to ? nothing : fares(asking)}`;
}

export const travelButtons =
  (way: 'ship' | 'move' | 'ride' | 'retreat', pass: Answer = { from: null }) =>
  (asking: Asking): unknown => {
    const { scene, answer } = asking;
    const count = countOf({ ...(answer.forces as Forces), ...(answer.alsoForces as Forces) });
    const verb = asking.mistyped ? scene.words.ui('form.confirm') : say(scene.words, `travel.${way}`, { count });
    return html`${count > 0 || asking.mistyped ? submit(asking, verb) : nothing}
    ${answerButton(asking, say(scene.words, `travel.no-${way}`), pass, 'pass')}`;
  };

/** As many forces as a prompt lets go. */
export function allForces(prompt: Prompt): Forces | undefined {
  const field = fieldNamed(prompt.form(), 'forces', 'forces');
  return field && take(field.available, field.max);
}

export const shipForm: Form = {
  start: (prompt) => ({ from: prompt.default?.from ?? optionsOf(prompt.form(), 'from')[1] }),
  body: travelBody,
  buttons: travelButtons('ship'),
  hasButton: ({ to }) => !to,
};

export const moveForm: Form = { body: travelBody, buttons: travelButtons('move') };

export const rideForm: Form = {
  start: (prompt) => ({ forces: allForces(prompt) }),
  buttons: travelButtons('ride', { forces: {} }),
};
