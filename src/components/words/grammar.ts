// What only a language other than English needs, and so is fetched with one.
import { parse, type ParseError } from 'jsonc-parser';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { icu } from '../../engine/words/icu.js';
import type { Language } from '../../engine/words/message.js';

/** The texts of a language's file. One that is not translated yet is `null` or empty there, and is left out. */
export function textsIn(file: string): Catalogue {
  const errors: ParseError[] = [];
  const entries = parse(file.replace(/^\uFEFF/, ''), errors, { allowTrailingComma: true });
  if (errors[0]) throw new Error(`Line ${file.slice(0, errors[0].offset).split('\n').length} is not JSON.`);
  return Object.fromEntries(
    Object.entries<string>(entries ?? {}).filter(([, text]) => typeof text === 'string' && text),
  );
}

async function textsAt(address: string): Promise<Catalogue> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
  return textsIn(await response.text());
}

/** The texts at `address`, a page's own, lie over those that are shipped. */
export const languageOf = async (tag: string, shipped?: Catalogue, address?: string): Promise<Language> => ({
  locale: Intl.getCanonicalLocales(tag === 'en' ? 'en-GB' : tag)[0]!,
  texts: { ...shipped, ...(address && (await textsAt(address))) },
  icu,
});
