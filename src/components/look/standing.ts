import { css } from 'lit';

/**
 * For an element that stands in the host's page. Inherited styles cross a shadow root, and the page's rules beat
 * `:host`, so `.own` begins afresh and nothing that the layout needs is set on the element itself.
 */
export const standing = css`
  .own {
    all: initial;
    --card: initial;
    --dash: initial;
    --disc: initial;
    --emblem: initial;
    --hand-card: initial;
    --target: initial;
    --wheel: initial;
    color: var(--ink);
    color-scheme: light dark;
    direction: ltr;
    font: 14px/1.35 var(--body);
    -webkit-text-size-adjust: 100%;
    visibility: inherit;
  }
  .own[data-theme='light'] {
    color-scheme: light;
  }
  .own[data-theme='dark'] {
    color-scheme: dark;
  }
  .own.apart,
  .apart > .room,
  .arena {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .own.apart {
    box-sizing: border-box;
    height: 100%;
    padding: 8px;
    overflow: auto;
    isolation: isolate;
    container: table / inline-size;
    contain-intrinsic-width: 400px;
    background: var(--panel);
  }
  .apart .arena > dune-board {
    width: 100%;
    max-height: 100%;
    aspect-ratio: 1;
  }
  .box {
    position: relative;
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  .apart .trouble {
    align-self: start;
  }
  .trouble {
    padding: 0.4em 0.8em;
    border-bottom: 2px solid var(--danger);
    background: var(--panel);
    overflow-wrap: anywhere;
  }
`;
