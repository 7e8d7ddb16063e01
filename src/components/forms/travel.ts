// Shipment and movement: pick forces, pick a lit place, read the quote, confirm.
import { html, nothing } from 'lit';
import { countOf, type Forces } from '../../engine/board/groups.js';
import { RESERVES } from '../../engine/ids.js';
import { button, dropDown } from '../look/widgets.js';
import { type Asking, type Form, optionsOf } from './asking.js';
import { submit } from './buttons.js';
import { controlsBut } from './fields.js';
import { choosePlace } from './picking.js';

function body(asking: Asking): unknown {
  const { scene, answer, label } = asking;
  const { words } = scene;
  const sources = optionsOf(asking, 'from').map((place): [string, string] => [
    place ?? '',
    place ? words.place(place) : words.ui('travel.pick-forces'),
  ]);
  const isOnlySource = sources.length === 2 && answer.from === RESERVES;
  const choose = (place: string): void => choosePlace(asking, 'from', place || null);
  return html`${isOnlySource ? nothing : dropDown('from', label('from'), sources, (answer.from as string) ?? '', choose, 'inline')}
  ${controlsBut(asking, 'from')}`;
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
