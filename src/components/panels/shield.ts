// What is behind a seat's shield.
import { html, nothing, type TemplateResult } from 'lit';
import { type FactionId, type LeaderId, RESERVES, TANKS } from '../../engine/ids.js';
import { discOf, isLeader } from '../../engine/leaders/discs.js';
import type { Secrets } from '../../engine/state.js';
import { emblem } from '../art/emblems.js';
import { icon, spiceIcon } from '../art/icons.js';
import { cardButton, leaderButton, leadersAt } from '../inspect/handles.js';
import { button, spiceAmount } from '../look/widgets.js';
import { piecesOf } from '../pieces/pieces.js';
import type { Scene } from '../scene.js';
import { tally } from './tally.js';

/** What a seat alone has been shown or has agreed, in sentences. */
function knowledge({ words, view }: Scene, seat: FactionId, secrets: Secrets): string[] {
  const { prediction, seen, pledged, allyPledge } = secrets;
  const ally = view.players[seat].ally ?? undefined;
  const reserved = Object.values(secrets.reserved).reduce((sum, amount) => sum + amount, 0);
  return [
    prediction && words.ui('seat.prediction', { other: prediction.faction, turn: prediction.turn }),
    seen.spiceCard && words.ui('seat.spice-card', { place: seen.spiceCard }),
    seen.stormCard && words.ui('seat.storm-card', { count: seen.stormCard }),
    pledged && words.ui('seat.pledged', { amount: pledged, other: ally }),
    allyPledge && words.ui('seat.ally-pledge', { amount: allyPledge, other: ally }),
    ...secrets.commitments.map(
      (commitment) => 'said' in commitment && commitment.said && words.sentence(commitment.said),
    ),
    secrets.plan && !view.battle?.plans && words.ui('seat.plan', { plan: secrets.plan }),
    reserved && words.ui('seat.reserved', { amount: reserved }),
  ].filter((line) => typeof line === 'string');
}

/** Apart from the seat's own spice, since it cannot be spent. */
function waitingSpice({ view, words }: Scene, seat: FactionId): unknown {
  const amount = view.players[seat].spiceInFront;
  if (amount === 0) return nothing;
  return html`<p class="waiting-spice callout small">${spiceIcon()} ${words.ui('seat.waiting-spice', { amount })}</p>`;
}

export function behindShield(scene: Scene): TemplateResult {
  const { view, words, inspect } = scene;
  const { seat } = view;
  const secrets = seat && view.secrets[seat];
  if (!seat || !secrets) return html`<p class="quiet">${words.ui('seat.spectator')}</p>`;
  const traitor = (leader: LeaderId): TemplateResult =>
    html`<button
      type="button"
      class="bare ${view.players[seat].shownTraitors.includes(leader) ? 'shown' : ''}"
      @click=${() => inspect(isLeader(leader) ? { leader } : { card: leader })}
    >
      ${isLeader(leader) ? emblem(discOf(leader).faction) : icon('leader')}${words.leader(leader)}
    </button>`;
  return html`<div class="stack">
    <header class="row">
      <button type="button" class="bare grow" @click=${() => inspect({ faction: seat })}>
        ${emblem(seat)}${words.faction(seat)}
      </button>
      ${tally(scene, seat, RESERVES)} ${tally(scene, seat, TANKS)}
      <span class="purse">${spiceAmount(secrets.spice, words)}</span>
    </header>
    <div class="holdings ${secrets.hand.length > 4 ? 'many' : ''}">
      <div class="hand row" role="group" aria-label=${words.ui('seat.hand')}>
        ${secrets.hand.map((card) => cardButton(scene, card))}
        ${secrets.hand.length === 0 ? html`<p class="quiet small">${words.ui('seat.no-cards')}</p>` : nothing}
      </div>
      <div class="leaders row" role="group" aria-label=${words.ui('leaders')}>
        ${leadersAt(view, seat).map((leader) => leaderButton(scene, leader))}
      </div>
    </div>
    <div class="row">
      <p class="traitors row small grow" data-seat=${seat} ?hidden=${secrets.traitors.length === 0}>
        <span class="caption">${words.uiOf(seat, 'traitors')}</span>${secrets.traitors.map(traitor)}
      </p>
      ${button(words.ui('seat.record'), () => inspect({ record: seat }), 'link small')}
    </div>
    ${piecesOf(view).map(({ atSeat }) => atSeat?.(scene, seat))} ${waitingSpice(scene, seat)}
    ${knowledge(scene, seat, secrets).map((line) => html`<p class="small quiet">${line}</p>`)}
  </div>`;
}
