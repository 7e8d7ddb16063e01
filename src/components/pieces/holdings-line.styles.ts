import { css } from 'lit';

/** A line under a player's figures, for the public things that a pack gives them. */
export const holdingsLineStyles = css`
  .holdings-line {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2 / -1;
    gap: 0 0.6em;
    color: var(--accent);
    font-size: 0.82em;
    line-height: 1.2;
  }
  .holdings-line > * {
    white-space: nowrap;
  }
`;
