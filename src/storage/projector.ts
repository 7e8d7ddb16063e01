// Tells a page's spectator windows which game its table shows, and which moment of it.

export interface Slide<Moment> {
  id: string | null;
  /** `null` for the game as it now is. */
  moment: Moment | null;
}

const WATCHING = 'watching';

export class Projector<Moment> {
  #channel: BroadcastChannel | null = null;
  #slide = '';
  /** Whether a spectator's window has been heard from. */
  isWatched = false;

  constructor(
    private readonly name: string,
    private readonly watch: (slide: Slide<Moment>) => void,
  ) {}

  /** A spectator gives no slide. It asks for the current one when it joins, and says that it is there after each. */
  show(slide: Slide<Moment> | null): void {
    const [text, isNew] = [slide ? `${slide.id} ${JSON.stringify(slide.moment)}` : '', !this.#channel];
    if (text === this.#slide && !isNew) return;
    this.#slide = text;
    try {
      const channel = (this.#channel ??= new BroadcastChannel(this.name));
      channel.onmessage = ({ data }) => {
        const isSlide = data !== null && data !== WATCHING;
        if (slide && !isSlide) this.isWatched = true;
        if (slide && data === null) channel.postMessage(slide);
        if (slide || !isSlide) return;
        channel.postMessage(WATCHING);
        this.watch(data);
      };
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
