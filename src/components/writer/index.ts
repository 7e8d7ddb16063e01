import { html } from 'lit';
import type { Start } from '../../lessons/writing.js';
import { onDemand } from '../on-demand.js';
import type { Words } from '../words/words.js';

const withWriter = onDemand(() => import('./writer.js'));

export const writer = (start: Start, words: Words, theme: string | undefined, close: () => void): unknown =>
  withWriter(
    words,
    () => html`<dune-writer .start=${start} .words=${words} .theme=${theme} .close=${close}></dune-writer>`,
  );
