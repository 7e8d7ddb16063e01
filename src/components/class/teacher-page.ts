import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ClassOverview, TeacherRequest } from '../../online/class-protocol.js';
import type { RoomError } from '../../online/failures.js';
import { type ClassLink, linkTo, linkToClass, writtenCode } from '../../online/links.js';
import { requestOfClass } from '../../online/requests.js';
import { agreedFold } from '../house-rules/fold.js';
import { button, checkbox } from '../look/widgets.js';
import { failureText } from '../online/banners.js';
import { say as sayOnline } from '../online/messages.js';
import { forgetRoom, rememberRoom } from '../online/remembered.js';
import { RoomPart } from '../online/room-part.js';
import { sharedLink } from '../online/sharing.js';
import { pageStyles } from '../online/styles.js';
import { termsText } from '../online/terms.js';
import { classTable, classTableStyles, type Picked, type TableControls } from './class-table.js';
import { say } from './messages.js';

/** In milliseconds. */
const LOOK_AGAIN = 1500;

const styles = css`
  .page {
    display: flex;
    flex-wrap: wrap;
    max-width: 90em;
  }
  .page > header {
    width: 100%;
  }
  .joining {
    flex: 1 1 17em;
    min-width: 0;
  }
  .main {
    flex: 999 1 22em;
  }
  .written {
    font: 700 2em/1.1 var(--code);
    text-align: center;
  }
  /* It keeps its height, so that picking a pupil moves no seat from under the pointer. */
  .advice {
    position: sticky;
    top: 0;
    z-index: 1;
    min-height: 3em;
    background: var(--ground);
  }
`;

/** A class for its teacher: its code, each table, and what can be done about them. */
export class TeacherPage extends RoomPart {
  static override styles = [RoomPart.styles, pageStyles, classTableStyles, styles];

  @property({ attribute: false }) link!: ClassLink;
  @state() private overview: ClassOverview | null = null;
  /** Why the last look failed, and why the last thing that was asked for did. */
  @state() private trouble: RoomError | null = null;
  @state() private failure = '';
  @state() private picked: Picked | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #requests = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#look();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  #ask<More>(request: TeacherRequest): Promise<More> {
    return requestOfClass(this.link.server, { type: 'teach', token: this.link.key, request });
  }

  /** A reply that a later request has overtaken is of an older class. */
  async #show(request: TeacherRequest): Promise<void> {
    const number = ++this.#requests;
    const overview = await this.#ask<ClassOverview>(request);
    if (!this.overview)
      rememberRoom({ link: linkToClass(this.link), from: null, seat: null, factions: overview.game.factions }, '');
    if (number === this.#requests) [this.overview, this.trouble] = [overview, null];
  }

  async #look(): Promise<void> {
    await this.#show({ type: 'overview' }).catch((error: RoomError) => (this.trouble = error));
    clearTimeout(this.#timer);
    if (this.trouble?.code === 'class-ended') forgetRoom(linkToClass(this.link));
    else if (this.isConnected) this.#timer = setTimeout(() => this.#look(), LOOK_AGAIN);
  }

  /** Each request can be made twice to the same effect, so none waits for another. */
  #attempt(work: () => Promise<unknown>): void {
    const tell = (error: RoomError): unknown => (this.failure = failureText(this.shell.words, error));
    [this.failure, this.picked] = ['', null];
    work().catch(tell);
  }

  #do(request: TeacherRequest): void {
    this.#attempt(() => this.#show(request));
  }

  readonly #press: TableControls['press'] = (to, pupil) => {
    const { picked } = this;
    if (!picked) this.picked = { ...to, ...pupil! };
    else if (picked.table === to.table && picked.seat === to.seat) this.picked = null;
    else this.#do({ type: 'move', from: { table: picked.table, seat: picked.seat }, member: picked.member, to });
  };

  /** The window is opened during the press, or it would be blocked. It has a name, so the next table takes its place. */
  readonly #project: TableControls['show'] = (table, showsHands) =>
    this.#attempt(async () => {
      const window = open('', showsHands ? 'dune-hands' : 'dune-projector');
      if (!window) return (this.failure = say(this.shell.words, 'class.blocked'));
      const { token } = await this.#ask<{ token: string }>({ type: 'watch', table, showsHands });
      window.location.href = linkTo(this.link.server + (showsHands ? '' : 'projector.html'), token);
    });

  #end(isDeleted: boolean): TemplateResult {
    const [{ words, enter }, key] = [
      this.shell,
      isDeleted ? ('class.end-delete' as const) : ('class.end-keep' as const),
    ];
    const end = (): void =>
      this.#attempt(async () => {
        await this.#ask({ type: 'end', isDeleted });
        forgetRoom(linkToClass(this.link));
        enter(null);
      });
    return this.confirmed(say(words, key), say(words, `${key}-sure`), end);
  }

  #joining({ code, url, isOpen }: ClassOverview): TemplateResult {
    const [{ words }, server] = [this.shell, url ?? this.link.server];
    const folded = (summary: string, ...content: unknown[]): TemplateResult =>
      html`<details>
        <summary>${summary}</summary>
        <div class="stack">${content}</div>
      </details>`;
    const help = html`<p class="small quiet">${say(words, 'class.own-link-help')}</p>`;
    return html`<section class="box stack joining">
      <h3>${say(words, 'class.code')}</h3>
      <p class="written">${writtenCode(code)}</p>
      ${sharedLink(linkToClass({ server, kind: 'class', key: code }), say(words, 'class.link'), words)}
      <p class="small quiet">${say(words, 'class.code-help', { text: server })}</p>
      ${checkbox(say(words, 'class.is-open'), isOpen, (isOn) => this.#do({ type: 'set', changes: { isOpen: isOn } }))}
      ${folded(say(words, 'class.own-link'), help, sharedLink(linkToClass({ ...this.link, server }), say(words, 'class.own-link'), words))}
      ${folded(say(words, 'class.end'), this.#end(false), this.#end(true))}
    </section>`;
  }

  #advice({ tables, isStarted, isPaused }: ClassOverview): unknown {
    const [{ words }, { picked }] = [this.shell, this];
    const count = tables.flatMap(({ pupils }) => pupils).length;
    if (picked) {
      const remove = (): void =>
        this.#do({ type: 'remove', from: { table: picked.table, seat: picked.seat }, member: picked.member });
      return html`<p class="grow" role="status">${say(words, 'class.moving', { text: picked.name })}</p>
        ${button(say(words, 'class.remove', { text: picked.name }), remove, 'harmful')}${button(words.ui('cancel'), () => (this.picked = null))}`;
    }
    const failure = this.trouble ? failureText(words, this.trouble) : this.failure;
    const text =
      failure ||
      (isPaused
        ? say(words, 'class.paused')
        : say(words, count > 0 ? 'class.count' : 'class.empty', { count, limit: tables.length }));
    return html`<p class="grow ${failure || isPaused ? 'danger' : ''}" role="status">${text}</p>
      ${
        isStarted
          ? button(
              say(words, isPaused ? 'class.resume' : 'class.pause'),
              () => this.#do({ type: 'set', changes: { isPaused: !isPaused } }),
              'primary',
            )
          : count > 0
            ? button(
                say(words, 'class.start'),
                () => this.#do({ type: 'set', changes: { isStarted: true } }),
                'primary',
              )
            : nothing
      }`;
  }

  #class(overview: ClassOverview): TemplateResult {
    const controls = {
      words: this.shell.words,
      overview,
      picked: this.picked,
      press: this.#press,
      show: this.#project,
    };
    const main = html`<div class="stack main">
      <div class="row advice">${this.#advice(overview)}</div>
      <div class="tables">${overview.tables.map((table) => classTable(table, controls))}</div>
    </div>`;
    return html`${this.#joining(overview)}${main}`;
  }

  protected override render(): TemplateResult {
    const [{ words, enter }, { trouble }] = [this.shell, this];
    const overview = trouble?.code === 'class-ended' ? null : this.overview;
    return html`<div class="page">
      <header class="row">
        <h2>${say(words, 'class.title')}</h2>
        <p class="grow quiet">${overview ? termsText(overview.game, words) : nothing}</p>
        ${button(sayOnline(words, 'waiting.lobby'), () => enter(null))}
      </header>
      ${agreedFold(overview?.game ?? {}, words)}
      ${overview ? this.#class(overview) : html`<p role="status">${trouble ? failureText(words, trouble) : words.ui('loading')}</p>`}
    </div>`;
  }
}
