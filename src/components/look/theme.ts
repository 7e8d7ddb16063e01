import { css } from 'lit';

/** The type and the layout classes of every element. */
export const theme = css`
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
