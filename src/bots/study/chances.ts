// Each faction's chance to be among the winners.
import type { FactionId } from '../../engine/ids.js';
import { sum } from '../../engine/lists.js';
import { allyOf, withAlly } from '../../engine/seating.js';
import type { Table } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { boardOf } from '../expert/forecast/reading.js';
import { shareOf } from '../expert/forecast/share.js';
import type { Thought } from '../tactic.js';
import { along, CURVES } from './calibration.js';
import { studyOf } from './study.js';

export type Chances = Partial<Record<FactionId, number>>;

/** Nothing is certain while the game goes on. */
const doubted = (share: number): number => Math.max(0.001, Math.min(0.999, share));

const curveOf = (table: Table, seat: FactionId): (typeof CURVES)[keyof typeof CURVES] =>
  allyOf(table, seat) ? CURVES.allied : CURVES.alone;

/** From a seat's own share of the win, of which allies have half each. */
export const chanceFrom = (table: Table, seat: FactionId, share: number): number =>
  along(curveOf(table, seat), doubted(share * withAlly(table, seat).length));

/** Each side's share of the win, as its own seats would reckon it. The view must hold every seat's secrets. */
export function* sharesIn(view: View): Thought<Chances> {
  const { factions } = view.options;
  const own: number[] = [];
  for (const seat of factions) {
    own.push(doubted(shareOf(boardOf(studyOf(view, seat)))));
    yield;
  }
  const sideOf = (seat: FactionId): number => sum(withAlly(view, seat).map((each) => own[factions.indexOf(each)]!));
  return Object.fromEntries(factions.map((seat) => [seat, doubted(sideOf(seat) / sum(own))]));
}

export function* chancesIn(view: View): Thought<Chances> {
  const { result, options } = view;
  const shares = result ? {} : yield* sharesIn(view);
  const chanceOf = (seat: FactionId): number =>
    result ? Number(result.winners.includes(seat)) : along(curveOf(view, seat), shares[seat]!);
  return Object.fromEntries(options.factions.map((seat) => [seat, chanceOf(seat)]));
}
