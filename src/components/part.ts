import { type CSSResultGroup, html, LitElement, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { artStyles } from './art/art.styles.js';
import { Following } from './following.js';
import { controls } from './look/controls.js';
import { laterStyles } from './look/later.js';
import { standing } from './look/standing.js';
import { theme } from './look/theme.js';
import type { Scene } from './scene.js';

export const sharedStyles: CSSResultGroup = [theme, standing, controls, artStyles, laterStyles];

/** An element that draws one seat's view: inside a table, or anywhere in the page with `for`. */
export abstract class TablePart extends LitElement {
  /** The `id` of the `<dune-table>` or `<dune-lesson>` to follow. */
  @property({ reflect: true }) for?: string;
  /** @internal */
  @property({ attribute: false }) scene?: Scene;

  protected readonly following = new Following(this);

  protected abstract draw(scene: Scene): unknown;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.for || changed.get('for')) this.scene = this.following.showing?.scene ?? undefined;
  }

  protected override render(): unknown {
    const drawn = this.scene ? this.draw(this.scene) : nothing;
    if (!this.for) return drawn;
    const { theme, onKey } = this.following.showing ?? {};
    return html`<div class="own apart" data-theme=${theme ?? nothing} @keydown=${onKey}>
      <div class="backdrop"></div>
      ${drawn}
    </div>`;
  }
}

/** A page may load the script twice, and defining a tag twice would throw. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
