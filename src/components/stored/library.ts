import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { join } from 'lit/directives/join.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Entry } from '../../local/library.js';
import type { Done } from '../../local/notices.js';
import { emblem } from '../art/emblems.js';
import { submitOnClick } from '../forms/submitting.js';
import { sharedStyles } from '../look/shared.js';
import { button } from '../look/widgets.js';
import { withOnline } from '../online/on-demand.js';
import { rememberedRooms } from '../online/remembered.js';
import type { Shell } from '../table/shell.js';
import type { Words } from '../words/words.js';
import { exportGame } from './files.js';
import { say } from './library-messages.js';

const PAGE = 20;

/** English has many ways to write a date, so there the browser's own is taken. */
const timeOf = (date: Date, { isEnglish, locale }: Words): TemplateResult =>
  html`<time datetime=${date.toJSON()}
    >${date.toLocaleString(isEnglish ? undefined : locale, { dateStyle: 'medium', timeStyle: 'short' })}</time
  >`;

const styles = css`
  li.stack {
    gap: 0.3em;
    padding: 0.6em 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
`;

/** The stored games: resume, rename, copy, export, import and delete. */
export class Library extends LitElement {
  static override styles = [sharedStyles, styles];

  @property({ attribute: false }) shell!: Shell;
  @state() private entries: Entry[] | null = null;
  @state() private shown = PAGE;
  @state() private editing: { id: string; to: 'rename' | 'delete' } | null = null;
  /** From a command until the list shows its result. A second press meanwhile would make a second copy. */
  #isWorking = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#after();
  }

  protected override updated(changed: PropertyValues): void {
    // The pressed button has gone, so the keyboard goes on from what took its place.
    if (!changed.has('editing') || changed.get('editing') === undefined) return;
    this.renderRoot.querySelector<HTMLElement>(this.editing ? '.editing :is(input, button)' : '.import')?.focus();
  }

  async #after<Value>(command?: Promise<Value>): Promise<Value> {
    this.#isWorking = command !== undefined;
    const done = await command;
    this.entries = await this.shell.games.library.list();
    this.editing = null;
    this.#isWorking = false;
    return done!;
  }

  async #resume(id: string): Promise<void> {
    const { games, visit, enter, open } = this.shell;
    if (!(await games.library.resume(id)).ok) return;
    if (visit) enter(null);
    else open(null);
  }

  async #import(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await this.#after(this.shell.games.library.import(file));
    input.value = '';
  }

  #editor({ id, name }: Entry): TemplateResult {
    const { words, games } = this.shell;
    const cancel = button(words.ui('cancel'), () => (this.editing = null));
    if (this.editing?.to === 'delete') {
      return html`<div class="row editing">
        <p class="grow danger" role="alert">${say(words, 'library.sure')}</p>
        ${cancel}${button(say(words, 'library.delete'), () => this.#after(games.library.delete(id)), 'harmful')}
      </div>`;
    }
    const rename = (event: Event): void => {
      event.preventDefault();
      void this.#after(games.library.rename(id, (event.target as HTMLFormElement).querySelector('input')!.value));
    };
    return html`<form class="row editing" @click=${submitOnClick} @submit=${rename}>
      <input class="grow" aria-label=${say(words, 'library.name')} maxlength="100" .value=${name} />
      <button type="submit" class="primary">${say(words, 'library.rename')}</button>${cancel}
    </form>`;
  }

  #actions({ id, condition, people, summary }: Entry, name: string): TemplateResult {
    const { words, games, consent } = this.shell;
    const isSound = condition === 'saved' || condition === 'unsaved';
    const voters = isSound && !summary?.result ? people : [];
    const copy = (): Promise<Done> =>
      this.#after(games.library.copy(id, say(words, 'library.copy-of', { text: name })));
    const sound = [
      button(say(words, 'library.resume'), () => this.#resume(id), 'primary'),
      button(say(words, 'library.rename'), () => (this.editing = { id, to: 'rename' })),
      button(say(words, 'library.copy'), () => this.#isWorking || consent.ask('copy', copy, voters)),
    ];
    return html`<div class="row small" role="group" aria-label=${name}>
      ${isSound ? sound : nothing}
      ${button(words.ui('library.export'), () => consent.ask('export', () => exportGame(this.shell, id, name), voters))}
      ${button(say(words, 'library.delete'), () => (this.editing = { id, to: 'delete' }))}
    </div>`;
  }

  #row(entry: Entry): TemplateResult {
    const { words, games } = this.shell;
    const { id, summary, condition, updatedAt } = entry;
    const name = entry.name || say(words, 'library.unnamed');
    const facts = [
      id === games.game?.id && say(words, 'library.current'),
      condition !== 'saved' && say(words, `library.${condition}`),
      summary && words.ui(`rules.${summary.rules}`),
      summary &&
        words.ui(summary.result ? 'end.title' : 'turn', { turn: summary.turn, factions: summary.result?.winners }),
      updatedAt && timeOf(new Date(updatedAt), words),
    ];
    const factions = summary?.factions ?? [];
    return html`<li class="stack">
      <p class="row">
        <b class="grow">${name}</b>
        <span role="img" aria-label=${words.list(factions.map(words.faction))}>${factions.map(emblem)}</span>
      </p>
      <p class="small quiet">${join(facts.filter(Boolean), ' · ')}</p>
      ${this.editing?.id === id ? this.#editor(entry) : this.#actions(entry, name)}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { words } = this.shell;
    const entries = this.entries ?? [];
    return html`<div class="stack">
      ${rememberedRooms().length > 0 ? withOnline(words, () => html`<dune-online-games .shell=${this.shell}></dune-online-games>`) : nothing}
      <div class="row">
        <p class="grow small quiet">${say(words, 'library.help')}</p>
        ${button(say(words, 'library.import'), () => this.renderRoot.querySelector<HTMLElement>('[type=file]')!.click(), 'import')}
        <input type="file" accept=".json,application/json" hidden @change=${this.#import} />
      </div>
      ${this.entries?.length === 0 ? html`<p>${say(words, 'library.empty')}</p>` : nothing}
      <ul>
        ${repeat(
          entries.slice(0, this.shown),
          ({ id }) => id,
          (entry) => this.#row(entry),
        )}
      </ul>
      ${entries.length > this.shown ? button(say(words, 'library.more'), () => (this.shown += PAGE)) : nothing}
    </div>`;
  }
}
