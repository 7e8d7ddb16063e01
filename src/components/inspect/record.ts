// What the seat on show has seen of the others' hands.
import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import { othersThan } from '../../engine/seating.js';
import { factionName } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { say } from './messages.js';

/** The cards that may still be there come first. */
export function recordOf({ view, words }: Scene, seat: FactionId): string[] {
  const { shownCards, handSize } = view.players[seat];
  const own = view.seat && view.seat !== seat ? view.secrets[view.seat]?.notes : undefined;
  const notes = (own ?? []).filter((note) => note.seat === seat);
  const [held, gone] = [[] as string[], [] as string[]];
  let open = shownCards;
  for (const { card, turn, left, isUnsure } of notes) {
    const isOpen = !left && open.includes(card);
    if (isOpen) open = without(open, [card]);
    if (left) gone.push(say(words, 'record.left', { card, turn, count: left }));
    else if (handSize === 0) gone.push(say(words, 'record.gone', { card, turn }));
    else held.push(say(words, isOpen ? 'record.kept' : isUnsure ? 'record.unsure' : 'record.held', { card, turn }));
  }
  const traitors = (own ? view.secrets[view.seat!]!.traitorNotes : []).filter((note) => note.seat === seat);
  return [
    ...traitors.map((note) => say(words, 'record.traitor', note)),
    ...held,
    ...open.map((card) => say(words, 'record.open', { card })),
    ...gone,
  ];
}

export function record(scene: Scene, seat: FactionId): TemplateResult {
  const { view, words } = scene;
  const hand = (other: FactionId): TemplateResult => {
    const lines = recordOf(scene, other);
    return html`<section class="record" data-seat=${other}>
      <h3 class="row">
        ${factionName(other, words)}
        <span class="small quiet">${words.ui('players.cards', { count: view.players[other].handSize })}</span>
      </h3>
      ${lines.length === 0 ? html`<p class="small quiet">${say(words, 'record.nothing')}</p>` : nothing}
      ${
        lines.length > 0
          ? html`<ul>
              ${lines.map((line) => html`<li>${line}</li>`)}
            </ul>`
          : nothing
      }
    </section>`;
  };
  return html`${othersThan(view, seat).map(hand)}`;
}
