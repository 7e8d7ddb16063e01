// What promises to go somewhere, or to stay out, are worth: by the shipments and moves that they rule out.
import { bindingsOf } from '../../engine/deals/in-force.js';
import type { DealTerm } from '../../engine/deals/terms.js';
import type { FactionId, TerritoryId } from '../../engine/ids.js';
import { distinct, sum } from '../../engine/lists.js';
import type { View } from '../../engine/view.js';
import { best } from '../tactic.js';

/** One shipment or move, with what it brings each faction that was asked about, in spice. */
export interface Course {
  territory: TerritoryId | null;
  count: number;
  gains: Partial<Record<FactionId, number>>;
}

/** A player's shipments, and then its moves, as far as it has either left. */
export type Courses = Course[][];

/** In spice: by how much a course can fall short of the best, before it is never taken. */
export const SLACK = 7;

/** How often a player who is free to do nothing does so, whatever looks best for it. */
const IDLENESS = 0.15;

const IDLE: Course = { territory: null, count: 0, gains: {} };

const gainOf = ({ gains }: Course, faction: FactionId): number => gains[faction] ?? 0;

/** The mover picks a size for each place, and then a place the more often, the better it looks. */
function meanGain(list: Course[], mover: FactionId, faction: FactionId): number {
  const top = Math.max(...list.map((course) => gainOf(course, mover)));
  if (faction === mover) return top;
  const picks = distinct(list.map(({ territory }) => territory)).map((territory) =>
    best(list, (course) => (course.territory === territory ? gainOf(course, mover) : -Infinity))!,
  );
  const weights = picks
    .map((course) => Math.max(0, 1 + (gainOf(course, mover) - top) / SLACK))
    .map((near) => near * near);
  const mean = sum(picks.map((course, at) => gainOf(course, faction) * weights[at]!)) / sum(weights);
  return list.includes(IDLE) ? mean * (1 - IDLENESS) : mean;
}

/** The courses that keep a term. A promise to go is kept in whichever way costs the mover least. `null` if there is none. */
function keeping(courses: Courses, term: DealTerm): Courses | null {
  if (term.will === 'stay-out')
    return courses.map((list) => list.filter(({ territory }) => territory !== term.territory));
  if (term.will !== 'go') return courses;
  const ways = courses
    .map((list, at) =>
      courses.with(
        at,
        list.filter(({ territory, count }) => territory === term.territory && count >= term.atLeast),
      ),
    )
    .filter((way) => way.every((list) => list.length > 0));
  return best(ways, (way) => sum(way.map((list) => meanGain(list, term.by!, term.by!)))) ?? null;
}

/** What it brings a faction that the mover keeps these terms besides those that bind it. `null` if it is not seen how it could. */
export function gainByTerms(
  view: View,
  all: Courses,
  mover: FactionId,
  terms: DealTerm[],
  faction: FactionId,
): number | null {
  const worthOf = (courses: Courses): number => sum(courses.map((list) => meanGain(list, mover, faction)));
  const open = bindingsOf(view, mover).reduce(
    (courses, { term }) => keeping(courses, term) ?? courses,
    all.map((list) => [IDLE, ...list]),
  );
  const left = terms.reduce<Courses | null>((courses, term) => courses && keeping(courses, term), open);
  return left?.every((list) => list.length > 0) ? worthOf(left) - worthOf(open) : null;
}
