import { html, type TemplateResult } from 'lit';
import { SAVE_PATH, SPICE_PATH, STORM_PATH, STRONGHOLD_PATH, WORM_PATH } from './paths.js';

/** Line drawings on a grid of 24. */
const ICONS = {
  storm: STORM_PATH,
  blow: 'M2 20q5-5 10-1t10-1M12 14V4M8 14 5 7M16 14l3-7',
  charity: 'M2 15h4l5 4h5l6-5-2-1-4 3h-5M13 3l3.5 2v4L13 11 9.5 9V5z',
  bidding: 'M13 3l8 8-4 4-8-8zM13 11l-9 9M13 21h8',
  revival: 'M12 20V9M8 13l4-4 4 4M5 21V10a7 7 0 0 1 14 0v11',
  shipment: 'M3 8q9-8 18 0q-9 4-18 0zM12 13v8M8.5 17.5 12 21l3.5-3.5',
  battle: 'M4 4l14 14M20 4 6 18M15 20l5-5M4 15l5 5M18 18l3 3M6 18l-3 3',
  collection: 'M12 2l4 2.3v4.4L12 11 8 8.7V4.3zM3 14l3 7h12l3-7z',
  mentat: 'M6 3h12M6 21h12M7 3c0 7 10 11 10 18M17 3C17 10 7 14 7 21',
  stronghold: STRONGHOLD_PATH,
  reserves: 'M9 4a3 3 0 1 0 .1 0M2 20c0-9 14-9 14 0zM16 4c4 0 4 6 0 6M18 14c3 1 4 3 4 6',
  tanks: 'M5 11a7 7 0 0 1 14 0c0 3-1 4-3 5v4H8v-4c-2-1-3-2-3-5zM9.5 11v1M14.5 11v1M12 17v3',
  card: 'M6 3h12v18H6zM12 8l3 4-3 4-3-4z',
  leader: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c1-8 15-8 16 0',
  ally: 'M9 7a5 5 0 1 0 0 10A5 5 0 0 0 9 7zM15 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10z',
  skill: 'M12 3a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM8.5 14 7 21l5-2.5 5 2.5-1.5-7',
  high: 'M5 12l7-7 7 7M5 19l7-7 7 7',
  low: 'M5 9l7 7 7-7',
  occupied: 'M6 21V4h13l-3 4.5 3 4.5H6',
  bot: 'M5 8h14v12H5zM12 8V4M9.5 13v2M14.5 13v2M2 13v3M22 13v3',
  worm: WORM_PATH,
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5l10 7-10 7zM19 5v14',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  save: SAVE_PATH,
  check: 'M4 13l5 5L20 6',
  warning: 'M12 3 2 21h20zM12 10v5M12 18v.1',
  history: 'M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5M12 8v5l3 2',
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
};

export type IconName = keyof typeof ICONS;

export const iconPath = (name: IconName): string => ICONS[name];

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

export const spiceIcon = (): TemplateResult =>
  html`<svg class="spice-icon" viewBox="-13 -13 26 26" aria-hidden="true">
    <path d=${SPICE_PATH} />
    <path d="M0 0V12M0 0 10.4-6M0 0-10.4-6" />
  </svg>`;
