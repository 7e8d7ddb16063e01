// Shipment and movement: pick forces, pick a lit place, read the quote, confirm.
import { html, nothing } from 'lit';
import { countOf, type Forces } from '../../engine/board/groups.js';
import { button } from '../look/widgets.js';
import { type Asking, fieldNamed, type Form, optionsOf } from './asking.js';
import { submit } from './buttons.js';
import { choiceWithoutNone, controlsBut } from './fields.js';

function body(asking: Asking): unknown {
  const from = fieldNamed(asking, 'from', 'choice')!;
  const { words } = asking.scene;
  const isOnlySource = from.options.length === 2 && asking.answer.from === 'reserves';
  return html`${isOnlySource ? nothing : choiceWithoutNone(asking, from)}
  ${asking.answer.from ? controlsBut(asking, 'from') : html`<p class="callout">${words.ui('travel.pick-forces')}</p>`}`;
}

const buttons =
  (way: 'ship' | 'move') =>
  (asking: Asking): unknown => {
    const { scene, answer, send } = asking;
    const count = countOf((answer.forces ?? {}) as Forces);
    return html`${answer.from ? submit(asking, scene.words.ui(`travel.${way}`, { count })) : nothing}
    ${button(scene.words.ui(`travel.no-${way}`), () => send({ from: null }), 'pass')}`;
  };

export const shipForm: Form = {
  start: (prompt) => ({ from: prompt.default?.from ?? optionsOf(prompt.form(), 'from')[1] }),
  body,
  buttons: buttons('ship'),
};

export const moveForm: Form = { body, buttons: buttons('move') };
