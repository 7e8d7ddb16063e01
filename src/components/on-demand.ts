import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Words } from './words/words.js';

/** Draws with code that is fetched when it is first needed. A failed fetch is tried again at the next drawing. */
export function onDemand<Code>(fetch: () => Promise<Code>): (words: Words, draw: (code: Code) => unknown) => unknown {
  let code: Code | undefined;
  return (words, draw) =>
    code
      ? draw(code)
      : until(
          fetch().then(
            (fetched) => draw((code = fetched)),
            () => html`<p class="danger" role="alert">${words.ui('not-fetched')}</p>`,
          ),
          html`<p class="quiet">${words.ui('loading')}</p>`,
        );
}
