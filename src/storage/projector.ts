// Tells a page's spectator windows which game its table shows, and which moment of it.

export interface Slide<Moment> {
  id: string | null;
  /** `null` for the game as it now is. */
  moment: Moment | null;
}

export class Projector<Moment> {
  #channel: BroadcastChannel | null = null;
  #slide = '';

  constructor(
    private readonly name: string,
    private readonly watch: (slide: Slide<Moment>) => void,
  ) {}

  /** A spectator gives no slide, and asks for the current one when it joins. */
  show(slide: Slide<Moment> | null): void {
    const [text, isNew] = [slide ? `${slide.id} ${JSON.stringify(slide.moment)}` : '', !this.#channel];
    if (text === this.#slide && !isNew) return;
    this.#slide = text;
    try {
      const channel = (this.#channel ??= new BroadcastChannel(this.name));
      channel.onmessage = ({ data }) => (slide ? data || channel.postMessage(slide) : data && this.watch(data));
      channel.postMessage(slide);
    } catch {
      // With no channel, a spectator shows the game as it was when its window opened.
    }
  }

  close(): void {
    this.#channel?.close();
    this.#channel = null;
  }
}
