import { html, nothing } from 'lit';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { defineMessages } from '../../../components/words/words.js';
import { faceOf, isOneOfAKind } from '../../../engine/cards/faces.js';
import { store } from '../rules/sandtrout.js';

const say = defineMessages({
  'card.poison-blade': 'Both a projectile and a poison weapon. Only a Shield Snooper stops it.',
  'card.weirding-way': 'Projectile weapon. Beside another weapon, it can be a projectile defense instead.',
  'card.shield-snooper': 'A Shield and a Snooper in one card.',
  'card.chemistry': 'Poison defense. Beside another defense, it can be a poison weapon instead.',
  'sandtrout.waiting': 'Sandtrout waits: the next worm does not come, and the blow after it is doubled.',
});

const pictures = {
  'hunter-seeker': 'M22 4 11 10l3 3zM12 12l-4 4M9 8C4 8 2 12 4 15s6 3 5 6H2',
  'basilia-weapon': 'M12 22V11M12 15C7 15 4 12 4 7c5 0 8 3 8 8zM12 11c0-5 3-8 8-8 0 5-3 8-8 8zM18 15c-3 4 3 4 0 0z',
  'poison-blade': 'M20 2l1 5-10 10-4-4zM5 11l8 8M8 16l-5 5M20 13c-4 6 4 6 0 0z',
  'weirding-way': 'M14 3a2 2 0 1 0 .1 0zM4 9l8-1 7 4 3-2M12 8l-2 7 6 2v5M10 15l-7 4',
  'shield-snooper': 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM9 10a3 3 0 0 1 6 0zM10 13q2 1.5 4 0M8.5 15.5q3.5 3 7 0',
  chemistry: 'M9 2h6M10 2v7a7 7 0 1 0 4 0V2M6 15h12M10 18h.1M14 12h.1',
  'kull-wahad': 'M4 3h16v13h-8l-5 5v-5H4zM12 6v4M12 13v.1',
  harvester: 'M2 15V9h9V5h6l4 5v5zM5 17h14a2 2 0 0 1 0 4H5a2 2 0 0 1 0-4zM5 9V4M14 9h3',
  thumper: 'M12 21V9M9 3h6v6H9zM2 21h20M7 13q-2 2 0 5M17 13q2 2 0 5M4 11q-3 4 0 8M20 11q3 4 0 8',
  amal: 'M10 2 2 7v10l8 5zM14 2l8 5v10l-8 5zM12 1v22',
};

function closeLook({ view, words }: Scene, subject: Subject): CloseLook | undefined {
  if ('phase' in subject && subject.phase === 'blow') {
    const content = store.table(view).isWaiting
      ? html`<p class="callout">${say(words, 'sandtrout.waiting')}</p>`
      : nothing;
    return { content, rules: ['card.sandtrout.'] };
  }
  if (!('card' in subject)) return undefined;
  if (subject.card === 'cheap-hero') return { content: nothing, rules: ['card.cheap-hero-traitor.'] };
  const partner = faceOf(subject.card).otherRole ? ['card.other-role.'] : [];
  return isOneOfAKind(subject.card) ? { content: nothing, rules: [...partner, 'card.voice.'] } : undefined;
}

export const ui: Pieces = {
  pictures,
  places: ({ view, words }) =>
    store.table(view).isWaiting ? [{ place: 'sandtrout', contents: [say(words, 'sandtrout.waiting')] }] : [],
  closeLook,
};
