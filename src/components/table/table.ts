import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { createTable, type Happening, type RunningTable, type Settings } from '../../machines/table.js';
import { formStyles } from '../forms/forms.styles.js';
import { ownFormStyles } from '../forms/own-forms.styles.js';
import { sharedStyles } from '../part.js';
import { playersStyles } from '../panels/players.js';
import { revealStyles } from '../panels/reveal.styles.js';
import { troubles } from '../stored/troubles.js';
import { Words } from '../words/words.js';
import { pageNameOf, setupOf, wishesOf } from './attributes.js';
import { dialogOver } from './dialog.js';
import { dialogStyles } from '../inspect/dialog.styles.js';
import { show } from '../following.js';
import { Stepper } from '../teaching/stepper.js';
import { type Direction, type Stride, STRIDES } from '../../machines/stepping/timeline.js';
import { FocusKeeper } from './focus.js';
import { gameLayout } from './game-layout.js';
import type { Panel } from './panel.js';
import { panelOf } from './play-panel.js';
import { type Preferences, SPEEDS, storedPreferences, storePreferences, USUAL_PREFERENCES } from './preferences.js';
import { type Dialog, Session } from './session.js';
import type { Shell } from './shell.js';
import { sizeStyles } from './sizes.styles.js';
import { tableStyles } from './table.styles.js';

const SETTINGS = [
  'factions',
  'seat',
  'rules',
  'modules',
  'bots',
  'seed',
  'noTakeBack',
  'openHands',
  'spectator',
] as const;
/** Autoplay is for an audience, which needs longer than a player does. */
const SHORTEST_AUTOPLAY = 400;

/**
 * A whole game of Dune: the lobby, the board, a form for every question, and the stored games.
 * @fires dune-change - After each move that everyone may know of. `detail` is `{ seat, turn, phase }`.
 * @fires dune-end - When the game ends. `detail` is `{ winners, by }`.
 * @csspart board - The map.
 * @csspart question - The current question.
 * @csspart seat - The person's own cards, leaders and spice.
 * @csspart players - Everyone, in storm order.
 * @csspart log - What has happened.
 * @cssprop [--dune-background] - Behind the board and the panels.
 * @cssprop [--dune-panel] - The panels.
 * @cssprop [--dune-text] - Text.
 * @cssprop [--dune-accent] - The current phase and the main buttons.
 * @cssprop [--dune-font] - The font family of all but the headings.
 */
export class DuneTable extends LitElement {
  static override styles = [
    sharedStyles,
    tableStyles,
    sizeStyles,
    dialogStyles,
    formStyles,
    ownFormStyles,
    playersStyles,
    revealStyles,
  ];

  /** The factions in the game. With this or `seat`, a game starts at once; with neither, the lobby opens. */
  @property() factions?: string;
  /** The people's factions, or `none`. Several share the screen. */
  @property() seat?: string;
  /** `basic` or `advanced`. */
  @property() rules?: string;
  @property() modules?: string;
  /** The bots' level. */
  @property() bots?: string;
  @property() seed?: string;
  /** Names the stored game across the whole origin. */
  @property({ attribute: 'game-id' }) gameId?: string;
  /** `light` or `dark`. Without it, the table follows the system. A person's own choice in the menu comes first. */
  @property() theme?: string;
  /** Forbids taking moves back, and branching from a game that is still going on. */
  @property({ attribute: 'no-take-back', type: Boolean }) noTakeBack = false;
  /** For teaching: shows every seat's secrets, and lets whoever sits here act for anyone. */
  @property({ attribute: 'open-hands', type: Boolean }) openHands = false;
  /** Shows, on public facts alone, what the table of the same `game-id` shows in another window. */
  @property({ type: Boolean }) spectator = false;
  /** Texts that replace the English ones of the same key. */
  @property({ attribute: false }) texts?: Catalogue;

  @state() private dialog: Dialog | null = null;
  @state() private preferences = USUAL_PREFERENCES;
  #table?: RunningTable;
  #session: Session | null = null;
  #gameShown?: string;
  #wasInHistory = false;
  #panel: Panel | null = null;
  #words = new Words();
  readonly #stepper = new Stepper<Stride>(
    this,
    {
      strides: STRIDES,
      isOn: () => this.#session !== null && (this.openHands || this.#table!.snapshot.history !== null),
      step: (direction, by) => this.#step(direction, by),
      pause: () => Math.max(SHORTEST_AUTOPLAY, 2 * SPEEDS[this.preferences.speed]),
    },
    'move',
  );

  constructor() {
    super();
    new FocusKeeper(this, () => ({ question: this.#panel?.question ?? null, dialog: this.dialog }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.preferences = storedPreferences();
    this.#table?.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#table?.disconnect();
    this.#session?.end();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('texts')) this.#words = new Words(this.texts);
    if (!this.#table || changed.has('gameId')) this.#openTable();
    else if (SETTINGS.some((name) => changed.has(name))) this.#table.configure(this.#settings);
    this.#table!.bots.setDelay(SPEEDS[this.preferences.speed]);

    const { snapshot } = this.#table!;
    if (snapshot.game?.id !== this.#gameShown) {
      this.#gameShown = snapshot.game?.id;
      this.#session?.end();
      this.#session = snapshot.game && new Session(this, this.#table!, this.#open);
      if (this.dialog !== 'library') this.dialog = null;
    }
    if (!snapshot.history && this.#wasInHistory) this.#stepper.stop();
    this.#wasInHistory = snapshot.history !== null;
    const seat = this.#session?.screen.seat;
    this.#session?.follow(snapshot, this.#words);
    // What one person had open may be a secret from the next.
    if (seat && seat !== this.#session?.screen.seat) this.dialog = null;
    this.#panel = this.#session && panelOf(this.#shell, this.#session);
  }

  protected override updated(): void {
    this.#table!.bots.hold(this.#session !== null && (this.#session.isBusy || this.dialog !== null));
    const { scene = null, picking = null } = this.#session ?? {};
    show(this, { scene, picking, theme: this.#theme, onKey: this.#stepper.onKey });
  }

  protected override render(): TemplateResult {
    const shell = this.#shell;
    return html`<div
      class="table own"
      data-theme=${this.#theme ?? nothing}
      tabindex="-1"
      @keydown=${this.#stepper.onKey}
    >
      ${troubles(shell)}
      <div class="room" ?inert=${this.dialog !== null}>${this.#room(shell)}</div>
      ${this.dialog ? dialogOver(this.dialog, shell, this.#session) : nothing}
    </div>`;
  }

  #room(shell: Shell): TemplateResult {
    if (this.#session) return gameLayout(shell, this.#session, this.#panel!);
    const waiting = shell.snapshot.status === 'loading' ? 'loading' : this.spectator && 'spectator.no-game';
    if (waiting) return html`<p class="loading quiet">${shell.words.ui(waiting)}</p>`;
    return html`<dune-lobby .shell=${shell} .wishes=${wishesOf(this)}></dune-lobby>`;
  }

  async #step(direction: Direction, by: Stride): Promise<boolean> {
    const table = this.#table!;
    if (!table.snapshot.history) await table.history.open(this.#session?.screen.seat ?? null);
    await table.history.step(direction, by);
    return table.snapshot.history !== null;
  }

  get #theme(): string | undefined {
    return this.preferences.theme === 'auto' ? this.theme?.toLowerCase() : this.preferences.theme;
  }

  get #settings(): Settings {
    const { noTakeBack: forbidTakeBack, openHands, spectator } = this;
    return { setup: setupOf(this), forbidTakeBack, openHands, spectator };
  }

  get #shell(): Shell {
    const table = this.#table!;
    const { preferences } = this;
    return {
      table,
      snapshot: table.snapshot,
      words: this.#words,
      stepper: this.#stepper,
      preferences,
      prefer: this.#prefer,
      open: this.#open,
    };
  }

  readonly #open = (dialog: Dialog | null): void => {
    this.dialog = dialog;
  };

  readonly #prefer = (changes: Partial<Preferences>): void => {
    this.preferences = { ...this.preferences, ...changes };
    storePreferences(this.preferences);
  };

  #openTable(): void {
    this.#table?.disconnect();
    const delay = SPEEDS[this.preferences.speed];
    const table = createTable({ ...this.#settings, page: this.gameId || pageNameOf(this), delay });
    table.subscribe(() => this.requestUpdate());
    table.listen((happening) => this.#announce(happening));
    if (this.isConnected) table.connect();
    this.#table = table;
  }

  #announce(happening: Happening): void {
    const { turn, phase } = happening.view;
    const [type, detail] =
      happening.type === 'move'
        ? ['dune-change', { seat: happening.seat, turn, phase }]
        : ['dune-end', structuredClone(happening.result)];
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
