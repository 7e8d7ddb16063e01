// All of `<dune-editor>` that is fetched on demand: the editor in a page of its own, and the game that is played from it.
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Mistake } from '../../engine/notation/mistake.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import type { Setup } from '../../local/setup.js';
import { icon } from '../art/icons.js';
import { Fragment } from '../fragment.js';
import { button } from '../look/widgets.js';
import { Mistakes } from '../mistakes.js';
import { SecondTap } from '../second-tap.js';
import { pageNameOf, themeIn, themeMistakes } from '../table/attributes.js';
import { frame } from '../table/frame.js';
import { DuneTable } from '../table/table.js';
import type { Words } from '../words/words.js';
import { Draft, printedStart, textsOf, type Work, workFrom } from './draft.js';
import { takeLink, type Texts } from './link.js';
import { say } from './messages.js';

const styles = css`
  :host {
    height: 100%;
  }
  dune-workbench,
  dune-table {
    flex: 1;
    height: auto;
    min-height: 0;
  }
  .back {
    padding: 0 0.4em;
    border-bottom: 1px solid var(--line);
  }
`;

/** What a tab remembers. `given` is the element's own position at that time. */
interface Kept {
  given: string;
  texts: Texts;
  isPlaying: boolean;
}

export class EditorRoom extends LitElement {
  static override styles = [DuneTable.styles, styles];

  /** The `<dune-editor>` in the page. */
  @property({ attribute: false }) leader!: HTMLElement & { texts?: Catalogue };
  @property({ attribute: false }) position?: WrittenPosition;
  @property({ attribute: false }) server?: string;
  @property({ attribute: false }) theme?: string;
  @property({ attribute: false }) words!: Words;

  @state() private isPlaying = false;
  /** The table comes first, unseen, since its game may fail to start. */
  @state() private hasTable = false;
  @state() private mistake = '';
  #draft!: Draft;
  readonly #mistakes = new Mistakes(() => this.leader);

  constructor() {
    super();
    new Fragment(this, 'position', () => this.hasUpdated && this.#openLink());
    new SecondTap(this, () => [this.isPlaying]);
  }

  get #key(): string {
    return `dune-table-editor/${pageNameOf(this.leader)}`;
  }

  #kept(): Kept | null {
    try {
      const kept: Kept = JSON.parse(sessionStorage.getItem(this.#key)!);
      return kept.given === JSON.stringify(this.position ?? '') && workFrom(kept.texts) ? kept : null;
    } catch {
      return null;
    }
  }

  #keep(): void {
    const kept = {
      given: JSON.stringify(this.position ?? ''),
      texts: textsOf(this.#draft.work),
      isPlaying: this.isPlaying,
    };
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(kept));
    } catch {
      // Where storage is blocked or full, a reload starts afresh.
    }
  }

  /** Nothing, where the texts have a mistake. */
  #read(texts: Parameters<typeof workFrom>[0]): Work | undefined {
    try {
      this.mistake = '';
      return workFrom(texts);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.mistake = `${say(this.words, 'editor.mistake')} ${error.message}`;
      return undefined;
    }
  }

  /** Undo leads back to what was there before the link. */
  #openLink(): void {
    const link = takeLink();
    const work = link && this.#read(link);
    if (link) this.isPlaying = false;
    if (work) this.#draft.change(work);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has('position')) {
      const [kept, { position }] = [this.#kept(), this];
      this.#draft = new Draft((kept ? workFrom(kept.texts) : position && this.#read({ position })) || printedStart());
      this.#draft.changes.add(() => {
        this.mistake = '';
        this.#keep();
      });
      this.hasTable = this.isPlaying = kept?.isPlaying ?? false;
      this.#openLink();
    }
    this.#mistakes.note([...(this.mistake ? [this.mistake] : []), ...themeMistakes(this.theme, this.words)]);
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('isPlaying') || changed.get('isPlaying') === undefined) return;
    this.#keep();
    this.renderRoot
      .querySelector<HTMLElement>(this.isPlaying ? '.back button' : '.table')!
      .focus({ preventScroll: true });
  }

  async #show(begin: (table: DuneTable) => unknown): Promise<void> {
    this.hasTable = true;
    await this.updateComplete;
    try {
      await begin(this.renderRoot.querySelector('dune-table')!);
      this.isPlaying = true;
    } finally {
      this.hasTable = this.isPlaying;
    }
  }

  readonly #leave = (): void => void (this.hasTable = this.isPlaying = false);

  protected override render(): TemplateResult {
    const { words, isPlaying, server, theme } = this;
    const table = html`<div class="back" ?hidden=${!isPlaying}>
        ${button(html`${icon('back')}${say(words, 'editor.back')}`, this.#leave, 'link')}
      </div>
      <dune-table
        ?hidden=${!isPlaying}
        game-id=${this.#key}
        .server=${server}
        .theme=${theme}
        .texts=${this.leader.texts}
      ></dune-table>`;
    return frame(
      { theme: themeIn(theme) },
      html`${this.#mistakes.draw()}
        <dune-workbench
          ?hidden=${isPlaying}
          .draft=${this.#draft}
          .words=${words}
          .server=${server}
          .play=${(setup: Setup) => this.#show((shown) => shown.start(setup))}
          .enter=${(link: string) => this.#show((shown) => (shown.room = link))}
        ></dune-workbench>
        ${this.hasTable ? table : nothing}`,
    );
  }
}
