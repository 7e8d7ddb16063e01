// One of Richese's auctions: the card, each bidder's last word, and the forms for bidding.
import { html, nothing } from 'lit';
import { cardBack } from '../../../components/art/cards.js';
import { dealLink } from '../../../components/deals/forms.js';
import { type Asking, fieldNamed, type Form, numberShown } from '../../../components/forms/asking.js';
import { answerButton, submit } from '../../../components/forms/buttons.js';
import { controlsBut } from '../../../components/forms/fields.js';
import { cardButton, cardText } from '../../../components/inspect/handles.js';
import { bidders } from '../../../components/panels/auction.js';
import type { Scene } from '../../../components/scene.js';
import { type Words } from '../../../components/words/words.js';
import { capitalised } from '../../../engine/words/message.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { store } from '../rules/store.js';
import { say } from './messages.js';

function pitchIn({ view }: Scene): string | undefined {
  const pitch = view.log.findLast(({ code }) => code === 'black-market/pitch');
  return pitch?.turn === view.turn ? pitch.facts.text : undefined;
}

export function lotStage(scene: Scene): unknown {
  const { view, words } = scene;
  const { lot } = store.table(view);
  if (!lot) return nothing;
  const card = lot.card ?? (view.seat && view.secrets[view.seat]?.seen.auctionCard);
  const pitch = !lot.card && pitchIn(scene);
  const spoken = (seat: FactionId): string | undefined =>
    lot.method === 'silent' && lot.passed.includes(seat) ? say(words, 'richese.sealed') : undefined;
  return html`<div class="lot">
      ${card ? cardButton(scene, card) : cardBack()}
      <p class="small">
        <b>${capitalised(words.text(`method/${lot.method}`))}.</b>
        ${card ? namedText(card, words) : say(words, 'richese.unseen')}
        ${pitch ? say(words, 'richese.pitch', { text: pitch }) : nothing} ${dealLink(scene)}
      </p>
    </div>
    ${bidders(scene, { ...lot, passed: lot.passed.filter((seat) => seat !== lot.top?.seat) }, spoken)}`;
}

/** Without the card's name, its text would read as an order to the player. */
export const namedText = (card: CardId, words: Words): string =>
  say(words, 'richese.card-text', { card, text: cardText(card, words) });

const body = (asking: Asking): unknown => controlsBut(asking);

/** It starts at the least real bid, since a pass has a button of its own. */
export const lotBidForm: Form = {
  start: (prompt) => ({ amount: fieldNamed(prompt.form(), 'amount', 'number')?.values?.[1] ?? 0 }),
  isTall: true,
  body,
  hasButton: ({ amount }) => !amount,
  buttons(asking) {
    const [{ words }, amount] = [asking.scene, numberShown(asking, 'amount')];
    return html`${amount > 0 ? submit(asking, say(words, 'richese.bid', { amount })) : nothing}
    ${answerButton(asking, say(words, 'richese.pass'), { amount: 0 }, amount > 0 ? 'pass' : 'pass primary')}`;
  },
};

export const silentBidForm: Form = {
  isTall: true,
  body,
  verb: (asking) => say(asking.scene.words, 'richese.seal', { amount: numberShown(asking, 'amount') }),
};
