import { html } from 'lit';
import type { Start } from '../../lessons/writing.js';
import { onDemand } from '../on-demand.js';
import { defineMessages, type Words } from '../words/words.js';

const say = defineMessages({ writer: 'Write a lesson' });

export const writeLabel = (words: Words): string => say(words, 'writer');

const withWriter = onDemand(() => import('./writer.js'));

export const writer = (start: Start, words: Words, theme: string | undefined, close: () => void): unknown =>
  withWriter(
    words,
    () => html`<dune-writer .start=${start} .words=${words} .theme=${theme} .close=${close}></dune-writer>`,
  );
