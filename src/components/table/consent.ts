// Asking the people at this screen for their word. The host holds the votes on its game, and this page those on its files.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Seats } from '../../client/seats.js';
import type { FactionId } from '../../engine/ids.js';
import type { Vote } from '../../host/messages.js';
import { isCarried, votersAwaited, withVote } from '../../host/voting.js';
import { dialog } from '../inspect/dialog.js';
import { keyed } from '../keyed.js';
import { iconButton } from '../look/widgets.js';
import type { Words } from '../words/words.js';
import { withSharing } from './parts.js';

type FileDeed = 'export' | 'scenario' | 'copy' | 'branch';
export type AnyVote = Vote<FileDeed | Vote['deed']>;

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
    const answer = (agrees: boolean): void => void (seat === this.asked && this.#answer(seat, agrees));
    const content = withSharing(words, ({ ballot }) =>
      ballot(words, vote, seat, answer, this.#seats?.people.length !== 1),
    );
    const asking = dialog(words, words.ui('consent.title', { seat }), content, () => answer(false));
    return html`<div class="consent">${keyed(seat, asking)}</div>`;
  }

  /** For everyone to read. `undo` is the button that restores a take-back. */
  told(words: Words, undo: unknown): TemplateResult | null {
    const vote = this.#vote;
    if (!vote?.outcome) return null;
    return html`<div class="trouble row" data-code="consent">
      <p>${withSharing(words, ({ votingOutcome }) => votingOutcome(words, vote))}</p>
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
