// What is wrong in a translation. A text that is missing is no fault: it is shown in English.
import { distinct, without } from '../../src/engine/lists.js';
import type { Catalogue } from '../../src/engine/words/catalogue.js';
import { formsIn, usesIn } from './facts.js';

/** These are shown as they are written, braces and all. */
export const isProse = (key: string): boolean => /^(lesson|guide)\//.test(key);

const factsIn = (text: string): string[] =>
  distinct(
    usesIn(text).flatMap(({ fact, form }) =>
      fact === 'form' || (fact === 'seat' && form === 'number') ? [] : fact === 'where' ? 'territory' : fact,
    ),
  );

function faultsOf(english: string, text: string, forms: string[]): string[] {
  if (text.split('{').length !== text.split('}').length) return ['Its braces do not match.'];
  const [given, used] = [factsIn(english), factsIn(text)];
  const asked = distinct(usesIn(text).flatMap(({ form }) => form ?? []));
  return [
    ...without(used, given).map((fact) => `It has no fact {${fact}}.`),
    ...without(given, used).map((fact) => `The fact {${fact}} is left out.`),
    ...without(asked, forms).map((form) => `No name has the form "${form}".`),
  ];
}

function orBroken<Item>(work: () => Item[], broken: (cause: string) => Item[]): Item[] {
  try {
    return work();
  } catch (error) {
    return broken((error as Error).message);
  }
}

/** Each begins with its key. */
export function faultsIn(english: Catalogue, texts: Catalogue): string[] {
  const messages = Object.entries(texts).filter(([key]) => key in english && !isProse(key));
  const forms = distinct([
    'number',
    ...messages.flatMap(([, text]) =>
      orBroken(
        () => formsIn(text),
        () => [],
      ),
    ),
  ]);
  return messages.flatMap(([key, text]) =>
    orBroken(
      () => faultsOf(english[key]!, text, forms),
      (cause) => [`It is no ICU message: ${cause}.`],
    ).map((fault) => `${key}: ${fault}`),
  );
}
