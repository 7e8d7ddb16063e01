import type { Seats } from '../../client/seats.js';
import type { FactionId } from '../../engine/ids.js';
import { questionOf } from '../../engine/prompts/question.js';
import { stormOrder } from '../../engine/seating.js';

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
  follow(seats: Seats, isForAll: boolean, areBotsPaused: boolean): void {
    const { people, history, role } = seats;
    const table = seats.view();
    if (this.#wasOpen && role !== 'teacher') this.seat = null;
    this.#wasOpen = role === 'teacher';
    this.isShared = people.length > 1 && role !== 'teacher';
    if (role === 'teacher') this.#followOpenly(seats, stormOrder(table), areBotsPaused);
    else if (!this.isShared) {
      this.seat = this.wanted = people[0] ?? null;
      this.isBorrowed = false;
    } else if (!history) {
      this.wanted = [this.seat, ...stormOrder(table)].find((seat) => questionFor(seats, seat)) ?? null;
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
  #followOpenly(seats: Seats, order: FactionId[], areBotsPaused: boolean): void {
    const { people, bots } = seats;
    const candidates = [this.seat, ...order].filter((seat) => seat && (areBotsPaused || !bots[seat]));
    this.wanted = candidates.find((seat) => questionFor(seats, seat)) ?? null;
    const asked = questionFor(seats, this.wanted);
    if (asked !== this.#asked && this.wanted) this.giveTo(this.wanted);
    this.#asked = asked;
    this.seat ??= this.wanted ?? people[0] ?? order[0]!;
  }
}

function questionFor(seats: Seats, seat: FactionId | null): string | undefined {
  const isPending = (kind?: string): boolean =>
    kind !== undefined && seats.people.some((person) => seats.prompts(person).some((each) => each.kind === kind));
  return seats.prompts(seat).find(({ required, kind }) => required && !isPending(questionOf(kind).follows))?.id;
}
