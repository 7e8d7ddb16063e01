// A position and a move.
import * as v from 'valibot';
import type { Change } from '../../engine/difference.js';
import type { Action, ChartValue, Move, Position } from '../../engine/game.js';
import { count, faction, factions, mapOf, type Schema, shape, text } from './parts.js';
import { state } from './state.js';
import { logEntry } from './words.js';

export const chart: Schema<ChartValue> = v.lazy((value) => (typeof value === 'string' ? text : regions));
const regions: Schema<ChartValue> = mapOf(text, chart);

export const position = shape<Position>()({ chart, state });

const action = shape<Action>()({ seat: faction, prompt: text, answer: mapOf(text, v.unknown()) });

// The two sides of a change are checked as parts of the positions that they lead to: see ../checks.ts.
export const change = shape<Change>()({
  at: v.pipe(v.array(text), v.minLength(1)),
  from: v.optional(v.unknown()),
  to: v.optional(v.unknown()),
  start: v.optional(count),
});

export const move = shape<Move>()({
  number: count,
  action: v.nullable(action),
  audience: v.optional(factions),
  isAutomatic: v.optional(v.literal(true)),
  log: v.array(logEntry),
  difference: v.array(change),
});
