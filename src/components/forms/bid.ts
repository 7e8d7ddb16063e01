import { html, nothing } from 'lit';
import { button } from '../look/widgets.js';
import { say } from '../words/turn-messages.js';
import { type Form, optionsOf } from './asking.js';
import { submit } from './buttons.js';
import { controlsBut } from './fields.js';

/** The row and the bids are on the stage above it. */
export const bidForm: Form = {
  start: () => ({ do: 'bid' }),
  isTall: true,
  body(asking) {
    const { words } = asking.scene;
    const canBid = asking.answer.do === 'bid';
    return html`${canBid ? nothing : html`<p>${say(words, 'bid.cannot')}</p>`}${controlsBut(asking, 'do')}`;
  },
  buttons(asking) {
    const { scene, prompt, answer, label, send } = asking;
    const { words } = scene;
    const take = (card: string | null): unknown =>
      button(say(words, 'bid.take', { card: card! }), () => send({ do: 'karama', card }), 'small');
    const karamas = optionsOf(prompt.form({ do: 'karama' }), 'card');
    return html`${answer.do === 'bid' ? submit(asking, say(words, 'bid.bid', { amount: answer.amount as number })) : nothing}
    ${button(label('do.pass'), () => send({ do: 'pass' }), answer.do === 'bid' ? 'pass' : 'pass primary')}
    ${karamas.length > 0 ? html`<div class="row standing">${karamas.map(take)}</div>` : nothing}`;
  },
};
