import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { addTints } from './art/emblems.js';
import { Following, type Showing } from './following.js';
import { closeLook } from './inspect/dialog.js';
import { Mistakes } from './mistakes.js';
import { pageLoading } from './page-loading.js';
import type { Scene, Subject } from './scene.js';
import { FocusKeeper } from './table/focus.js';
import { Words } from './words/words.js';

const LEADERS = 'dune-table, dune-lesson, dune-replay';

/** The panel in which a part stands in the host's page. */
export function apart({ words, theme, onKey }: Partial<Showing>, content: unknown): TemplateResult {
  addTints();
  return html`<div
    class="own apart"
    lang=${words?.locale ?? nothing}
    data-theme=${theme ?? nothing}
    tabindex="-1"
    @keydown=${onKey}
  >
    ${content}
  </div>`;
}

/**
 * An element that draws one seat's view: inside a table, or anywhere in the page with `for`.
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - `for` names no table or lesson.
 */
export abstract class TablePart extends LitElement {
  /** The `id` of the `<dune-table>`, `<dune-lesson>` or `<dune-replay>` to follow. */
  @property({ reflect: true }) for?: string;
  /** @internal */
  @property({ attribute: false }) scene?: Scene;

  /** @internal */
  protected readonly following = new Following(this);
  /** @internal */
  protected readonly mistakes = new Mistakes(() => this);

  /** What has been pressed in a part whose table is out of sight. The part then opens it itself. */
  @state() private subject: Subject | null = null;
  #followed?: Scene | null;

  constructor() {
    super();
    new FocusKeeper(this, () => ({ question: null, dialog: this.subject }));
  }

  /** @internal */
  protected abstract draw(scene: Scene): unknown;

  /** @internal */
  protected findMistakes(): string[] {
    if (this.scene || this.following.leader?.matches(LEADERS) || !this.isConnected) return [];
    // The table may come later in the page.
    if (pageLoading()?.then(() => this.requestUpdate())) return [];
    return [new Words().ui(this.for ? 'part.no-leader' : 'part.no-for', { text: this.for ?? this.localName })];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.for || changed.get('for')) this.#follow(this.following.showing?.scene);
    this.mistakes.note(this.findMistakes());
  }

  #follow(scene?: Scene | null): void {
    if (scene === this.#followed) return;
    // What one person had open may be a secret from the next.
    if (!scene || scene.view.seat !== this.#followed?.view.seat) this.subject = null;
    this.#followed = scene;
    const inspect = (subject: Subject): void => {
      if (!this.following.isLeaderNear) return void (this.subject = subject);
      this.following.leader!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      scene!.inspect(subject);
    };
    this.scene = scene ? { ...scene, inspect } : undefined;
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    if (this.subject && this.isConnected) this.renderRoot.querySelector<HTMLElement>('.over-page')?.togglePopover(true);
  }

  protected override render(): unknown {
    const { scene } = this;
    if (scene && !this.for) return this.draw(scene);
    const { showing } = this.following;
    const waiting = showing && html`<p class="quiet">${showing.words.ui('part.no-game')}</p>`;
    return apart(showing ?? {}, scene ? [this.draw(scene), this.#closeLook(scene)] : (waiting ?? this.mistakes.draw()));
  }

  /** A part may be a single line high, so its dialog lies over the page. */
  #closeLook(scene: Scene): unknown {
    if (!this.subject) return nothing;
    return html`<div class="over-page" popover="manual">
      ${closeLook(scene, this.subject, () => (this.subject = null))}
    </div>`;
  }
}
