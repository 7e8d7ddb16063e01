export class Listeners<News = void> {
  readonly #listeners = new Set<(news: News) => void>();

  /** Gives the function that ends it. */
  readonly add = (listener: (news: News) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** A listener that throws is reported as uncaught, and stops neither the others nor the table. */
  readonly tell = (news: News): void => {
    for (const listener of [...this.#listeners]) {
      try {
        listener(news);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  };
}
