// The label that a table puts on a game.
import * as v from 'valibot';
import type { Position } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { shortened } from '../engine/prompts/reading.js';
import { BadSave, parsed } from './bad-save.js';
import { faction, factions, flag, mapOf, number, type Schema, shape, text } from './schema/parts.js';

/** The kinds of secret window: a Karama's, one for a card or power that comes often, a traitor call, and the rest. */
export const MOMENTS = ['karama', 'card', 'traitor', 'other'] as const;
export type Moment = (typeof MOMENTS)[number];

/** Pass unasked, be asked for a short beat, or have the game stop: only in one's own turns and battles, or always. */
export const WAYS = ['skip', 'beat', 'mine', 'stop'] as const;
export type Way = (typeof WAYS)[number];

/** How a person wants to be asked in secret windows. With `callsTraitor`, the call is made whenever it can be. */
export type AskingChoices = Record<Moment, Way> & { callsTraitor: boolean };

/** A prepared shipment or move. `seen` is how its `places` stood, as `orders/journey.ts` writes that. */
export interface Prepared {
  kind: 'ship' | 'move';
  turn: number;
  /** As JSON. */
  answer: string;
  places: string[];
  seen: string;
}

/** A person's standing orders. Nobody else is shown them. */
export interface Orders {
  /** Up to `limit`, while the hand is smaller than `hand`. It may be for one turn, or for one card of that turn. */
  bid?: { limit: number; hand: number; turn?: number; card?: number };
  /** For a kind of question, the name of its usual answer (`orders/usual.ts`). */
  usual: Record<string, string>;
  /** The next to be played first. */
  journey: Prepared[];
  /** The id of a prompt whose answer the person has taken back, and is to give by hand. */
  except?: string;
}

/** Who plays. A seat in both `people` and `bots` is a person's that a bot has taken over. */
export interface Seating {
  people: FactionId[];
  /** Each bot's level. Which levels there are is for the bots to say. */
  bots: Partial<Record<FactionId, string>>;
  botSeed: number;
  /** For those who have chosen. */
  asking?: Partial<Record<FactionId, AskingChoices>>;
  orders?: Partial<Record<FactionId, Orders>>;
}

/** What is stored with a game besides the game. */
export interface Label extends Seating {
  /** A person's own words, or empty. */
  name: string;
  /** The comments that the game was imported with. A replay checks them. */
  notes?: unknown;
}

const bots: Schema<Seating['bots']> = mapOf(faction, text);
const way = v.picklist(WAYS);
export const asking = shape<AskingChoices>()({ karama: way, card: way, traitor: way, other: way, callsTraitor: flag });
const askings: Schema<NonNullable<Seating['asking']>> = mapOf(faction, asking);
const maybeNumber = v.optional(number);
export const orders = shape<Orders>()({
  bid: v.optional(
    shape<NonNullable<Orders['bid']>>()({ limit: number, hand: number, turn: maybeNumber, card: maybeNumber }),
  ),
  usual: mapOf(text, text),
  except: v.optional(text),
  journey: v.array(
    shape<Prepared>()({
      kind: v.picklist(['ship', 'move']),
      turn: number,
      answer: text,
      places: v.array(text),
      seen: text,
    }),
  ),
});
const seatsOrders: Schema<NonNullable<Seating['orders']>> = mapOf(faction, orders);
export const LONGEST_NAME = 200;

const name = v.pipe(text, v.maxLength(LONGEST_NAME, `It is over ${LONGEST_NAME} characters.`));
export const label = shape<Label>()({
  name,
  people: factions,
  bots,
  botSeed: number,
  asking: v.optional(askings),
  orders: v.optional(seatsOrders),
  notes: v.optional(v.unknown()),
});

/** The label under another name, which is cut to the limit. */
export const named = (label: Label, name = label.name): Label => ({
  ...label,
  name: shortened(String(name), LONGEST_NAME),
});

export function checkedLabel(value: unknown, { state }: Position): Label {
  const checked = parsed(label, value, 'table');
  const players = new Set([...checked.people, ...Object.keys(checked.bots)]);
  const idle = state.options.factions.find((seat) => !players.delete(seat));
  if (idle) throw new BadSave('invalid', 'table', `Neither a person nor a bot plays ${idle}.`);
  if (players.size > 0) throw new BadSave('invalid', 'table', `It names ${[...players].join(', ')}, not in this game.`);
  return checked;
}
