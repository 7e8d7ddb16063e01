// What `createGame` accepts, and the errors that it gives.
import * as v from 'valibot';
import { CIRCLES } from '../board/map.js';
import { SHEETS } from '../factions/sheets.js';
import { ADVANCED_MODULES, type ModuleId, MODULES, MOST_SEATS } from '../ids.js';
import { withDecks } from '../packs.js';
import { describeFault, read, shortened } from '../prompts/reading.js';
import { faction, whole } from '../prompts/schemas.js';

export const LONGEST_GAME = 30;

export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(whole, v.minValue(least), v.maxValue(most));

const DECLINED_DECKS = Object.values(SHEETS).flatMap(({ deck }) => (deck ? `no-${deck}` : []));

export const MODULE_CHOICES = [...MODULES, ...new Set(DECLINED_DECKS)];

export const plainOptions = v.strictObject({
  factions: v.pipe(
    v.array(faction),
    v.check((factions) => factions.length >= 2 && factions.length <= MOST_SEATS, 'A game has 2 to 6 factions'),
    v.check((factions) => new Set(factions).size === factions.length, 'Each faction can be played only once'),
  ),
  rules: v.optional(v.picklist(['basic', 'advanced']), 'basic'),
  modules: v.optional(v.array(v.picklist(MODULE_CHOICES, (issue) => `There is no module ${issue.received}`)), []),
  seed: v.optional(v.pipe(v.number(), v.safeInteger())),
  lastTurn: v.optional(between(1, LONGEST_GAME), 10),
  /** Each faction's circle, by its sector. */
  seats: v.optional(v.record(faction, v.picklist(CIRCLES))),
  sharedScreen: v.optional(v.array(faction), []),
  position: v.optional(v.never()),
});

export function refuseOption(field: string, cause: string): never {
  throw new Error(`${shortened(field)}: ${shortened(cause)}.`);
}

/** The options with their defaults, and with the decks that come with their factions. */
export type Checked<Options> = Omit<Options, 'modules'> & { modules: ModuleId[] };

export function checkOptions<Options extends Omit<v.InferOutput<typeof plainOptions>, 'position'>>(
  options: unknown,
  schema: v.GenericSchema<unknown, Options>,
): Checked<Options> {
  const parsed = read(schema, options);
  if ('cause' in parsed) throw new Error(`${describeFault(parsed, parsed.path.length > 0 ? '' : 'options')}.`);
  const advanced = parsed.output.modules.find((id) => ADVANCED_MODULES.includes(id));
  if (advanced && parsed.output.rules !== 'advanced') refuseOption('modules', `"${advanced}" needs the Advanced rules`);
  return { ...parsed.output, modules: withDecks(parsed.output.factions, parsed.output.modules) };
}
