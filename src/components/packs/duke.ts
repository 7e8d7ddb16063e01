import { html, nothing } from 'lit';
import { DUKE, dukesHolder } from '../../engine/factions/duke/duke.js';
import { icon } from '../art/icons.js';
import { defineMessages } from '../words/words.js';
import type { Pieces } from './pieces.js';

const say = defineMessages({
  'duke.about': 'He serves Ecaz or Moritani for one battle at a time. No traitor card shows him.',
});

export const duke: Pieces = {
  atPlayer: ({ view, words }, seat) =>
    dukesHolder(view) === seat
      ? html`<span class="holdings-line"><span>${icon('leader')} ${words.leader(DUKE)}</span></span>`
      : nothing,
  closeLook: ({ words }, subject) =>
    'leader' in subject && subject.leader === DUKE
      ? { content: html`<p>${say(words, 'duke.about')}</p>`, rules: ['duke.'] }
      : undefined,
};
