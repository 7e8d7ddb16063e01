import { html, nothing } from 'lit';
import { kindOf } from '../../../engine/cards/faces.js';
import { salePriceOf } from '../rules/sales.js';
import { CHOAM, store } from '../rules/store.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { icon } from '../../../components/art/icons.js';
import type { Form } from '../../../components/forms/asking.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { defineMessages } from '../../../components/words/words.js';
import { holdingsLineStyles } from '../../../components/pieces/holdings-line.styles.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';

const say = defineMessages({
  'gift.choam': 'Trades cards with you, and may pay your support in battle.',
  'offer.baliset': 'Baliset',
  'offer.kulon': 'Kulon',
  'offer.la-la-la': 'La, La, La',
  'offer.karama-sale': 'Karama: sell cards',
  'choam.inflation': 'Inflation: {term}',
  'choam.sell': 'Sell for {amount} spice',
  'choam.auditor':
    'After a battle that it leads, CHOAM may see cards of the opponent’s hand. It can be revived in any turn.',
  'choam.baliset': 'CHOAM may discard it to close a territory where it has forces to one faction’s moves.',
  'choam.jubba-cloak': 'CHOAM may discard it to shelter its forces in one territory from the storm.',
  'choam.kull-wahad': 'CHOAM may discard it to stop a faction’s Karamas for a phase.',
  'choam.kulon': 'CHOAM may discard it to move 1 territory further.',
  'choam.la-la-la': 'CHOAM may discard it to deny a faction its free revival.',
  'choam.trip-to-gamont': 'CHOAM may discard it in the Mentat Pause to send one force home.',
});

const forms: Record<string, Form> = {
  kulon: { insteadOf: 'move' },
  'sell-card': {
    isWelcome: true,
    verb: ({ scene: { view, words }, answer }) =>
      say(words, 'choam.sell', { amount: answer.card ? salePriceOf(view, answer.card as CardId) : 0 }),
  },
};

function inflationToken({ view, words }: Scene, seat: FactionId): unknown {
  const { inflation } = store.table(view);
  if (seat !== CHOAM || inflation === 'held' || inflation === 'gone') return nothing;
  return html`<span class="holdings-line"
    ><span>${icon('charity')} ${say(words, 'choam.inflation', { term: `inflation-side/${inflation}` })}</span></span
  >`;
}

function closeLook({ words }: Scene, subject: Subject): CloseLook | undefined {
  if ('faction' in subject && subject.faction === CHOAM) return { content: nothing, rules: ['karama.choam.'] };
  if ('phase' in subject && subject.phase === 'charity')
    return { content: nothing, rules: ['choam.charity.', 'choam.inflation.'] };
  if ('leader' in subject && subject.leader === 'auditor')
    return { content: html`<p>${say(words, 'choam.auditor')}</p>`, rules: ['choam.auditor.'] };
  if (!('card' in subject) || kindOf(subject.card) !== 'worthless') return undefined;
  return {
    content: html`<p>${words.text(`ui/choam.${subject.card}`)}</p>`,
    rules: [`choam.worthless.${subject.card}`],
  };
}

export const ui: Pieces = { styles: [holdingsLineStyles], forms, atPlayer: inflationToken, closeLook };
