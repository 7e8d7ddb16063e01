import { css } from 'lit';

export const diagramStyles = css`
  :host {
    container-type: size;
    min-height: 320px;
    --themed-next: lch(from var(--themed-tone) l 30 205);
    --themed-held: lch(from var(--themed-tone) l 45 305);
    --next: var(--themed-next, light-dark(#0a6a72, #6fd8d2));
    --held: var(--themed-held, light-dark(#5b3fa0, #c2adff));
    --faint: color-mix(in srgb, var(--ink) 42%, var(--panel));
    --trodden: color-mix(in srgb, var(--accent) 68%, var(--panel));
  }
  /* Everything is in ems, and the em follows the box. */
  .chart {
    display: grid;
    grid-template:
      'head head' auto
      'strip strip' auto
      'steps interruptions' minmax(0, 1fr)
      'told told' auto / minmax(0, 8fr) minmax(0, 7fr);
    row-gap: 0.5em;
    height: 100%;
    color: var(--ink);
    font-size: max(13px, min(3.5cqw, 4.6cqh, 1.3cqh + 1.1cqw));
    line-height: 1.2;
  }
  button {
    min-width: 24px;
    min-height: 24px;
  }
  .head {
    grid-area: head;
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  h2 {
    flex: 1;
    min-width: 0;
    font-size: 1.3em;
    overflow-wrap: anywhere;
  }
  h2 span {
    margin-inline-end: 0.3em;
    font-size: 0.75em;
    white-space: nowrap;
  }
  .save {
    gap: 0.2em;
    padding: 0.2em 0.5em;
    background: none;
    color: var(--quiet);
    font-size: max(11px, 0.62em);
  }

  .strip {
    grid-area: strip;
    display: flex;
    gap: 0.15em;
  }
  .strip li {
    flex: 1 1 auto;
    min-width: 0;
  }
  .strip button {
    flex-direction: column;
    gap: 0.15em;
    width: 100%;
    height: 100%;
    min-height: 36px;
    padding: 0.3em 0.1em;
    border-color: transparent;
    border-radius: 0.4em;
    color: var(--quiet);
  }
  .strip span {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.66em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .strip .opened {
    border-color: var(--accent);
  }
  .strip [aria-current] button {
    background: var(--accent);
    color: var(--panel);
    font-weight: 700;
  }

  .scroller {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
  }
  @media (prefers-reduced-motion: no-preference) {
    .scroller {
      scroll-behavior: smooth;
    }
  }
  .steps {
    grid-area: steps;
    /* A column that goes on beyond the box fades out. */
    mask: linear-gradient(#0000, #000 0.6em calc(100% - 0.6em), #0000);
  }
  .steps > .column {
    margin-block: auto;
  }
  /* A line from the suspended state to what has suspended it. */
  .steps [data-look='suspended']::after {
    content: '';
    position: absolute;
    inset: calc(50% - 0.06em) auto auto 100%;
    width: 100cqw;
    border-top: 0.14em dotted var(--held);
  }
  .interruptions {
    grid-area: interruptions;
    gap: 0.4em;
    padding: 0.5em;
    border: 0.08em dashed var(--line);
    border-radius: 0.6em;
  }
  .interruptions.busy {
    border: 0.08em solid var(--held);
    background: color-mix(in srgb, var(--held) 9%, var(--panel));
  }
  h3 {
    font-size: max(11px, 0.7em);
    text-align: center;
  }
  .calm,
  .pile {
    margin-block: auto;
  }
  .calm {
    font-size: max(12px, 0.8em);
    text-align: center;
    text-wrap: balance;
  }
  .calm ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
    margin-top: 0.8em;
  }
  .calm .pill {
    width: auto;
    border-color: var(--line);
    color: var(--quiet);
  }
  .pile .icon {
    width: 0.9em;
    height: 0.9em;
    vertical-align: -0.1em;
    stroke-width: 4;
  }
  .pile > ol {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
  }
  .frame {
    margin-inline: 0.35em;
    padding: 0.4em;
    border: 1px solid var(--held);
    border-radius: 0.5em;
    background: var(--panel);
    text-align: center;
    overflow-wrap: anywhere;
    animation: drop 0.25s ease-out;
  }
  .frame.open {
    z-index: 1;
    margin-inline: 0;
    border-top-width: 0.25em;
    box-shadow: 0 0.3em 0.6em light-dark(#2c1d1040, #000a);
  }
  @keyframes drop {
    from {
      translate: 0 -0.6em;
    }
  }
  h4 {
    color: var(--held);
    font: 700 1em/1.15 var(--display);
    letter-spacing: 0;
    text-transform: none;
  }
  .open h4 {
    font-size: 1.2em;
  }
  .subject {
    margin-top: 0.15em;
    font-size: max(12px, 0.8em);
  }
  .brief {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.15em 0.7em;
    margin-top: 0.35em;
    color: var(--quiet);
    font-size: max(11px, 0.68em);
  }
  .brief [aria-current],
  .base {
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--held);
    color: var(--panel);
    font-weight: 700;
  }
  .base {
    position: sticky;
    bottom: -0.5em;
    z-index: 1;
    margin-top: 0.2em;
    padding-block: 0.3em;
    text-align: center;
  }

  .told {
    grid-area: told;
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.3em;
    /* Room for two lines of description, so that the diagram holds still from step to step. */
    min-height: 7.1em;
    padding: 0.5em 0.7em;
    border-inline-start: 0.25em solid var(--accent);
    border-radius: 0.4em;
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  .told.aside {
    border-color: var(--focus);
  }
  .name {
    padding-inline-end: 2.4em;
    font: 700 1.7em/1.15 var(--display);
  }
  .description {
    margin-top: 0.15em;
    font-size: 1.1em;
  }
  button.rule {
    position: absolute;
    inset: 0.8em 0.7em auto auto;
    font-size: 0.9em;
  }
  .follow {
    align-self: start;
    font-size: max(12px, 0.75em);
  }
  .ways,
  .ways div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.1em 0.45em;
  }
  .ways {
    column-gap: 1.2em;
    font-size: max(12px, 0.85em);
  }
  dt {
    color: var(--stroke);
    font-weight: 700;
  }
  dt::before {
    content: '';
    display: inline-block;
    width: 1.1em;
    margin: 0 0.3em 0.25em 0;
    border-top: 0.18em var(--dash, solid);
  }
  dd + dd {
    padding-inline-start: 0.45em;
    border-inline-start: 1px solid var(--faint);
  }

  @container (width < 540px) {
    .strip li:not([aria-current]) span {
      position: absolute;
      clip-path: inset(50%);
    }
    .strip span {
      font-size: 0.9em;
    }
    .strip [aria-current] button {
      flex-direction: row;
      gap: 0.3em;
    }
    h2 span {
      display: block;
    }
  }
  @container (aspect-ratio > 1.35) and (width >= 640px) {
    .chart {
      grid-template:
        'head head head' auto
        'strip strip strip' auto
        'steps interruptions told' minmax(0, 1fr) / minmax(0, 8fr) minmax(0, 7fr) minmax(0, 7fr);
      font-size: max(13px, min(2.1cqw, 4.6cqh));
    }
    .told {
      justify-content: center;
      gap: 0.8em;
      margin-inline-start: 0.5em;
      overflow-y: auto;
    }
    .name {
      padding: 0;
    }
    button.rule {
      position: static;
      align-self: start;
    }
  }
`;
