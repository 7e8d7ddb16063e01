import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';

/** Each emblem has an outline of its own, so that no faction is told by colour alone. On a grid of 24. */
const EMBLEMS: Record<FactionId, string> = {
  // A hawk.
  atreides:
    'M12 3l3 1.6-1.5.9.3 3L23 4l-1.2 4.6-4 1.4 3.2.3-1.7 3-3.3-.1 2 1.4-4 1.2 2 4.7-4 1.5-4-1.5 2-4.7-4-1.2 2-1.4-3.3.1L3 10.3l3.2-.3-4-1.4L1 4l9.2 4.5.3-4z',
  // An eye.
  'bene-gesserit':
    'M.5 12Q12-1 23.5 12 12 25 .5 12zM12 7.2a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6zM12 8.2l2.3 3.8-2.3 3.8L9.7 12z',
  // A crown.
  emperor: 'M2 6l5.5 5L12 2.5l4.5 8.5L22 6l-2.3 11H4.3zM4.5 18.5h15V21h-15zM12 10.5l-1.6 2.3L12 15l1.6-2.2z',
  // A drop of water over a dune.
  fremen:
    'M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14zM6.5 16.5c2.5-1.5 4-1.2 5.5-.2s3.5 1.2 5.5-1.8c-2 1-3.3.5-5-.8s-4.5-.7-6 2.8z',
  // A star to steer by.
  guild:
    'M12 0l2.4 7.4L19 5l-2.4 4.6L24 12l-7.4 2.4L19 19l-4.6-2.4L12 24l-2.4-7.4L5 19l2.4-4.6L0 12l7.4-2.4L5 5l4.6 2.4zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  // A bull's head.
  harkonnen:
    'M4 1.5C3.5 6 6 7 9 7h6c3 0 5.5-1 5-5.5 4 4 2.5 9-2.5 9.7l-.5 4-2 2.8.3 3-3.3 2-3.3-2L9 18l-2-2.8-.5-4C1.5 10.5 0 5.5 4 1.5zM8.2 11.5l.6 2.3 2.3.5zM15.8 11.5l-2.9 2.8 2.3-.5z',
  // A cog.
  ixians:
    'M10 1h4l.6 3 2.8 1.6 2.9-1 2 3.4L20 10v4l2.3 2-2 3.4-2.9-1-2.8 1.6-.6 3h-4l-.6-3-2.8-1.6-2.9 1-2-3.4L4 14v-4L1.7 8l2-3.4 2.9 1L9.4 4zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z',
  // A mask.
  tleilaxu:
    'M3 3q9 3 18 0v9c0 6-5 10-9 11-4-1-9-5-9-11zM5.5 9.5q2.5 4 5 1.5zM18.5 9.5l-5 1.5q2.5 2.5 5-1.5zM8.5 16.5q3.5 4 7 0z',
  // A pair of scales.
  choam:
    'M11 1h2v3h8v2h-1.2l3.7 8a4.5 4.5 0 0 1-9 0l3.7-8H13v14h5v3H6v-3h5V6H5.8l3.7 8a4.5 4.5 0 0 1-9 0l3.7-8H3V4h8zM5 8.5 2.6 14h4.8zM19 8.5 16.6 14h4.8z',
  // A lamp.
  richese:
    'M12 .5a8 8 0 0 1 5 14.2c-1 1-1.5 1.8-1.5 3.3h-7c0-1.5-.5-2.3-1.5-3.3A8 8 0 0 1 12 .5zM8.5 19.5h7V22L12 24l-3.5-2zM13.5 4 8.5 10h3l-1 4.5 5-6.5h-3z',
  // A leaf.
  ecaz: 'M22 2c1 11-3 19-13 18l-3.5-1L3 23l-2-1.5 3-4C1 8 9 2 22 2zM17 6.5C12 9 8.5 12.5 6.5 17L8 17.5C10.5 13 13 10 17 6.5z',
  // A dagger.
  moritani: 'M12 24 8.5 18V9.5H4L2.5 6.5h8V4a2.3 2.3 0 1 1 3 0v2.5h8L20 9.5h-4.5V18zM11.4 10.5v7h1.2v-7z',
};

/** The emblem alone, centred on a point of a larger drawing. */
export const emblemAt = (faction: FactionId, x: number, y: number, size: number): SVGTemplateResult =>
  svg`<path class="sign" d=${EMBLEMS[faction]}
    transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})" />`;

/** The emblem on a disc of the faction's colour. It is decoration: put the faction's name beside it. */
export const emblem = (faction: FactionId): TemplateResult =>
  html`<svg class="emblem" data-faction=${faction} viewBox="-16 -16 32 32" aria-hidden="true">
    <circle r="15.3" />
    ${emblemAt(faction, 0, 0, 21)}
  </svg>`;
