import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, iconButton } from '../look/widgets.js';
import { latestLines } from '../panels/news.js';
import type { Scene } from '../scene.js';
import { type Panel, sheet } from '../table/panel.js';
import type { Shell } from '../table/shell.js';

/** Steps through the past. The board, the seat and the log all show the step. */
export function historyControls({ table: { history }, snapshot, words }: Shell, scene: Scene): Panel {
  const { seat, step, steps } = snapshot.history!;
  const place = words.ui('history.step', { count: step + 1, limit: steps });
  const content = html`<div class="row scrubber">
      ${iconButton('back', words.ui('history.back'), () => history.step(-1), step === 0)}
      <input
        class="grow"
        type="range"
        min="0"
        max=${steps - 1}
        aria-label=${words.ui('history')}
        aria-valuetext=${place}
        .value=${live(String(step))}
        @input=${(event: Event) => history.goTo((event.target as HTMLInputElement).valueAsNumber)}
      />
      ${iconButton('forward', words.ui('history.forward'), () => history.step(1), step === steps - 1)}
    </div>
    <p class="small quiet">${place} ${words.ui('history.help')}</p>
    <div class="stack" role="status">${latestLines(scene)}</div>`;
  return {
    title: words.ui('history'),
    question: 'history',
    body: sheet(content, [
      button(words.ui('history.close'), history.close, 'primary'),
      snapshot.canBranch ? button(words.ui('history.branch'), () => history.branch()) : nothing,
      seat && snapshot.canTakeBack(seat)
        ? button(words.ui('history.take-back'), () => history.takeBack(seat))
        : nothing,
    ]),
  };
}
