// Puts facts into words. The result is plain text, and a person's own words are never read as a template.
import { type Group, kindsIn } from '../board/groups.js';
import { isLocation, locationAt, locationsIn } from '../board/map.js';
import { isWorld } from '../board/worlds.js';
import type { FactionId, Place } from '../ids.js';
import type { Claim } from '../truthtrance/claims.js';
import { addTexts, ENGLISH } from './catalogue.js';
import { CLAUSES, type Speaker } from './clauses.js';
import type { Facts } from './facts.js';
import { IN_ENGLISH, isIcu, type Language, message, type Values } from './message.js';
import './names.js';

addTexts('word', { you: 'you', You: 'You', Your: 'Your' });

const YOU = { 'word/you': '{seat}', 'word/You': '{seat}', 'word/Your': '{seat}' };

/** A secret log entry calls its seat `{you}`. This names the seat, for any other reader. */
export const byName = (language: Language): Language => ({
  ...language,
  texts: Object.assign(Object.create(language.texts), YOU),
});

/** The facts that are names, or lists of them, and the subject of each. */
const SUBJECTS: Record<string, string> = {
  seat: 'faction',
  other: 'faction',
  owner: 'faction',
  factions: 'faction',
  card: 'card',
  cards: 'card',
  leader: 'leader',
  leaders: 'leader',
  phase: 'phase',
  skill: 'skill',
};

const phrase = (key: string, values: Values, language: Language, form = ''): string =>
  message(`word/${key}`, language, form, (name) => values[name]);

// Intl's formatters are slow to make, and a log asks for one on most lines.
const lists: Record<string, Intl.ListFormat> = {};
const plurals: Record<string, Intl.PluralRules> = {};

export function formatList(items: string[], language = IN_ENGLISH, word: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items[0] ?? phrase('none', {}, language);
  // A page can have a word of its own for the last pair.
  if (`word/${word}` in language.texts)
    return phrase(word, { first: items.slice(0, -1).join(', '), second: items.at(-1) }, language);
  const type = word === 'or' ? 'disjunction' : 'conjunction';
  return (lists[word + language.locale] ??= new Intl.ListFormat(language.locale, { type })).format(items);
}

/** Names the sector only where the territory has several. */
export function formatPlace(place: Place, language = IN_ENGLISH, form = ''): string {
  if (!isLocation(place)) return format(`place/${place}`, {}, language, form);
  const { territory, sector } = locationAt(place);
  const name = format(`place/${territory}`, {}, language, form);
  const hasSector = sector && locationsIn(territory).length > 1 && form !== 'number';
  return hasSector ? phrase('location', { territory: name, sector }, language) : name;
}

export function formatGroup(group: Group, owner?: FactionId, language = IN_ENGLISH, form = ''): string {
  const name = format(`elites/${owner}` in ENGLISH ? `elites/${owner}` : 'word/elites', {}, language, form);
  const parts = kindsIn(group).map((kind) => {
    const count = group[kind]!;
    // A faction may have names of its own for its pieces.
    const key = `word/${owner}/${kind}` in ENGLISH ? `${owner}/${kind}` : kind;
    // An ICU message has all its plurals. Beside a plain text, the singular has a key of its own.
    const isSingular =
      !isIcu(language.texts[`word/${key}`] ?? '') &&
      (plurals[language.locale] ??= new Intl.PluralRules(language.locale)).select(count) === 'one';
    return phrase(isSingular ? `${key}-one` : key, { count, name }, language, form);
  });
  return parts.length > 0 ? formatList(parts, language) : phrase('no-forces', {}, language, form);
}

const speakerOf = (language: Language): Speaker => ({
  say: (key, facts) => format(key, facts, language),
  list: (items, word) => formatList(items, language, word),
});

export const formatClaim = (claim: Claim, language = IN_ENGLISH): string => CLAUSES.claim(claim, speakerOf(language));

function formatFact(name: string, facts: Facts, language: Language, form: string): string | number | undefined {
  // `{where}` is the territory with its preposition, since a battle is in a territory but on a world.
  if (name === 'where' && facts.territory)
    return phrase(
      isWorld(facts.territory) ? 'on' : 'in',
      { place: formatPlace(facts.territory, language, form) },
      language,
    );
  if (`word/${name}` in YOU) return format(`word/${name}`, facts, language, form);
  const value = facts[name as keyof Facts];
  if (value === undefined) return undefined;
  if (name in SUBJECTS) {
    const names = [value].flat().map((id) => format(`${SUBJECTS[name]}/${id}`, {}, language, form));
    return form === 'number' && names.length > 1 ? 'plural' : formatList(names, language);
  }
  switch (name) {
    case 'territory':
    case 'place':
    case 'from':
    case 'to':
      return formatPlace(value as Place, language, form);
    case 'forces':
      return formatGroup(value as Group, facts.owner ?? facts.seat, language, form);
    case 'term':
      return format(value as string, { ...facts, term: undefined }, language, form);
    case 'claim':
    case 'terms':
    case 'plan':
      return CLAUSES[name](value as never, speakerOf(language));
    default:
      return value as string | number;
  }
}

/** The text with this key, filled in. `form` is the grammatical form that a name or a term is to take. */
export const format = (key: string, facts: Facts = {}, language = IN_ENGLISH, form = ''): string =>
  message(key, language, form, (name, asked) => formatFact(name, facts, language, asked));
