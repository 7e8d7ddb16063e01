import { css } from 'lit';

export const dialogStyles = css`
  .veil {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 38em);
    align-items: center;
    justify-content: center;
    padding: 1.5em 8px;
    background: #0d0814a8;
  }
  /* People talk about the board, so it stays in view. */
  .veil:has(dune-chat) {
    grid-template-columns: minmax(0, 25em);
    place-content: start;
    align-items: end;
    padding-bottom: 8px;
    background: none;
  }
  .over-page {
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
  }
  .dialog {
    display: flex;
    flex-direction: column;
    max-height: 100%;
  }
  .dialog > .row {
    padding: 0.6em 0.6em 0.4em 1em;
  }
  .dialog > .content {
    padding: 0.3em 1em 1em;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14em), 1fr));
    gap: 0.4em;
  }
  .portrait {
    --card: 120px;
    --disc: 96px;
    --emblem: 64px;
    display: flex;
    align-items: center;
    gap: 1em;
  }
  .rules li {
    padding: 0.45em 0;
    border-top: 1px solid var(--line);
  }
  .rules button.link {
    min-width: 0;
    min-height: 0;
    padding: 0;
  }
  .rules code {
    color: var(--quiet);
    font-size: 0.82em;
  }
  @container table (width < 700px) {
    .veil {
      align-items: end;
      padding-bottom: 8px;
    }
  }
`;
