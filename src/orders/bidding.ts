// Bidding by a standing order.
import { lowestBid } from '../engine/bidding/bid.js';
import { quote } from '../engine/prompts/check.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { Table } from '../engine/state.js';
import type { View } from '../engine/view.js';
import type { Orders } from '../storage/label.js';

/** Whether an order to bid is for the card that is up. */
const isForCard = (order: Orders['bid'], { turn, auction }: Table): boolean =>
  order !== undefined && (order.turn ?? turn) === turn && (order.card ?? auction?.number) === auction?.number;

/** It raises by one. It passes where it would have to outbid an ally, or where only a Karama could pay. */
export function orderedBid(order: Orders['bid'], { seat, id }: Prompt, view: View): Answer | null {
  if (!order || !isForCard(order, view)) return null;
  const { ally, handSize } = view.players[seat];
  const answer = { do: 'bid', amount: lowestBid(view) };
  const isWanted = answer.amount <= order.limit && handSize < order.hand && view.auction!.top?.seat !== ally;
  const terms = isWanted && quote(view, { seat, prompt: id, answer });
  return terms && terms.ok && terms.cards.length === 0 ? answer : { do: 'pass' };
}
