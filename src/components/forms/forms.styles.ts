import { css } from 'lit';

export const formStyles = css`
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .content {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    padding: 0.15em 0.85em 0.6em;
    overflow-y: auto;
    outline-offset: -2px;
    overflow-wrap: break-word;
  }
  /* A shadow along the bottom says that there is more. The layer above it covers it at the end. */
  .sheet .content {
    gap: 0.55em;
    --dune: color-mix(in srgb, var(--accent) 5%, transparent);
    background:
      radial-gradient(70% 56px at 22% 100%, var(--dune) 98%, transparent),
      radial-gradient(62% 84px at 88% 100%, var(--dune) 98%, transparent),
      linear-gradient(transparent, var(--panel) 40%) bottom / 100% 30px no-repeat local,
      linear-gradient(transparent, color-mix(in srgb, var(--accent) 45%, transparent)) bottom / 100% 12px no-repeat;
  }
  .foot {
    display: grid;
    gap: 0.4em;
    padding: 0.45em 0.85em 0.55em;
    border-top: 1px solid var(--line);
  }
  .terms:not(:has(*)) {
    margin-bottom: -0.4em;
  }
  /* A link within a sentence keeps the line's height, and reaches beyond it for a finger. */
  p > button.link {
    min-height: var(--target, 24px);
    margin-block: calc((1.35em - var(--target, 24px)) / 2);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .buttons > button {
    flex: 1 1 auto;
    min-height: var(--target, 36px);
  }
  .hint {
    margin-bottom: 0.3em;
    padding-block: 0.25em;
  }
  .sheet:has(.hinted) button.primary:not(.hinted) {
    border-color: var(--line);
    background: var(--raised);
    color: inherit;
  }
  button.hinted {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--accent);
  }
  .standing {
    width: 100%;
  }
  .standing button {
    flex: 1 1 auto;
  }
  .bill {
    display: flex;
    align-items: center;
    gap: 0.8em;
  }
  .bill .grow {
    color: var(--quiet);
    text-align: center;
  }
  .latest {
    padding-inline-start: 0.7em;
    border-inline-start: 3px solid var(--line);
  }
  .victors .row {
    --emblem: 3.6em;
    max-width: 45%;
    filter: drop-shadow(0 0 9px var(--accent));
  }
  .laurels {
    --emblem: 4.5em;
    display: flex;
    justify-content: center;
    gap: 0.6em;
    padding: 0.5em;
    background: radial-gradient(closest-side, color-mix(in srgb, var(--accent) 35%, transparent), transparent);
  }

  .option.pictured {
    padding: 2px;
  }
  .option .copies {
    padding-inline: 0.3em;
    white-space: nowrap;
  }
  .option.pictured:has(:checked) {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .option.leader {
    --disc: 2.4em;
    padding: 2px 0.6em 2px 2px;
  }
  .forces {
    display: grid;
    gap: 0.2em;
  }
  .forces .row .caption {
    width: calc(3 * var(--target, 32px) + 4px);
    text-align: center;
  }
  .forces .stepper input {
    width: var(--target, 32px);
  }
  .help {
    --card: 64px;
    display: flex;
    gap: 0.8em;
  }
  .condition .stack {
    gap: 0.3em;
  }
  .condition {
    display: flex;
    align-items: start;
    gap: 0.5em;
  }
  .asking {
    font: italic 1.1em var(--display);
  }
`;
