// Asking the people at this screen for their word. The host holds the votes on its game, and this page those on its files.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Seats } from '../../client/seats.js';
import type { FactionId } from '../../engine/ids.js';
import type { Vote } from '../../host/messages.js';
import { isCarried, votersAwaited, withVote } from '../../host/voting.js';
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

type FileDeed = 'export' | 'scenario' | 'copy' | 'branch';
type AnyVote = Vote<FileDeed | Vote['deed']>;

export class Consent {
  /** The latest vote of either kind, until its outcome is dismissed or another game comes onto the table. */
  #vote: AnyVote | null = null;
  #hostsVote: Vote | null = null;
  /** What a vote on a file is for. */
  #act: (() => Promise<{ ok: boolean }>) | null = null;
  #seats: Seats | null = null;
  #view?: object;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** The person at this screen whose answer is awaited. */
  get asked(): FactionId | null {
    return votersAwaited(this.#vote).find((seat) => this.#act || this.#seats!.people.includes(seat)) ?? null;
  }

  /** Before each drawing. */
  follow(seats: Seats | null): void {
    const view = seats?.view();
    // If the game has changed under a question about a file, an answer would be to something else.
    if (seats !== this.#seats || (this.#act && this.asked && view !== this.#view)) this.#vote = this.#act = null;
    if (seats && seats.vote !== this.#hostsVote) [this.#vote, this.#act] = [seats.vote, null];
    [this.#seats, this.#view, this.#hostsVote] = [seats, view, seats?.vote ?? null];
  }

  /** `people` are those of another game than the table's. With open hands, or nobody else to ask, it acts at once. */
  ask(deed: FileDeed, act: () => Promise<{ ok: boolean }>, people?: FactionId[]): void {
    people ??= this.#seats && !this.#seats.isOver ? this.#seats.people : [];
    if (people.length < 2 || this.#seats?.role === 'teacher') return void act();
    this.#act = act;
    this.#show({ deed, seat: null, people, agreed: [], outcome: null });
  }

  draw(words: Words): unknown {
    const [vote, seat] = [this.#vote, this.asked];
    if (!vote || !seat) return nothing;
    const answer = (agrees: boolean) => (): void => void (seat === this.asked && this.#answer(seat, agrees));
    const content = html`<p class="laurels">${emblem(seat)}</p>
      <p>${say(words, `consent.${vote.deed}`, { seat: vote.seat ?? undefined })}</p>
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
    if (!this.#vote?.outcome) return null;
    const { deed, seat, people, outcome } = this.#vote;
    const text =
      outcome === 'done'
        ? `${say(words, `consent.${deed}.done`, { seat: seat ?? undefined })} ${say(words, 'consent.agreed', { factions: people })}`
        : say(words, 'consent.refused', { seat: outcome.refusedBy });
    return html`<div class="trouble row" data-code="consent">
      <p>${text}</p>
      ${undo}${iconButton('close', words.ui('dismiss'), () => this.#show(null))}
    </div>`;
  }

  async #answer(seat: FactionId, agrees: boolean): Promise<void> {
    const [vote, act] = [withVote(this.#vote!, seat, agrees), this.#act];
    if (!act) await this.#seats!.answerVote(seat, agrees);
    else {
      this.#show(vote);
      if (isCarried(vote)) {
        const { ok } = await act();
        // A branch brings another game onto the table, and is told of there.
        await this.host.updateComplete;
        this.#show(ok ? { ...vote, outcome: 'done' } : null);
      }
    }
    // The history's steps are those of a seat that is now covered.
    if (votersAwaited(vote).length === 0) this.#seats?.closeHistory();
  }

  #show(vote: AnyVote | null): void {
    this.#vote = vote;
    this.host.requestUpdate();
  }
}
