// The editor itself: the map, the panels, and the line that says whether the position is legal.
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { FactionId, Place } from '../../engine/ids.js';
import { Mistake } from '../../engine/notation/mistake.js';
import { withoutSecrets } from '../../engine/notation/seen.js';
import type { Situation } from '../../engine/notation/situation.js';
import { clausesOf } from '../../engine/notation/write.js';
import type { View } from '../../engine/view.js';
import { faultIn } from '../../local/legality.js';
import type { Setup } from '../../local/setup.js';
import { mapOf } from '../diagram/map-state.js';
import { keyed } from '../keyed.js';
import { sharedStyles } from '../look/shared.js';
import type { Mistyped } from '../look/stepper.js';
import { button } from '../look/widgets.js';
import { Pen } from '../marks/pen.js';
import { capitalised } from '../../engine/words/message.js';
import { type Words } from '../words/words.js';
import { writer } from '../writer/index.js';
import type { Bench } from './bench.js';
import { type Draft, printedStart } from './draft.js';
import { gamePanel } from './game-panel.js';
import { say } from './messages.js';
import { placePanel } from './place-panel.js';
import { playersPanel } from './players-panel.js';
import { type Level, usePanel } from './use-panel.js';
import { workbenchStyles } from './workbench.styles.js';

const TABS = ['board', 'players', 'game', 'marks', 'text', 'use'] as const;

export class Workbench extends LitElement {
  static override styles = [sharedStyles, workbenchStyles];

  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) words!: Words;
  /** The view of the game that the position came from. */
  @property({ attribute: false }) source?: View;
  @property({ attribute: false }) server?: string;
  @property({ attribute: false }) theme?: string;
  /** These two show a game: one that starts here, and a room's. */
  @property({ attribute: false }) play!: (setup: Setup) => Promise<void>;
  @property({ attribute: false }) enter!: (link: string) => void;
  /** Why the last thing that was tried did not work. */
  @property({ attribute: false }) failure = '';

  @state() private tab: (typeof TABS)[number] = 'board';
  @state() private place: Place | null = null;
  @state() private player: FactionId | null = null;
  @state() private playing: { people?: FactionId[]; bots: Level } = { bots: 'medium' };
  @state() private mistyped: Mistyped | null = null;
  /** What stands in the text field, while that is what the position came from. */
  @state() private typed: string | null = null;
  /** Of the situation that was last checked. */
  @state() private verdict?: { situation: Situation; fault: string | null };
  /** The position from which a lesson is being written. */
  @state() private written: string | null = null;
  #checking?: Situation;
  #isStarting = false;
  #stopListening?: () => void;

  readonly #pen = new Pen(this, () => ({
    map: mapOf(this.draft.work.situation),
    marks: this.draft.work.marks,
    set: (marks) => this.draft.change({ marks }),
  }));

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate('draft', null);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('draft')) {
      this.#stopListening?.();
      this.#stopListening = this.draft.changes.add(() => {
        [this.failure, this.mistyped, this.typed] = ['', null, null];
        if (this.draft.work.unread) this.tab = 'text';
        this.requestUpdate();
      });
      if (this.draft.work.unread) this.tab = 'text';
    }
    void this.#check(this.draft.work.situation);
  }

  async #check(situation: Situation): Promise<void> {
    if (situation === this.#checking) return;
    this.#checking = situation;
    const fault = await faultIn(situation).catch(() => void (this.failure = this.words.ui('trouble.not-fetched')));
    if (situation === this.#checking && fault !== undefined) this.verdict = { situation, fault };
  }

  /** A `Mistake` is shown, and changes nothing. */
  #attempt(work: () => void): void {
    [this.failure, this.mistyped] = ['', null];
    try {
      work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.failure = error.path ? capitalised(error.message) : error.detail;
    }
  }

  #type(text: string): void {
    this.draft.read(text, 'text');
    this.typed = text;
  }

  readonly #choose = async (place: Place | null, isEntered = false): Promise<void> => {
    [this.place, this.mistyped] = [place, null];
    if (this.tab === 'marks') return void (isEntered && !this.draft.work.unread && this.#pen.mark(place!));
    this.tab = 'board';
    await this.updateComplete;
    if (isEntered) this.renderRoot.querySelector<HTMLElement>('.counters input')?.focus();
  };

  async #start(start: () => Promise<void>): Promise<void> {
    if (this.#isStarting) return;
    this.#isStarting = true;
    try {
      // The line under the map says what is wrong.
      if (!(await faultIn(this.draft.work.situation))) await start();
      else this.renderRoot.querySelector<HTMLElement>('.status p')!.focus();
    } catch (error) {
      this.failure = (error as Error).message;
    }
    this.#isStarting = false;
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches(
      'textarea, input:not([type=checkbox], [type=radio], [type=number])',
    );
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isTyping) return;
    event.preventDefault();
    this.draft.go(key === 'y' || event.shiftKey ? 1 : -1);
  }

  protected override render(): unknown {
    const { draft, words, tab, written } = this;
    if (written !== null) return writer({ position: written }, words, this.theme, () => (this.written = null));
    const pen = tab === 'marks' && !draft.work.unread ? this.#pen : null;
    const tabButton = (name: (typeof TABS)[number]): TemplateResult =>
      html`<button type="button" data-tab=${name} aria-pressed=${tab === name} @click=${() => (this.tab = name)}>
        ${say(words, `editor.${name}`)}
      </button>`;
    const undo = (direction: 1 | -1, label: string): TemplateResult =>
      html`<button
        type="button"
        class="small repeats"
        aria-disabled=${!draft.canGo(direction)}
        @click=${() => draft.go(direction)}
      >
        ${label}
      </button>`;
    return html`<div class="bench" data-tab=${tab} @keydown=${this.#onKey}>
      <dune-editor-map
        .situation=${draft.work.situation}
        .marks=${pen?.shown ?? draft.work.marks}
        .words=${words}
        .place=${this.place}
        .choose=${this.#choose}
        .pen=${pen}
      ></dune-editor-map>
      <div class="tabs">${TABS.map(tabButton)}</div>
      ${keyed(tab, html`<div class="panel box stack" role="group" aria-label=${say(words, `editor.${tab}`)}>${this.#panel()}</div>`)}
      <div class="status row">
        ${this.#status()}${undo(-1, say(words, 'editor.undo'))}${undo(1, say(words, 'editor.redo'))}
      </div>
    </div>`;
  }

  #status(): TemplateResult {
    const { words, verdict } = this;
    const trouble =
      capitalised(this.draft.work.unread?.mistake ?? '') ||
      this.mistyped?.advice ||
      this.failure ||
      (verdict?.fault && say(words, 'editor.illegal', { text: verdict.fault }));
    const text = trouble || (verdict ? say(words, 'editor.legal') : words.ui('loading'));
    return html`<p class="grow small ${trouble ? 'danger' : verdict ? 'legal' : 'quiet'}" role="status" tabindex="0">
      ${text}
    </p>`;
  }

  #panel(): unknown {
    const { draft, words, tab } = this;
    const { situation, unread } = draft.work;
    if (unread && tab !== 'text')
      return html`<p>${say(words, 'editor.unread')}</p>
        <div class="row">
          ${button(say(words, 'editor.mend'), () => (this.tab = 'text'), 'primary')}${button(say(words, 'editor.discard'), () => draft.change({ unread: undefined }))}
        </div>`;
    const bench: Bench = {
      situation,
      words,
      edit: (change, cause) => this.#attempt(() => draft.change({ situation: change(draft.work.situation) }, cause)),
      mistyped: this.mistyped,
      mistype: (mistake) => (this.mistyped = mistake),
    };
    if (tab === 'board') return placePanel(bench, this.place, this.#choose);
    if (tab === 'players') return playersPanel(bench, this.player, (seat) => (this.player = seat));
    if (tab === 'game') return gamePanel(bench, () => draft.change(printedStart()));
    if (tab === 'marks')
      return html`<div class="row ends">${this.#pen.tools(['arrow', 'highlight', 'label', 'crop'], words)}</div>
        ${this.#pen.settings(words)}`;
    return tab === 'text' ? this.#text() : this.#uses(bench);
  }

  #text(): TemplateResult {
    const { words, draft } = this;
    return html`<label class="field">
        <span class="caption">${say(words, 'editor.notation')}</span>
        <textarea
          rows="11"
          spellcheck="false"
          autocapitalize="off"
          .value=${live(draft.work.unread?.text ?? this.typed ?? clausesOf(draft.work.situation).join('\n'))}
          @input=${(event: Event) => this.#type((event.target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      <p class="small quiet">${say(words, 'editor.notation-help')}</p>`;
  }

  #uses(bench: Bench): TemplateResult {
    const { draft, source, server } = this;
    const { factions } = bench.situation;
    const own = source?.seat && factions.includes(source.seat) ? [source.seat] : factions.slice(0, 1);
    const { people = own, bots } = this.playing;
    const withFriends = async (setup: Setup): Promise<void> => {
      const { createRoomAt } = await import('./friends.js');
      this.enter(await createRoomAt(server!, setup, this.words));
    };
    return usePanel(bench, {
      work: draft.work,
      open: source ? { ...draft.work, situation: withoutSecrets(bench.situation, source) } : null,
      people: factions.filter((seat) => people.includes(seat)),
      bots,
      choose: (changes) => (this.playing = { ...this.playing, ...changes }),
      play: (setup) => void this.#start(() => this.play(setup)),
      playWithFriends: server ? (setup) => void this.#start(() => withFriends(setup)) : undefined,
      write: ({ position }) => void this.#start(async () => void (this.written = position as string)),
      fail: (message) => (this.failure = message),
    });
  }
}
