// Brief animations of what changed between two views. They decorate a board that is already up to date.
import { render, svg, type SVGTemplateResult } from 'lit';
import { sizeOf } from '../../engine/board/groups.js';
import { isLocation, locationsIn, SECTORS } from '../../engine/board/map.js';
import { type FactionId, type Place, TANKS, type TerritoryId } from '../../engine/ids.js';
import type { Table } from '../../engine/state.js';
import { WORM_PATH } from '../art/paths.js';
import type { Pieces } from '../pieces/pieces.js';
import { anchorOf, pointAt, SECTOR_DEGREES, TRACK } from './geometry.js';
import type { Point } from './layout.js';
import { token } from './pieces.js';

const at = ([x, y]: Point, scale = 1): string => `translate(${x}px, ${y}px) scale(${scale})`;

function flash(layer: Element, drawing: SVGTemplateResult, frames: Keyframe[], duration: number): void {
  const group = layer.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'g'));
  render(drawing, group as unknown as HTMLElement);
  const animation = group.animate(frames, { duration, easing: 'ease-in-out' });
  animation.onfinish = animation.oncancel = () => group.remove();
}

function sweepStorm(storm: Element, before: Table, now: Table): void {
  const sectors = (now.storm - before.storm + SECTORS) % SECTORS;
  if (sectors === 0) return;
  storm.animate([{ rotate: `${sectors * SECTOR_DEGREES}deg` }, { rotate: '0deg' }], {
    duration: 500 + 70 * sectors,
    easing: 'ease-in-out',
  });
}

/** Forces fly from where a faction lost them to where it gained them, and fade where they died. */
function flyForces(layer: Element, faction: FactionId, before: Table, now: Table): void {
  const [had, has] = [before.players[faction].forces, now.players[faction].forces];
  const gain = (place: Place): number => sizeOf(has[place]) - sizeOf(had[place]);
  const spot = (place: Place): Point =>
    isLocation(place) ? anchorOf(place) : pointAt(now.players[faction].circle + 0.5, TRACK);
  const to = Object.keys(has).find((place) => gain(place) > 0 && place !== TANKS);
  for (const from of Object.keys(had).filter((place) => gain(place) < 0 && place !== TANKS)) {
    const frames = to
      ? [{ transform: at(spot(from)) }, { transform: at(spot(to), 1.3), offset: 0.8 }, { transform: at(spot(to)) }]
      : [{ transform: at(spot(from)) }, { transform: at(spot(from), 2), opacity: 0 }];
    flash(layer, token(faction, { normal: -gain(from) }), frames, 750);
  }
}

function raiseWorm(layer: Element, territory: TerritoryId): void {
  const spot = anchorOf(locationsIn(territory)[0]!);
  const worm = svg`<g class="worm"><circle r="20" /><path d=${WORM_PATH} transform="translate(-12 -13)" /></g>`;
  const frames = [0, 6, 5.5, 5.5, 0].map((scale) => ({ transform: at(spot, scale) }));
  flash(layer, worm, frames, 2400);
}

export const animate: Pieces['animate'] = ({ storm, effects }, before, { view, news }) => {
  sweepStorm(storm, before, view);
  for (const faction of view.options.factions) flyForces(effects, faction, before, view);
  for (const { code, facts } of news)
    if (code === 'worm/appeared' && facts.territory) raiseWorm(effects, facts.territory);
};
