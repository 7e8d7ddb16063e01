// A territory's name steps aside for the pieces that would cover it. A game measures them as drawn, and a picture reckons them.
import type { TerritoryId } from '../../engine/ids.js';
import { sum } from '../../engine/lists.js';
import { type Box, boxAround, middleOf, overlapOf, shifted } from './boxes.js';
import { PLANET } from './geometry.js';
import type { Point } from './layout.js';
import { isInside } from './outlines.js';
import { HALO } from './terrain.js';

const PIECES = '.token > rect, .elites, .spice, .map-marker';
/** A pile of spice is measured by its middle, since it grows as it appears. */
export const SPICE_SIZE = 110;

/** The steps that a name may take, the shortest first. */
const STEPS = [0, 20, 40, 60, 80, 105, 130, 160, 195].flatMap((length) =>
  Array.from({ length: length ? 16 : 1 }, (_, at): Point => {
    const angle = (at * Math.PI) / 8;
    return [Math.round(length * Math.sin(angle)), Math.round(-length * Math.cos(angle))];
  }),
);

/** What it costs, in units of distance, to cover one square unit, and to leave the territory or the planet. */
const COSTS = { piece: 2, name: 1, abroad: 90, offPlanet: 60 };

function stepFor(territory: TerritoryId, home: Box, pieces: Box[], names: Box[]): Point {
  const costOf = (step: Point): number => {
    const box = shifted(home, step);
    const covering = (others: Box[]): number => sum(others.map((other) => overlapOf(box, other)));
    const middle = middleOf(box);
    const straying =
      (isInside(territory, middle) ? 0 : COSTS.abroad) + (Math.hypot(...middle) > PLANET ? COSTS.offPlanet : 0);
    return Math.hypot(...step) + COSTS.piece * covering(pieces) + COSTS.name * covering(names) + straying;
  };
  const costs = STEPS.map(costOf);
  return STEPS[costs.indexOf(Math.min(...costs))]!;
}

/** The step of each name that has to take one, from the boxes of all the names. */
export function stepsAside(homes: Record<TerritoryId, Box>, pieces: Box[]): Record<TerritoryId, Point> {
  const [boxes, steps]: [Box[], Record<TerritoryId, Point>] = [Object.values(homes), {}];
  for (const [at, [territory, home]] of Object.entries(homes).entries()) {
    if (!pieces.some((piece) => overlapOf(home, piece) > 0)) continue;
    steps[territory] = stepFor(territory, home, pieces, boxes.toSpliced(at, 1));
    boxes[at] = shifted(home, steps[territory]);
  }
  return steps;
}

export function moveNamesAside(printed: SVGSVGElement, map: SVGSVGElement): void {
  const toBoard = map.getScreenCTM()?.inverse();
  if (!toBoard || map.clientWidth === 0) return;
  const measure = (element: Element): Box => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const corners = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((corner) =>
      corner.matrixTransform(toBoard),
    );
    const box = boxAround(corners.map(({ x, y }): Point => [x, y]));
    if (!element.matches('.spice')) return box;
    return shifted({ x: -SPICE_SIZE / 2, y: -SPICE_SIZE / 2, width: SPICE_SIZE, height: SPICE_SIZE }, middleOf(box));
  };
  const pieces = Array.from(map.querySelectorAll(PIECES), measure);
  const names = [...printed.querySelectorAll<SVGGElement>('[data-name]')];
  // A group's own box leaves out the group's step.
  const steps = stepsAside(Object.fromEntries(names.map((name) => [name.dataset.name, name.getBBox()])), pieces);
  for (const name of names) {
    const step = steps[name.dataset.name!];
    const wanted = { transform: `translate(${step ?? [0, 0]})`, 'stroke-width': String(step ? HALO : 0) };
    // Setting an attribute has the whole terrain painted again.
    for (const [key, value] of Object.entries(wanted))
      if (name.getAttribute(key) !== value) name.setAttribute(key, value);
  }
}
