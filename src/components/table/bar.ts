import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../art/icons.js';
import { iconButton } from '../look/widgets.js';
import { type Speed, SPEEDS } from './preferences.js';
import type { Session } from './session.js';
import type { Shell } from './shell.js';

function pace({ games, words, preferences, prefer }: Shell): TemplateResult {
  const paused = games.pace.isPaused;
  const speeds = Object.keys(SPEEDS) as Speed[];
  const next = speeds[(speeds.indexOf(preferences.speed) + 1) % speeds.length]!;
  return html`<div class="pace ${paused ? 'paused' : ''}" role="group" aria-label=${words.ui('pace')}>
    ${iconButton(paused ? 'play' : 'pause', words.ui(paused ? 'pace.resume' : 'pace.pause'), paused ? games.pace.resume : games.pace.pause)}
    ${iconButton('step', words.ui('pace.step'), games.pace.step)}
    <button type="button" class="speed roomy small" title=${words.ui('pace')} @click=${() => prefer({ speed: next })}>
      ${icon('bot')}${words.ui(`speed.${preferences.speed}`)}
    </button>
  </div>`;
}

/** Along the top: the turn, the bots' pace, whether the game is saved, and the way to everything else. */
export function bar(shell: Shell, { seats, scene, screen }: Session): TemplateResult {
  const { games, words, stepper, open } = shell;
  const { history, role } = seats;
  const saved = games.game ? games.saved : seats.isSaving ? 'saving' : 'saved';
  const track = html`<dune-phase-track class="grow" .scene=${scene}></dune-phase-track>`;
  if (role === 'spectator') return html`<div class="bar">${track}${shell.visit?.adds.buttons(shell)}</div>`;
  const hasBots = games.game && Object.keys(seats.bots).length > 0 && !scene!.view.result;
  const status = words.ui(`saved.${saved}`);
  return html`<div class="bar">
    ${track}
    <span
      class="saved small ${saved === 'unsaved' ? 'danger' : 'quiet'}"
      data-saved=${saved}
      role="img"
      title=${status}
      aria-label=${status}
    >
      ${icon(saved === 'unsaved' ? 'warning' : saved === 'saved' ? 'check' : 'mentat')}<span class="roomy"
        >${status}</span
      >
    </span>
    ${hasBots && !history ? pace(shell) : nothing}
    ${role === 'teacher' ? html`<span class="roomy pace">${iconButton('back', words.ui('step.back'), () => stepper.go(-1))}${iconButton('forward', words.ui('step.forward'), () => stepper.go(1))}</span>` : nothing}
    <span class="roomy">
      ${iconButton('history', words.ui('history'), () => (history ? seats.closeHistory() : seats.openHistory(screen.seat)))}
    </span>
    ${shell.visit?.adds.buttons(shell)}${iconButton('menu', words.ui('menu'), () => open('menu'))}
  </div>`;
}
