// The game that a room is for: checking its options, and dealing it.
import * as v from 'valibot';
import { LEVELS } from '../../../src/bots/levels.js';
import type { FactionId } from '../../../src/engine/ids.js';
import { houseTermsOf } from '../../../src/engine/packs/house-rules.js';
import { describeFault, read } from '../../../src/engine/prompts/reading.js';
import { faction } from '../../../src/engine/prompts/schemas.js';
import type { GameOptions } from '../../../src/engine/setup/game-options.js';
import { between } from '../../../src/engine/setup/options.js';
import { dealtFor, seatedAt } from '../../../src/host/deal.js';
import type { BotLevel } from '../../../src/host/messages.js';
import { USUAL_SETTINGS } from '../../../src/host/settings.js';
import type { HostedGame } from '../../../src/host/surroundings.js';
import { withPosition } from '../../../src/engine/notation/options.js';
import { stagedTable } from '../../../src/machines/create.js';
import { checkChart } from '../../../src/machines/play.js';
import { RoomError } from '../../../src/online/failures.js';
import type { RoomData, RoomOptions } from '../../../src/online/protocol.js';
import { messageOf } from '../../../src/storage/bad-save.js';
import { load } from '../../../src/storage/format.js';
import type { AskingChoices } from '../../../src/storage/label.js';

export interface Terms
  extends Required<Pick<RoomOptions, 'bots' | 'botDelay'>>, Pick<RoomData, 'game' | 'offered' | 'people'> {
  /** As they were given. They may hold a seed and staged secrets, so no visitor is sent them. */
  options: GameOptions;
  /** The file of a game to start from, in place of a deal. */
  saved?: string;
}

const [HOUR, DAY] = [3600, 86_400];
const USUAL_LIMIT = { live: 30, slow: 2 * HOUR };

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const clock = v.strictObject({ limit: v.optional(between(1, 30 * DAY)), bank: v.optional(between(0, 90 * DAY)) });
const timeZone = v.pipe(
  v.string(),
  v.check(isTimeZone, 'It is no time zone, such as "Europe/Berlin"'),
  v.transform((name) => new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone),
);
const quietHours = v.strictObject({ from: between(0, 23), to: between(0, 23), timeZone });
const level = v.picklist(LEVELS);
const roomOptions = v.looseObject({
  people: v.optional(v.lazy((given) => (Array.isArray(given) ? v.array(faction) : between(1, 6)))),
  bots: v.optional(
    v.lazy((given) => (typeof given === 'string' ? level : v.record(faction, level))),
    'medium',
  ),
  pace: v.optional(v.picklist(['live', 'slow']), 'live'),
  clock: v.optional(clock),
  quietHours: v.optional(quietHours),
  hints: v.optional(v.boolean(), false),
  botDelay: v.optional(between(0, 5000), 500),
});

function timingOf({
  pace,
  clock: given,
  quietHours: quiet,
}: v.InferOutput<typeof roomOptions>): Pick<RoomData['game'], 'pace' | 'clock' | 'quietHours'> {
  if (given && !given.limit && !given.bank) throw new Error('clock: It needs a limit or a bank, in seconds.');
  if (quiet && pace !== 'slow') throw new Error('quietHours: They are for a slow game.');
  if (quiet && (quiet.to - quiet.from + 24) % 24 > 18)
    throw new Error('quietHours: They can take up at most 18 hours.');
  const times = given && { limit: given.limit ?? USUAL_LIMIT[pace], bank: given.bank ?? 0 };
  return { pace, clock: times ?? null, quietHours: quiet ?? null };
}

function checkedTerms(given: unknown, saved?: string): Terms {
  const parsed = read(roomOptions, given);
  if ('cause' in parsed) throw new Error(`${describeFault(parsed, parsed.path.length > 0 ? '' : 'options')}.`);
  const { people: asked, bots, hints, botDelay, pace: _, clock: _clock, quietHours: _quiet, ...rest } = parsed.output;
  // A position is stored in ids.
  const options: GameOptions = withPosition(rest);
  const table = saved === undefined ? stagedTable(options) : load(saved, checkChart).position.state;
  const { factions, rules, modules, lastTurn } = table.options;
  const offered = Array.isArray(asked) ? [...new Set(asked)] : factions;
  const people = typeof asked === 'number' ? asked : offered.length;
  const stranger = offered.find((seat) => !factions.includes(seat));
  if (stranger) throw new Error(`people: "${stranger}" is not among the factions.`);
  if (people < 1 || people > factions.length) throw new Error(`people: This game seats from 1 to ${factions.length}.`);
  const [isSeeded, isStaged] = [options.seed !== undefined, (saved ?? options.position) !== undefined];
  const game = {
    factions,
    rules,
    modules,
    lastTurn,
    ...houseTermsOf(table.options),
    hints,
    isSeeded,
    isStaged,
    ...timingOf(parsed.output),
  };
  return { options, saved, game, offered, people, bots, botDelay };
}

/** Throws a `RoomError` that names the field and the cause. */
export function termsOf(given: unknown, saved?: string): Terms {
  try {
    return checkedTerms(given, saved);
  } catch (error) {
    throw new RoomError('room-invalid', messageOf(error));
  }
}

/** The same game with a fresh deal, for as many people as played this one. */
export function rematchOf(terms: Terms, people: number): Terms {
  const { seed: _, ...options } = terms.options;
  return { ...terms, options, people, offered: terms.game.factions, game: { ...terms.game, isSeeded: false } };
}

/** A beat of a few seconds would pass over everyone who is not there just then. */
const UNHURRIED: AskingChoices = { karama: 'stop', card: 'stop', traitor: 'stop', other: 'stop', callsTraitor: false };

export const firstAsking = ({ game }: Terms): AskingChoices | undefined =>
  game.pace === 'slow' ? UNHURRIED : undefined;

export const levelAt = ({ bots }: Terms, seat: FactionId): BotLevel =>
  typeof bots === 'string' ? bots : (bots[seat] ?? 'medium');

/** Bots stand in at the `vacant` ones among the people's seats. */
export function deal(terms: Terms, seated: FactionId[], vacant: FactionId[] = []): HostedGame {
  const {
    options,
    saved,
    bots,
    game: { factions, pace },
  } = terms;
  // In the factions' order, so that the game does not depend on who came first.
  const players = { people: factions.filter((seat) => seated.includes(seat)), bots, seed: options.seed };
  const hosted =
    saved === undefined
      ? dealtFor(stagedTable(options), players, USUAL_SETTINGS)
      : seatedAt(load(saved, checkChart), players);
  const label = {
    ...hosted.label,
    bots: { ...hosted.label.bots, ...Object.fromEntries(vacant.map((seat) => [seat, levelAt(terms, seat)])) },
  };
  const asking = Object.fromEntries(players.people.map((seat) => [seat, UNHURRIED]));
  return { game: hosted.game, label: pace === 'slow' ? { ...label, asking } : label };
}
