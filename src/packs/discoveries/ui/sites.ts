// A discovered place has a berth beside the planet, and a marker with the same picture where it is entered.
import { css, svg } from 'lit';
import { allSites, territoryAt } from '../../../engine/board/map.js';
import type { TerritoryId } from '../../../engine/ids.js';
import { iconPath } from '../../../components/art/icons.js';
import { anchorOf } from '../../../components/board/geometry.js';
import type { Berth, Point } from '../../../components/board/layout.js';
import { outlineOf } from '../../../components/board/outlines.js';
import { label } from '../../../components/board/terrain.js';
import type { Scene } from '../../../components/scene.js';

const BERTHS: Record<TerritoryId, { at: Point; picture: string }> = {
  'jacurutu-sietch': { at: [900, -900], picture: iconPath('stronghold') },
  cistern: { at: [640, -995], picture: 'M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13z' },
  shrine: { at: [995, -640], picture: 'M3 21h18M6 21V11a6 8 0 0 1 12 0v10M12 12v5' },
  'ecological-testing-station': {
    at: [-995, -620],
    picture: 'M12 22V11M12 15C7 15 4 12 4 7c5 0 8 3 8 8zM12 11c0-5 3-8 8-8 0 5-3 8-8 8z',
  },
  'orgiz-processing-station': { at: [-640, -995], picture: 'M3 21V10l6 4v-4l6 4V3h6v18z' },
};

const berthAt = ([x, y]: Point): Berth => ({
  anchor: [x, y + 40],
  label: [x, y - 44, 0, 22, 15],
  path: `M${x - 104} ${y - 70}l30-30 148 0 30 30 0 140-30 30-148 0-30-30z`,
});

export const SITE_BERTHS = Object.fromEntries(Object.entries(BERTHS).map(([site, { at }]) => [site, berthAt(at)]));

export const siteStyles = css`
  .site-berth,
  .map-marker > rect.site-mark {
    fill: #5b4630;
    stroke: #ecd9ae;
    stroke-width: 7;
  }
  .site-berth.stronghold {
    fill: #73271d;
  }
  .site-picture {
    fill: none;
    stroke: #fff3d6;
    stroke-width: 2;
  }
  .label.site {
    fill: #fff3d6;
    stroke: none;
  }
`;

export const sitesOn = ({ view }: Scene): TerritoryId[] => allSites().filter((site) => site in view.annexes);

const picture = (site: TerritoryId, [x, y]: Point, size: number): unknown =>
  svg`<path class="site-picture" d=${BERTHS[site]!.picture} transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})" />`;

export const berths = (scene: Scene): unknown =>
  sitesOn(scene).map(
    (site) => svg`<path class="site-berth ${territoryAt(site).terrain}" data-place=${site} d=${outlineOf(site)} />
      ${picture(site, anchorOf(site), 72)}${label(site, scene.words)}`,
  );

export const entranceOf = (site: TerritoryId): unknown => [
  svg`<rect class="site-mark" x="-34" y="-34" width="68" height="68" rx="14" />`,
  picture(site, [0, 0], 48),
];
