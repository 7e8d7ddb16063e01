import { html, nothing } from 'lit';
import { isAnnex, isStronghold, isSite } from '../../../engine/board/map.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { describeCard } from '../rules/effects.js';
import { store, strongholdCardsOf } from '../rules/holding.js';
import type { Words } from '../../../components/words/words.js';
import { icon } from '../../../components/art/icons.js';
import { type Form, optionsOf } from '../../../components/forms/asking.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { defineMessages } from '../../../components/words/words.js';
import { holdingsLineStyles } from '../../../components/pieces/holdings-line.styles.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';

const say = defineMessages({
  'stronghold-card.held': '{seat} holds its Stronghold Card.',
  'stronghold-card.set-aside': 'Nobody holds its Stronghold Card.',
  'stronghold-card.of': 'Stronghold Card of {territory}',
  'stronghold-card.mobile': 'In a battle there, {seat} may use any other Stronghold Card that it holds.',
});

const effectOf = (words: Words, card: TerritoryId, seat: FactionId): string =>
  isAnnex(card) ? say(words, 'stronghold-card.mobile', { seat }) : words.sentence(describeCard(card, seat));

const described = (words: Words, territory: TerritoryId, seat: FactionId): unknown =>
  html`<p><b>${say(words, 'stronghold-card.of', { territory })}.</b> ${effectOf(words, territory, seat)}</p>`;

function chips({ view, words }: Scene, seat: FactionId): unknown {
  const chip = (territory: TerritoryId): unknown =>
    html`<span title=${say(words, 'stronghold-card.of', { territory })}
      >${icon('card')} ${words.place(territory)}</span
    >`;
  const cards = strongholdCardsOf(view, seat);
  return cards.length > 0 ? html`<span class="holdings-line">${cards.map(chip)}</span>` : nothing;
}

function closeLook({ view, words }: Scene, subject: Subject): CloseLook | undefined {
  if ('territory' in subject && isStronghold(subject.territory) && !isSite(subject.territory)) {
    const seat = store.table(view).holders[subject.territory];
    const text = seat
      ? `${say(words, 'stronghold-card.held', { seat })} ${effectOf(words, subject.territory, seat)}`
      : say(words, 'stronghold-card.set-aside');
    return { content: html`<p>${text}</p>`, rules: [`stronghold-card.${subject.territory}`, 'stronghold-card.claim'] };
  }
  if (!('faction' in subject)) return undefined;
  const { faction } = subject;
  return { content: strongholdCardsOf(view, faction).map((territory) => described(words, territory, faction)) };
}

const pickForm: Form = {
  isTall: true,
  summary: (asking) =>
    optionsOf(asking, 'territory').map((card) =>
      described(asking.scene.words, card as TerritoryId, asking.prompt.seat),
    ),
};

export const ui: Pieces = {
  styles: [holdingsLineStyles],
  forms: { 'pick-stronghold-card': pickForm },
  atPlayer: chips,
  closeLook,
};
