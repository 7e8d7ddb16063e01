import { css } from 'lit';

/** For an element that stands in the host's page. Inherited styles cross a shadow root, so `.own` begins afresh. */
export const standing = css`
  .own {
    all: initial;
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
  :host([for]) {
    position: relative;
    isolation: isolate;
    padding: 8px;
    box-sizing: border-box;
  }
  .own.apart {
    display: contents;
  }
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: var(--panel);
  }
  .box {
    position: relative;
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
`;
