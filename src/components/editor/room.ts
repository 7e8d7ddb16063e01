// All of `<dune-editor>` that is fetched on demand: the editor in a page of its own, and the game that is played from it.
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import type { Setup } from '../../local/setup.js';
import { Fragment } from '../fragment.js';
import { Mistakes } from '../mistakes.js';
import { remember } from '../remembered.js';
import { SecondTap } from '../second-tap.js';
import { pageNameOf, themeIn, themeMistakes } from '../table/attributes.js';
import { frame } from '../table/frame.js';
import { frameStyles } from '../table/frame.styles.js';
import { playedStyles, PlayedTable } from '../table/played.js';
import type { Words } from '../words/words.js';
import { Draft, printedStart } from './draft.js';
import { keptDraft, keptWork } from './kept.js';
import { takeLink } from './link.js';
import { say } from './messages.js';

const styles = css`
  :host {
    height: 100%;
  }
  dune-workbench {
    flex: 1;
    height: auto;
  }
`;

export class EditorRoom extends LitElement {
  static override styles = [frameStyles, playedStyles, styles];

  /** The `<dune-editor>` in the page. */
  @property({ attribute: false }) leader!: HTMLElement & { texts?: Catalogue };
  @property({ attribute: false }) position?: WrittenPosition;
  @property({ attribute: false }) server?: string;
  @property({ attribute: false }) theme?: string;
  @property({ attribute: false }) words!: Words;

  @state() private mistake = '';
  #draft!: Draft;
  readonly #mistakes = new Mistakes(() => this.leader);
  readonly #played = new PlayedTable(this, () => this.#key);

  constructor() {
    super();
    new Fragment(this, 'position', () => this.hasUpdated && this.#openLink());
    new SecondTap(this, () => [this.#played.isShown]);
  }

  get #key(): string {
    return `dune-table-editor/${pageNameOf(this.leader)}`;
  }

  get #given(): string {
    return JSON.stringify(this.position ?? '');
  }

  #tell(mistake: Error | undefined): void {
    this.mistake = mistake ? `${say(this.words, 'editor.mistake')} ${mistake.message}` : '';
  }

  /** Undo leads back to what was there before the link. */
  #openLink(): void {
    const link = takeLink();
    if (!link) return;
    this.#tell(this.#draft.open(link));
    remember(`${this.#key}/played`, false);
    this.#played.leave();
  }

  #begin(): void {
    const kept = keptWork(this.#key, this.#given);
    const first = new Draft(kept ?? printedStart());
    if (!kept && this.position) this.#tell(first.read(this.position));
    this.#draft = keptDraft(this.#key, first.work, () => this.#given);
    this.#draft.changes.add(() => (this.mistake = ''));
    this.#openLink();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.#begin();
    else if (changed.has('position') && this.position) this.#tell(this.#draft.read(this.position));
    this.#mistakes.note([...(this.mistake ? [this.mistake] : []), ...themeMistakes(this.theme, this.words)]);
  }

  protected override render(): TemplateResult {
    const { words, server, theme } = this;
    const played = this.#played;
    return frame(
      { words, theme: themeIn(theme) },
      html`${this.#mistakes.draw()}
        <dune-workbench
          ?hidden=${played.isShown}
          .draft=${this.#draft}
          .words=${words}
          .server=${server}
          .theme=${themeIn(theme)}
          .play=${(setup: Setup) => played.show((table) => table.start(setup))}
          .enter=${(link: string) => played.show((table) => (table.room = link))}
        ></dune-workbench>
        ${played.draw(say(words, 'editor.back'), { server, theme, texts: this.leader.texts })}`,
    );
  }
}
