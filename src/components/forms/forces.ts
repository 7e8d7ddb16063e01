import { html, nothing, type TemplateResult } from 'lit';
import { countOf, type ForceKind, type Forces, kindsIn, placesOf, plus, take } from '../../engine/board/groups.js';
import type { FactionId, Place } from '../../engine/ids.js';
import type { Field } from '../../engine/prompts/fields.js';
import { button, stepper } from '../look/widgets.js';
import type { Asking } from './asking.js';

/** A stepper for each kind of force in each place. */
export function forcesField(
  asking: Asking,
  { name, available, min, max }: Extract<Field, { type: 'forces' }>,
): TemplateResult {
  const { scene, prompt, label } = asking;
  const { words } = scene;
  const chosen = asking.answer[name] as Forces;
  const owner: FactionId = prompt.facts.owner ?? prompt.seat;
  const places = placesOf(available);
  const isOneRow = places.length === 1 && kindsIn(available[places[0]!]!).length === 1;
  const fill = (): void => asking.set({ [name]: take(available, max, ['elite', 'normal', 'advisor']) });
  const takeMost = min < max && max > 1 ? button(words.ui('form.all'), fill, 'link small') : nothing;

  const row = (place: Place, kind: ForceKind): TemplateResult => {
    const [count, limit] = [chosen[place]?.[kind] ?? 0, available[place]![kind]!];
    const what = kind === 'elite' ? words.optional(`elites/${owner}`) : words.ui(`form.${kind}`);
    const text = places.length > 1 ? words.ui('form.forces-in', { text: what, place }) : what;
    const set = (changed: number): void =>
      asking.set({ [name]: { ...chosen, [place]: plus({ ...chosen[place], [kind]: changed }) } });
    // An exact number is easier to reach when it may be overshot on the way.
    const most = min === max ? limit : Math.min(limit, count + Math.max(0, max - countOf(chosen)));
    return html`<div class="row">
      <span class="grow">${text} <span class="quiet">${words.ui('form.of', { limit })}</span></span>
      ${isOneRow ? takeMost : nothing}${stepper(text, { min: 0, max: most }, count, set, words)}
    </div>`;
  };
  return html`<div class="forces" role="group" aria-label=${label(name)}>
    <div class="row" ?hidden=${isOneRow}>
      <span class="caption grow">${label(name)}</span>
      ${min === max ? html`<b class="small">${words.ui('form.chosen', { count: countOf(chosen), limit: max })}</b>` : takeMost}
    </div>
    ${places.flatMap((place) => kindsIn(available[place]!).map((kind) => row(place, kind)))}
  </div>`;
}
