// The colours and fonts, and what follows from those that a page sets.
// A custom property that refers to one that is not set is itself not set. So each derived colour is there only when its source is,
// and otherwise gives way to the fallback beside it. Lightness is CIE L*, in which a distance of 50 is a contrast of 4.5.
import { css } from 'lit';
import { BOARD_COLOURS, inksOn } from './inks.js';

export const palette = css`
  :host,
  .own {
    ${inksOn(['panel', 'accent', ...BOARD_COLOURS])}
    --under-text: lch(from var(--dune-text) clamp(10, (49.5 - l) * 999, 97) 7 85);
    --themed: var(--dune-panel, var(--under-text));
    --beside: color-mix(in srgb, var(--ink) 9%, var(--themed));
    --tinted: color-mix(in srgb, var(--main) 20%, var(--themed));
    --panel: var(--themed, light-dark(#fbf5e8, #201b2a));
    --ground: var(--dune-background, var(--beside, light-dark(#eadcc1, #14111b)));
    --ink: var(--dune-text, var(--on-panel, light-dark(#2c1d10, #f2e8d5)));
    /* Words do not stand on a page's own background, which may be as light or dark as they are. */
    --backing: color-mix(in srgb, var(--dune-background) 0%, var(--panel));

    /* A lightness that can be read on the panel, with no hue of its own. */
    --tone: lch(from var(--panel) calc(l + clamp(-62, (49.5 - l) * 999, 62)) none none);
    --themed-tone: color-mix(in lch, var(--themed) 0%, var(--tone));
    --themed-accent: lch(from var(--themed-tone) l 50 60);
    --themed-danger: lch(from var(--themed-tone) l 50 30);
    --themed-good: lch(from var(--themed-tone) l 38 150);
    --themed-focus: lch(from var(--themed-tone) l 45 270);
    --own-accent: color-mix(in lch, lch(from var(--dune-accent) none min(c, 55) h), var(--tone));
    --accent: var(--own-accent, var(--themed-accent, light-dark(#96400b, #f0b45a)));
    --main: var(--dune-accent, var(--accent));
    --on-main: var(--on-accent, var(--panel));
    --danger: var(--dune-warning, var(--themed-danger, light-dark(#a81f1a, #ff9c8f)));
    --good: var(--dune-success, var(--themed-good, light-dark(#1d6638, #8fdca4)));
    --focus: var(--dune-focus, var(--themed-focus, light-dark(#0b5fc0, #8cd3ff)));

    --raised: var(--dune-control, color-mix(in srgb, var(--ink) 6%, var(--panel)));
    --chosen: color-mix(in srgb, var(--accent) 14%, var(--panel));
    --line: var(--dune-line, color-mix(in srgb, var(--ink) 18%, var(--panel)));
    --quiet: color-mix(in srgb, var(--ink) 76%, var(--panel));
    --shadow: 0 1px 2px #0002, 0 6px 18px light-dark(#5a3a1018, #0005);
    --body: var(--dune-font, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif);
    --display: var(
      --dune-heading-font,
      'Iowan Old Style',
      'Palatino Linotype',
      Palatino,
      Georgia,
      'Liberation Serif',
      serif
    );
    --code: var(--dune-code-font, monospace);
  }
`;
