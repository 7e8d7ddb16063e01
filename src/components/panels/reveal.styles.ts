import { css } from 'lit';

export const revealStyles = css`
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
  }
  .side {
    gap: 0.45em;
    padding: 0.55em;
    border: 1px solid var(--line);
    border-top: 4px solid var(--tint);
    border-radius: 8px;
    background: var(--raised);
  }
  .side.won {
    background: var(--chosen);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .side h3 {
    color: var(--ink);
  }
  .side .row {
    flex-wrap: nowrap;
  }
  .side .played {
    --card: 49px;
    --disc: 44px;
    flex-wrap: wrap;
    gap: 3px;
  }
  .side dl div {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
  }
  .side .total {
    margin-top: 0.2em;
    border-top: 1px solid var(--quiet);
    font: 700 1.3em/1.4 var(--display);
  }
`;
