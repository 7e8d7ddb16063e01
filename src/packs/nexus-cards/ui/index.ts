import { html, nothing } from 'lit';
import type { FactionId } from '../../../engine/ids.js';
import { nexusCardOf, store, useOfCard } from '../rules/store.js';
import { icon } from '../../../components/art/icons.js';
import type { Form } from '../../../components/forms/asking.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { freeRevivalForm } from '../../../components/pieces/free-revival-form.js';
import { holdingsLineStyles } from '../../../components/pieces/holdings-line.styles.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import { say } from './messages.js';

/** The card of a seat whose secrets are in view. */
function cardAt({ view, words }: Scene, seat: FactionId): unknown {
  const card = view.secrets[seat] && nexusCardOf(view, seat);
  if (!card) return nothing;
  const use = useOfCard(view, seat, card);
  return html`<p class="nexus-card callout small">
    <b>${say(words, 'nexus-card.own', { seat: card, term: `nexus-use/${use}` })}</b>
    ${words.text(`nexus-face/${card}/${use}`)}
  </p>`;
}

const chip = ({ view, words }: Scene, seat: FactionId): unknown =>
  store.table(view).holders.includes(seat)
    ? html`<span class="holdings-line"><span>${icon('worm')} ${say(words, 'nexus-card.held')}</span></span>`
    : nothing;

function closeLook(scene: Scene, subject: Subject): CloseLook | undefined {
  const { view, words } = scene;
  if ('faction' in subject) {
    const card = view.secrets[subject.faction] && nexusCardOf(view, subject.faction);
    return card ? { content: cardAt(scene, subject.faction), rules: [`nexus-card.${card}.`] } : undefined;
  }
  if (!('phase' in subject) || subject.phase !== 'blow') return undefined;
  const factions = store.table(view).discards;
  const content = factions.length > 0 ? html`<p>${say(words, 'nexus-card.discards', { factions })}</p>` : nothing;
  return { content, rules: ['nexus-card.draw.'] };
}

const forms: Record<string, Form> = {
  'keep-nexus-card': { summary: ({ scene, prompt }) => cardAt(scene, prompt.seat) },
  'nexus-emperor-secret-ally-revival': freeRevivalForm,
  'nexus-guild-secret-ally': { insteadOf: 'ship' },
  'nexus-richese-secret-ally': { insteadOf: 'ship' },
};

export const ui: Pieces = { styles: [holdingsLineStyles], forms, atSeat: cardAt, atPlayer: chip, closeLook };
