import type { TerritoryId } from '../ids.js';
import { distinct } from '../lists.js';
import { type PackId, packsOf } from '../packs.js';
import type { AnyQuestion } from '../prompts/question.js';
import type { Known, Options, State, StoredState } from '../state.js';
import type { Happenings, Moment } from './happenings.js';
import type { Modifiers } from './modifiers.js';
import type { AnyStore } from './store.js';

type Modifier<Name extends keyof Modifiers> = (
  value: Modifiers[Name][0],
  known: Known,
  subject: Modifiers[Name][1],
) => Modifiers[Name][0];

/** A faction advantage, a card or a rule that plugs in. It lists only the hooks that it needs. */
export interface Power {
  /** Whether a game with these options has it. Every game with its pack does, when this is left out. */
  isIn?(options: Options): boolean;
  modifiers?: { [Name in keyof Modifiers]?: Modifier<Name> };
  reactions?: { [Name in keyof Happenings]?: (state: State, happening: Happenings[Name]) => void };
  /** Optional prompts, which the game never waits for. */
  standing?: AnyQuestion[];
  windows?: Partial<Record<Moment, AnyQuestion>>;
  /** The territories that it can put on the board. */
  annexes?: TerritoryId[];
  /** State of its own, which a game has while it has this power. */
  store?: AnyStore;
  /** For the invariants: the cards that lie in its store, and a sentence for each thing that is wrong. */
  holds?(state: StoredState): { cards?: string[]; traitors?: string[]; spiceCards?: string[] };
  faults?(state: StoredState): Iterable<string>;
}

/** Powers act rank by rank. Within a rank the classic ones come first, and then each pack's in the order of `PACKS`. */
const RANKS = [
  'cards',
  // What comes before any faction's advantage: a Tech Token changes hands before a leader is captured.
  'tokens',
  // A route must exist before a skill or an advantage can widen it.
  'routes',
  // skill.hold.before-faction
  'skills',
  'factions',
  // A world changes what an advantage gives, so it comes after.
  'worlds',
  'deals',
] as const;

type Ranked = Partial<Record<(typeof RANKS)[number], Power[]>>;

const registered = new Map<PackId | 'classic', Ranked>();

/** The powers of one set of factions, rule set and list of modules, and for each hook those that have it. */
interface Roster {
  powers: Power[];
  hooks: Map<string, unknown[]>;
}

const byOptions = new Map<string, Roster>();
const byObject = new WeakMap<Options, Roster>();

/** A pack's powers act only in the games that need the pack, whatever else has been loaded and whenever. */
export function registerPowers(pack: PackId | 'classic', powers: Ranked): void {
  registered.set(pack, powers);
}

function inOrder(options: Options): Power[] {
  const packs = ['classic' as const, ...packsOf(options)].map((pack) => {
    const powers = registered.get(pack);
    if (!powers) throw new Error(`The pack "${pack}" has not been loaded.`);
    return powers;
  });
  // Two packs may bring the same card.
  const powers = distinct(RANKS.flatMap((rank) => packs.flatMap((pack) => pack[rank] ?? [])));
  return powers.filter((power) => power.isIn?.(options) ?? true);
}

function rosterOf(options: Options): Roster {
  let roster = byObject.get(options);
  if (roster) return roster;
  const key = `${options.rules} ${options.factions.toSorted().join()} ${options.modules.join()}`;
  roster = byOptions.get(key) ?? { powers: inOrder(options), hooks: new Map() };
  byOptions.set(key, roster);
  byObject.set(options, roster);
  return roster;
}

export const powersOf = ({ options }: { options: Options }): Power[] => rosterOf(options).powers;

/** Few of a game's powers have any one hook, so those that do are listed once. No two hooks share a name. */
function listed<Hook>(
  game: { options: Options },
  name: string,
  hooksOf: (power: Power) => Hook[] | Hook | undefined,
): Hook[] {
  const { powers, hooks } = rosterOf(game.options);
  let list = hooks.get(name);
  if (!list) hooks.set(name, (list = powers.flatMap((power) => hooksOf(power) ?? [])));
  return list as Hook[];
}

export const storesOf = (table: { options: Options }): AnyStore[] =>
  distinct(listed(table, 'store', ({ store }) => store));

export const standingIn = (known: Known): AnyQuestion[] => listed(known, 'standing', (power) => power.standing);

/** A rule's value after every power has had its say. */
export function modified<Name extends keyof Modifiers>(
  known: Known,
  name: Name,
  printed: Modifiers[Name][0],
  subject: Modifiers[Name][1],
): Modifiers[Name][0] {
  let value = printed;
  const modifiers = listed(known, name, (power) => power.modifiers?.[name] as Modifier<Name> | undefined);
  for (const modifier of modifiers) value = modifier(value, known, subject);
  return value;
}

export function announce<Name extends keyof Happenings>(state: State, name: Name, happening: Happenings[Name]): void {
  type Reaction = (state: State, happening: Happenings[Name]) => void;
  for (const reaction of listed<Reaction>(state, name, (power) => power.reactions?.[name])) reaction(state, happening);
}
