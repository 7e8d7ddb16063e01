import { html, nothing } from 'lit';
import { DUKE, dukesHolder } from '../rules/index.js';
import { icon } from '../../../components/art/icons.js';
import { defineMessages } from '../../../components/words/words.js';
import type { Pieces } from '../../../components/pieces/pieces.js';

const say = defineMessages({
  'duke.about': 'He serves Ecaz or Moritani for one battle at a time. No traitor card shows him.',
});

export const ui: Pieces = {
  atPlayer: ({ view, words }, seat) =>
    dukesHolder(view) === seat
      ? html`<span class="holdings-line"><span>${icon('leader')} ${words.leader(DUKE)}</span></span>`
      : nothing,
  closeLook: ({ words }, subject) =>
    'leader' in subject && subject.leader === DUKE
      ? { content: html`<p>${say(words, 'duke.about')}</p>`, rules: ['duke.'] }
      : undefined,
};
