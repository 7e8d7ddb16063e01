import { html, nothing } from 'lit';
import { say } from '../words/turn-messages.js';
import { type Form, numberShown, optionsOf } from './asking.js';
import { answerButton, submit } from './buttons.js';
import { controlsBut } from './fields.js';

/** The row and the bids are on the stage above it. */
export const bidForm: Form = {
  start: () => ({ do: 'bid' }),
  isTall: true,
  hasButton: (answer) => answer.do !== 'bid',
  body(asking) {
    const { words } = asking.scene;
    const canBid = asking.answer.do === 'bid';
    return html`${canBid ? nothing : html`<p>${say(words, 'bid.cannot')}</p>`}${controlsBut(asking, 'do')}`;
  },
  buttons(asking) {
    const { scene, prompt, answer, label } = asking;
    const { words } = scene;
    const take = (card: string | null): unknown =>
      answerButton(asking, say(words, 'bid.take', { card: card! }), { do: 'karama', card }, 'small');
    const karamas = optionsOf(prompt.form({ do: 'karama' }), 'card');
    return html`${answer.do === 'bid' ? submit(asking, say(words, 'bid.bid', { amount: numberShown(asking, 'amount') })) : nothing}
    ${answerButton(asking, label('do.pass'), { do: 'pass' }, answer.do === 'bid' ? 'pass' : 'pass primary')}
    ${karamas.length > 0 ? html`<div class="row standing">${karamas.map(take)}</div>` : nothing}`;
  },
};
