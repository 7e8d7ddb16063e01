import { type CSSResult, unsafeCSS } from 'lit';

/** For each colour `--dune-x` that a page has set, `--on-x` is whichever of black and white can be read on it. */
export const inksOn = (names: readonly string[]): CSSResult =>
  unsafeCSS(
    names.map((name) => `--on-${name}:lch(from var(--dune-${name}) clamp(0,(49.5 - l)*999,100) 0 0);`).join(''),
  );

export const BOARD_COLOURS = ['sand', 'rock', 'stronghold', 'spice', 'rim'];
