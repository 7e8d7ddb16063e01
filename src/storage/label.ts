// The label that a table puts on a game.
import * as v from 'valibot';
import type { Position } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { shortened } from '../engine/prompts/reading.js';
import { BadSave, parsed } from './bad-save.js';
import { faction, factions, mapOf, number, type Schema, shape, text } from './schema/parts.js';

/** Who plays. A seat in both `people` and `bots` is a person's that a bot has taken over. */
export interface Seating {
  people: FactionId[];
  /** Each bot's level. Which levels there are is for the bots to say. */
  bots: Partial<Record<FactionId, string>>;
  botSeed: number;
}

/** What is kept with a game besides the game. */
export interface Label extends Seating {
  /** A person's own words, or empty. */
  name: string;
}

const bots: Schema<Seating['bots']> = mapOf(faction, text);
export const LONGEST_NAME = 200;

const name = v.pipe(text, v.maxLength(LONGEST_NAME, `It is over ${LONGEST_NAME} characters.`));
export const label = shape<Label>()({ name, people: factions, bots, botSeed: number });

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
