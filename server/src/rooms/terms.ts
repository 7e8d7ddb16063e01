// The game that a room is for: checking its options, and dealing it.
import * as v from 'valibot';
import { LEVELS } from '../../../src/bots/mind.js';
import type { FactionId } from '../../../src/engine/ids.js';
import { describeFault, read } from '../../../src/engine/prompts/reading.js';
import { faction } from '../../../src/engine/prompts/schemas.js';
import type { GameOptions } from '../../../src/engine/setup/game-options.js';
import { between } from '../../../src/engine/setup/options.js';
import { dealtFor } from '../../../src/host/deal.js';
import type { HostedGame } from '../../../src/host/surroundings.js';
import { stagedTable } from '../../../src/machines/create.js';
import { RoomError } from '../../../src/online/failures.js';
import type { RoomData, RoomOptions } from '../../../src/online/protocol.js';
import { messageOf } from '../../../src/storage/bad-save.js';
import type { AskingChoices } from '../../../src/storage/label.js';

export interface Terms
  extends Required<Pick<RoomOptions, 'bots' | 'pace' | 'botDelay'>>, Pick<RoomData, 'game' | 'offered' | 'people'> {
  /** As they were given. They may hold a seed and staged secrets, so no visitor is sent them. */
  options: GameOptions;
}

const level = v.picklist(LEVELS);
const roomOptions = v.looseObject({
  people: v.optional(v.lazy((given) => (Array.isArray(given) ? v.array(faction) : between(1, 6)))),
  bots: v.optional(
    v.lazy((given) => (typeof given === 'string' ? level : v.record(faction, level))),
    'medium',
  ),
  pace: v.optional(v.picklist(['live', 'slow']), 'live'),
  hints: v.optional(v.boolean(), false),
  botDelay: v.optional(between(0, 5000), 500),
});

function checkedTerms(given: unknown): Terms {
  const parsed = read(roomOptions, given);
  if ('cause' in parsed) throw new Error(`${describeFault(parsed, parsed.path.length > 0 ? '' : 'options')}.`);
  const { people: asked, bots, pace, hints, botDelay, ...rest } = parsed.output;
  const options = rest as unknown as GameOptions;
  const { factions, rules, modules, lastTurn } = stagedTable(options).options;
  const offered = Array.isArray(asked) ? [...new Set(asked)] : factions;
  const people = typeof asked === 'number' ? asked : offered.length;
  const stranger = offered.find((seat) => !factions.includes(seat));
  if (stranger) throw new Error(`people: "${stranger}" is not among the factions.`);
  if (people < 1 || people > factions.length) throw new Error(`people: This game seats from 1 to ${factions.length}.`);
  const [isSeeded, isStaged] = [options.seed !== undefined, options.position !== undefined];
  const game = { factions, rules, modules, lastTurn, hints, isSeeded, isStaged };
  return { options, game, offered, people, bots, pace, botDelay };
}

/** Throws a `RoomError` that names the field and the cause. */
export function termsOf(given: unknown): Terms {
  try {
    return checkedTerms(given);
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

export function deal({ options, bots, pace }: Terms, seated: FactionId[]): HostedGame {
  // In the factions' order, so that the game does not depend on who came first.
  const people = options.factions.filter((seat) => seated.includes(seat));
  const { game, label } = dealtFor(stagedTable(options), { people, bots, seed: options.seed }, { hasOpenHands: false });
  const asking = Object.fromEntries(people.map((seat) => [seat, UNHURRIED]));
  return { game, label: pace === 'slow' ? { ...label, asking } : label };
}
