// Where several people share a screen, whatever could show a secret or undo a move needs the word of each of them.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { Done, RunningTable } from '../../machines/table.js';
import { emblem } from '../art/emblems.js';
import { dialog } from '../inspect/dialog.js';
import { keyed } from '../keyed.js';
import { button, iconButton } from '../look/widgets.js';
import { defineMessages, type Words } from '../words/words.js';

const say = defineMessages({
  'consent.title': 'Does {seat} agree?',
  'consent.help': 'Everyone at this screen is asked in turn. Let {seat} answer.',
  'consent.yes': 'I am {seat}, and I agree',
  'consent.no': 'No',
  'consent.agreed': '{factions} agreed.',
  'consent.refused': '{seat} did not agree, so nothing was changed.',

  'consent.take-back': '{seat} wants to take back their last move, and all that followed it.',
  'consent.undo': 'The moves that were taken back are to be restored.',
  'consent.take-over': 'A bot is to play {seat}.',
  'consent.export': 'The game is to be exported. Its file shows every secret.',
  'consent.scenario': 'The game is to be saved as a scenario. Its file shows every secret.',
  'consent.copy': 'The game is to be copied. A copy can be played ahead, or looked into.',
  'consent.branch': 'The game is to go on from an earlier step, as a new game.',

  'consent.take-back.done': '{seat} took back a move.',
  'consent.undo.done': 'The moves that were taken back were restored.',
  'consent.take-over.done': 'A bot now plays {seat}.',
  'consent.export.done': 'The game was exported, with every secret.',
  'consent.scenario.done': 'The game was saved as a scenario, with every secret.',
  'consent.copy.done': 'The game was copied.',
  'consent.branch.done': 'This is a new game, played on from an earlier step.',
});

type Deed = 'take-back' | 'undo' | 'take-over' | 'export' | 'scenario' | 'copy' | 'branch';

interface Request {
  deed: Deed;
  /** The seat that it is about. */
  seat?: FactionId;
  people: FactionId[];
  agreed: number;
  act(): Promise<Done>;
}

interface Outcome extends Request {
  refusedBy?: FactionId;
  /** The game that was then on the table. */
  game?: string;
}

export class Consent {
  #request: Request | null = null;
  /** What came of the last request, until it is dismissed. */
  #outcome: Outcome | null = null;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly table: () => RunningTable,
  ) {}

  /** The person whose answer is awaited. */
  get asked(): FactionId | null {
    return this.#request?.people[this.#request.agreed] ?? null;
  }

  /** `people` are those of another game than the table's. With open hands, or nobody else to ask, it acts at once. */
  ask(deed: Deed, act: Request['act'], about: Partial<Pick<Request, 'seat' | 'people'>> = {}): void {
    const { game, role, isOver } = this.table().snapshot;
    const { seat, people = game && !isOver ? game.people : [] } = about;
    if (people.length < 2 || role === 'teacher') return void act();
    this.#request = { deed, seat, people, agreed: 0, act };
    this.host.requestUpdate();
  }

  /** The game has changed under the question, so an answer would be to something else. */
  withdraw(): void {
    this.#request = null;
  }

  draw(words: Words): unknown {
    const [request, seat] = [this.#request, this.asked];
    if (!request || !seat) return nothing;
    const answer = (isYes: boolean) => (): void => void (seat === this.asked && this.#answer(request, isYes));
    const content = html`<p class="laurels">${emblem(seat)}</p>
      <p>${say(words, `consent.${request.deed}`, { seat: request.seat })}</p>
      <p class="small quiet">${say(words, 'consent.help', { seat })}</p>
      <div class="buttons">
        ${button(say(words, 'consent.no'), answer(false))}${button(say(words, 'consent.yes', { seat }), answer(true), 'primary agree')}
      </div>`;
    return html`<div class="consent">
      ${keyed(seat, dialog(words, say(words, 'consent.title', { seat }), content, answer(false)))}
    </div>`;
  }

  /** For everyone to read. `undo` is the button that restores a take-back. */
  told(words: Words, undo: unknown): TemplateResult | null {
    if (!this.#outcome || this.#outcome.game !== this.table().snapshot.game?.id) return null;
    const { deed, seat, people, refusedBy } = this.#outcome;
    const text = refusedBy
      ? say(words, 'consent.refused', { seat: refusedBy })
      : `${say(words, `consent.${deed}.done`, { seat })} ${say(words, 'consent.agreed', { factions: people })}`;
    return html`<div class="trouble row" data-code="consent">
      <p>${text}</p>
      ${undo}${iconButton('close', words.ui('dismiss'), () => this.#tell(null))}
    </div>`;
  }

  async #answer(request: Request, isYes: boolean): Promise<void> {
    const { people } = request;
    this.host.requestUpdate();
    if (isYes && ++request.agreed < people.length) return;
    this.#request = null;
    if (!isYes) this.#tell({ ...request, refusedBy: people[request.agreed] });
    else if ((await request.act()).ok) this.#tell(request);
    // The history's steps are those of a seat that is now covered.
    if (this.table().snapshot.history) this.table().history.close();
  }

  #tell(outcome: Outcome | null): void {
    this.#outcome = outcome && { ...outcome, game: this.table().snapshot.game?.id };
    this.host.requestUpdate();
  }
}
