import { IntlMessageFormat } from 'intl-messageformat';
import type { Values } from './message.js';

const parsed = new Map<string, IntlMessageFormat>();

/** The result is plain text, so a `<` in a message is no tag. It throws if the message is broken. */
export function icu(text: string, locale: string, values: Values): string {
  const key = `${locale} ${text}`;
  if (!parsed.has(key)) parsed.set(key, new IntlMessageFormat(text, locale, undefined, { ignoreTag: true }));
  return String(parsed.get(key)!.format(values));
}
