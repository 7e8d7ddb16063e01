// Tells a page's spectator windows which game its table shows, which moment of it, and what is drawn on its board.
import type { MarkTexts } from '../engine/notation/marks.js';

export interface Projection<Moment> {
  id: string | null;
  /** `null` for the game as it now is. */
  moment: Moment | null;
  marks?: MarkTexts;
}

export interface ProjectorListener<Moment> {
  /** For a spectator: the table now shows this. */
  show(projection: Projection<Moment>): void;
  /** For a table: a spectator's window has been heard from. */
  watched(): void;
}

const WATCHING = 'watching';

export class Projector<Moment> {
  #channel: BroadcastChannel | null = null;
  #shown = '';

  constructor(
    private readonly name: string,
    private readonly listener: ProjectorListener<Moment>,
  ) {}

  /** A spectator gives no projection. It asks for the current one when it joins, and says that it is there after each. */
  show(projection: Projection<Moment> | null): void {
    const [text, isNew] = [JSON.stringify(projection), !this.#channel];
    if (text === this.#shown && !isNew) return;
    this.#shown = text;
    try {
      const channel = (this.#channel ??= new BroadcastChannel(this.name));
      channel.onmessage = ({ data }) => {
        const isProjection = data !== null && data !== WATCHING;
        if (projection && !isProjection) this.listener.watched();
        if (projection && data === null) channel.postMessage(projection);
        if (projection || !isProjection) return;
        channel.postMessage(WATCHING);
        this.listener.show(data);
      };
      channel.postMessage(projection);
    } catch {
      // With no channel, a spectator shows the game as it was when its window opened.
    }
  }

  close(): void {
    this.#channel?.close();
    this.#channel = null;
  }
}
