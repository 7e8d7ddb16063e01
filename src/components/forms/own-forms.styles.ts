import { css } from 'lit';

/** The wheel, the auction, the Tanks, the Nexus and the battle plan. */
export const ownFormStyles = css`
  .dial {
    display: flex;
    align-items: center;
    gap: 0.9em;
  }
  .dial > .stack {
    flex: 1;
    gap: 0.3em;
  }
  .wheel {
    flex: none;
    width: var(--wheel, 150px);
    fill: #f6e3b8;
    font: 700 10px var(--body);
    text-anchor: middle;
    touch-action: none;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  .wheel .rim {
    fill: #3c2a22;
    stroke: #c49a55;
  }
  .wheel :is(.hub, .hand) {
    fill: #f0b45a;
  }
  .wheel .dialed {
    fill: #2c1d10;
    font: 700 25px var(--display);
  }

  .lots {
    --card: 40px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
  }
  .lots .up {
    --card: 68px;
  }
  .lots .up .card {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 14px var(--accent);
  }
  .lots .empty {
    --emblem: 22px;
    font-size: 13px;
  }
  .bidders {
    display: flex;
    gap: 3px;
  }
  .bidders li {
    --emblem: 1.9em;
    position: relative;
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 0.2em;
    padding: 0.35em 0;
    border: 1px solid transparent;
    border-radius: 7px;
    background: var(--raised);
    font-size: 0.88em;
  }
  .bidders .awaited {
    border: 1px dashed var(--accent);
  }
  .bidders .top {
    border-color: var(--accent);
    background: var(--chosen);
  }
  .tanks {
    --emblem: 1.7em;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .tanks span {
    display: grid;
    align-content: start;
    justify-items: center;
    opacity: 0.35;
  }
  .tanks .revived {
    padding: 2px 4px;
    border-radius: 6px;
    background: var(--chosen);
    font-weight: 700;
    opacity: 1;
  }
  .partners li {
    --emblem: 2em;
    flex-wrap: nowrap;
    padding: 0.25em;
    border-radius: 7px;
  }
  .partners .small {
    display: block;
  }
  .partners .courting {
    background: var(--chosen);
  }
  .versus {
    --emblem: 2em;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  .versus p {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 0.4em;
    line-height: 1.15;
  }
  .versus .emblem {
    grid-row: span 2;
  }

  [data-kind='battle-plan'] .content {
    --card: 48px;
    --wheel: 100px;
  }
  [data-kind='battle-plan'] .option.leader {
    --disc: 2.8em;
    padding: 2px;
  }
  .field.inline {
    grid-template-columns: 4em minmax(0, 1fr);
    align-items: center;
  }
  :is([data-kind='battle-plan'], [data-kind='bid'], [data-kind='nexus']) .help {
    font-size: 0.88em;
  }
  [data-kind='battle-plan'] .help {
    order: 1;
  }
  @container table (width < 700px) {
    :is([data-kind='ship'], [data-kind^='junction-'], [data-kind='move'], [data-kind='bid']) .help {
      order: 1;
    }
  }
  @container table (width < 380px) {
    [data-kind='battle-plan'] .wheel {
      display: none;
    }
  }
  @container table (width < 1100px) and (height < 720px) {
    [data-kind='battle-plan'] .content {
      --card: 40px;
      gap: 0.25em;
    }
    [data-kind='battle-plan'] .versus {
      order: 1;
    }
    [data-kind='battle-plan'] .help {
      order: 2;
    }
    /* A card's slot has its name beside it, which saves a line. */
    [data-kind='battle-plan'] fieldset:has([name='weapon'], [name='defense']) legend {
      float: left;
      width: 6em;
      padding-top: 2em;
    }
  }
  /* Sideways, the parts of a plan stand beside each other, and so do its total and its button. */
  @container table (600px <= width < 1100px) and (height < 520px) {
    [data-kind='battle-plan'] .content {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      grid-auto-flow: dense;
      column-gap: 1.2em;
    }
    [data-kind='battle-plan'] .content > * {
      grid-column: 1 / -1;
    }
    [data-kind='battle-plan'] .content > :is(.dial, .versus) {
      grid-column: 1;
      align-self: start;
    }
    [data-kind='battle-plan'] .content > .slots {
      grid-column: 2;
    }
    [data-kind='battle-plan'] .wheel {
      display: none;
    }
    [data-kind='battle-plan'] .foot {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
    }
  }
  .slots {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1em;
  }
  .slots .row {
    gap: 3px;
  }
  .total-line b {
    font: 700 1.5em/1 var(--display);
  }
`;
