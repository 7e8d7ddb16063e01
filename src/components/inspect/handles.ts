// Cards and discs as buttons that open the inspector.
import { html, type TemplateResult } from 'lit';
import { kindOf } from '../../engine/cards/faces.js';
import type { CardId, FactionId, LeaderId } from '../../engine/ids.js';
import { discOf, isShared, allDiscs } from '../../engine/leaders/discs.js';
import { ownerOf } from '../../engine/leaders/leaders.js';
import type { Leader } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { cardFace } from '../art/cards.js';
import { leaderDisc } from '../art/discs.js';
import type { Scene } from '../scene.js';
import type { Words } from '../words/words.js';

/** A leader as this view knows it: a seat may know of a capture that others do not. */
const leaderIn = (view: View, id: LeaderId): Leader | undefined =>
  Object.values(view.secrets).find((secrets) => secrets.leaders[id])?.leaders[id] ?? view.leaders[id];

/** A faction's own leaders, wherever they are, and its captives. */
export const leadersAt = (view: View, seat: FactionId): LeaderId[] =>
  allDiscs()
    .filter(({ id }) => {
      const leader = leaderIn(view, id);
      if (isShared(id) && !leader?.dead) return leader?.holder === seat;
      return leader && (discOf(id).faction === seat || ownerOf(view, id) === seat || leader.holder === seat);
    })
    .map(({ id }) => id);

export function leaderStatus({ view, words }: Scene, id: LeaderId): string {
  const leader = leaderIn(view, id);
  const territory = view.fought[id];
  const other = view.owners[id];
  const owner = other ? `${words.ui(isShared(id) ? 'leader.serves' : 'leader.ghola', { other })} ` : '';
  if (leader?.dead) return owner + words.ui('leader.dead');
  if (leader?.holder === null) return words.ui('leader.aside');
  if (leader && leader.holder !== ownerOf(view, id))
    return owner + words.ui('leader.captive', { other: leader.holder });
  return owner + (territory ? words.ui('leader.fought', { territory }) : words.ui('leader.alive'));
}

export function leaderButton(scene: Scene, leader: LeaderId): TemplateResult {
  const { view, words, inspect } = scene;
  const label = words.ui('leader.label', { leader, count: discOf(leader).strength, text: leaderStatus(scene, leader) });
  const state = leaderIn(view, leader);

  const isGone =
    state?.dead || (!isShared(leader) && state?.holder !== discOf(leader).faction && state?.holder !== view.seat);
  return html`<button type="button" class="bare" title=${label} @click=${() => inspect({ leader })}>
    ${leaderDisc(leader, words, isGone)}<span class="unseen">${label}</span>
  </button>`;
}

export const cardButton = ({ words, inspect }: Scene, card: CardId): TemplateResult =>
  html`<button type="button" class="bare" title=${cardText(card, words)} @click=${() => inspect({ card })}>
    ${cardFace(card, words)}
  </button>`;

/** What a card does: its own text, or else that of its kind. */
export const cardText = (card: CardId, words: Words): string =>
  words.optional(`ui/card.${card}`) || words.optional(`ui/card.${kindOf(card)}`);
