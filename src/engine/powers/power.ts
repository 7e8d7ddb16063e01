import type { Procedure } from '../interrupts/procedure.js';
import { distinct, without } from '../lists.js';
import { allHouseRules, type HouseRule, houseRulesOf } from '../packs/house-rules.js';
import { fromOptions, packsOf } from '../packs/box.js';
import { loadedFaces, rulesOf } from '../packs/faces.js';
import type { AnyQuestion } from '../prompts/question.js';
import type { Known, Options, State, StoredState } from '../state.js';
import type { Happenings, Moment } from './happenings.js';
import type { Modifiers } from './modifiers.js';
import { RANKS, STAGES } from './order.js';
import type { AnyStore } from './store.js';

type Modifier<Name extends keyof Modifiers> = (
  value: Modifiers[Name][0],
  known: Known,
  subject: Modifiers[Name][1],
) => Modifiers[Name][0];

type Reaction<Name extends keyof Happenings> = (state: State, happening: Happenings[Name]) => void;
type Staged = keyof typeof STAGES;
type ByStage<Name extends Staged> = Partial<Record<(typeof STAGES)[Name][number], Reaction<Name>>>;

/** A faction advantage, a card or a rule that plugs in. It lists only the hooks that it needs. */
export interface Power {
  /** Whether a game with these options has it. Every game with its pack does, when this is left out. */
  isIn?(options: Options): boolean;
  modifiers?: { [Name in keyof Modifiers]?: Modifier<Name> };
  reactions?: { [Name in keyof Happenings]?: Name extends Staged ? ByStage<Name> : Reaction<Name> };
  /** The charts that it can begin. */
  procedures?: Procedure[];
  /** Optional prompts, which the game never waits for. */
  standing?: AnyQuestion[];
  windows?: Partial<Record<Moment, AnyQuestion>>;
  /** State of its own, which a game has while it has this power. */
  store?: AnyStore;
  /** For the invariants: the cards that lie in its store, and a sentence for each thing that is wrong. */
  holds?(state: StoredState): { cards?: string[]; traitors?: string[]; spiceCards?: string[] };
  faults?(state: StoredState): Iterable<string>;
}

/** The face of a pack that the engine needs: its powers, by rank. */
export type Rules = Partial<Record<(typeof RANKS)[number], Power[]>> & { house?: HouseRule[] };

export const inAdvanced = (...powers: Power[]): Power[] =>
  powers.map((power) => ({ ...power, isIn: ({ rules }) => rules === 'advanced' }));

/** A game's powers, and for each hook those that have it. */
interface Roster {
  powers: Power[];
  hooks: Map<string, unknown[]>;
}

/** By the packs, and which of their powers are in. So no option can make one stale, and equal games share one. */
const rosters = new Map<string, Roster>();

const rosterOf = fromOptions((options): Roster => {
  const rules = rulesOf(options);
  const all = RANKS.flatMap((rank) => rules.flatMap<Power>((each) => each[rank] ?? []));
  const declined: Power[] = without(allHouseRules(), houseRulesOf(options));
  const areIn = all.map((power) => Number(!declined.includes(power) && (power.isIn?.(options) ?? true)));
  const key = packsOf(options).map(({ id }) => id) + areIn.join('');
  if (!rosters.has(key)) rosters.set(key, { powers: all.filter((_, at) => areIn[at]), hooks: new Map() });
  return rosters.get(key)!;
});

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

export const proceduresOf = (table: { options: Options }): Procedure[] =>
  listed(table, 'procedures', ({ procedures }) => procedures);

export const loadedProcedures = (): Procedure[] =>
  loadedFaces('rules').flatMap((rules) =>
    Object.values(rules).flatMap((rank) => rank.flatMap(({ procedures = [] }) => procedures)),
  );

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

export function announce<Name extends Exclude<keyof Happenings, Staged>>(
  state: State,
  name: Name,
  happening: Happenings[Name],
): void {
  const reactions = listed(state, name, (power) => power.reactions?.[name] as Reaction<Name> | undefined);
  for (const reaction of reactions) reaction(state, happening);
}

export function announceInStages<Name extends Staged>(state: State, name: Name, happening: Happenings[Name]): void {
  for (const stage of STAGES[name] as readonly (keyof ByStage<Name>)[]) {
    const reactions = listed(state, `${name}.${stage}`, (power) => (power.reactions?.[name] as ByStage<Name>)?.[stage]);
    for (const reaction of reactions) (reaction as Reaction<Name>)(state, happening);
  }
}
