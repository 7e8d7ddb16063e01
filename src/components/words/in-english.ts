import { html } from 'lit';
import type { Words } from './words.js';

/** The cause of a mistake in a file or a text names its fields, and is English. In another language it is folded away. */
export const inEnglish = (cause: string, words: Words): unknown =>
  words.isEnglish || !cause
    ? cause
    : html`<details>
        <summary>${words.ui('english')}</summary>
        <span lang="en">${cause}</span>
      </details>`;
