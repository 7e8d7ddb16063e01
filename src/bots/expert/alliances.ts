// Whom to ally with: whoever gives the best share of a win, if that is better than what the seat can do alone.
import { mayAlly } from '../../engine/alliances.js';
import type { FactionId } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import type { Answer } from '../../engine/prompts/fields.js';
import { allyOf, othersThan } from '../../engine/seating.js';
import { best, optionsOf } from '../tactic.js';
import { grown } from './curves.js';
import { type Board, campOf } from './forecast/board.js';
import { SCALE } from './forecast/merit.js';
import { boardOf } from './forecast/reading.js';
import { shareOf } from './forecast/share.js';
import { withAlliance } from './forecast/what-if.js';
import { inHundred, words } from './reasons/words.js';
import type { Adviser, Choice } from './search.js';

/** How much better another course must look for an alliance to be ended, and for its other half to follow. */
const LOYALTY = 1.2;
const TEMPTATION = 1.15;
/** An offer in hand is taken unless another partner looks this much better. */
const PATIENCE = 1.12;
/** How much better a partner must make things for a rash seat to ally. */
const PRIDE = 2;
/** An ally who is weaker by more than this, in points, is a burden by so much for each further point. */
const FAIR_GAP = 28;
const BURDEN = 0.7;

/** The seat's share, with any ally that it has on this board. */
function shareWithAlly(board: Board): number {
  const [share, { tally, ally }] = [shareOf(board), board.me];
  const gap = ally ? tally.merit - ally.tally.merit : 0;
  return share * grown((-Math.max(0, gap - FAIR_GAP) * BURDEN) / SCALE);
}

interface Partner {
  other: FactionId;
  share: number;
}

export const adviseNexus: Adviser = function* (search, prompt) {
  const { view, seat } = search;
  const { offers, formed } = view.nexus!;
  const ally = allyOf(view, seat);
  const board = boardOf(search);
  const now = shareWithAlly(board);
  const hasOffered = (from: FactionId, to: FactionId): boolean =>
    offers.some((offer) => offer.open && offer.from === from && offer.to === to);
  const choose = (
    answer: Answer,
    key: 'ally' | 'offered' | 'alone' | 'leave' | 'loyal' | 'settled' | 'hopeful',
    { other, share }: Partner,
  ): Choice[] => [
    { answer, share, reason: () => words.say(key, { other, count: inHundred(share), limit: inHundred(now) }) },
  ];

  const partners: Partner[] = [];
  for (const other of formed.includes(seat) ? [] : without(othersThan(view, seat), [ally!, ...formed])) {
    const wasRefused = offers.some(({ from, to, open }) => from === seat && to === other && !open);
    if (!hasOffered(other, seat) && (wasRefused || !mayAlly(view, seat, other))) continue;
    // A player with an ally waits to be asked.
    if (ally && !hasOffered(other, seat)) continue;
    yield;
    const allied = boardOf(search, withAlliance(view, seat, other));
    const isTempted =
      !allyOf(view, other) ||
      shareOf(allied, campOf(allied, other)) > shareOf(board, campOf(board, other)) * TEMPTATION;
    if (isTempted || hasOffered(other, seat)) partners.push({ other, share: shareWithAlly(allied) });
  }
  const isSuitor = ({ other }: Partner): boolean => hasOffered(other, seat);
  const [suitor, other] = [best(partners.filter(isSuitor), ({ share }) => share), best(partners, ({ share }) => share)];
  const stay = suitor
    ? choose({ do: 'decline', with: suitor.other }, 'alone', suitor)
    : choose({ do: 'ready' }, other ? 'alone' : 'settled', other ?? { other: seat, share: now });
  if (ally) {
    const alone = shareOf(boardOf(search, withAlliance(view, seat, null)));
    const apart = { other: ally, share: Math.max(alone, suitor?.share ?? 0) };
    const isLeft = !formed.includes(seat) && (alone > now * LOYALTY || (suitor?.share ?? 0) > now * TEMPTATION);
    return isLeft ? choose({ do: 'break' }, 'leave', apart) : suitor ? stay : choose({ do: 'ready' }, 'loyal', apart);
  }
  if (formed.includes(seat)) return stay;
  const pride = board.temper.isRash ? PRIDE : 1;
  const wanted = best(partners, (each) => each.share * (isSuitor(each) ? PATIENCE : 1), now * pride);
  if (!wanted) return stay;
  const step = isSuitor(wanted) ? 'accept' : 'offer';
  const isOpen =
    optionsOf(prompt, 'do').includes(step) && optionsOf(prompt, 'with', { do: step }).includes(wanted.other);
  return isOpen
    ? choose({ do: step, with: wanted.other }, wanted.share < now ? 'offered' : 'ally', wanted)
    : choose({ do: 'ready' }, 'hopeful', wanted);
};
