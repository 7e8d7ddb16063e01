// The Terror tokens and the Aftermath. Only a view with Moritani's secrets names a hidden token.
import { html, nothing } from 'lit';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import type { Scene } from '../../../components/scene.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { distinct } from '../../../engine/lists.js';
import type { Terror } from '../printed.js';
import { MORITANI, store } from '../rules/store.js';
import { terrorsIn } from '../rules/terror/tokens.js';
import { say } from './messages.js';

const knownIn = ({ view }: Scene, territory: TerritoryId): Terror[] =>
  view.secrets[MORITANI] ? terrorsIn(view, territory) : [];

function contentsOf(scene: Scene, territory: TerritoryId): string[] {
  const { view, words } = scene;
  const { lurking, aftermath } = store.table(view);
  const known = knownIn(scene, territory).map((token) => say(words, 'moritani.known', { term: `terror/${token}` }));
  const hidden = lurking.filter((each) => each === territory).map(() => say(words, 'moritani.hidden'));
  return [
    ...(known.length > 0 ? known : hidden),
    ...(aftermath === territory ? [say(words, 'moritani.aftermath')] : []),
  ];
}

export const places: Pieces['places'] = (scene) => {
  const { lurking, aftermath } = store.table(scene.view);
  return distinct(aftermath ? [...lurking, aftermath] : lurking).map((place) => ({
    place,
    contents: contentsOf(scene, place),
  }));
};

export function ownTokens({ view, words }: Scene, seat: FactionId): unknown {
  const placed = seat === MORITANI ? Object.entries(store.secret(view, seat).tokens) : [];
  const text = words.list(
    placed.map(([token, territory]) => say(words, 'moritani.lies', { term: `terror/${token}`, territory })),
  );
  return placed.length > 0 ? html`<p class="small quiet">${say(words, 'moritani.yours', { text })}</p>` : nothing;
}

export function terrorLook(scene: Scene, territory: TerritoryId): CloseLook | undefined {
  const lines = contentsOf(scene, territory);
  if (lines.length === 0) return undefined;
  const effects = knownIn(scene, territory).map((token) => scene.words.text(`terror-effect/${token}`));
  return {
    content: html`<p class="callout">${lines.join('. ')}. ${effects.join(' ')}</p>`,
    rules: ['moritani.terror.trigger', 'moritani.terror.aftermath'],
  };
}
