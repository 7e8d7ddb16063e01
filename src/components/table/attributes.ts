// From the table's attributes to the game that they ask for, and to whatever is wrong in them.
import { LIMITS, LONGEST_GAME } from '../../engine/setup/options.js';
import { range } from '../../engine/lists.js';
import { CLASSIC_FACTIONS, type FactionId, MOST_SEATS } from '../../engine/ids.js';
import { FACTIONS } from '../../engine/packs/box.js';
import { moduleChoices } from '../../engine/packs/choosing.js';
import { LADDER, type Setup } from '../../local/setup.js';
import type { Words } from '../words/words.js';

/** As a property, a list may be an array and a seed a number. */
type Given = string | number | readonly string[] | null | undefined;
type Name =
  | 'factions'
  | 'seat'
  | 'rules'
  | 'modules'
  | 'bots'
  | 'seed'
  | 'theme'
  | 'lastTurn'
  | 'houseRules'
  | 'handicaps'
  | 'strongholdsToWin';

export type Attributes = Partial<Record<Name, Given>> & Pick<Setup, 'position'> & { openHands?: boolean };

export interface Request {
  /** The lobby's defaults. */
  wishes: Partial<Setup>;
  /** Without `factions`, `seat` or `position`, or with a mistake in the game's attributes, no game is asked for. */
  setup: Setup | null;
  mistakes: string[];
}

/** For a flag. React 18 writes `open-hands={false}` as the text "false", which must not show everyone's cards. */
export const flag = {
  fromAttribute: (value: string | null): boolean => value !== null && !/^\s*false\s*$/i.test(value),
};

/** A name of two words, such as Bene Gesserit, may be written with a space. */
function namesIn(given: Given, known: readonly string[]): string[] {
  const joined = known.reduce(
    (text, id) => text.replace(new RegExp(id.replaceAll('-', '[\\s_]*'), 'g'), id),
    String(given ?? '').toLowerCase(),
  );
  return joined.split(/[\s,]+/).filter(Boolean);
}

const attributeOf = (name: Name): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Their ids are checked once the rules have come. Each has a hyphen, so words between commas that have none are one id. */
function houseRulesIn(given: Given): string[] | undefined {
  const parts = String(given ?? '')
    .toLowerCase()
    .replaceAll('_', '-')
    .split(',');
  const ids = parts.flatMap((part) => (part.includes('-') ? namesIn(part, []) : namesIn(part, []).join('-') || []));
  return ids.length > 0 ? ids : undefined;
}

class Reader {
  readonly mistakes: string[] = [];

  constructor(
    private readonly attributes: Attributes,
    private readonly words: Words,
  ) {}

  /** Gives nothing, so that a bad attribute counts as left out. */
  refuse(name: Name, cause: string): undefined {
    this.mistakes.push(
      this.words.ui('attribute.bad', { text: `${attributeOf(name)}="${this.attributes[name]}"` }) + ` ${cause}`,
    );
  }

  list<Id extends string>(name: Name, known: readonly Id[]): Id[] | undefined {
    const names = namesIn(this.attributes[name], known) as Id[];
    const unknown = names.find((each) => !known.includes(each));
    const repeated = names.find((each, at) => names.indexOf(each) !== at);
    const { ui } = this.words;
    if (unknown) return this.refuse(name, `${ui('attribute.unknown', { text: unknown })} ${known.join(', ')}.`);
    if (repeated) return this.refuse(name, ui('attribute.repeated', { text: repeated }));
    return names.length > 0 ? names : undefined;
  }

  one<Id extends string>(name: Name, known: readonly Id[]): Id | undefined {
    const names = this.list(name, known);
    return names?.[1] ? this.refuse(name, this.words.ui('attribute.one')) : names?.[0];
  }

  between(name: Name, [count, limit]: readonly [number, number]): number | undefined {
    const text = String(this.attributes[name] ?? '').trim();
    if (text === '') return undefined;
    const isSound = range(count, limit).includes(Number(text));
    return isSound ? Number(text) : this.refuse(name, this.words.ui('attribute.range', { count, limit }));
  }

  /** A faction's name is followed by its numbers, each before or after its word. */
  handicaps(): Setup['handicaps'] {
    const handicaps: Record<string, Record<string, number>> = {};
    const names = namesIn(String(this.attributes.handicaps ?? '').replace(/[:;=]/g, ' '), FACTIONS);
    let handicap: Record<string, number> | undefined;
    while (names.length > 0) {
      if (FACTIONS.includes(names[0] as FactionId)) handicap = handicaps[names.shift()!] ??= {};
      const [count = '', part = ''] = names.splice(0, 2).sort();
      if (!handicap || !/^\d+ (spice|forces|tanks)$/.test(`${count} ${part}`))
        return this.refuse('handicaps', this.words.ui('attribute.handicap'));
      handicap[part] = Number(count);
    }
    return handicap && handicaps;
  }

  seed(): number | undefined {
    const text = String(this.attributes.seed ?? '').trim();
    if (text === '') return undefined;
    return Number.isSafeInteger(Number(text)) ? Number(text) : this.refuse('seed', this.words.ui('attribute.whole'));
  }
}

const THEMES = ['light', 'dark', 'auto'];

export const themeIn = (given: Given): string | undefined => namesIn(given, [])[0];

/** For the elements whose only checked attribute is `theme`. */
export function themeMistakes(theme: Given, words: Words): string[] {
  const read = new Reader({ theme }, words);
  read.one('theme', THEMES);
  return read.mistakes;
}

export function requestOf(attributes: Attributes, words: Words): Request {
  const read = new Reader(attributes, words);
  const named = read.list('factions', FACTIONS);
  if (named && (named.length < 2 || named.length > MOST_SEATS)) read.refuse('factions', words.ui('attribute.roster'));
  const position = attributes.position || undefined;
  // The notation names its own factions.
  const factions = named ?? (typeof position === 'string' ? undefined : [...CLASSIC_FACTIONS]);
  const seats = read.list<FactionId | 'none'>('seat', [...(factions ?? FACTIONS), 'none']);
  if (seats?.includes('none') && seats.length > 1) read.refuse('seat', words.ui('attribute.none'));
  const asked = {
    rules: read.one('rules', ['basic', 'advanced']),
    bots: read.one('bots', LADDER),
    seed: read.seed(),
    modules: read.list('modules', moduleChoices()),
    lastTurn: read.between('lastTurn', [1, LONGEST_GAME]),
    houseRules: houseRulesIn(attributes.houseRules),
    handicaps: read.handicaps(),
    strongholdsToWin: read.between('strongholdsToWin', LIMITS.strongholdsToWin),
  };
  const wishes = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
  const people = seats?.filter((seat) => seat !== 'none') ?? factions?.slice(0, attributes.openHands ? undefined : 1);
  return {
    wishes,
    setup:
      (named || seats || position) && read.mistakes.length === 0 ? { ...wishes, factions, people, position } : null,
    mistakes: [...read.mistakes, ...themeMistakes(attributes.theme, words)],
  };
}

/** The name under which an element without `game-id` finds its game again: the page's path, and its id or place. */
export function pageNameOf(element: HTMLElement): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const place = element.id ? `#${element.id}` : `:${[...root.querySelectorAll(element.localName)].indexOf(element)}`;
  return (root instanceof ShadowRoot ? pageNameOf(root.host as HTMLElement) : location.pathname) + place;
}
