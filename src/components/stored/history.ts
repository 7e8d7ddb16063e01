import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../look/widgets.js';
import { stageIn } from '../pieces/pieces.js';
import { latestLines } from '../panels/news.js';
import { sheet } from '../table/panel.js';
import type { Session } from '../table/session.js';
import type { Shell } from '../table/shell.js';
import { stepButtons, strideChoice } from '../teaching/step-controls.js';
import { defineMessages } from '../words/words.js';
import { takeBackControls } from './take-back.js';

const say = defineMessages({
  'history.step': 'Step {count} of {limit}.',
  'history.help': 'You see only what you knew then.',
  'history.close': 'Back to the game',
  'history.branch': 'Play on from here, as a new game',
  'history.branch-of': '{text}, from turn {turn} ({term})',
  'history.unnamed': 'Branch',
});

/** Steps through the past. The board, the seat, the chart and the log all show the step. */
export function historyControls(shell: Shell, session: Session): unknown {
  const { games, words, stepper, open, consent } = shell;
  const { seats } = session;
  const scene = session.scene!;
  const takeBack = takeBackControls(shell, session);
  const { step, steps } = seats.history!;
  const text = games.game?.name || say(words, 'history.unnamed');
  const branchName = say(words, 'history.branch-of', {
    text,
    turn: scene.view.turn,
    term: `phase/${scene.view.phase}`,
  });
  const place = say(words, 'history.step', { count: step + 1, limit: steps });
  const content = html`<div class="row stepping">
      ${stepButtons(stepper, words, { isLast: scene.view.phase === 'end' })}${strideChoice(stepper, words)}
    </div>
    <input
      type="range"
      min="0"
      max=${steps - 1}
      aria-label=${words.ui('history')}
      aria-valuetext=${place}
      .value=${live(String(step))}
      @input=${(event: Event) => seats.goTo((event.target as HTMLInputElement).valueAsNumber)}
    />
    <p class="small quiet">${place} ${seats.role === 'player' ? say(words, 'history.help') : nothing}</p>
    ${stageIn(scene)}
    <div class="stack" role="status">${latestLines(scene)}</div>`;
  return sheet(content, [
    button(say(words, 'history.close'), seats.closeHistory, 'primary'),
    games.canBranch
      ? button(say(words, 'history.branch'), () => consent.ask('branch', () => games.branch(branchName)))
      : nothing,
    games.canBranch ? button(words.ui('scenario'), () => open('scenario')) : nothing,
    takeBack.button,
    takeBack.move,
  ]);
}
