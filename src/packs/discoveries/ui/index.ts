import { html, nothing } from 'lit';
import type { Form } from '../../../components/forms/asking.js';
import { holdingsLineStyles } from '../../../components/pieces/holdings-line.styles.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import { sendingForm } from '../../../components/pieces/sending-form.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { siteOf } from '../../../engine/board/annexes.js';
import { isSite, territoryOf } from '../../../engine/board/map.js';
import type { FactionId, LocationId, TerritoryId } from '../../../engine/ids.js';
import type { Discovery } from '../printed.js';
import { pileAt, store } from '../rules/store.js';
import { faceSeenBy } from '../rules/tokens.js';
import { say } from './messages.js';

/** What anyone whose secrets are in view has seen of a token. */
const faceOfToken = ({ view }: Scene, place: LocationId): Discovery | undefined =>
  view.options.factions.map((seat) => view.secrets[seat] && faceSeenBy(view, seat, place)).find(Boolean);

function places(scene: Scene): { place: TerritoryId; contents: string[] }[] {
  const { view, words } = scene;
  const token = (place: LocationId): string => {
    const face = faceOfToken(scene, place);
    return say(words, face ? 'discovery.seen' : 'discovery.hidden', { term: `discovery/${face ?? pileAt(place)}` });
  };
  const row = (place: LocationId, text: string): { place: TerritoryId; contents: string[] } => ({
    place: territoryOf(place),
    contents: [text],
  });
  return [
    ...store.table(view).faceDown.map((place) => row(place, token(place))),
    ...Object.keys(view.annexes)
      .filter(isSite)
      .map((territory) => row(siteOf(view, territory), say(words, 'discovery.entrance', { territory }))),
  ];
}

const seenTokens = ({ view, words }: Scene, seat: FactionId): unknown =>
  Object.entries(store.secret(view, seat).seen).map(
    ([place, face]) =>
      html`<p class="small quiet">${say(words, 'discovery.known', { place, term: `discovery/${face}` })}</p>`,
  );

const chip = ({ view, words }: Scene, seat: FactionId): unknown =>
  store.table(view).ornithopter?.seat === seat
    ? html`<span class="holdings-line"><span>${words.text('discovery/ornithopter-token')}</span></span>`
    : nothing;

function closeLook(scene: Scene, subject: Subject): CloseLook | undefined {
  if ('phase' in subject && subject.phase === 'blow')
    return { content: nothing, rules: ['discovery.blow.', 'discovery.great-maker.'] };
  if (!('territory' in subject)) return undefined;
  const { territory } = subject;
  if (isSite(territory))
    return {
      content: html`<p class="callout">${scene.words.text(`discovery-effect/${territory}`)}</p>`,
      rules: [`discovery.${territory}`, 'discovery.site.'],
    };
  const lines = places(scene).flatMap(({ place, contents }) => (place === territory ? contents : []));
  return lines.length > 0
    ? { content: html`<p class="callout">${lines.join('. ')}.</p>`, rules: ['discovery.token.'] }
    : undefined;
}

const forms: Record<string, Form> = {
  'enter-site': sendingForm,
  'ride-great-maker': sendingForm,
  'ornithopter-token': { insteadOf: 'move' },
};

export const ui: Pieces = {
  styles: [holdingsLineStyles],
  forms,
  places,
  atSeat: seenTokens,
  atPlayer: chip,
  closeLook,
};
