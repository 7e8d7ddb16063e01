import { css, type TemplateResult } from 'lit';
import { gameCode } from '../game-code.js';
import { sharedStyles } from '../look/shared.js';
import { TablePart } from '../part.js';
import type { Scene } from '../scene.js';

const styles = css`
  .stack {
    gap: 0.4em;
  }
  header.row {
    --emblem: 1.8em;
    gap: 0.1em 0.8em;
  }
  header .grow {
    justify-content: start;
    font: 700 1.15em var(--display);
    white-space: nowrap;
  }
  .purse {
    font-size: 1.25em;
  }
  .holdings {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .hand {
    --card: var(--hand-card, 54px);
    flex: 1 1 calc(4 * var(--card) + 20px);
    gap: 3px;
  }
  .leaders {
    --disc: var(--target, 34px);
    flex: 1 1 112px;
    align-content: center;
    gap: 1px;
  }
  .many {
    gap: 3px;
  }
  .many .hand {
    --card: var(--hand-card, 43px);
    flex-basis: 100%;
    gap: 0;
  }
  .many .leaders {
    --disc: var(--target, 28px);
  }
  .waiting-spice {
    flex: none;
    margin-top: 0.3em;
  }
  .traitors {
    --emblem: 1.2em;
    gap: 0 0.6em;
  }
`;

/**
 * Behind the shield of the seat on show: spice, cards, leaders, traitors and whatever else it alone knows.
 * @tag dune-seat
 */
export class Seat extends TablePart {
  static override styles = [sharedStyles, styles];

  protected draw(scene: Scene): TemplateResult {
    return gameCode().behindShield(scene);
  }
}
