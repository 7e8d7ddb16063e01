// What `createGame` accepts, and the errors that it gives.
import * as v from 'valibot';
import { CIRCLES } from '../board/map.js';
import { type ModuleId, MOST_SEATS } from '../ids.js';
import { MODULES } from '../packs/box.js';
import { moduleChoices, needsAdvanced, withDecks } from '../packs/choosing.js';
import { clashIn, HOUSE_OPTIONS, houseTermsOf, listedHouseRules } from '../packs/house-rules.js';
import { describeFault, read, shortened } from '../prompts/reading.js';
import { among, faction, whole } from '../prompts/schemas.js';
import type { Options } from '../state.js';

export const LONGEST_GAME = 30;

export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(whole, v.minValue(least), v.maxValue(most));

/** The least and the most of each number that a group can set for itself. */
export const LIMITS = { spice: [0, 50], forces: [0, 20], tanks: [0, 10], strongholdsToWin: [2, 5] } as const;

const limited = (name: keyof typeof LIMITS): v.OptionalSchema<v.GenericSchema<number>, undefined> =>
  v.optional(between(LIMITS[name][0], LIMITS[name][1]));

const handicap = v.strictObject({ spice: limited('spice'), forces: limited('forces'), tanks: limited('tanks') });

const houseRule = v.lazy(() => {
  const ids = listedHouseRules().map(({ id }) => id);
  return v.picklist(ids, (issue) => `There is no house rule ${issue.received}`);
});

/** The options that a game keeps, for checking both what is asked for and what was stored. */
export const OPTIONS = {
  factions: v.pipe(
    v.array(faction),
    v.check((factions) => factions.length >= 2 && factions.length <= MOST_SEATS, 'A game has 2 to 6 factions'),
    v.check((factions) => new Set(factions).size === factions.length, 'Each faction can be played only once'),
  ),
  rules: v.picklist(['basic', 'advanced']),
  modules: v.array(among(MODULES)),
  lastTurn: between(1, LONGEST_GAME),
  sharedScreen: v.array(faction),
  houseRules: v.optional(v.array(houseRule)),
  handicaps: v.optional(v.record(faction, handicap)),
  strongholdsToWin: limited('strongholdsToWin'),
} satisfies Record<keyof Options, v.GenericSchema>;

const moduleChoice = v.lazy(() => v.picklist(moduleChoices(), (issue) => `There is no module ${issue.received}`));

export const plainOptions = v.strictObject({
  factions: OPTIONS.factions,
  rules: v.optional(OPTIONS.rules, 'basic'),
  modules: v.optional(v.array(moduleChoice), []),
  seed: v.optional(v.pipe(v.number(), v.safeInteger())),
  lastTurn: v.optional(OPTIONS.lastTurn, 10),
  houseRules: OPTIONS.houseRules,
  handicaps: OPTIONS.handicaps,
  strongholdsToWin: OPTIONS.strongholdsToWin,
  /** Each faction's circle, by its sector. */
  seats: v.optional(v.record(faction, v.picklist(CIRCLES))),
  sharedScreen: v.optional(OPTIONS.sharedScreen, []),
  position: v.optional(v.never()),
});

export function refuseOption(field: string, cause: string): never {
  throw new Error(`${shortened(field)}: ${shortened(cause)}.`);
}

/** The options with their defaults, and with the decks that come with their factions. */
export type Checked<Given> = Omit<Given, 'modules'> & { modules: ModuleId[] };

export function checkOptions<Given extends Omit<v.InferOutput<typeof plainOptions>, 'position'>>(
  options: unknown,
  schema: v.GenericSchema<unknown, Given>,
): Checked<Given> {
  const parsed = read(schema, options);
  if ('cause' in parsed) throw new Error(`${describeFault(parsed, parsed.path.length > 0 ? '' : 'options')}.`);
  const advanced = parsed.output.modules.find(needsAdvanced);
  if (advanced && parsed.output.rules !== 'advanced') refuseOption('modules', `"${advanced}" needs the Advanced rules`);
  const { output } = parsed;
  const terms = houseTermsOf(output);
  const clash = clashIn({ ...terms, factions: output.factions });
  if (clash) refuseOption(...clash);
  for (const name of HOUSE_OPTIONS) delete output[name];
  return { ...output, ...terms, modules: withDecks(output.factions, output.modules) };
}
