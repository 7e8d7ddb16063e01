// What a room adds to the table's screens.
import { html, nothing } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { linkTo, newToken } from '../../online/links.js';
import type { Member } from '../../online/protocol.js';
import { button } from '../look/widgets.js';
import { download } from '../download.js';
import type { Session } from '../table/session.js';
import type { Shell } from '../table/shell.js';
import type { Words } from '../words/words.js';
import { banners, barButtons } from './banners.js';
import { say } from './messages.js';
import { withClass } from './parts.js';
import type { Visit } from './visit.js';

/** The kinds of question beside which standing orders are offered. */
const ORDERED = ['bid', 'revive', 'accompany', 'intrusion', 'take-up-arms', 'guild-timing'];

export class Additions {
  constructor(private readonly visit: Visit) {}

  waitingRoom(shell: Shell): unknown {
    const { ofClass } = this.visit;
    return ofClass
      ? withClass(shell.words, ({ classPage }) => classPage(shell, ofClass))
      : html`<dune-waiting-room .shell=${shell}></dune-waiting-room>`;
  }

  dialog(which: 'chat' | 'room' | 'missed', shell: Shell, session: Session | null): unknown {
    if (which === 'missed') return html`<dune-missed .shell=${shell} .scene=${session?.scene}></dune-missed>`;
    return which === 'chat'
      ? html`<dune-chat .shell=${shell}></dune-chat>`
      : html`<dune-room-panel .shell=${shell}></dune-room-panel>`;
  }

  banners(shell: Shell): unknown {
    return banners(shell, this.visit);
  }

  buttons(shell: Shell): unknown {
    return barButtons(shell, this.visit);
  }

  /** Who the awaited factions are, whether they are there, and their time. In a slow game, it is the moment for orders. */
  whileWaiting(shell: Shell, factions: FactionId[]): unknown {
    const { words, open } = shell;
    const line = ({ seat, name, isConnected }: Member): unknown =>
      html`<p>
        ${say(words, isConnected ? 'online.awaited' : 'online.awaited-away', { seat, text: name })}
        ${this.countdown(seat, words, true)}
      </p>`;
    const orders = html`<p class="row small">
      <span class="grow quiet">${say(words, 'online.orders')}</span>${button(words.ui('orders'), () => open('orders'))}
    </p>`;
    const { seat, game } = this.visit.room!;
    const mayOrder = seat && game.pace === 'slow' && !this.visit.seats!.bots[seat];
    return [
      factions.flatMap((each) => (this.visit.seats!.bots[each] ? [] : (this.visit.memberAt(each) ?? []))).map(line),
      mayOrder ? orders : nothing,
    ];
  }

  ordersLink({ words, open }: Shell, { kind }: Prompt): unknown {
    return ORDERED.includes(kind)
      ? html`<p>${button(say(words, 'online.orders-here'), () => open('orders'), 'link small')}</p>`
      : nothing;
  }

  /** While that seat's clock runs. */
  countdown(seat: FactionId | null, words: Words, isLabelled = false): unknown {
    const [endsAt, label] = [seat && this.visit.room?.clocks[seat]?.endsAt, say(words, 'online.time-left')];
    if (!endsAt) return nothing;
    const time = html`<b title=${label}
      ><dune-countdown .until=${endsAt - this.visit.connection!.skew}></dune-countdown
    ></b>`;
    return html`<span class=${isLabelled ? '' : 'unseen'}>${label}:</span> ${time}`;
  }

  endButtons({ words, enter }: Shell): unknown {
    const rematch = async (): Promise<void> => {
      const reply = await this.visit.ask<{ token: string }>({ type: 'rematch', token: newToken() });
      if (reply.ok) enter(linkTo(this.visit.connection!.server, reply.token));
    };
    const save = async (): Promise<void> => {
      const reply = await this.visit.ask<{ text: string }>({ type: 'export' });
      if (reply.ok) download(words.ui('library.file-name'), reply.text);
    };
    const { seat, hasRematch } = this.visit.room!;
    return [
      seat && this.visit.invitation
        ? button(say(words, hasRematch ? 'people.join-rematch' : 'people.rematch'), rematch, 'primary')
        : nothing,
      button(say(words, 'people.export'), save),
    ];
  }
}
