// What a room adds along the top of a table: its notices, and its buttons.
import { html, nothing, type TemplateResult } from 'lit';
import { votersAwaited } from '../../host/voting.js';
import type { Line } from '../../online/protocol.js';
import { icon } from '../art/icons.js';
import { button, iconButton } from '../look/widgets.js';
import type { Shell } from '../table/shell.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';
import { secrecyText } from './terms.js';
import type { Visit } from './visit.js';

const SPEECH = 'M4 5h16v11h-9l-4 4v-4H4z';

/** `taken-back` has the look of a banner that tells of no fault. */
const banner = (name: string, text: unknown, controls: unknown = nothing, isCalm = true): TemplateResult =>
  html`<div class="trouble row ${name}" data-code=${isCalm ? 'taken-back' : name}>
    <p>${text}</p>
    ${controls}
  </div>`;

export const failureText = (words: Words, { code, detail }: { code: string; detail?: string }): string =>
  `${words.text(`ui/trouble.${code}`)} ${detail ?? ''}`.trim();

export const eventText = (words: Words, { event, seat, name }: Extract<Line, { event: string }>): string =>
  say(words, `event.${event}`, { seat, text: name });

function handoverBanner({ words }: Shell, visit: Visit): unknown {
  const { handover, seat, role } = visit.room!;
  if (!handover || role !== 'seat') return nothing;
  const answer = (key: 'keep' | 'agree' | 'refuse' | 'withdraw', look = ''): unknown =>
    button(say(words, `handover.${key}`), () => visit.ask({ type: 'answerHandover', agrees: key === 'agree' }), look);
  if (seat === handover.seat) return banner('handover', say(words, 'handover.yours'), answer('keep', 'primary'), false);
  const [asked, factions] = [
    say(words, `handover.${handover.deed}`, { seat: handover.seat, text: handover.name }),
    votersAwaited(handover),
  ];
  if (factions.includes(seat!)) return banner('handover', asked, [answer('refuse'), answer('agree', 'primary')]);
  const state = say(words, factions.length > 0 ? 'handover.awaited' : 'handover.notice', { factions });
  return banner('handover', `${asked} ${state}`, handover.people.includes(seat!) ? answer('withdraw') : nothing);
}

/** The others get the question itself, in a dialog. */
function voteBanner({ words }: Shell, { room, seats }: Visit): unknown {
  const [factions, seat] = [votersAwaited(seats?.isReady ? seats.vote : null), room!.seat!];
  if (factions.length === 0 || !seats!.vote!.agreed.includes(seat)) return nothing;
  const withdraw = button(say(words, 'handover.withdraw'), () => seats!.answerVote(seat, false));
  return banner('vote', say(words, 'handover.awaited', { factions }), withdraw);
}

function newsBanner({ words, open }: Shell, visit: Visit): unknown {
  const { news } = visit;
  if (!news) return nothing;
  const dismiss = iconButton('close', words.ui('dismiss'), () => visit.change({ news: null }));
  if ('event' in news) return banner('news', eventText(words, news), dismiss);
  // A private line is not put up for whoever else can see the screen.
  const said = news.to
    ? html`<i>${say(words, 'chat.private')}</i>`
    : [...news.text].slice(0, 90).join('') + (news.text.length > 90 ? '…' : '');
  return banner('news', html`<b><bdi>${news.name}</bdi>:</b> <bdi>${said}</bdi>`, [
    button(say(words, 'chat'), () => open('chat')),
    dismiss,
  ]);
}

export function banners(shell: Shell, visit: Visit): unknown {
  const { words } = shell;
  const { connection, room, failure, seats } = visit;
  if (!connection || !room || connection.status === 'ended') return nothing;
  const dismiss = (changes: Parameters<Visit['change']>[0]): unknown =>
    iconButton('close', words.ui('dismiss'), () => visit.change(changes));
  const warning = room.class && !room.seat ? '' : secrecyText(room, words);
  return [
    connection.status === 'offline'
      ? banner('offline', say(words, seats?.isSaving ? 'online.offline-move' : 'online.offline'), nothing, false)
      : failure && banner('failure', failureText(words, failure), dismiss({ failure: null }), false),
    room.trouble &&
      banner(
        'stuck',
        `${say(words, 'online.bots-stuck')} ${failureText(words, { code: room.trouble })}`,
        nothing,
        false,
      ),
    seats && room.class?.isPaused ? banner('paused', say(words, 'pupil.paused'), nothing, false) : nothing,
    seats && warning && !visit.isWarned ? banner('known-deal', warning, dismiss({ isWarned: true })) : nothing,
    seats && visit.missed.length > 0
      ? banner('missed', say(words, 'missed.banner'), [
          button(say(words, 'missed.show'), () => shell.open('missed')),
          dismiss({ missed: [] }),
        ])
      : nothing,
    handoverBanner(shell, visit),
    voteBanner(shell, visit),
    newsBanner(shell, visit),
  ];
}

export function barButtons({ words, open }: Shell, visit: Visit): unknown {
  const { room, unread } = visit;
  const label = unread > 0 ? say(words, 'online.unread', { count: unread }) : say(words, 'chat');
  const chat = html`<button
    type="button"
    class="square"
    title=${label}
    aria-label=${label}
    @click=${() => open('chat')}
  >
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${SPEECH} /></svg
    >${unread > 0 ? html`<b class="small danger">${Math.min(unread, 9)}</b>` : nothing}
  </button>`;
  const people = html`<button
    type="button"
    class="square"
    title=${say(words, 'room')}
    aria-label=${say(words, 'room')}
    @click=${() => open('room')}
  >
    ${icon('reserves')}
  </button>`;
  const number = room!.class && html`<b class="roomy">${say(words, 'pupil.table', { count: room!.class.number })}</b>`;
  return [
    room!.isStarted ? number : nothing,
    visit.adds.countdown(room!.seat, words),
    room!.role === 'seat' ? chat : nothing,
    people,
  ];
}
