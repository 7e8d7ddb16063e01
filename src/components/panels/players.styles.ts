import { css } from 'lit';

export const playersStyles = css`
  .player {
    --emblem: 2.3em;
    display: grid;
    grid-template: auto auto / auto minmax(0, 1fr) auto;
    gap: 0.1em 0.5em;
    width: 100%;
    padding: 0.35em 0.5em;
    border-color: transparent;
    background: none;
    text-align: start;
  }
  .player > .emblem {
    grid-row: span 2;
  }
  .player.awaited {
    border-color: var(--accent);
    background: var(--chosen);
  }
  .player .who {
    /* A level that does not fit wraps out of sight, where an ellipsis would leave half a word. */
    height: 1lh;
    overflow: hidden;
  }
  .player .figures {
    --emblem: 1.3em;
    display: flex;
    grid-column: span 2;
    flex-wrap: wrap;
    gap: 0 0.65em;
    color: var(--quiet);
    font-size: 0.86em;
  }
  .player :is(.open-hand, .person) {
    overflow-wrap: anywhere;
    grid-column: 1 / -1;
    font-size: 0.82em;
    line-height: 1.2;
  }
  .player .person {
    grid-column-start: 2;
  }
  .player[aria-current] {
    box-shadow: inset 4px 0 var(--accent);
  }
  .player:has(.skill, .open-hand, .person) {
    --emblem: 2em;
    row-gap: 0;
    padding-block: 0.12em;
  }
  .figure,
  .who b {
    white-space: nowrap;
  }
  .keeps {
    display: flex;
    color: color-mix(in srgb, var(--ink) 40%, var(--panel));
    font-size: 0.9em;
  }
  .keeps .held {
    color: var(--accent);
  }
  .keeps .held .icon {
    fill: currentColor;
  }
  .keeps.near .held {
    color: var(--danger);
  }
  .threat {
    padding: 0.2em 0.5em;
  }
`;
