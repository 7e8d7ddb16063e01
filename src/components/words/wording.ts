import type { LitElement, ReactiveController } from 'lit';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { IN_ENGLISH, isIcu } from '../../engine/words/message.js';
import { complain } from '../events.js';
import { chosenLanguage, fetchLanguage, nearestLanguage } from './languages.js';
import { Words } from './words.js';

export function langOf(element: Element): string {
  const { host } = element.getRootNode() as ShadowRoot;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? langOf(host) : '');
}

/** An element's words: in the person's language or else the page's, with the element's own `texts` over them. */
export class Wording implements ReactiveController {
  /** Settles once the words that are wanted have come, or have failed to. */
  loaded: Promise<void> = Promise.resolve();
  #words?: Words;
  #tag?: string;
  #texts?: Catalogue;
  #observer?: MutationObserver;

  constructor(private readonly host: LitElement & { texts?: Catalogue }) {
    host.addController(this);
  }

  readonly #notice = (): void => {
    if (this.#words && this.#wanted !== this.#tag) this.host.requestUpdate();
  };

  hostConnected(): void {
    addEventListener('languagechange', this.#notice);
    this.#observer = new MutationObserver(this.#notice);
    this.#observer.observe(this.host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    this.#observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
    this.#notice();
  }

  hostDisconnected(): void {
    removeEventListener('languagechange', this.#notice);
    this.#observer!.disconnect();
  }

  get #wanted(): string {
    return nearestLanguage(chosenLanguage() || langOf(this.host));
  }

  /** The same object, until other words have come. */
  current(): Words {
    const [tag, { texts }] = [this.#wanted, this.host];
    if (this.#words && tag === this.#tag && texts === this.#texts) return this.#words;
    [this.#tag, this.#texts] = [tag, texts];
    const english = { ...IN_ENGLISH, texts: { ...texts } };
    const isAtHand = tag === 'en' && !Object.values(english.texts).some(isIcu);
    if (isAtHand) return (this.#words = new Words(english));
    this.loaded = fetchLanguage(tag)
      .catch((error: Error) => {
        const message = `The language "${tag}" could not be fetched. ${error.message}`;
        void complain(this.host, { code: 'language', message });
        return IN_ENGLISH;
      })
      .then((language) => {
        if (tag !== this.#tag || texts !== this.#texts) return;
        this.#words = new Words({ ...language, texts: { ...language.texts, ...texts } });
        this.host.requestUpdate();
      });
    return (this.#words ??= new Words(english, true));
  }
}
