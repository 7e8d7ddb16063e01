import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { partsOf } from '../../online/links.js';
import type { Member, RoomData } from '../../online/protocol.js';
import { emblem } from '../art/emblems.js';
import { button, checkbox } from '../look/widgets.js';
import { durationOf, timeLeft } from './durations.js';
import { say } from './messages.js';
import { setSound, wantsSound } from './remembered.js';
import { RoomPart, rowButton } from './room-part.js';
import { sharedLink } from './sharing.js';
import { secrecyText, timingText } from './terms.js';

/** Who is in the room, its links, and what a person can do about either. */
export class RoomPanel extends RoomPart {
  @state() private isReplaced = false;

  #member(room: RoomData, { id, seat, name, isConnected, isAbsent }: Member): TemplateResult {
    const { words, open } = this.shell;
    const visit = this.shell.visit!;
    const [isBot, isMuted] = [Boolean(visit.seats?.isReady && visit.seats.bots[seat]), room.muted.includes(id)];
    const mute = (): unknown => visit.ask({ type: 'mute', member: id, isMuted: !isMuted });
    const askForBot = (): void => {
      open(null);
      void visit.ask({ type: 'askForBot', seat });
    };
    const bank =
      room.game.clock?.bank && room.clocks[seat]
        ? ` · ${say(words, 'people.bank', { text: timeLeft(room.clocks[seat].bank, words.locale) })}`
        : '';
    const isOther = room.role === 'seat' && seat !== room.seat;
    const presence = isBot ? 'by-bot' : isConnected ? (isAbsent ? 'idle' : 'connected') : isAbsent ? 'absent' : 'away';
    return html`<li class="row" data-seat=${seat}>
      ${emblem(seat)}
      <p class="grow">
        <b><bdi>${name}</bdi></b
        ><br /><span class="small quiet">${words.faction(seat)} · ${say(words, `people.${presence}`)}${bank}</span>
      </p>
      ${isOther ? rowButton(words, isMuted ? 'people.unmute' : 'people.mute', { text: name }, mute, 'small') : nothing}
      ${isOther && isAbsent && !isBot && !room.handover ? rowButton(words, 'people.to-bot', { seat }, askForBot, 'small') : nothing}
    </li>`;
  }

  /** Each is folded away, since a seat's own must not be on show by chance. */
  #link(which: 'seat' | 'invite' | 'watch', token: string, more: unknown = nothing): TemplateResult {
    const { words, visit } = this.shell;
    const label = say(words, `link.${which}`);
    const help = which === 'invite' && visit!.room!.isStarted ? 'link.invite-later' : (`link.${which}-help` as const);
    return html`<details name="links">
      <summary>${label}</summary>
      <div class="stack">
        <p class="small quiet">${say(words, help)}</p>
        ${sharedLink(visit!.linkFor(token), label, words)}${more}
      </div>
    </details>`;
  }

  #ownLink(): TemplateResult {
    const { words, visit } = this.shell;
    const replace = (): unknown =>
      this.once(async () => (this.isReplaced = (await visit!.askForLink({ type: 'replaceLink' })).ok));
    return this.#link('seat', partsOf(visit!.connection!.link).token, [
      this.isReplaced ? html`<p role="status">${say(words, 'link.replaced')}</p>` : nothing,
      this.confirmed(say(words, 'link.replace'), say(words, 'link.replace-sure'), replace),
    ]);
  }

  protected override render(): unknown {
    const { words, visit, enter } = this.shell;
    const { room, invitation } = visit ?? {};
    if (!room) return nothing;
    const isSeated = room.role === 'seat';
    const turnSound = (isOn: boolean): void => {
      setSound(isOn);
      this.requestUpdate();
    };
    const absence =
      isSeated &&
      room.isStarted &&
      !room.class &&
      say(words, 'people.absence', { text: durationOf(room.absence, words.locale) });
    const about = [secrecyText(room, words), timingText(room.game, words), absence].filter(Boolean).join(' ');
    const notices = html`<dune-notice-switch .shell=${this.shell}></dune-notice-switch>`;
    const remove = (): unknown => visit!.ask({ type: 'delete' });
    return html`<div class="stack">
      <ul class="people">
        ${room.members.map((member) => this.#member(room, member))}
      </ul>
      ${about ? html`<p class="small quiet">${about}</p>` : nothing}
      ${isSeated ? [checkbox(say(words, 'people.sound'), wantsSound(), turnSound), notices, this.#ownLink()] : nothing}
      ${invitation ? [this.#link('invite', invitation.invite), this.#link('watch', invitation.watch)] : nothing}
      ${room.isOwner ? this.confirmed(say(words, 'people.delete'), say(words, 'people.delete-sure'), remove) : nothing}
      ${isSeated ? nothing : html`<div>${button(say(words, 'online.leave'), () => enter(null))}</div>`}
    </div>`;
  }
}
