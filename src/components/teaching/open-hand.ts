import { html, nothing } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { spiceAmount } from '../look/widgets.js';
import type { Scene } from '../scene.js';

/** Whether the view holds more than its own seat's secrets, though the game goes on. */
export const hasOpenHands = ({ view }: Scene): boolean => !view.result && Object.keys(view.secrets).length > 1;

/** One seat's spice, cards and traitors in a line, for a table with open hands. */
export function openHand(scene: Scene, seat: FactionId): unknown {
  const { view, words } = scene;
  if (!hasOpenHands(scene)) return nothing;
  const { spice, hand, traitors, prediction } = view.secrets[seat]!;
  const rest = [
    hand.length > 0 && hand.map(words.card).join(', '),
    traitors.length > 0 && words.ui('open.traitors', { leaders: traitors }),
    prediction && words.ui('open.prediction', { other: prediction.faction, turn: prediction.turn }),
  ];
  return html`<span class="open-hand"
    >${spiceAmount(spice, words)}${rest.filter(Boolean).map((text) => ` · ${text}`)}</span
  >`;
}
