// Shipment and movement: pick forces, pick a lit place, read the quote, confirm.
import { html, nothing } from 'lit';
import { countOf, type Forces, take } from '../../engine/board/groups.js';
import { isTerritory } from '../../engine/board/map.js';
import { groupAt, isInStorm, locationsHeld } from '../../engine/board/presence.js';
import { hasWorlds } from '../../engine/board/worlds.js';
import { RESERVES } from '../../engine/ids.js';
import { quote } from '../../engine/prompts/check.js';
import type { Answer } from '../../engine/prompts/fields.js';
import { icon } from '../art/icons.js';
import { button, dropDown } from '../look/widgets.js';
import { type Asking, fieldNamed, type Form, optionsOf } from './asking.js';
import { submit } from './buttons.js';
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

function body(asking: Asking): unknown {
  const { scene, answer, label } = asking;
  const { words } = scene;
  const sources = optionsOf(asking, 'from').map((place): [string, string] => [
    place ?? '',
    place ? words.place(place) : words.ui('travel.pick-forces'),
  ]);
  const isOnlySource = sources.filter(([place]) => place).length === 1 && answer.from === RESERVES;
  const choose = (place: string): void => choosePlace(asking, 'from', place || null);
  return html`${isOnlySource ? nothing : dropDown('from', label('from'), sources, (answer.from as string) ?? '', choose, 'inline')}
  ${controlsBut(asking, 'from')}${answer.to ? nothing : fares(asking)}`;
}

/** The sectors that the storm keeps out of a shipment from Arrakis. */
function stormbound({ scene: { view, words }, prompt: { seat } }: Asking): unknown {
  const blocked = (place: string): string =>
    words.ui('transport.storm', { seat, place, forces: groupAt(view, seat, place) });
  return locationsHeld(view, seat)
    .filter((place) => isInStorm(view, place))
    .map((place) => html`<p class="small danger stormbound">${icon('storm')} ${blocked(place)}</p>`);
}

/** With Homeworlds, the Guild's shipment from a territory is its transport. */
function shipBody(asking: Asking): unknown {
  const { scene, prompt, answer } = asking;
  const { view, words } = scene;
  if (prompt.seat !== 'guild' || !hasWorlds(view.options)) return body(asking);
  const canTransport = optionsOf(asking, 'from').some((place) => place && isTerritory(place));
  const about = isTerritory((answer.from as string | null) ?? '')
    ? html`<b>${words.ui('transport.title')}.</b> <span class="roomy">${words.ui('transport.help')}</span>`
    : words.ui('transport.hint');
  return html`${canTransport ? html`<p class="small transport">${about}</p>` : nothing}${stormbound(asking)}${body(asking)}`;
}

const buttons =
  (way: 'ship' | 'move' | 'ride' | 'retreat', pass: Answer = { from: null }) =>
  (asking: Asking): unknown => {
    const { scene, answer, send } = asking;
    const count = countOf({ ...(answer.forces as Forces), ...(answer.alsoForces as Forces) });
    return html`${count > 0 ? submit(asking, scene.words.ui(`travel.${way}`, { count })) : nothing}
    ${button(scene.words.ui(`travel.no-${way}`), () => send(pass), 'pass')}`;
  };

export const shipForm: Form = {
  start: (prompt) => ({ from: prompt.default?.from ?? optionsOf(prompt.form(), 'from')[1] }),
  body: shipBody,
  buttons: buttons('ship'),
};

export const junctionForm: Form = {
  body: (asking) => html`${stormbound(asking)}${body(asking)}`,
  verb: ({ scene, answer }) => scene.words.ui('travel.ship', { count: countOf(answer.forces as Forces) }),
};

export const moveForm: Form = { body, buttons: buttons('move') };

export const rideForm: Form = {
  start: (prompt) => ({ forces: fieldNamed(prompt.form(), 'forces', 'forces')?.available }),
  buttons: buttons('ride', { forces: {} }),
};

export const retreatForm: Form = {
  start(prompt) {
    const field = fieldNamed(prompt.form(), 'forces', 'forces');
    return { forces: field && take(field.available, field.max) };
  },
  buttons: buttons('retreat', { forces: {} }),
};
