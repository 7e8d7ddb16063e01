import { type ChildPart, html, noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { complain } from './events.js';
import { button } from './look/widgets.js';
import type { Words } from './words/words.js';

/** Draws with code that is fetched when it is first needed. A failed fetch is shown and announced, with an offer to try again. */
export function onDemand<Code>(fetch: () => Promise<Code>): (words: Words, draw: (code: Code) => unknown) => unknown {
  let code: Code | undefined;

  class OnDemand extends AsyncDirective {
    #latest?: [Words, (code: Code) => unknown];
    #host?: Element;
    #hasFailed = false;

    override update(part: ChildPart, given: [Words, (code: Code) => unknown]): unknown {
      this.#host = part.options?.host as Element | undefined;
      return this.render(...given);
    }

    render(words: Words, draw: (code: Code) => unknown): unknown {
      const isFirst = !this.#latest;
      this.#latest = [words, draw];
      if (code) return draw(code);
      // Every drawing asks again, so a failure goes once the code has come by another way.
      const waiting = this.#fetch(words);
      return isFirst ? waiting : noChange;
    }

    #fetch(words: Words): unknown {
      const again = (): void => {
        this.#hasFailed = false;
        this.setValue(this.#fetch(words));
      };
      const failure = html`<p class="danger" role="alert">
        ${words.ui('trouble.not-fetched')} ${button(words.ui('try-again'), again)}
      </p>`;
      fetch().then(
        (fetched) => this.#show(() => this.#latest![1]((code = fetched))),
        () => {
          const message = words.ui('trouble.not-fetched');
          if (this.#host && !this.#hasFailed) void complain(this.#host, { code: 'not-fetched', message });
          this.#hasFailed = true;
          this.#show(() => failure);
        },
      );
      return html`<p class="quiet">${words.ui('loading')}</p>`;
    }

    #show(content: () => unknown): void {
      if (this.isConnected) this.setValue(content());
      else this.#latest = undefined;
    }
  }
  return directive(OnDemand);
}
