import { html, nothing, type TemplateResult } from 'lit';
import { hasRoom } from '../../engine/cards/hand.js';
import type { FactionId } from '../../engine/ids.js';
import { stormOrder } from '../../engine/seating.js';
import type { Auction } from '../../engine/state.js';
import { awaited } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { cardBack, emptySlot } from '../art/cards.js';
import { emblem } from '../art/emblems.js';
import { dealLink } from '../deals/forms.js';
import { cardButton, cardText } from '../inspect/handles.js';
import { spiceAmount } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { say } from '../words/turn-messages.js';

/** The state keeps only the top bid. The sales of this row, and the other bids on this card, are in the log. */
function recordOf(log: LogEntry[]): { sales: Map<number, LogEntry>; bids: Map<FactionId, number> } {
  const [sales, bids] = [new Map<number, LogEntry>(), new Map<FactionId, number>()];
  let number = 0;
  for (const entry of log) {
    const { code, facts } = entry;
    if (code === 'auction/dealt') sales.clear();
    if (code === 'auction/up') number = facts.count!;
    if (code === 'auction/up' || code === 'auction/unfunded') bids.clear();
    if (code === 'bid/made') bids.set(facts.seat!, facts.amount!);
    if (code === 'auction/sold' || code === 'auction/taken') sales.set(number, entry);
  }
  return { sales, bids };
}

/** Each bidder's last word. `spoken` gives one that the bids so far do not. */
export function bidders(
  { view, words }: Scene,
  { top, passed }: Pick<Auction, 'top' | 'passed'>,
  spoken: (seat: FactionId) => unknown,
): TemplateResult {
  const lastWord = (seat: FactionId): unknown => {
    if (awaited(view).includes(seat)) return say(words, 'auction.to-bid');
    const word = seat === top?.seat ? spiceAmount(top.amount, words) : spoken(seat);
    if (word) return word;
    if (passed.includes(seat)) return say(words, 'auction.passed');
    return hasRoom(view, seat) ? '–' : say(words, 'auction.full');
  };
  const bidder = (seat: FactionId): TemplateResult =>
    html`<li
      class="${seat === top?.seat ? 'top' : ''} ${awaited(view).includes(seat) ? 'awaited' : ''}"
      title=${words.faction(seat)}
    >
      ${emblem(seat)}<span class="unseen">${words.faction(seat)}</span><span>${lastWord(seat)}</span>
    </li>`;
  return html`<ol class="bidders" aria-label=${say(words, 'auction.bids')}>
    ${stormOrder(view).map(bidder)}
  </ol>`;
}

/** The row of cards, each bidder's last word, and whose turn it is. */
export function auctionStage(scene: Scene, auction: Auction): TemplateResult {
  const { number, dealt, top } = auction;
  const { view, words } = scene;
  const seen = view.seat && view.secrets[view.seat]?.seen.auctionCard;
  const { sales, bids } = recordOf(view.log);

  const card = (_: unknown, index: number): TemplateResult => {
    const sale = sales.get(index + 1);
    if (!sale && index + 1 === number) return html`<li class="up">${seen ? cardButton(scene, seen) : cardBack()}</li>`;
    if (!sale) return html`<li aria-hidden="true">${index < number ? emptySlot('') : cardBack()}</li>`;
    return html`<li>
      <span class="card empty" role="img" aria-label=${words.sentence(sale)}
        >${emblem(sale.facts.seat!)}${sale.facts.amount}</span
      >
    </li>`;
  };
  return html`<ol class="lots" aria-label=${say(words, 'auction.row')}>
      ${Array.from({ length: dealt }, card)}
    </ol>
    ${bidders(scene, auction, (seat) => (bids.has(seat) && !auction.passed.includes(seat) ? spiceAmount(bids.get(seat)!, words) : undefined))}
    <p>
      ${top ? say(words, 'auction.top', { seat: top.seat, amount: top.amount }) : say(words, 'auction.no-bid')}
      ${seen ? say(words, 'auction.seen', { card: seen, text: cardText(seen, words) }) : nothing} ${dealLink(scene)}
    </p>`;
}
