import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { classLinkIn, partsOf } from '../../online/links.js';
import type { RoomStatus } from '../../online/protocol.js';
import { requestStatus } from '../../online/requests.js';
import { emblem } from '../art/emblems.js';
import { button } from '../look/widgets.js';
import { say } from './messages.js';
import { forgetRoom, type RememberedRoom, rememberedRooms } from './remembered.js';
import { RoomPart } from './room-part.js';

type Status = RoomStatus | 'waiting' | 'gone' | 'unreached';

/** The rooms that this device has a link to, and whose turn it is in each. */
export class OnlineGames extends RoomPart {
  @state() private statuses: Record<string, Status> = {};

  override connectedCallback(): void {
    super.connectedCallback();
    for (const { link } of rememberedRooms()) if (!classLinkIn(link)) void this.#fetchStatus(link);
  }

  async #fetchStatus(link: string): Promise<void> {
    const ask = async (): Promise<Status> => {
      const { server, token } = partsOf(link);
      return (await requestStatus(server, [token]))[0]!;
    };
    const status = await ask().catch((): Status => 'unreached');
    this.statuses = { ...this.statuses, [link]: status };
  }

  #describe(status: Status): unknown {
    const { words } = this.shell;
    if (typeof status === 'string') return say(words, `games.${status}`);
    const { turn, phase, awaited, isAsked, isSeatAskedFor } = status;
    if (phase === 'end') return say(words, 'games.over');
    const moment = `${words.ui('turn', { turn })}, ${words.phase(phase)}`;
    if (isAsked || isSeatAskedFor)
      return html`${moment} · <b class="danger">${say(words, isSeatAskedFor ? 'games.asked-for' : 'games.yours')}</b>`;
    const names = awaited.map(({ seat, name }) => name || words.faction(seat));
    return names.length > 0 ? `${moment} · ${say(words, 'games.awaited', { text: words.list(names) })}` : moment;
  }

  #row({ link, seat, factions }: RememberedRoom): TemplateResult {
    const { words, enter } = this.shell;
    const [status, isClass] = [this.statuses[link], classLinkIn(link) !== null];
    const forget = (): void => {
      forgetRoom(link);
      this.requestUpdate();
    };
    return html`<li class="stack">
      <p class="row">
        <b class="grow"
          >${seat ? say(words, 'games.as', { seat }) : say(words, isClass ? 'games.class' : 'games.no-seat')}</b
        >
        <span class="small" role="img" aria-label=${words.list(factions.map(words.faction))}
          >${factions.map(emblem)}</span
        >
      </p>
      ${isClass ? nothing : html`<p class="small quiet">${status ? this.#describe(status) : words.ui('loading')}</p>`}
      <div class="row small">
        ${status === 'gone' ? nothing : button(say(words, 'games.open'), () => enter(link), 'primary')}
        ${status === 'gone' ? button(say(words, 'games.forget'), forget) : this.confirmed(say(words, 'games.forget'), say(words, 'games.forget-sure'), forget, link)}
      </div>
    </li>`;
  }

  protected override render(): unknown {
    const rooms = rememberedRooms();
    if (rooms.length === 0) return nothing;
    return html`<div class="stack">
      <h3>${say(this.shell.words, 'games.title')}</h3>
      <ul class="stack">
        ${rooms.map((room) => this.#row(room))}
      </ul>
    </div>`;
  }
}
