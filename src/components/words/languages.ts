// Which languages there are, which one a person has chosen, and fetching one.
import type { Catalogue } from '../../engine/words/catalogue.js';
import type { Language } from '../../engine/words/message.js';

/** Those in `languages/`. */
const SHIPPED: Record<string, () => Promise<{ default: Catalogue }>> = {
  de: () => import('../../../languages/de.jsonc'),
};

const KEY = 'dune-table-language';

const links = (): HTMLLinkElement[] => [...document.querySelectorAll<HTMLLinkElement>('link[rel=dune-language]')];

export const languages = (): string[] => [
  ...new Set([
    'en',
    ...Object.keys(SHIPPED),
    ...links()
      .map(({ hreflang }) => hreflang.toLowerCase())
      .filter((tag) => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/.test(tag)),
  ]),
];

/** `de-AT` is German, unless the page has a file for it. What is not there is English. */
export const nearestLanguage = (tag: string): string =>
  [tag.toLowerCase(), tag.toLowerCase().split('-')[0]!].find((each) => languages().includes(each)) ?? 'en';

/** It rejects if the language cannot be fetched or read. */
export async function fetchLanguage(tag: string): Promise<Language> {
  const link = links().find(({ hreflang }) => hreflang.toLowerCase() === tag);
  const [{ languageOf }, shipped] = await Promise.all([import('./grammar.js'), SHIPPED[tag]?.()]);
  return languageOf(tag, shipped?.default, link?.href);
}

let chosen: string | undefined;

/** Nothing, where the person follows the page. */
export function chosenLanguage(): string {
  try {
    return chosen ?? localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function chooseLanguage(tag: string): void {
  try {
    localStorage.setItem(KEY, tag);
  } catch {
    // Where storage is blocked, it holds until the page is left.
    chosen = tag;
  }
  dispatchEvent(new Event('languagechange'));
}
