// The hands that fit all the clues: how each card was bid for, which deck it came from, and when it was not played.
import type { CardId, FactionId } from '../../../engine/ids.js';
import { range, sum, without } from '../../../engine/lists.js';
import type { View } from '../../../engine/view.js';
import { perView } from '../../per-view.js';
import { valueFrom } from '../../values.js';
import type { Dice } from '../curves.js';
import { recall } from '../memory.js';
import { besides, blankDraw, type Draw, drawsIn, fitOf, oddsBy } from './draws.js';

/** A card that nothing is known of may be any. */
const UNKNOWN = null;
const BALANCINGS = 3;

function drawsOf(view: View, seat: FactionId, other: FactionId): (Draw | null)[] {
  const draws = drawsIn(view);
  const { held } = recall(view, seat).of[other];
  const left = besides(draws, draws.unseen[other], without(held, draws.shown[other]));
  return range(1, view.players[other].handSize - held.length).map((back) => left.at(-back) ?? UNKNOWN);
}

/** For each unknown card in each hand, the chance that it is each of the unseen cards. */
const chancesIn = perView((view: View, seat: FactionId): Map<FactionId, number[][]> => {
  const draws = drawsIn(view);
  const { unseen } = recall(view, seat);
  const rowFor = (draw: Draw | null): number[] => unseen.map((card) => (draw ? fitOf(draws, draw, card) : 1));
  const others = without(view.options.factions, [seat]);
  const chances = new Map(others.map((other) => [other, drawsOf(view, seat, other).map(rowFor)]));
  const inHands = [...chances.values()].flat();
  const inDeck = rowFor(blankDraw(draws));
  const rows = [...inHands, inDeck];
  // Every card is somewhere, and only once: one that fits no other hand is all the likelier to be in this one.
  for (let round = 0; round < BALANCINGS; round++) {
    for (const row of rows) {
      const scale = (row === inDeck ? Math.max(0.01, unseen.length - inHands.length) : 1) / sum(row);
      for (let at = 0; at < row.length; at++) row[at]! *= scale;
    }
    for (let at = 0; at < unseen.length; at++) {
      let total = 0;
      for (const row of rows) total += row[at]!;
      for (const row of rows) row[at]! /= total;
    }
  }
  return chances;
});

/** How likely the card up for auction is to be each of the unseen cards. */
export function chancesOfCardUp(view: View, seat: FactionId): number[] {
  const draws = drawsIn(view);
  const draw = { ...blankDraw(draws), odds: oddsBy(view.learned.bids) };
  const row = valueFrom((values) => values.row?.(view, seat));
  return recall(view, seat).unseen.map((card) => (row && !row.includes(card) ? 0 : fitOf(draws, draw, card)));
}

export function likelyHands(view: View, seat: FactionId, other: FactionId, count: number, dice: Dice): CardId[][] {
  const { of, unseen } = recall(view, seat);
  const rows = chancesIn(view, seat).get(other)!.slice(0, unseen.length);
  return range(1, count).map(() => {
    const taken: number[] = [];
    for (const row of rows) {
      let left = dice() * (sum(row) - sum(taken.map((at) => row[at]!)));
      const at = row.findIndex((chance, each) => !taken.includes(each) && (left -= chance) < 0);
      if (at >= 0) taken.push(at);
    }
    return [...of[other].held, ...taken.map((at) => unseen[at]!)];
  });
}
