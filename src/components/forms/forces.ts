import { html, nothing, type TemplateResult } from 'lit';
import { countOf, type ForceKind, type Forces, kindsIn, plus, take, totalOf } from '../../engine/board/groups.js';
import { homeworldOf } from '../../engine/board/worlds.js';
import { type Place, RESERVES } from '../../engine/ids.js';
import type { Field } from '../../engine/prompts/fields.js';
import { stepper } from '../look/stepper.js';
import { button } from '../look/widgets.js';
import type { Asking } from './asking.js';

/** A row for each kind of force, or with several places a row for each place. */
export function forcesField(
  asking: Asking,
  { name, available, min, max }: Extract<Field, { type: 'forces' }>,
): TemplateResult {
  const { scene, prompt, label } = asking;
  const { words } = scene;
  const chosen = asking.answer[name] as Forces;
  const isOneOfSeveral = asking.fields.filter(({ type }) => type === 'forces').length > 1;
  const places = Object.keys(available);
  const kinds = kindsIn(totalOf(available));
  const owner = prompt.facts.owner ?? prompt.seat;
  const nameOf = (kind: ForceKind): string =>
    (kind === 'elite' && words.optional(`elites/${owner}`)) || words.uiOf(owner, `form.${kind}`);
  // Beside a second world, the reserves go by the name of the first.
  const shown = (place: Place): Place =>
    (place === RESERVES && places.length > 1 && homeworldOf(scene.view.options, prompt.seat)) || place;

  const counter = (place: Place, kind: ForceKind): TemplateResult => {
    const [count, limit] = [chosen[place]?.[kind] ?? 0, available[place]?.[kind] ?? 0];
    const set = (changed: number): void =>
      asking.set({ [name]: { ...chosen, [place]: plus({ ...chosen[place], [kind]: changed }) } });
    // An exact number is easier to reach when it may be overshot on the way.
    const most = min === max ? limit : Math.min(limit, count + Math.max(0, max - countOf(chosen)));
    const label = words.ui('form.forces-in', { text: nameOf(kind), place: shown(place) });
    const key = `${name}/${place}/${kind}`;
    return stepper({ key, label, range: { min: 0, max: most }, value: count, set, ...asking.typing(name) }, words);
  };
  const fill = (): void => asking.set({ [name]: take(available, max, ['elite', 'normal', 'advisor', 'token']) });
  const tally =
    min === max
      ? html`<b class="small">${words.ui('form.chosen', { count: countOf(chosen), limit: max })}</b>`
      : button(words.ui('form.all'), fill, 'link small');

  const kindRow = (kind: ForceKind, index: number): TemplateResult =>
    html`<div class="row">
      <span class="grow"
        >${nameOf(kind)}
        <span class="quiet">${words.ui('form.of', { limit: available[places[0]!]![kind] })}</span></span
      >
      ${index === 0 ? tally : nothing}${counter(places[0]!, kind)}
    </div>`;
  const placeRow = (place: Place): TemplateResult =>
    html`<div class="row">
      <span class="grow small">${words.place(shown(place))}</span>${kinds.map((kind) => counter(place, kind))}
    </div>`;
  const heading = html`<div class="row">
    <span class="grow">${tally}</span>${kinds.map((kind) => html`<span class="caption">${nameOf(kind)}</span>`)}
  </div>`;
  return html`<div class="forces" role="group" aria-label=${label(name)}>
    ${isOneOfSeveral ? html`<span class="caption" aria-hidden="true">${label(name)}</span>` : nothing}
    ${places.length > 1 ? [heading, places.map(placeRow)] : kinds.map(kindRow)}
  </div>`;
}
