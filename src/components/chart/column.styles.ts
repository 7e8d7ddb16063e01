import { css } from 'lit';

/** An arc is a box with three borders that spans rows of the grid, so it follows the states wherever they fall. */
export const columnStyles = css`
  .column {
    --lane-width: 0.5em;
    --gap: 0.46em;
    position: relative;
    display: grid;
    grid-template-columns:
      calc(var(--loops) * var(--lane-width) + 0.6em)
      minmax(0, 12em)
      calc(var(--skips) * var(--lane-width) + 0.6em);
    grid-template-rows: repeat(calc(2 * var(--rows)), auto);
    justify-content: center;
    padding-block: 0.3em 0.1em;
  }
  /* Few states get longer arrows. */
  .steps > .column {
    --gap: clamp(0.46em, (100cqh - 14.5em) / var(--rows) - 1.3em, 1.3em);
    padding-block: 0.6em 0.3em;
  }
  .frame .column {
    --gap: 0.6em;
    margin-top: 0.3em;
    padding-bottom: 0;
  }
  .column ol {
    display: grid;
    grid-area: 1 / 2 / span calc(2 * var(--rows));
    grid-template-rows: subgrid;
  }
  .column li {
    position: relative;
    margin-block: calc(var(--gap) / 2);
  }
  .pill {
    gap: 0.2em;
    width: 100%;
    padding: 0 0.5em;
    border: max(1px, 0.06em) solid var(--faint);
    border-radius: 0.65em;
    background: var(--panel);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .column .pill {
    display: flex;
  }
  .pill .icon {
    width: 0.9em;
    height: 0.9em;
    stroke-width: 4;
  }
  .outside .pill {
    border-style: dashed;
    color: var(--quiet);
    font-style: italic;
  }
  [data-look='passed'] .pill {
    border-color: var(--trodden);
    background: var(--chosen);
  }
  [data-look='possible'] .pill {
    border-color: var(--next);
    box-shadow: inset 0 0 0 0.05em var(--next);
    color: var(--next);
  }
  [data-look='active'] .pill,
  [data-look='suspended'] .pill {
    --fill: var(--accent);
    border-color: var(--fill);
    background: var(--fill);
    box-shadow: 0 0 0.6em color-mix(in srgb, var(--fill) 55%, transparent);
    color: var(--panel);
    font-weight: 700;
  }
  [data-look='suspended'] .pill {
    --fill: var(--held);
  }
  .pill.picked {
    outline: 0.12em solid var(--focus);
  }

  [data-mark] {
    --stroke: var(--faint);
    --weight: 0.1em;
  }
  [data-mark='passed'] {
    --stroke: var(--trodden);
    --weight: 0.12em;
  }
  [data-mark='taken'] {
    --stroke: var(--accent);
    --weight: 0.18em;
  }
  [data-mark='possible'] {
    --stroke: var(--next);
    --weight: 0.16em;
    --dash: dotted;
  }
  .arc {
    --head: calc(0.36em + var(--weight) * 1.6);
    position: absolute;
    border: var(--weight) var(--dash, solid) var(--stroke);
    pointer-events: none;
  }
  .arc::after {
    content: '';
    position: absolute;
    width: calc(var(--head) * 0.8);
    height: var(--head);
    background: var(--stroke);
  }
  .step {
    grid-column: 2 / 3;
    inset: calc(var(--gap) / -2) auto auto calc(50% - var(--weight) / 2);
    height: calc(var(--gap) - 0.2em);
    border-width: 0 0 0 var(--weight);
  }
  .step::after {
    inset: auto auto -0.2em calc(var(--head) * -0.6 - var(--weight) / 2);
    width: calc(var(--head) * 1.2);
    height: min(var(--head) * 0.8, var(--gap) - 0.08em);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .skip,
  .loop {
    width: calc(var(--lane) * var(--lane-width) + 0.2em + var(--weight) / 2);
    inset-block: calc(0.2em - var(--weight) / 2);
  }
  .skip {
    grid-column: 3 / 4;
    left: 0;
    border-left: 0;
    border-radius: 0 0.5em 0.5em 0;
  }
  .skip::after {
    inset: auto auto calc((var(--head) + var(--weight)) / -2) -0.08em;
    clip-path: polygon(100% 0, 100% 100%, 0 50%);
  }
  .loop {
    grid-column: 1 / 2;
    right: 0;
    border-right: 0;
    border-radius: 0.5em 0 0 0.5em;
  }
  .loop::after {
    inset: calc((var(--head) + var(--weight)) / -2) -0.08em auto auto;
    clip-path: polygon(0 0, 0 100%, 100% 50%);
  }
  .self {
    inset-block: calc(50% - 0.5em) calc(50% - 0.2em - var(--weight) / 2);
  }
  @media (forced-colors: active) {
    .arc::after {
      background: CanvasText;
    }
    [aria-current] > button {
      outline: 0.15em solid Highlight;
    }
  }
`;
