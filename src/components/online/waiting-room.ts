import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { linkTo } from '../../online/links.js';
import type { RoomData } from '../../online/protocol.js';
import { emblem } from '../art/emblems.js';
import { agreedFold } from '../house-rules/fold.js';
import { button } from '../look/widgets.js';
import { languageChoice } from '../words/language-choice.js';
import { failureText } from './banners.js';
import { durationOf } from './durations.js';
import { say } from './messages.js';
import { NameField } from './name-field.js';
import { RoomPart, rowButton } from './room-part.js';
import { sharedLink } from './sharing.js';
import { pageStyles } from './styles.js';
import { secrecyText, termsText } from './terms.js';
import type { Visit } from './visit.js';

/** A room before its game is on show: taking a seat, waiting for the others, and why a link does not work. */
export class WaitingRoom extends RoomPart {
  static override styles = [RoomPart.styles, pageStyles];

  readonly #name = new NameField(this);

  get #visit(): Visit {
    return this.shell.visit!;
  }

  #withName(ask: (name: string) => Promise<unknown>): void {
    const name = this.#name.take();
    if (name) void this.once(() => ask(name));
  }

  #take(seat: FactionId | null): void {
    this.#withName((name) => this.#visit.askForLink({ type: 'takeSeat', seat, name }));
  }

  #control(room: RoomData, seat: FactionId): unknown {
    const [{ words, enter }, visit] = [this.shell, this.#visit];
    const member = visit.memberAt(seat);
    if (room.class) return nothing;
    if (room.isStarted) {
      const claim = (): void => this.#withName((name) => visit.askForLink({ type: 'askForSeat', seat, name }));
      return room.role === 'guest' && member?.isAbsent ? rowButton(words, 'waiting.claim', { seat }, claim) : nothing;
    }
    if (!member)
      return room.role === 'guest' && room.offered.includes(seat)
        ? rowButton(words, 'waiting.take', { seat }, () => this.#take(seat), 'primary')
        : nothing;
    const remove = (): Promise<void> =>
      this.once(async () => {
        const back = visit.from ?? (visit.invitation && linkTo(visit.connection!.server, visit.invitation.invite));
        const { ok } = await visit.ask({ type: 'remove', seat });
        if (ok && seat === room.seat) visit.goBackTo(back, enter);
      });
    if (seat === room.seat) return button(say(words, 'waiting.get-up'), remove);
    return room.isOwner ? rowButton(words, 'waiting.remove', { text: member.name }, remove) : nothing;
  }

  #seat(room: RoomData, seat: FactionId): TemplateResult {
    const { words } = this.shell;
    const name = this.#visit.nameAt(seat, words);
    const isFree = !room.isStarted && room.offered.includes(seat);
    const about =
      room.role === 'guest' && isFree
        ? words.text(`ui/about.${seat}`)
        : say(words, isFree ? 'waiting.free' : 'waiting.bot');
    return html`<li class="row" data-seat=${seat}>
      ${emblem(seat)}
      <p class="grow">
        <b>${words.faction(seat)}</b
        ><br />${name ? html`<bdi>${name}</bdi>` : html`<span class="small quiet">${about}</span>`}
      </p>
      ${this.#control(room, seat)}
    </li>`;
  }

  #status(room: RoomData): unknown {
    const [{ words, enter }, visit] = [this.shell, this.#visit];
    if (room.class) return html`<p role="status">${say(words, 'pupil.waiting')}</p>`;
    if (room.role === 'claimant') {
      const withdraw = (): unknown => visit.ask({ type: 'answerHandover', agrees: false });
      return html`<p role="status">
          ${say(words, 'waiting.claiming', { seat: room.handover?.seat, text: durationOf(room.notice, words.locale) })}
        </p>
        <div>${button(say(words, 'handover.withdraw'), withdraw)}</div>`;
    }
    if (room.isStarted) {
      const watch = (): void => enter(linkTo(visit.connection!.server, visit.invitation!.watch));
      return html`<p>${say(words, 'waiting.begun', { text: durationOf(room.absence, words.locale) })}</p>
        <div>${visit.invitation ? button(say(words, 'waiting.watch'), watch, 'primary') : nothing}</div>`;
    }
    const start = (): unknown => this.once(() => visit.ask({ type: 'start' }));
    return html`<p role="status">${say(words, 'waiting.count', { count: room.members.length, limit: room.people })}</p>
      ${room.isOwner && room.members.length > 0 ? html`<div>${button(say(words, 'waiting.start'), start)}</div>` : nothing}`;
  }

  #header(room: RoomData): TemplateResult {
    const [{ words, enter, open }, { game, role }] = [this.shell, room];
    const warning = secrecyText(room, words);
    return html`<header class="stack">
      <div class="row">
        <h2 class="grow">
          ${room.class ? say(words, 'pupil.table', { count: room.class.number }) : say(words, 'waiting.title')}
        </h2>
        ${role === 'seat' ? this.#visit.adds.buttons(this.shell) : nothing}${button(words.ui('help'), () => open('help'))}${button(say(words, 'waiting.lobby'), () => enter(null))}
      </div>
      <p class="quiet">${termsText(game, words)}</p>
      ${agreedFold(game, words)} ${warning ? html`<p class="callout">${warning}</p>` : nothing}
      ${role === 'seat' && game.pace === 'slow' ? html`<dune-notice-switch .shell=${this.shell}></dune-notice-switch>` : nothing}
      <div class="row">${languageChoice(words, 'inline')}</div>
    </header>`;
  }

  #invitation(room: RoomData): unknown {
    const [{ words }, visit] = [this.shell, this.#visit];
    const remove = (): unknown => visit.ask({ type: 'delete' });
    if (!visit.invitation || (room.isStarted && !room.isOwner)) return nothing;
    return html`<section class="box stack">
      <h3>${say(words, 'link.invite')}</h3>
      <p class="quiet">${say(words, room.isStarted ? 'link.invite-later' : 'link.invite-help')}</p>
      ${sharedLink(visit.linkFor(visit.invitation.invite), say(words, 'link.invite'), words)}
      ${room.isOwner ? this.confirmed(say(words, 'people.delete'), say(words, 'people.delete-sure'), remove) : nothing}
    </section>`;
  }

  #withoutRoom(): TemplateResult {
    const [{ words, enter }, visit] = [this.shell, this.#visit];
    const code = visit.connection ? visit.connection.failure : 'link-invalid';
    const mayRetry = (code === 'removed' || code === 'claim-refused') && visit.from;
    return html`<div class="page">
      <section class="box stack">
        <p role="status">${code ? failureText(words, { code }) : say(words, 'online.connecting')}</p>
        <div class="row">
          ${code === 'protocol' ? button(say(words, 'online.reload'), () => location.reload(), 'primary') : nothing}
          ${mayRetry ? button(say(words, 'waiting.other-seat'), () => visit.goBackTo(visit.from, enter), 'primary') : nothing}
          ${button(say(words, 'online.leave'), () => enter(null))}
        </div>
      </section>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { words } = this.shell;
    const { room, connection } = this.#visit;
    if (!room || connection!.status === 'ended' || room.viewpoint !== undefined) return this.#withoutRoom();
    const mayTake = room.role === 'guest' && !room.isStarted;
    const needsName = mayTake || (room.role === 'guest' && room.members.some(({ isAbsent }) => isAbsent));
    const seats = html`<section class="box stack">
      ${needsName ? this.#name.draw(words) : nothing}
      <div class="row">
        <h3 class="grow">${say(words, mayTake ? 'waiting.pick' : 'waiting.seats')}</h3>
        ${mayTake ? button(say(words, 'waiting.draw'), () => this.#take(null)) : nothing}
      </div>
      <ul class="people">
        ${room.game.factions.map((seat) => this.#seat(room, seat))}
      </ul>
      ${this.#status(room)}
    </section>`;
    // On a phone, whoever has just made the room needs the invitation first, and a guest the seats.
    const parts = room.isOwner && !room.isStarted ? [this.#invitation(room), seats] : [seats, this.#invitation(room)];
    return html`<div class="page">${this.#header(room)}${parts}</div>`;
  }
}
