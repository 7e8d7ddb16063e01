import { css } from 'lit';

export const guideStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    container: guide / inline-size;
  }
  .tools {
    display: flex;
    gap: 0.4em;
    padding: 0.2em 0.6em 0.6em 1em;
    border-bottom: 1px solid var(--line);
  }
  /* A phone zooms in on a field whose text is any smaller. */
  input {
    flex: 1;
    min-width: 0;
    font-size: max(1em, 16px);
    appearance: none;
  }
  input::placeholder {
    color: var(--quiet);
  }
  .status:not(:empty) {
    padding-inline: 1.15em;
    overflow-wrap: anywhere;
  }
  .page {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.7em 1em 1em;
    overflow-y: auto;
    overflow-wrap: break-word;
    line-height: 1.5;
    outline-offset: -2px;
  }
  h3 {
    margin-bottom: 0.4em;
    color: var(--ink);
    font: 700 1.35em/1.2 var(--display);
    letter-spacing: 0;
    text-transform: none;
  }
  button.link {
    justify-content: start;
    min-width: 0;
    padding: 0;
    text-align: start;
  }
  button.reference {
    display: inline;
    min-height: 0;
  }
  mark {
    border-radius: 2px;
    background: var(--tinted, light-dark(#ffdf80, #65501a));
    color: var(--ink);
  }
  code {
    font: 0.86em var(--code);
  }
  .id {
    display: inline-block;
    color: var(--quiet);
    overflow-wrap: anywhere;
  }

  .contents h3 {
    margin-bottom: 0.1em;
  }
  .contents h3 button.link {
    color: inherit;
  }
  .contents button.link:not(:hover) {
    text-decoration: none;
  }
  .chapters {
    margin-bottom: 0.8em;
    padding-bottom: 0.8em;
    border-bottom: 1px solid var(--line);
    columns: 14em;
  }
  .chapters > li {
    break-inside: avoid;
  }
  .chapters ul {
    margin-inline-start: 0.2em;
    padding-inline-start: 0.8em;
    border-inline-start: 1px solid var(--line);
  }

  .passages > div,
  .hits > li {
    padding-block: 0.5em;
  }
  .rule + .rule,
  .hits > li + li {
    border-top: 1px solid var(--line);
  }
  .passages > .heading {
    margin-top: 0.8em;
  }
  .target:not(.heading) {
    margin-inline: -0.7em;
    padding-inline: 0.7em;
    border-radius: 6px;
    background: var(--chosen);
    box-shadow: inset 3px 0 var(--accent);
  }
  .said {
    margin-bottom: 0.3em;
    font-weight: 700;
  }
  p.example {
    padding: 0.6em 0.8em;
    border-radius: 6px;
    background: var(--raised);
  }
  p.item {
    display: grid;
    grid-template-columns: 1.7em minmax(0, 1fr);
  }
  .turning {
    margin-top: 1em;
  }
  .turning .next {
    margin-inline-start: auto;
  }

  table {
    font-size: 0.92em;
    line-height: 1.35;
  }
  th,
  td {
    vertical-align: top;
  }
  thead {
    color: var(--quiet);
  }
  @container guide (width < 560px) {
    .wide thead {
      display: none;
    }
    .wide tr {
      display: block;
      padding-block: 0.4em;
      border-bottom: 1px solid var(--line);
    }
    .wide :is(th, td) {
      display: block;
      padding: 0.1em 0;
      border: 0;
    }
    .wide td {
      display: grid;
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 0.6em;
    }
    .wide td::before {
      content: attr(data-column);
      color: var(--quiet);
    }
  }
`;
