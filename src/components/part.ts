import { type CSSResultGroup, LitElement, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { artStyles } from './art/art.styles.js';
import { skillStyles } from './art/skills.js';
import { controls } from './look/controls.js';
import { theme } from './look/theme.js';
import type { Scene } from './scene.js';

export const sharedStyles: CSSResultGroup = [theme, controls, artStyles, skillStyles];

/** An element that draws one seat's view. */
export abstract class TablePart extends LitElement {
  @property({ attribute: false }) scene?: Scene;

  protected abstract draw(scene: Scene): unknown;

  protected override render(): unknown {
    return this.scene ? this.draw(this.scene) : nothing;
  }
}

/** A page may load the script twice, and defining a tag twice would throw. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
