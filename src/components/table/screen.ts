import type { FactionId } from '../../engine/ids.js';
import { questionOf } from '../../engine/prompts/question.js';
import { stormOrder } from '../../engine/seating.js';
import type { Snapshot } from '../../machines/table.js';

/**
 * Whose secrets may be drawn. Where people share the screen, that is nobody's until the right person asks,
 * and only for as long as the game has a question for them.
 */
export class Screen {
  seat: FactionId | null = null;
  /** The person whom the game waits for. */
  wanted: FactionId | null = null;
  /** Whether someone has taken the screen out of turn, say to pay a bribe. */
  isBorrowed = false;
  isShared = false;
  #wasOpen = false;
  #asked?: string;

  /** `isForAll` while what is on show is for everyone to look at. */
  follow(snapshot: Snapshot, isForAll: boolean): void {
    const { game, view, history, role } = snapshot;
    const people = game?.people ?? [];
    const table = view();
    if (this.#wasOpen && role !== 'teacher') this.seat = null;
    this.#wasOpen = role === 'teacher';
    this.isShared = people.length > 1 && role !== 'teacher';
    if (role === 'teacher' && table) this.#followOpenly(snapshot, stormOrder(table));
    else if (!this.isShared || !table) {
      this.seat = this.wanted = people[0] ?? null;
      this.isBorrowed = false;
    } else if (!history) {
      this.wanted = [this.seat, ...stormOrder(table)].find((seat) => questionFor(snapshot, seat)) ?? null;
      if (this.wanted === this.seat) this.isBorrowed = false;
      else if (!this.isBorrowed) this.seat = null;
    }
    if (this.isShared && isForAll) this.giveTo(null);
  }

  /** With `null`, covers the screen. */
  giveTo(seat: FactionId | null): void {
    this.seat = seat;
    this.isBorrowed = seat !== null && seat !== this.wanted;
  }

  /** With open hands, each new question brings its seat into view. A bot's does so only while the bots are paused. */
  #followOpenly(snapshot: Snapshot, order: FactionId[]): void {
    const { people, bots } = snapshot.game!;
    const seats = [this.seat, ...order].filter((seat) => seat && (snapshot.pace.paused || !bots[seat]));
    this.wanted = seats.find((seat) => questionFor(snapshot, seat)) ?? null;
    const asked = questionFor(snapshot, this.wanted);
    if (asked !== this.#asked && this.wanted) this.giveTo(this.wanted);
    this.#asked = asked;
    this.seat ??= this.wanted ?? people[0] ?? order[0]!;
  }
}

function questionFor({ prompts, game }: Snapshot, seat: FactionId | null): string | undefined {
  const isPending = (kind?: string): boolean =>
    kind !== undefined && game!.people.some((person) => prompts(person).some((each) => each.kind === kind));
  return prompts(seat).find(({ required, kind }) => required && !isPending(questionOf(kind).follows))?.id;
}
