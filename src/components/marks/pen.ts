// Drawing marks by pointer, touch or keyboard, on a live table and in the editor.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isLocation, LOCATIONS, territoryOf } from '../../engine/board/map.js';
import { isEqual } from '../../engine/difference.js';
import type { FactionId, LocationId } from '../../engine/ids.js';
import { LONGEST_LABEL, type Marks, MOST_MARKS, NO_MARKS } from '../../engine/notation/marks.js';
import type { MapState } from '../board/map-face.js';
import { button, dropDown, radios } from '../look/widgets.js';
import type { Words } from '../words/words.js';
import { ownerOf } from './drawing.js';
import { say } from './messages.js';

export type Tool = 'arrow' | 'highlight' | 'label' | 'crop';

/** What a pen draws on. */
export interface Sheet {
  map: MapState;
  marks: Marks;
  set(marks: Marks): void;
}

/** A touch stays with the element on which it began, so the event's own target will not do. */
export function placeAt({ currentTarget, clientX, clientY }: MouseEvent): string | null {
  const root = (currentTarget as Element).getRootNode() as ShadowRoot;
  return root.elementFromPoint(clientX, clientY)?.closest('[data-place]')?.getAttribute('data-place') ?? null;
}

/** With the mark, or without it if it is there already. */
function toggled<Mark>(all: Mark[], mark: Mark, isSame = (other: Mark): boolean => isEqual(other, mark)): Mark[] {
  return all.some(isSame) ? all.filter((other) => !isSame(other)) : [...all, mark].slice(-MOST_MARKS);
}

export class Pen {
  tool: Tool = 'arrow';
  /** Where the arrow that is being drawn begins. */
  from: LocationId | null = null;
  colour: FactionId | null = null;
  text = '';
  #pressed: string | null = null;
  #chosen = LOCATIONS[0]!;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly sheet: () => Sheet,
  ) {}

  /** The marks, with the start of an unfinished arrow lit. */
  get shown(): Marks {
    const { marks } = this.sheet();
    return this.from ? { ...marks, highlight: [...marks.highlight, { by: this.colour, spot: this.from }] } : marks;
  }

  readonly press = (event: PointerEvent): void => void (this.#pressed = placeAt(event));

  readonly release = (event: PointerEvent): void => {
    const [start, end] = [this.#pressed, placeAt(event)];
    this.#pressed = null;
    if (!start || !end || !isLocation(start) || !isLocation(end)) return;
    if (start !== end && this.tool === 'arrow') this.from = start;
    if (start === end || this.tool === 'arrow') this.mark(end);
  };

  mark(place: LocationId): void {
    const [{ map, marks, set }, { tool, from, colour }, territory] = [this.sheet(), this, territoryOf(place)];
    this.change({ from: tool === 'arrow' && !from ? place : null });
    if (tool === 'arrow' && from && from !== place) {
      // Its colour stays when the forces have left.
      const arrow = { way: [from, place], by: ownerOf(map, { by: colour, way: [from] }) };
      set({ ...marks, arrows: toggled(marks.arrows, arrow, ({ way }) => isEqual(way, arrow.way)) });
    }
    if (tool === 'highlight')
      set({
        ...marks,
        highlight: toggled(marks.highlight, { by: colour, spot: territory }, ({ spot }) => spot === territory),
      });
    if (tool === 'crop') set({ ...marks, crop: toggled(marks.crop, territory) });
    if (tool !== 'label') return;
    // A semicolon would end the label.
    const text = this.text.replaceAll(';', ',').trim();
    const others = marks.labels.filter(({ spot }) => spot !== place && spot !== territory);
    set({ ...marks, labels: text ? [...others, { spot: place, text }].slice(-MOST_MARKS) : others });
  }

  change(changes: Partial<Pick<Pen, 'tool' | 'from' | 'colour' | 'text'>>): void {
    Object.assign(this, changes);
    this.host.requestUpdate();
  }

  tools(tools: Tool[], words: Words): TemplateResult {
    const options = tools.map((value) => ({ value, content: say(words, `pen.${value}`) }));
    const clear = (): void => {
      this.change({ from: null });
      this.sheet().set(NO_MARKS);
    };
    return html`${radios('tool', say(words, 'pen'), options, this.tool, (tool) => this.change({ tool, from: null }))}
    ${button(say(words, 'pen.clear'), clear)}`;
  }

  settings(words: Words): TemplateResult {
    const { tool, from } = this;
    const colours = this.sheet().map.options.factions.map((seat): [string, string] => [seat, words.faction(seat)]);
    const pick = (colour: string): void => this.change({ colour: (colour || null) as FactionId | null });
    const places = LOCATIONS.map((id): [string, string] => [id, words.place(id)]);
    return html`<p class="small quiet" role="status">
        ${from ? say(words, 'pen.arrow-from', { place: from }) : say(words, `pen.${tool}-help`)}
      </p>
      ${
        tool === 'label'
          ? html`<label class="field">
              <span class="caption">${say(words, 'pen.text')}</span>
              <input
                maxlength=${LONGEST_LABEL}
                .value=${live(this.text)}
                @input=${(event: Event) => (this.text = (event.target as HTMLInputElement).value)}
              />
            </label>`
          : nothing
      }
      ${tool === 'arrow' || tool === 'highlight' ? dropDown('colour', say(words, 'pen.colour'), [['', say(words, 'pen.plain')], ...colours], this.colour ?? '', pick) : nothing}
      <details>
        <summary class="small">${say(words, 'pen.by-name')}</summary>
        <div class="row ends">
          ${dropDown('marked', say(words, 'pen.place'), places, this.#chosen, (id) => (this.#chosen = id), 'grow')}
          ${button(say(words, 'pen.mark'), () => this.mark(this.#chosen))}
        </div>
      </details>`;
  }
}
