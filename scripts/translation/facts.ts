// What a translator is told of each fact, and which facts a text uses.
import { IntlMessageFormat } from 'intl-messageformat';
import { isIcu } from '../../src/engine/words/message.js';

export const NOTES: Record<string, string> = {
  seat: 'the faction that acts',
  other: 'a second faction',
  owner: 'the faction that something belongs to',
  factions: 'one or more factions',
  you: 'the reader, from word/you; for any other reader, the faction',
  territory: 'a territory or a world',
  where: 'the territory, after word/in or word/on',
  place: 'a place, perhaps with its sector',
  from: 'the place that is left',
  to: 'the place that is reached',
  card: 'a card',
  cards: 'one or more cards',
  leader: 'a leader',
  leaders: 'one or more leaders',
  skill: 'a leader skill',
  forces: 'forces with their number, from word/normal and the like',
  amount: 'a number of spice',
  count: 'a number',
  limit: 'a second number, often the most that is allowed',
  dial: 'the number dialed, perhaps with a half',
  sector: 'a number from 1 to 18',
  turn: 'the number of a turn',
  phase: 'a phase',
  term: 'another text of this file',
  text: 'words that are given as they are',
  claim: 'what is asked, from claim/',
  terms: 'what is agreed, from term/',
  plan: 'a battle plan as a list',
  name: 'the name of the elite forces',
};

export interface Use {
  fact: string;
  form?: string;
}

interface Element {
  type: number;
  value?: string;
  options?: Record<string, { value: Element[] }>;
}

const LITERAL = 0;

const elementsIn = (elements: Element[]): Element[] =>
  elements.flatMap((each) => [each, ...Object.values(each.options ?? {}).flatMap(({ value }) => elementsIn(value))]);

/** Throws if it is a broken ICU message. */
const parsed = (text: string): Element[] =>
  elementsIn(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst() as Element[]);

export function usesIn(text: string): Use[] {
  const names = isIcu(text)
    ? parsed(text).flatMap(({ type, value }) => (type === LITERAL ? [] : (value ?? [])))
    : [...text.matchAll(/\{([^{}]*)\}/g)].map(([, name]) => name!);
  return names.map((name) => {
    const [fact, form] = name.split('_');
    return { fact: fact!.replace(/^Your$/, 'you').replace(/^./, (first) => first.toLowerCase()), form };
  });
}

/** The forms among which a name or a term chooses. */
export const formsIn = (text: string): string[] =>
  isIcu(text) ? parsed(text).flatMap(({ value, options }) => (value === 'form' ? Object.keys(options ?? {}) : [])) : [];
