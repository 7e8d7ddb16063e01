// Puts facts into words. The result is plain text, and a person's own words are never read as a template.
import type { Plan } from '../battle/battle.js';
import { type Group, kindsIn } from '../board/groups.js';
import { isLocation, locationAt, locationsIn } from '../board/map.js';
import { isWorld } from '../board/worlds.js';
import type { DealTerm } from '../deals/terms.js';
import type { FactionId, Place } from '../ids.js';
import type { Claim, Condition } from '../truthtrance/claims.js';
import { addTexts, type Catalogue, ENGLISH } from './catalogue.js';
import type { Facts } from './facts.js';
import './names.js';

addTexts('word', { you: 'you', You: 'You', Your: 'Your' });

/** A secret log entry calls its seat `{you}`. These texts name the seat, for any other reader. */
export const BY_NAME: Catalogue = { 'word/you': '{seat}', 'word/You': '{seat}', 'word/Your': '{seat}' };

const lookUp = (key: string, texts: Catalogue): string => texts[key] ?? ENGLISH[key] ?? key;

const fill = (text: string, valueOf: (name: string) => string | number | undefined): string =>
  text.replace(/\{(\w+)\}/g, (whole, name: string) => String(valueOf(name) ?? whole));

const phrase = (key: string, values: Record<string, string | number>, texts: Catalogue): string =>
  fill(lookUp(`word/${key}`, texts), (name) => values[name]);

export function formatList(items: string[], texts: Catalogue = ENGLISH, word: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items[0] ?? phrase('none', {}, texts);
  return phrase(word, { first: items.slice(0, -1).join(', '), second: items.at(-1)! }, texts);
}

/** Names the sector only where the territory has several. */
export function formatPlace(place: Place, texts: Catalogue = ENGLISH): string {
  if (!isLocation(place)) return lookUp(`place/${place}`, texts);
  const { territory, sector } = locationAt(place);
  const name = lookUp(`place/${territory}`, texts);
  return sector && locationsIn(territory).length > 1 ? phrase('location', { territory: name, sector }, texts) : name;
}

export function formatGroup(group: Group, owner?: FactionId, texts: Catalogue = ENGLISH): string {
  const name = lookUp(`elites/${owner}` in ENGLISH ? `elites/${owner}` : 'word/elites', texts);
  const parts = kindsIn(group).map((kind) => {
    const key = group[kind] === 1 ? `${kind}-one` : kind;
    // A faction may have names of its own for its pieces.
    return phrase(`word/${owner}/${key}` in ENGLISH ? `${owner}/${key}` : key, { count: group[kind]!, name }, texts);
  });
  return parts.length > 0 ? formatList(parts, texts) : phrase('no-forces', {}, texts);
}

function formatPlan({ leader, companion, weapon, defense, dial, spice, bankerSpice }: Plan, texts: Catalogue): string {
  const parts = [
    lookUp(leader ? `leader/${leader}` : 'word/no-leader', texts),
    companion && lookUp(`leader/${companion}`, texts),
    ...[weapon, defense].map((card) => card && lookUp(`card/${card}`, texts)),
    phrase('plan-dial', { dial }, texts),
    spice && phrase('plan-spice', { amount: spice }, texts),
    bankerSpice && phrase('plan-banker', { amount: bankerSpice }, texts),
  ];
  return formatList(
    parts.filter((part) => typeof part === 'string'),
    texts,
  );
}

function formatCondition(condition: Condition, texts: Catalogue): string {
  const facts = { ...condition } as Facts;
  if ('kind' in condition) facts.term = `card-kind/${condition.kind}`;
  if ('faction' in condition) facts.other = condition.faction;
  if ('atLeast' in condition) facts.count = condition.atLeast;
  return format(`claim/${condition.is}`, facts, texts);
}

export function formatClaim(claim: Claim, texts: Catalogue = ENGLISH): string {
  if ('is' in claim) return formatCondition(claim, texts);
  const parts = claim.of.map((part) => ('is' in part ? formatClaim(part, texts) : `(${formatClaim(part, texts)})`));
  return formatList(parts, texts, claim.join);
}

function formatTerm(term: DealTerm, texts: Catalogue): string {
  const facts = { ...term, seat: term.by ?? 'anyone' } as Facts;
  if ('kind' in term) facts.term = `card-kind/${term.kind}`;
  if ('atLeast' in term) facts.forces = { normal: term.atLeast };
  if ('atMost' in term) facts.count = term.atMost;
  const sort = 'what' in term ? term.what : term.will === 'stay-out' && (term.until ?? 'turn');
  return format(`term/${term.will}${sort ? `.${sort}` : ''}`, facts, texts);
}

function formatFact(name: string, facts: Facts, texts: Catalogue): string | number | undefined {
  // `{where}` is the territory with its preposition, since a battle is in a territory but on a world.
  if (name === 'where' && facts.territory) {
    return phrase(isWorld(facts.territory) ? 'on' : 'in', { place: formatPlace(facts.territory, texts) }, texts);
  }
  if (`word/${name}` in BY_NAME) return format(`word/${name}`, facts, texts);
  const value = facts[name as keyof Facts];
  if (value === undefined) return undefined;
  const named = (subject: string): string =>
    formatList(
      [value as string | string[]].flat().map((id) => lookUp(`${subject}/${id}`, texts)),
      texts,
    );
  switch (name) {
    case 'seat':
    case 'other':
    case 'owner':
    case 'factions':
      return named('faction');
    case 'card':
    case 'cards':
      return named('card');
    case 'leader':
    case 'leaders':
      return named('leader');
    case 'phase':
    case 'skill':
      return named(name);
    case 'territory':
    case 'place':
    case 'from':
    case 'to':
      return formatPlace(value as Place, texts);
    case 'forces':
      return formatGroup(value as Group, facts.owner ?? facts.seat, texts);
    case 'term':
      return format(value as string, { ...facts, term: undefined }, texts);
    case 'claim':
      return formatClaim(value as Claim, texts);
    case 'terms':
      return formatList(
        (value as DealTerm[]).map((term) => formatTerm(term, texts)),
        texts,
      );
    case 'plan':
      return formatPlan(value as Plan, texts);
    default:
      return value as string | number;
  }
}

/** The text with this key, filled in. A key that `texts` lacks is taken from the English. */
export const format = (key: string, facts: Facts = {}, texts: Catalogue = ENGLISH): string =>
  fill(lookUp(key, texts), (name) => formatFact(name, facts, texts));
