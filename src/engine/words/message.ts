// Fills in one text of the catalogue. A text that has only `{name}` in it is plain, so its apostrophes quote nothing.
import { type Catalogue, ENGLISH } from './catalogue.js';

export type Values = Record<string, string | number | undefined>;

export interface Language {
  /** For plurals, lists and numbers. */
  locale: string;
  /** Whatever is missing here is taken from the English. */
  texts: Catalogue;
  /** Formats an ICU message, or throws. The English has none, so it needs no library. */
  icu?(text: string, locale: string, values: Values): string;
}

/** British, since its lists have no comma before the "and". */
export const IN_ENGLISH: Language = { locale: 'en-GB', texts: {} };

export const isIcu = (text: string): boolean => /\{\s*\w+\s*,/.test(text);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `form` is a grammatical form, such as the `dat` in `{seat_dat}`, or nothing. */
export type FactOf = (name: string, form: string) => string | number | undefined;

/** `{Seat}` is `{seat}` with a capital. A fact that is asked for in no form takes that of its text. */
function valueOf(asked: string, factOf: FactOf, outer: string): string | number | undefined {
  const [name = '', form = outer] = asked.split('_');
  if (name === 'form') return outer;
  const value = factOf(name, form);
  const lowered = value ?? (/^[A-Z]/.test(name) ? factOf(name.toLowerCase(), form) : undefined);
  return value ?? (lowered === undefined ? lowered : capitalised(String(lowered)));
}

export function message(key: string, language: Language, form: string, factOf: FactOf): string {
  const { locale, texts, icu } = language;
  const text = texts[key] ?? ENGLISH[key] ?? key;
  if (!isIcu(text))
    return text.replace(/\{(\w+)\}/g, (whole, asked: string) => {
      const value = valueOf(asked, factOf, form) ?? whole;
      return typeof value === 'number' && !Number.isInteger(value) ? value.toLocaleString(locale) : String(value);
    });
  try {
    const get = (_: Values, asked: string): unknown => valueOf(asked, factOf, form) ?? `{${asked}}`;
    return icu!(text, locale, new Proxy({}, { get, has: () => true }));
  } catch {
    // A translation that is broken is no better than one that is missing.
    return key in texts ? message(key, IN_ENGLISH, form, factOf) : key;
  }
}
