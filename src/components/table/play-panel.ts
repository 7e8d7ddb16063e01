// The one place where a person looks for what to do next.
import { html, nothing } from 'lit';
import { fightersOf } from '../../engine/battle/battle.js';
import type { FactionId } from '../../engine/ids.js';
import { awaited } from '../../engine/view.js';
import { formFor } from '../forms/forms.js';
import { offers, otherWays } from '../forms/offers.js';
import { question } from '../forms/question.js';
import { button, factionName } from '../look/widgets.js';
import { ending } from '../panels/ending.js';
import { piecesOf, stageIn } from '../pieces/pieces.js';
import { latestLines } from '../panels/news.js';
import type { Scene } from '../scene.js';
import { capitalised } from '../../engine/words/message.js';
import { type Panel, sheet } from './panel.js';
import { withSharing, withStored } from './parts.js';
import type { Session } from './session.js';
import type { Shell } from './shell.js';

const cover = ({ words }: Shell, session: Session, wanted: FactionId): Panel => ({
  title: words.ui('cover.title', { seat: wanted }),
  question: `cover/${wanted}`,
  body: sheet(withSharing(words, ({ handOver }) => handOver(words, session, wanted))),
});

function waiting(shell: Shell, session: Session, scene: Scene): Panel {
  const { games, visit, words } = shell;
  const { seats } = session;
  const { view } = scene;
  const factions = awaited(view);
  const paused = games.pace.isPaused;
  const stage = stageIn(scene);
  const title = paused
    ? 'waiting.paused'
    : factions.length > 0
      ? 'waiting.for'
      : view.battle
        ? 'battle.title'
        : 'waiting';
  const standIn = seats.people.find((seat) => seat === view.seat && seats.bots[seat]);
  const buttons = [
    paused && button(words.ui('pace.resume'), games.pace.resume, 'primary'),
    standIn && button(words.ui('menu.hand-back', { seat: standIn }), () => seats.handBack(standIn)),
    session.screen.isBorrowed && button(words.ui('cover.give-back'), () => session.giveScreenTo(null), 'primary'),
  ].filter(Boolean);
  return {
    title: words.ui(title, { factions, territory: view.battle?.territory }),
    isTall: stage !== nothing,
    body: sheet(
      html`${visit?.adds.whileWaiting(shell, factions)}
        <p class="small quiet">${words.text(`ui/about.${view.phase}`)}</p>
        ${stage !== nothing ? stage : latestLines(scene)}`,
      buttons.length > 0 ? buttons : nothing,
    ),
  };
}

export function panelOf(shell: Shell, session: Session): Panel {
  const { games, words } = shell;
  const { seats, asking, answering, screen } = session;
  const scene = session.scene!;
  const { result } = scene.view;
  const report = session.report?.facts.report;
  if (games.mismatch) {
    const body = withStored(words, ({ mismatchChoice }) => mismatchChoice(shell, games.mismatch!));
    return { title: words.ui('mismatch.title'), question: 'mismatch', body };
  }
  if (seats.history) {
    const body = withStored(words, ({ historyControls }) => historyControls(shell, session));
    return { title: words.ui('history'), question: 'history', body };
  }
  if (report) {
    return {
      title: words.ui('battle.title', { territory: report.territory }),
      question: fightersOf(report).some((seat) => seats.people.includes(seat))
        ? `report/${session.reports.entries.length}`
        : undefined,
      isTall: true,
      body: sheet(
        piecesOf(scene.view).map((pieces) => pieces.report?.(scene, report)),
        button(
          words.ui('form.go-on'),
          session.reports.close,
          `primary go-on ${session.reports.isFleeting ? 'fleeting' : ''}`,
        ),
      ),
    };
  }
  if (result) {
    const buttons = [
      shell.visit?.adds.endButtons(shell),
      seats.role === 'spectator' || !games.game ? nothing : button(words.ui('menu.new-game'), games.leave, 'primary'),
      button(words.ui('history'), () => seats.openHistory(screen.seat)),
      seats.role === 'spectator' && !shell.visit ? nothing : button(words.ui('replay'), () => shell.open('replay')),
    ];
    const { entries } = seats.log(null, Infinity);
    const body = sheet(ending(scene, result, entries), buttons);
    return { title: words.ui('end.title', { factions: result.winners }), question: 'end', isTall: true, body };
  }
  if (asking) {
    const { prompt, fields } = asking;
    const stage = prompt.required ? stageIn(scene, prompt.notes.length > 0) : nothing;
    const isOnBeat = prompt.secret && seats.asking(prompt.seat)?.isOnBeat;
    const ways = otherWays(seats.prompts(screen.seat), answering, scene, prompt);
    return {
      title: (seats.role === 'teacher' ? `${words.faction(prompt.seat)}: ` : '') + capitalised(asking.label('title')),
      question: prompt.id + (answering.doubt ? '?' : ''),
      isTall: !session.picking && (formFor(prompt, scene).isTall ?? (stage !== nothing || fields.length > 2)),
      body: question(
        asking,
        answering,
        session.preparing?.notice(words) ?? [stage, ways, shell.visit?.adds.ordersLink(shell, prompt)],
        { ...(isOnBeat && { wait: () => seats.wait(prompt.seat) }) },
      ),
    };
  }
  return screen.wanted && !screen.seat ? cover(shell, session, screen.wanted) : waiting(shell, session, scene);
}

/** Deals, bribes, pledges and any-time cards: what a person may do while the game is not waiting for it. */
export function extras({ words }: Shell, session: Session): unknown {
  const { seats, screen, answering } = session;
  if (answering.opened || session.preparing || session.report || seats.history) return nothing;
  const look = (seat: FactionId): unknown => button(factionName(seat, words), () => session.giveScreenTo(seat));
  return html`<div class="extras small" role="group" aria-label=${words.ui('extras')}>
    ${offers(seats.prompts(screen.seat), answering, session.scene!)}
    ${screen.isShared && screen.seat ? button(words.ui('cover.hide'), () => session.giveScreenTo(null)) : nothing}
    ${screen.isShared && !screen.seat && !screen.wanted && !session.scene!.view.result ? seats.people.map(look) : nothing}
  </div>`;
}
