// The line drawings that a picture of the map needs too, on a grid of 24.

export const STORM_PATH = 'M3 8h11a3 3 0 1 0-3-3M3 12h15a3 3 0 1 1-3 3M3 16h6a2.5 2.5 0 1 1-2.5 2.5';
export const WORM_PATH =
  'M4 21C3 10 8 3 15 4M11 21c-1-5 1-9 6-9M15 4c5 0 7 7 2 8-3 0-5-7-2-8zM5 14l6 2M8 8l5 5M2 21h20';
export const STRONGHOLD_PATH = 'M4 21V6h4v3h2V4h4v5h2V6h4v15zM10 21v-4a2 2 0 0 1 4 0v4';
export const SAVE_PATH = 'M12 4v11M7 11l5 5 5-5M5 20h14';

/** Spice is always a hexagon, so that it is never taken for a faction's token. */
export const SPICE_PATH = 'M0-12 10.4-6V6L0 12-10.4 6V-6z';
