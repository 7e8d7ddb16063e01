import { css } from 'lit';

/** The palette and type of every element. Each colour has a light and a dark value, chosen by `color-scheme`. */
export const theme = css`
  :host,
  .own {
    --ground: var(--dune-background, light-dark(#eadcc1, #14111b));
    --panel: var(--dune-panel, light-dark(#fbf5e8, #201b2a));
    --ink: var(--dune-text, light-dark(#2c1d10, #f2e8d5));
    --accent: var(--dune-accent, light-dark(#96400b, #f0b45a));
    --raised: color-mix(in srgb, var(--ink) 6%, var(--panel));
    --chosen: color-mix(in srgb, var(--accent) 14%, var(--panel));
    --line: color-mix(in srgb, var(--ink) 18%, var(--panel));
    --quiet: color-mix(in srgb, var(--ink) 72%, var(--panel));
    --danger: light-dark(#a81f1a, #ff9c8f);
    --good: light-dark(#1d6638, #8fdca4);
    --focus: light-dark(#0b5fc0, #8cd3ff);
    --shadow: 0 1px 2px #0002, 0 6px 18px light-dark(#5a3a1018, #0005);
    --body: var(--dune-font, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif);
    --display: 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, 'Liberation Serif', serif;
  }
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    -webkit-tap-highlight-color: transparent;
    scrollbar-width: thin;
    scrollbar-color: var(--line) transparent;
  }
  :focus-visible {
    outline: 2px solid var(--focus);
    outline-offset: 1px;
  }
  [tabindex='-1']:focus-visible {
    outline: none;
  }

  [data-faction] {
    --tint: #6b6478;
    --on-tint: #fff;
  }

  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h2 {
    font: 700 1.35em/1.15 var(--display);
  }
  h3,
  h4,
  legend,
  .caption {
    font: 700 0.78em/1.3 var(--body);
    letter-spacing: 0.07em;
    text-transform: uppercase;
    color: var(--quiet);
  }
  .quiet {
    color: var(--quiet);
  }
  .small {
    font-size: 0.88em;
  }
  .danger {
    color: var(--danger);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7em;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    color: inherit;
  }
  th,
  td {
    padding: 0.25em 0.4em;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
