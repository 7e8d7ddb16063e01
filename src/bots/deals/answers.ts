// How a bot answers an offer: at once, and with another price where the gap is small.
import { paidBy } from '../../engine/deals/checks.js';
import { type DealTerm, type Offer, takenBy } from '../../engine/deals/terms.js';
import type { FactionId } from '../../engine/ids.js';
import { range } from '../../engine/lists.js';
import { quote } from '../../engine/prompts/check.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { type Dealing, worthOf } from './worth.js';

/** In spice: the least gain that is worth a deal, and the most by which a counter changes the price. */
export const MARGIN = 0.2;
const SMALL_GAP = 6;

/** An answer, with what the deal that it makes or turns down is worth. */
export interface Verdict {
  answer: Answer;
  worth: number;
}

/** The same terms, with `payer` paying `amount` in all. A negative amount is paid to it. */
export function priced(terms: readonly DealTerm[], payer: FactionId, payee: FactionId, amount: number): DealTerm[] {
  const payment = { by: amount > 0 ? payer : payee, will: 'pay', amount: Math.abs(amount) } as const;
  return [...terms.filter(({ will }) => will !== 'pay'), ...(amount === 0 ? [] : [payment])];
}

export const isLegal = ({ view }: Pick<Dealing, 'view'>, { seat, id }: Prompt, answer: Answer): boolean =>
  quote(view, { seat, prompt: id, answer }).ok;

/** Only a first offer to the bot alone is countered, so that haggling ends. */
export function verdictOn(dealing: Dealing, prompt: Prompt, offer: Offer): Verdict {
  const { view, seat, other } = dealing;
  if (offer.text) return { answer: { why: 'unread' }, worth: 0 };
  const terms = takenBy(offer.terms, seat);
  const worth = worthOf(dealing, terms);
  if (worth >= MARGIN && isLegal(dealing, prompt, { accept: true })) return { answer: { accept: true }, worth };
  const mayCounter = offer.to && !offer.isCounter && !view.players[other].mutesBots && worth < MARGIN;
  const asked = paidBy(terms, other) - paidBy(terms, seat);
  const counter = range(1, mayCounter ? SMALL_GAP : 0)
    .map((more) => priced(terms, other, seat, asked + more))
    .find(
      (better) =>
        better.some(({ by }) => by === seat) &&
        worthOf(dealing, better) >= MARGIN &&
        isLegal(dealing, prompt, { terms: better }),
    );
  return { answer: counter ? { terms: counter } : { why: 'price' }, worth };
}
