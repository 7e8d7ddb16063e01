import { html, nothing } from 'lit';
import { countOf, type Forces } from '../../../engine/board/groups.js';
import { isTerritory } from '../../../engine/board/map.js';
import { groupAt, isInStorm, locationsHeld } from '../../../engine/board/presence.js';
import { icon } from '../../../components/art/icons.js';
import { type Asking, type Form, optionsOf } from '../../../components/forms/asking.js';
import { shipForm, travelBody } from '../../../components/forms/travel.js';
import { placeOrPass } from '../../../components/pieces/sending-form.js';
import { OFFERER, offerForm, pauseForm } from './junction.js';
import { say } from './messages.js';

/** The sectors that the storm keeps out of a shipment from Arrakis. */
function stormbound({ scene: { view, words }, prompt: { seat } }: Asking): unknown {
  const blocked = (place: string): string =>
    say(words, 'transport.storm', { seat, place, forces: groupAt(view, seat, place) });
  return locationsHeld(view, seat)
    .filter((place) => isInStorm(view, place))
    .map((place) => html`<p class="small danger stormbound">${icon('storm')} ${blocked(place)}</p>`);
}

/** The Guild's shipment from a territory is its transport. */
function shipBody(asking: Asking): unknown {
  const { scene, prompt, answer } = asking;
  const { words } = scene;
  if (prompt.seat !== OFFERER) return travelBody(asking);
  const canTransport = optionsOf(asking, 'from').some((place) => place && isTerritory(place));
  const about = isTerritory((answer.from as string | null) ?? '')
    ? html`<b>${say(words, 'transport.title')}.</b> <span class="roomy">${say(words, 'transport.help')}</span>`
    : say(words, 'transport.hint');
  return html`${canTransport ? html`<p class="small transport">${about}</p>` : nothing}${stormbound(asking)}${travelBody(asking)}`;
}

const junctionForm: Form = {
  insteadOf: 'ship',
  body: (asking) => html`${stormbound(asking)}${travelBody(asking)}`,
  verb: ({ scene, answer }) => scene.words.text('ui/travel.ship', { count: countOf(answer.forces as Forces) }),
};

export const forms: Record<string, Form> = {
  ship: { ...shipForm, body: shipBody },
  'junction-shipment': junctionForm,
  'send-revived': { buttons: placeOrPass() },
  'junction-offer': offerForm,
  'junction-pause': pauseForm,
};
