import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Seats } from '../../client/seats.js';
import type { Action } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { type PublicView, published } from '../../engine/published.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import type { PageSettings } from '../../local/setup.js';
import { type Direction, type Stride, STRIDES } from '../../machines/stepping/points.js';
import { show, withdraw } from '../following.js';
import { Fragment } from '../fragment.js';
import { gameCode } from '../game-code.js';
import { keyed } from '../keyed.js';
import { Mistakes } from '../mistakes.js';
import { SecondTap } from '../second-tap.js';
import { troubles } from '../stored/troubles.js';
import { Stepper } from '../teaching/stepper.js';
import { Wording } from '../words/wording.js';
import type { Words } from '../words/words.js';
import { Announcer } from './announcer.js';
import { flag, pageNameOf, type Request, requestOf, themeIn } from './attributes.js';
import { Commands, type PlayResult, type StartOptions } from './commands.js';
import { Consent } from './consent.js';
import { dialogOver } from './dialog.js';
import { FocusKeeper } from './focus.js';
import { frame } from './frame.js';
import { frameStyles } from './frame.styles.js';
import type { Panel } from './panel.js';
import { type Preferences, SPEEDS, storedPreferences, storePreferences, USUAL_PREFERENCES } from './preferences.js';
import type { Dialog, Session } from './session.js';
import type { Shell } from './shell.js';
import { linkIn, Source } from './source.js';

const SETTINGS = [
  'factions',
  'seat',
  'rules',
  'modules',
  'lastTurn',
  'houseRules',
  'handicaps',
  'strongholdsToWin',
  'bots',
  'seed',
  'position',
  'noTakeBack',
  'openHands',
  'spectator',
  'theme',
  'texts',
] as const;
/** Autoplay is for an audience, which needs longer than a player does. */
const SHORTEST_AUTOPLAY = 400;
/** A quicker save is not worth a frame of its own, which would hold up the move's. */
const SLOW_SAVE = 250;

/**
 * A whole game of Dune: the lobby, the board, a form for every question, and the stored games.
 * @tag dune-table
 * @fires {CustomEvent<{ seat: FactionId, turn: number, phase: string }>} dune-change - After each move. A secret pass is no move.
 * @fires {CustomEvent<{ turn: number, phase: string }>} dune-phase - As each phase opens, and when a game comes onto the table or a move is taken back.
 * @fires {CustomEvent<{ winners: FactionId[], by: string }>} dune-end - When the game ends.
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - With each trouble that the table shows: a bad attribute, storage, a file or a rule.
 * @csspart board - The map.
 * @csspart question - The current question.
 * @csspart seat - The person's own cards, leaders and spice.
 * @csspart players - Everyone, in storm order.
 * @csspart deals - The offers and the deals in force.
 * @csspart log - What has happened.
 * @cssprop [--dune-background] - Behind the board and the panels.
 * @cssprop [--dune-panel] - The panels.
 * @cssprop [--dune-text] - Text.
 * @cssprop [--dune-accent] - The current phase and the main buttons.
 * @cssprop [--dune-control] - Buttons and fields.
 * @cssprop [--dune-line] - Borders.
 * @cssprop [--dune-warning] - Warnings and refusals.
 * @cssprop [--dune-success] - What has gone well.
 * @cssprop [--dune-focus] - The ring round what has the focus.
 * @cssprop [--dune-sand] - The board's sand.
 * @cssprop [--dune-rock] - Its rock.
 * @cssprop [--dune-stronghold] - Its strongholds.
 * @cssprop [--dune-rim] - The ring with the sectors' numbers.
 * @cssprop [--dune-storm] - The storm.
 * @cssprop [--dune-spice] - Spice on the board.
 * @cssprop [--dune-atreides] - The Atreides. Each faction has one, named by its [id](packs.md#factions).
 * @cssprop [--dune-font] - The font family of all but the headings.
 * @cssprop [--dune-heading-font] - That of headings and narration.
 * @cssprop [--dune-board-font] - That of the names and numbers on the board.
 * @cssprop [--dune-code-font] - That of codes and rules' ids.
 */
export class DuneTable extends LitElement {
  static override styles = frameStyles;

  /** Two to six [factions](packs.md#factions), by id. Without it, the classic six. */
  @property() factions?: string | string[];
  /** The people's factions, or `none`. Several share the screen. Without it, the first of `factions`. */
  @property() seat?: string | string[];
  /** `basic`, which is the default, or `advanced`. */
  @property() rules?: string;
  /** Any [modules](packs.md#modules), by id. A deck comes with its factions, unless it is given with `no-` before it. */
  @property() modules?: string | string[];
  /** From 1 to 30. Without it, 10. */
  @property({ attribute: 'last-turn' }) lastTurn?: string | number;
  /** Any [house rules](packs.md#house-rules), by id. */
  @property({ attribute: 'house-rules' }) houseRules?: string | string[];
  /** What factions start with, such as `atreides: 15 spice, 6 forces; emperor: 4 tanks`. */
  @property() handicaps?: string;
  /** How many strongholds a player needs alone, from 2 to 5. Allies need one more, and at most 5. */
  @property({ attribute: 'strongholds-to-win' }) strongholdsToWin?: string | number;
  /** The bots' level: `easy`, `medium`, `hard` or `brutal`. Without it, `medium`. */
  @property() bots?: string;
  /** A whole number. Without it, the game is dealt from a secret key. */
  @property() seed?: string | number;
  /** A [position](positions.md) to start from. */
  @property() position?: WrittenPosition;
  /** Names the stored game across the whole origin. Without it, the page's path with the element's `id` or place. */
  @property({ attribute: 'game-id' }) gameId?: string;
  /** `light` or `dark`. Without it, the table follows the system. A person's own choice in the menu comes first. */
  @property() theme?: string;
  /** Forbids taking moves back, and branching from a game that is still going on. */
  @property({ attribute: 'no-take-back', converter: flag }) noTakeBack = false;
  /** For teaching: shows every seat's secrets, and lets whoever sits here act for anyone. */
  @property({ attribute: 'open-hands', converter: flag }) openHands = false;
  /** Shows, on public facts alone, what the table of the same `game-id` shows in another window. */
  @property({ converter: flag }) spectator = false;
  /** The address of a `dune-table-server`. The lobby then also offers a game with friends. */
  @property() server?: string;
  /** A link to a room on a server: its invitation, a seat's own link or the spectators'. The table shows that room. */
  @property() room?: string;
  /** Texts that replace the English ones of the same key. */
  @property({ attribute: false }) texts?: Catalogue;

  /** @internal The clients of a game that is hosted elsewhere. It is shown in place of the page's own. */
  @property({ attribute: false }) remote?: Seats;

  @state() private dialog: Dialog | null = null;
  @state() private preferences = USUAL_PREFERENCES;
  #source?: Source;
  #slowSave?: ReturnType<typeof setTimeout>;
  readonly #announcer = new Announcer(this);
  #request!: Request;
  readonly #mistakes = new Mistakes(() => this);
  readonly #consent = new Consent(this);
  #page = '';
  #session: Session | null = null;
  #wasInHistory = false;
  #panel: Panel | null = null;
  readonly #wording = new Wording(this);
  #words!: Words;
  readonly #stepper = new Stepper<Stride>(
    this,
    {
      strides: STRIDES,
      isOn: () => this.#session !== null && (this.openHands || this.#session.seats.history !== null),
      step: (direction, by) => this.#step(direction, by),
      pause: () => Math.max(SHORTEST_AUTOPLAY, 2 * SPEEDS[this.preferences.speed]),
    },
    'move',
  );

  constructor() {
    super();
    new FocusKeeper(this, () => ({
      question: this.#panel?.question ?? null,
      dialog: this.#consent.asked ?? this.dialog,
    }));
    new SecondTap(this, () => [this.#session, this.#panel?.question, this.dialog, this.#consent.asked]);
    new Fragment(this, 'position', async () => {
      await this.ready;
      if ((document.querySelector('dune-editor') ?? document.querySelector('dune-table')) === this)
        this.#open('editor');
    });
    // A page may send on the keys that were pressed outside the table.
    this.addEventListener('keydown', this.#stepper.onKey);
  }

  /** Resolves once the element is in a page, has opened its game or the lobby, and has taken in its properties. */
  get ready(): Promise<void> {
    return this.#commands().then(() => {});
  }

  /** A copy of what a person's seat may know. For a bot's seat or none, the spectator's view. `null` without a game. */
  view(seat?: FactionId): PublicView | null {
    const seen = this.#source?.seats?.view(seat);
    return seen ? published(structuredClone(seen)) : null;
  }

  /** What a person's seat is being asked, the required prompts first. */
  prompts(seat: FactionId): Prompt[] {
    return [...(this.#source?.seats?.prompts(seat) ?? [])];
  }

  /** Makes a person's move, and resolves once it is saved: with `{ ok: true }` or `{ ok: false, refusal }`. */
  async play(action: Action): Promise<PlayResult> {
    return (await this.#commands()).play(action);
  }

  /** Starts a game from `createGame`'s options, `people` and `bots`. The game before it stays among the saved games. */
  async start(options: StartOptions): Promise<void> {
    return (await this.#commands(true)).start(options);
  }

  /** Adds a file's game to the saved games, and brings it onto the table. */
  async importGame(file: Blob | string | ArrayBuffer | ArrayBufferView): Promise<void> {
    return (await this.#commands(true)).importGame(file);
  }

  /** The game on the table as a file's text, with its whole history and every secret. */
  async exportGame(): Promise<string> {
    return (await this.#commands()).exportGame();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.preferences = storedPreferences();
    this.#source?.setConnected(true);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#source?.setConnected(false);
    this.#session?.end();
    withdraw();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#words = this.#wording.current();
    const isReset = !this.#source || SETTINGS.some((name) => changed.has(name));
    if (isReset) this.#request = requestOf(this, this.#words);
    this.#mistakes.note(this.#request.mistakes);
    const isRoomLeft = changed.get('room') && !this.room;
    if (!this.#source || changed.has('gameId') || changed.has('remote') || changed.has('room'))
      this.#enter(isRoomLeft ? null : this.room || undefined);
    else if (isReset) this.#source.games.configure(this.#settings);
    const { games, seats } = this.#source!;
    games.pace.setDelay(SPEEDS[this.preferences.speed]);

    if (seats !== (this.#session?.seats ?? null)) {
      this.#session?.end();
      this.#session = seats && new (gameCode().Session)(this, seats, this.#source!, this.#open, this.#page);
      if (this.dialog !== 'library') this.dialog = null;
    }
    if (!seats?.history && this.#wasInHistory) this.#stepper.stop();
    this.#wasInHistory = Boolean(seats?.history);
    const seat = this.#session?.screen.seat;
    this.#consent.follow(seats);
    this.#session?.follow(this.#words, this.#consent.asked !== null);
    // What one person had open may be a secret from the next.
    const isPersonal = typeof this.dialog !== 'string' || this.dialog === 'asking' || this.dialog === 'editor';
    if (seat && seat !== this.#session?.screen.seat && isPersonal) this.dialog = null;
    this.#panel = this.#session && gameCode().panelOf(this.#shell, this.#session);
  }

  protected override updated(): void {
    this.#source!.visit?.follow(this.#shell);
    this.#source!.games.pace.hold(this.#session !== null && (this.#session.isBusy || this.#isVeiled));
    const { scene = null, picking = null } = this.#session ?? {};
    show(this, { scene, picking, words: this.#words, theme: this.#theme, onKey: this.#stepper.onKey });
  }

  protected override render(): TemplateResult {
    const shell = this.#shell;
    return frame(
      { theme: this.#theme, onKey: this.#stepper.onKey, words: this.#words },
      html`${this.#mistakes.draw()}${troubles(shell, this.#session?.seats ?? null)}
        <div class="under">
          <div class="room" ?inert=${this.#isVeiled}>${this.#room(shell)}</div>
          ${this.#consent.draw(this.#words)}
          <div class="beneath" ?hidden=${this.#consent.asked !== null}>
            ${this.dialog ? dialogOver(this.dialog, shell, this.#session) : nothing}
          </div>
        </div>`,
    );
  }

  #room(shell: Shell): unknown {
    // Each game gets new elements, since Lit's `repeat` leaves a comment behind for every item that it removes.
    if (this.#session) return keyed(this.#session, gameCode().gameLayout(shell, this.#session, this.#panel!));
    if (shell.visit) return shell.visit.adds.waitingRoom(shell);
    const waiting = shell.games.status === 'loading' ? 'loading' : this.spectator && 'spectator.no-game';
    if (waiting) return html`<p class="loading quiet">${shell.words.ui(waiting)}</p>`;
    return html`<dune-lobby .shell=${shell} .wishes=${this.#request.wishes}></dune-lobby>`;
  }

  async #step(direction: Direction, by: Stride): Promise<boolean> {
    const { seats, screen } = this.#session!;
    if (!seats.history) await seats.openHistory(screen.seat);
    await (this.#source!.games.table ?? seats).step(direction, by);
    return seats.history !== null;
  }

  get #isVeiled(): boolean {
    return this.dialog !== null || this.#consent.asked !== null;
  }

  get #theme(): string | undefined {
    return this.preferences.theme === 'auto' ? themeIn(this.theme) : this.preferences.theme;
  }

  get #settings(): PageSettings {
    const { noTakeBack: forbidTakeBack, openHands, spectator } = this;
    return { setup: this.#request.setup, forbidTakeBack, openHands, spectator };
  }

  get #shell(): Shell {
    const { preferences } = this;
    return {
      games: this.#source!.games,
      visit: this.#source!.visit,
      server: this.server,
      enter: this.#enter,
      words: this.#words,
      stepper: this.#stepper,
      consent: this.#consent,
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

  /** With `isOwn`, the command is for the page's own games, so the table leaves any room first. */
  async #commands(isOwn = false): Promise<Commands> {
    await this.updateComplete;
    await this.#wording.loaded;
    if (isOwn && this.#source!.visit) this.#enter(null);
    const source = this.#source!;
    await source.ready();
    return source === this.#source ? new Commands(source, this.#words) : this.#commands(isOwn);
  }

  /** Shows a room, or with `null` the page's own game. Without a link, it is whichever this tab last showed. */
  readonly #enter = (link?: string | null): void => {
    this.#source?.close();
    this.#page = this.gameId || pageNameOf(this);
    const options = { ...this.#settings, page: this.#page, delay: SPEEDS[this.preferences.speed] };
    this.#source = new Source(options, this.remote ?? linkIn(this.#page, link), this.#changed);
    this.#source.setConnected(this.isConnected);
    this.dialog = null;
    this.requestUpdate();
  };

  readonly #changed = (): void => {
    const { games, seats } = this.#source!;
    clearTimeout(this.#slowSave);
    if (games.saved === 'saving') this.#slowSave = setTimeout(() => this.requestUpdate(), SLOW_SAVE);
    else this.requestUpdate();
    this.#announcer.follow(seats, games.troubles.notices, this.#words);
  };
}
