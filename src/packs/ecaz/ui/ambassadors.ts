// The Ambassadors in words, in the supply and in a close look.
import { html, nothing } from 'lit';
import { emblem } from '../../../components/art/emblems.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import type { Scene } from '../../../components/scene.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { supplyOf } from '../rules/ambassadors/supply.js';
import { store } from '../rules/store.js';
import { say } from './messages.js';

export const effectOf = ({ words }: Scene, token: FactionId): string =>
  say(words, 'ecaz.does', { seat: token, term: `envoy/${token}` });

const postsIn = ({ view }: Scene): [TerritoryId, FactionId][] => Object.entries(store.table(view).posts);

export const places: Pieces['places'] = (scene) =>
  postsIn(scene).map(([place, seat]) => ({ place, contents: [say(scene.words, 'ecaz.ambassador', { seat })] }));

export function supplyChip({ view, words }: Scene): unknown {
  const label = `${say(words, 'ecaz.supply')}: ${words.list(supplyOf(view).map(words.faction))}`;
  return html`<span class="ambassadors" role="img" title=${label} aria-label=${label}
    >${supplyOf(view).map(emblem)}</span
  >`;
}

export function postLook(scene: Scene, territory: TerritoryId): CloseLook | undefined {
  const token = store.table(scene.view).posts[territory];
  return (
    token && {
      content: html`<p class="callout">${effectOf(scene, token)}</p>`,
      rules: ['ecaz.ambassador.trigger', `ecaz.ambassador.${token}`],
    }
  );
}

export function supplyLook(scene: Scene): unknown {
  const { view, words } = scene;
  const { used, loyal } = store.table(view);
  return html`<h3>${say(words, 'ecaz.supply')}</h3>
    <ul>
      ${supplyOf(view).map((token) => html`<li>${effectOf(scene, token)}</li>`)}
    </ul>
    ${used.length > 0 ? html`<p>${say(words, 'ecaz.used', { factions: used })}</p>` : nothing}
    ${loyal ? html`<p>${say(words, 'ecaz.loyal', { leader: loyal })}</p>` : nothing}`;
}
