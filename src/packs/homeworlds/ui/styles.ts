import { css } from 'lit';

export const worldStyles = css`
  .arena:has(.worlds) {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 3px;
  }
  .worlds {
    display: flex;
    justify-content: center;
    gap: 4px;
    font-size: 0.86em;
    line-height: 1.1;
  }
  /* The planet's limb rises along the top, in its native's colour. */
  button.world {
    flex: 1 1 0;
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    max-width: 11em;
    padding: 3px 1px;
    border-top: 3px solid var(--tint);
    border-radius: 50% 50% 8px 8px / 12px 12px 8px 8px;
    background: linear-gradient(color-mix(in srgb, var(--tint) 22%, var(--panel)), var(--panel) 70%);
  }
  .world .name {
    align-content: center;
    min-height: 2.2em;
    font-weight: 700;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  .world :is(.population, .status, .garrisons, .garrison) {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
  }
  .world .population b {
    font-size: 1.3em;
  }
  .world .status {
    color: var(--danger);
    font-weight: 700;
  }
  .world[data-face='high'] .status {
    color: var(--good);
  }
  .world .garrisons {
    flex-wrap: wrap;
  }
  .world .garrison {
    --emblem: 1.35em;
    gap: 1px;
    padding-inline-end: 0.35em;
    border-radius: 1em;
    background: var(--tint);
    box-shadow: 0 0 0 1px var(--quiet);
    color: var(--on-tint);
    font-weight: 700;
  }
  .world.lit {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .world.fought {
    box-shadow: inset 0 0 0 3px #ff4a36;
  }
  .world.picked {
    background: color-mix(in srgb, var(--focus) 14%, var(--panel));
    box-shadow: inset 0 0 0 3px var(--focus);
  }
  .faces dt {
    font-weight: 700;
  }
  .faces > div:not(.current) {
    border-color: var(--line);
    background: none;
  }
  @container table (width < 1100px) {
    .worlds {
      gap: 2px;
      font-size: 10px;
    }
    .world .status .icon {
      display: none;
    }
    .world :is(.population, .garrisons) {
      --emblem: 1.3em;
      gap: 1px;
    }
    .world .garrison {
      --emblem: 1.2em;
      gap: 0;
      padding-inline-end: 0.25em;
    }
    /* A long name takes the room that a short one leaves. */
    button.world {
      flex-basis: min-content;
      gap: 1px;
      padding: 1px 2px 2px;
    }
  }
  /* A tall form leaves the board a shallow band, so the worlds stand beside the map. */
  @container table (aspect-ratio <= 1.1) {
    .game.tall .arena:has(.worlds) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 60%;
    }
    .game.tall .worlds {
      flex-wrap: wrap;
      align-content: safe center;
      overflow-y: auto;
    }
    .game.tall .world {
      min-width: 21%;
    }
  }
`;
