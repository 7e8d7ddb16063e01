import { html, nothing, type TemplateResult } from 'lit';
import type { Seats } from '../../client/seats.js';
import { type FactionId, RESERVES, TANKS } from '../../engine/ids.js';
import { countHouseRules } from '../../engine/packs/house-rules.js';
import { stormOrder } from '../../engine/seating.js';
import { standingOf } from '../../engine/victory.js';
import { awaited } from '../../engine/view.js';
import { emblem } from '../art/emblems.js';
import { icon, spiceIcon } from '../art/icons.js';
import { button } from '../look/widgets.js';
import type { Visit } from '../online/visit.js';
import { piecesOf } from '../pieces/pieces.js';
import type { Scene } from '../scene.js';
import { openHand } from '../teaching/open-hand.js';
import { figure, tally } from './tally.js';

type Seating = Pick<Seats, 'people' | 'bots'>;
type Choose = (seat: FactionId) => void;

/** A tower for each stronghold needed to win, filled for each one held. */
function keeps({ view, words }: Scene, seat: FactionId): TemplateResult {
  const { held, needed } = standingOf(view, seat);
  const label = words.ui('players.strongholds', { count: held, limit: needed });
  const tower = (_: unknown, index: number): TemplateResult =>
    html`<span class=${index < held ? 'held' : ''}>${icon('stronghold')}</span>`;
  return html`<span class="keeps ${held + 1 >= needed ? 'near' : ''}" role="img" title=${label} aria-label=${label}>
    ${Array.from({ length: Math.max(held, needed) }, tower)}
  </span>`;
}

function player(
  scene: Scene,
  { people, bots }: Seating,
  seat: FactionId,
  actFor?: Choose,
  visit?: Visit | null,
): TemplateResult {
  const { view, words, inspect } = scene;
  const { handSize, spiceInFront, ally } = view.players[seat];
  const isAwaited = awaited(view).includes(seat);
  const person = actFor || !people.includes(seat) ? null : people.length > 1 ? 'players.person' : 'players.you';
  const name = visit?.nameAt(seat, words);
  const role = bots[seat] ? words.optional(`ui/level.${bots[seat]}`) : !name && person && words.ui(person);
  return html`<li>
    <button
      type="button"
      class="player ${isAwaited ? 'awaited' : ''}"
      title=${actFor ? words.ui('open.act-for', { seat }) : nothing}
      aria-current=${actFor && seat === view.seat ? 'true' : nothing}
      @click=${() => (actFor ? actFor(seat) : inspect({ faction: seat }))}
    >
      ${emblem(seat)}
      <span class="who">
        <b>${words.faction(seat)}</b> ${role ? html`<span class="small quiet">${role}</span>` : nothing}
        ${isAwaited ? html`<span class="unseen">${words.ui('players.awaited')}</span>` : nothing}
      </span>
      ${keeps(scene, seat)}
      <span class="figures">
        ${tally(scene, seat, RESERVES)}${tally(scene, seat, TANKS)}
        ${figure(icon('card'), handSize, words.ui('players.cards', { count: handSize }))}
        ${spiceInFront ? figure(spiceIcon(), `+${spiceInFront}`, words.ui('players.in-front', { amount: spiceInFront })) : nothing}
        ${ally ? figure(icon('ally'), emblem(ally), words.ui('allied-with', { other: ally })) : nothing}
      </span>
      ${name ? html`<bdi class="person">${name}</bdi>` : nothing}
      ${piecesOf(view).map(({ atPlayer }) => atPlayer?.(scene, seat))}${openHand(scene, seat)}
    </button>
  </li>`;
}

function threats({ view, words }: Scene): unknown {
  const tell = (key: 'players.winning' | 'players.near', isSo: (short: number) => boolean): unknown => {
    const factions = stormOrder(view).filter((seat) =>
      isSo(standingOf(view, seat).needed - standingOf(view, seat).held),
    );
    return factions.length > 0 ? html`<p class="threat small danger">${words.ui(key, { factions })}</p>` : nothing;
  };
  return view.result
    ? nothing
    : [tell('players.winning', (short) => short <= 0), tell('players.near', (short) => short === 1)];
}

function houseRules({ view: { options }, words, inspect }: Scene): unknown {
  const count = countHouseRules(options);
  const label = words.ui('house-rules.count', { count });
  return count > 0
    ? html`<p class="threat">${button(label, () => inspect({ terms: options }), 'link small')}</p>`
    : nothing;
}

/** Everyone in storm order, with all that is public about them. */
export const players = (scene: Scene, seating: Seating, actFor?: Choose, visit?: Visit | null): TemplateResult =>
  html`<ol>
      ${stormOrder(scene.view).map((seat) => player(scene, seating, seat, actFor, visit))}
    </ol>
    ${threats(scene)}${houseRules(scene)}`;

/** The same in one line, for a small screen. */
export function playerStrip(scene: Scene): TemplateResult {
  const { view, words, inspect } = scene;
  const chip = (seat: FactionId): TemplateResult =>
    html`<button
      type="button"
      class=${awaited(view).includes(seat) ? 'awaited' : ''}
      @click=${() => inspect({ faction: seat })}
    >
      ${emblem(seat)}<span class="unseen">${words.faction(seat)}</span>${keeps(scene, seat)}
    </button>`;
  return html`${stormOrder(view).map(chip)}`;
}
