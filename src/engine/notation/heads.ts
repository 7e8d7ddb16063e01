// How a clause begins: with a term's word, with a faction, or with both.
import type { FactionId } from '../ids.js';
import { FACTIONS, fromOptions } from '../packs/box.js';
import { idOf, namesOf, plain } from './names.js';
import { refuse } from './slots.js';
import { isPerFaction, type Term } from './term.js';
import { allTerms, FORCES } from './terms.js';

export interface Head {
  term: Term;
  /** Left out where a faction's term is written without one. */
  seat?: FactionId;
  name: string;
}

export const nameOf = ({ words: [word] }: Term, seat?: FactionId): string =>
  [seat && namesOf(seat)[0], word].filter(Boolean).join(' ');

const headsOf = fromOptions((terms: Term[]) => {
  const heads = new Map<string, Head>();
  const add = (spelling: string, term: Term, seat?: FactionId): void => {
    if (!heads.has(plain(spelling))) heads.set(plain(spelling), { term, seat, name: nameOf(term, seat) });
  };
  const ordered = terms.toSorted((a, b) => Number(isPerFaction(a)) - Number(isPerFaction(b)));
  for (const term of ordered) {
    for (const word of term === FORCES ? ['', 'forces'] : term.words) {
      if (word) add(word, term);
      if (term.path[1] === 'annexes') for (const name of namesOf(term.path[2]!)) add(name, term);
      for (const seat of isPerFaction(term) ? FACTIONS : [])
        for (const name of namesOf(seat)) for (const owner of [name, `${name}'s`]) add(`${owner} ${word}`, term, seat);
    }
  }
  return heads;
});

/** The longest head that a piece begins with, and what follows it. */
export function headIn(text: string): (Head & { rest: string; hasColon: boolean }) | null {
  const heads = headsOf(allTerms());
  const words = /^[^\d?*+]*/.exec(text)![0];
  const ends = [...words.matchAll(/\p{L}(?!\p{L})/gu)].map(({ index }) => index + 1).reverse();
  for (const end of ends) {
    const head = heads.get(plain(words.slice(0, end)));
    const [mark] = /^['’]?\s*(?:[:=]|[-–—](?= )|\.$)?\s*/.exec(text.slice(end))!;
    if (head) return { ...head, rest: text.slice(end + mark.length), hasColon: /[:=]/.test(mark) };
  }
  return null;
}

/** It names the nearest head. */
export function refuseHead(text: string): never {
  const written = /^[^\d:=?]*/.exec(text)![0].trim();
  if (!written) refuse('A faction, or a word such as "spice", must come before it.');
  const names = [...new Set([...headsOf(allTerms()).values()].map(({ name }) => name))].filter(Boolean);
  // The shortest of the names that hold it is the likeliest.
  names.sort((a, b) => a.length - b.length);
  idOf(written, names, 'faction or word', '', (name) => [name]);
  return refuse('A semicolon or a colon is missing.');
}
