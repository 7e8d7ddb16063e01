import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../art/icons.js';
import { iconButton } from '../look/widgets.js';
import { type Speed, SPEEDS } from './preferences.js';
import type { Session } from './session.js';
import type { Shell } from './shell.js';

function pace({ table, snapshot, words, preferences, prefer }: Shell): TemplateResult {
  const { paused } = snapshot.pace;
  const speeds = Object.keys(SPEEDS) as Speed[];
  const next = speeds[(speeds.indexOf(preferences.speed) + 1) % speeds.length]!;
  return html`<div class="pace ${paused ? 'paused' : ''}" role="group" aria-label=${words.ui('pace')}>
    ${iconButton(paused ? 'play' : 'pause', words.ui(paused ? 'pace.resume' : 'pace.pause'), paused ? table.bots.resume : table.bots.pause)}
    ${iconButton('step', words.ui('pace.step'), table.bots.step)}
    <button type="button" class="speed roomy small" title=${words.ui('pace')} @click=${() => prefer({ speed: next })}>
      ${icon('bot')}${words.ui(`speed.${preferences.speed}`)}
    </button>
  </div>`;
}

/** Along the top: the turn, the bots' pace, whether the game is saved, and the way to everything else. */
export function bar(shell: Shell, { scene, screen }: Session): TemplateResult {
  const { table, snapshot, words, stepper, open } = shell;
  const { saved, history, game, role } = snapshot;
  const track = html`<dune-phase-track class="grow" .scene=${scene}></dune-phase-track>`;
  if (role === 'spectator') return html`<div class="bar">${track}</div>`;
  const hasBots = Object.keys(game!.bots).length > 0 && !scene!.view.result;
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
      ${iconButton('history', words.ui('history'), () => (history ? table.history.close() : table.history.open(screen.seat)))}
    </span>
    ${iconButton('menu', words.ui('menu'), () => open('menu'))}
  </div>`;
}
