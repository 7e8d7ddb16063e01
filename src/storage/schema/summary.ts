// The parts of the state that the list of games shows too.
import * as v from 'valibot';
import type { Result } from '../../engine/state.js';
import { factions, shape } from './parts.js';

export const rules = v.picklist(['basic', 'advanced']);

export const result = shape<Result>()({
  winners: factions,
  by: v.picklist([
    'strongholds',
    'prediction',
    'fremen-special',
    'guild-special',
    'fremen-default',
    'most-strongholds',
  ]),
});
