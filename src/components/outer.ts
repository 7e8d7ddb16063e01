import { css, LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Catalogue } from '../engine/words/catalogue.js';
import { Wording } from './words/wording.js';
import type { Words } from './words/words.js';

/** The outside of an element as large as a table, whose inside is fetched only when a page has one. */
export abstract class Outer extends LitElement {
  static override styles = css`
    :host {
      display: block;
      height: min(100dvh, 1000px);
      min-height: 320px;
    }
    :host([hidden]) {
      display: none;
    }
  `;

  /** `light` or `dark`. Without it, the element follows the system. */
  @property() theme?: string;
  /** Texts that replace the English ones of the same key. */
  @property({ attribute: false }) texts?: Catalogue;

  readonly #wording = new Wording(this);

  /** @internal */
  protected get words(): Words {
    return this.#wording.current();
  }
}
