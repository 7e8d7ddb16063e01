import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isCard } from '../../engine/cards/faces.js';
import type { FactionId } from '../../engine/ids.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { icon, type IconName } from '../art/icons.js';
import { arena } from '../board/arena.js';
import { dealsBar } from '../deals/bar.js';
import { keyed } from '../keyed.js';
import { iconButton, ruleLink, spiceAmount } from '../look/widgets.js';
import { worthTelling } from '../panels/news.js';
import { players, playerStrip } from '../panels/players.js';
import { bar } from './bar.js';
import type { Panel } from './panel.js';
import { extras } from './play-panel.js';
import type { Session, Tab } from './session.js';
import type { Shell } from './shell.js';

const TABS: Record<Tab, IconName> = { play: 'play', seat: 'card', players: 'leader', log: 'list' };

function tabs({ words }: Shell, session: Session, panel: Panel): TemplateResult {
  const { seat, secrets } = session.scene!.view;
  const canPlayCard = session.seats.prompts(seat).some(({ required, kind }) => !required && isCard(kind));
  const isDue: Partial<Record<string, unknown>> = { play: panel.question, seat: canPlayCard };
  const tab = ([name, picture]: [string, IconName]): TemplateResult =>
    html`<button
      type="button"
      class=${isDue[name] ? 'due' : ''}
      data-tab=${name}
      aria-pressed=${session.tab === name}
      @click=${() => session.change({ tab: name as Tab })}
    >
      ${name === 'seat' && seat ? spiceAmount(secrets[seat]!.spice, words) : icon(picture)}${words.ui(`tab.${name as Tab}`)}
    </button>`;
  return html`<div class="tabs">${Object.entries(TABS).map(tab)}</div>`;
}

/** One at a time, the latest first, so that they cover little of the board. */
function notices({ words }: Shell, session: Session): TemplateResult {
  const [entry, ...later] = session.notices.toReversed();
  const notice = (shown: LogEntry): TemplateResult =>
    html`<li class="notice small">
      <p class="grow said">${words.sentence(shown)}</p>
      ${ruleLink(session.scene!, shown.rule, words.sentence(shown))}
      ${later.length > 0 ? html`<b class="more" title=${words.ui('notices.more', { count: later.length })}>+${later.length}</b>` : nothing}
      ${iconButton('close', words.ui('dismiss'), () => session.dismiss(shown))}
    </li>`;
  return html`<ul class="notices">
    ${entry ? notice(entry) : nothing}
  </ul>`;
}

/** Each sentence is a new element, so that a screen reader speaks it even when it repeats the last. */
function spoken({ words }: Shell, { scene }: Session, panel: Panel): TemplateResult {
  const lines = worthTelling(scene!.news).map((entry) => html`<p>${words.sentence(entry)}</p>`);
  return html`<div class="unseen spoken" aria-live="polite">
    ${keyed(scene, lines)}${panel.question ? keyed(panel.question, html`<p>${words.ui('spoken.question', { text: panel.title })}</p>`) : nothing}
  </div>`;
}

/** The question comes first in the document, so that it is first for the keyboard. The styles place the rest. */
export function gameLayout(shell: Shell, session: Session, panel: Panel): TemplateResult {
  const { words } = shell;
  const { seats, scene, tab, picking } = session;
  const { entries, hasEarlier } = seats.log(scene!.view.seat, session.logLength);
  const { people, bots } = seats;
  const giveScreen = (seat: FactionId): void => session.giveScreenTo(seat);
  const actFor = seats.role === 'teacher' ? giveScreen : undefined;
  const handTo = actFor ?? (session.screen.isShared ? giveScreen : undefined);
  const deals = dealsBar(scene!, seats.prompts(scene!.view.seat), session.answering, { people, bots, handTo });
  return html`<div class="game ${panel.isTall || tab !== 'play' ? 'tall' : ''}" data-tab=${tab}>
    ${bar(shell, session)}
    <div class="box play ${panel.question ? 'due' : ''}" part="question" role="group" aria-labelledby="question">
      <h2 id="question" tabindex="-1">${panel.title}</h2>
      ${panel.body}
    </div>
    ${extras(shell, session)}
    <dune-seat class="box seat" part="seat" role="group" aria-label=${words.ui('tab.seat')} .scene=${scene}></dune-seat>
    ${arena(scene!, picking, notices(shell, session), deals)}
    <div class="strip">${guard([scene], () => playerStrip(scene!))}</div>
    <div class="box players" part="players">
      <h2 class="caption">${words.ui('players.order')}</h2>
      ${guard([scene, seats.bots, seats.role, shell.visit?.room], () => players(scene!, seats, actFor, shell.visit))}
    </div>
    <dune-log
      class="box log"
      part="log"
      role="group"
      aria-label=${words.ui('tab.log')}
      .scene=${scene}
      .entries=${entries}
      .readEarlier=${hasEarlier ? session.readEarlier : undefined}
    ></dune-log>
    ${tabs(shell, session, panel)}${spoken(shell, session, panel)}
  </div>`;
}
