import { html, nothing } from 'lit';
import { DUKE, dukesHolder } from '../../engine/factions/duke/duke.js';
import type { FactionId } from '../../engine/ids.js';
import { icon } from '../art/icons.js';
import type { Scene, Subject } from '../scene.js';
import { defineMessages } from '../words/words.js';
import type { CloseLook } from './pieces.js';

const say = defineMessages({
  'duke.about': 'He serves Ecaz or Moritani for one battle at a time. No traitor card shows him.',
});

export const dukeChip = ({ view, words }: Scene, seat: FactionId): unknown =>
  dukesHolder(view) === seat ? html`<span>${icon('leader')} ${words.leader(DUKE)}</span>` : nothing;

export const dukeLook = ({ words }: Scene, subject: Subject): CloseLook | undefined =>
  'leader' in subject && subject.leader === DUKE
    ? { content: html`<p>${say(words, 'duke.about')}</p>`, rules: ['duke.'] }
    : undefined;
