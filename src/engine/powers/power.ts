import type { AnyQuestion } from '../prompts/question.js';
import type { Known, Options, State } from '../state.js';
import type { Happenings, Modifiers, Moment } from './hooks.js';

type Modifier<Name extends keyof Modifiers> = (
  value: Modifiers[Name][0],
  known: Known,
  subject: Modifiers[Name][1],
) => Modifiers[Name][0];

/** A faction advantage, a card or a rule that plugs in. It lists only the hooks that it needs. */
export interface Power {
  /** Whether a game with these options has it. Every game does, when this is left out. */
  isIn?(options: Options): boolean;
  modifiers?: { [Name in keyof Modifiers]?: Modifier<Name> };
  reactions?: { [Name in keyof Happenings]?: (state: State, happening: Happenings[Name]) => void };
  /** Optional prompts, which the game never waits for. */
  standing?: AnyQuestion[];
  windows?: Partial<Record<Moment, AnyQuestion>>;
}

const registered: Power[] = [];
const byOptions = new Map<string, Power[]>();
const byObject = new WeakMap<Options, Power[]>();

/** Powers act in the order in which they are registered. */
export function registerPowers(powers: Power[]): void {
  registered.push(...powers);
  byOptions.clear();
}

export function powersOf({ options }: { options: Options }): Power[] {
  let powers = byObject.get(options);
  if (powers) return powers;
  const key = `${options.rules} ${options.factions.toSorted().join()} ${options.modules.join()}`;
  powers = byOptions.get(key) ?? registered.filter((power) => power.isIn?.(options) ?? true);
  byOptions.set(key, powers);
  byObject.set(options, powers);
  return powers;
}

/** A rule's value after every power has had its say. */
export function modified<Name extends keyof Modifiers>(
  known: Known,
  name: Name,
  printed: Modifiers[Name][0],
  subject: Modifiers[Name][1],
): Modifiers[Name][0] {
  let value = printed;
  for (const power of powersOf(known)) {
    const modifier = power.modifiers?.[name] as Modifier<Name> | undefined;
    if (modifier) value = modifier(value, known, subject);
  }
  return value;
}

export function announce<Name extends keyof Happenings>(state: State, name: Name, happening: Happenings[Name]): void {
  for (const power of powersOf(state)) power.reactions?.[name]?.(state, happening);
}
