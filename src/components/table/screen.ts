import type { FactionId } from '../../engine/ids.js';
import { stormOrder } from '../../engine/seating.js';
import type { Snapshot } from '../../machines/table.js';

/** Whose secrets may be drawn. Where people share the screen, that is nobody's until the right person asks. */
export class Screen {
  seat: FactionId | null = null;
  /** The person whom the game waits for. */
  wanted: FactionId | null = null;
  /** Whether someone has taken the screen out of turn, say to pay a bribe. */
  isBorrowed = false;
  isShared = false;

  follow({ game, view, prompts, history }: Snapshot): void {
    const people = game?.people ?? [];
    const table = view();
    this.isShared = people.length > 1;
    if (!this.isShared || !table) {
      this.seat = this.wanted = people[0] ?? null;
      this.isBorrowed = false;
    } else if (!history) {
      const isAsked = (seat: FactionId | null): boolean => prompts(seat).some(({ required }) => required);
      this.wanted = [this.seat, ...stormOrder(table)].find(isAsked) ?? null;
      if (this.wanted === this.seat || !this.wanted) this.isBorrowed = false;
      else if (!this.isBorrowed) this.seat = null;
    }
  }

  /** With `null`, covers the screen. */
  giveTo(seat: FactionId | null): void {
    this.seat = seat;
    this.isBorrowed = seat !== null && seat !== this.wanted;
  }
}
