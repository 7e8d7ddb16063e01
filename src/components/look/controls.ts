import { css } from 'lit';

/** Buttons and inputs. `--target` is the least size of anything that can be pressed; a narrow table raises it. */
export const controls = css`
  button,
  select,
  input,
  textarea {
    min-height: var(--target, 32px);
    max-width: 100%;
    margin: 0;
    padding: 0.25em 0.7em;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--raised);
    color: var(--ink);
    font: inherit;
  }
  button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--target, 32px);
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:hover,
    .option:hover {
      border-color: var(--accent);
    }
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.5;
    cursor: not-allowed;
  }
  button.primary {
    padding-inline: 1.1em;
    border-color: var(--accent);
    background: var(--main);
    color: var(--on-main);
    font-weight: 700;
  }
  button.harmful {
    border-color: var(--danger);
    background: var(--danger);
    color: var(--panel);
    font-weight: 700;
  }
  button.square {
    flex: none;
    padding: 0;
  }
  button.bare.grow {
    min-width: min-content;
  }
  button.bare {
    min-width: var(--target, 24px);
    min-height: var(--target, 24px);
    padding: 0;
    border-color: transparent;
    background: none;
    color: inherit;
    text-align: start;
  }
  button.link {
    min-height: var(--target, 24px);
    padding: 0 0.2em;
    border: 0;
    background: none;
    color: var(--accent);
    text-decoration: underline;
  }
  button[aria-pressed='true'],
  .option:has(:checked) {
    border-color: var(--accent);
    background: var(--chosen);
    box-shadow: 0 0 0 1px var(--accent);
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.35em;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }
  summary {
    align-content: center;
    min-height: var(--target, 24px);
    color: var(--quiet);
    cursor: pointer;
  }

  /* A radio button or checkbox that looks like the thing it chooses. The input itself covers it, unseen. */
  .option {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--target, 32px);
    min-height: var(--target, 32px);
    padding: 0.2em 0.6em;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--raised);
  }
  .option input {
    position: absolute;
    inset: -1px;
    z-index: 1;
    width: calc(100% + 2px);
    max-width: none;
    height: calc(100% + 2px);
    opacity: 0;
    cursor: pointer;
  }
  .option:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
  .option.tick {
    justify-content: start;
  }
  .option.tick::before {
    content: '';
    flex: none;
    width: 1.1em;
    height: 1.1em;
    border: 2px solid var(--quiet);
    border-radius: 3px;
  }
  .option.tick:has(:checked)::before {
    border: 0;
    background: var(--accent);
    clip-path: polygon(0 55%, 15% 40%, 38% 62%, 85% 8%, 100% 23%, 38% 92%);
  }

  .tap-shield {
    position: absolute;
    z-index: 4;
    touch-action: manipulation;
  }
  .stepper {
    display: inline-flex;
    gap: 2px;
  }
  .stepper input {
    width: 3.3em;
    padding: 0;
    background: var(--panel);
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }
  input[aria-invalid='true'] {
    border-color: var(--danger);
    box-shadow: 0 0 0 1px var(--danger);
    color: var(--danger);
  }
  .stepper ::-webkit-inner-spin-button {
    appearance: none;
  }
  input[type='range'] {
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }
  .callout {
    padding: 0.5em 0.7em;
    border-inline-start: 3px solid var(--accent);
    border-radius: 4px;
    background: var(--raised);
  }
  .callout.danger {
    border-color: var(--danger);
  }
`;
