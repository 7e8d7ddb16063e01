import { css } from 'lit';

export const strongholdStyles = css`
  /* The board's own button gives way to the berth. */
  .map:has(.berth) ~ .list {
    inset: auto calc(var(--target, 32px) + 10px) 4px auto;
  }
  /* So small a map has no zoom buttons, and no room but their corner. */
  @container (width < 180px) {
    .map:has(.berth) ~ .list {
      inset: auto 0 0 auto;
    }
  }
`;
