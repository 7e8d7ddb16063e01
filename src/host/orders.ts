// Answering people's questions by their standing orders (play.orders).
import type { FactionId } from '../engine/ids.js';
import { promptsIn, view } from '../engine/view.js';
import { play } from '../machines/play.js';
import { automatic, type FollowOrders } from './asking.js';
import type { Orders } from './messages.js';
import type { HostedGame } from './surroundings.js';
import { orderedBid } from '../orders/bidding.js';
import { preparedAnswer } from '../orders/journey.js';
import { usualAnswer } from '../orders/usual.js';

function followedFor({ game, label }: HostedGame, seat: FactionId, orders: Orders): HostedGame | null {
  const seen = view(game, seat);
  for (const prompt of promptsIn(seen, seat).filter(({ required, id }) => required && id !== orders.except)) {
    const step = preparedAnswer(orders.journey[0], prompt, seen);
    const answer =
      step ??
      (prompt.kind === 'bid'
        ? orderedBid(orders.bid, prompt, seen)
        : usualAnswer(orders.usual[prompt.kind], prompt, seen));
    if (!answer) continue;
    const attempt = (given = prompt.default!): ReturnType<typeof play> =>
      play(game, { seat, prompt: prompt.id, answer: given });
    // A promise may rule the order out. To wait for the person then would tell of it.
    const first = attempt(answer);
    const outcome = first.ok ? first : attempt();
    if (!outcome.ok) continue;
    const left = { ...label.orders, [seat]: { ...orders, journey: orders.journey.slice(1) } };
    return { game: automatic(outcome.game), label: step ? { ...label, orders: left } : label };
  }
  return null;
}

export const followOrders: FollowOrders = (hosted) => {
  const { people, bots, orders } = hosted.label;
  for (const seat of people.filter((each) => orders?.[each] && !bots[each])) {
    const next = followedFor(hosted, seat, orders![seat]!);
    if (next) return next;
  }
  return null;
};
