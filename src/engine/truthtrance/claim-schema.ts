import * as v from 'valibot';
import { BATTLE_KINDS } from '../cards/faces.js';
import { card, faction, leaderOrHero, territory, whole } from '../prompts/schemas.js';
import type { Claim, Condition } from './claims.js';

const MOST_PARTS = 6;
const atLeastOne = v.pipe(whole, v.minValue(1));

export const condition = v.variant('is', [
  v.strictObject({ is: v.picklist(['card', 'plan-card']), card }),
  v.strictObject({ is: v.picklist(['card-kind', 'plan-card-kind']), kind: v.picklist([...BATTLE_KINDS, 'special']) }),
  v.strictObject({ is: v.picklist(['traitor', 'plan-leader']), leader: leaderOrHero }),
  v.strictObject({ is: v.picklist(['traitor-of', 'predicted-faction']), faction }),
  v.strictObject({ is: v.picklist(['spice', 'predicted-turn', 'plan-spice']), atLeast: whole }),
  v.strictObject({
    is: v.literal('plan-dial'),
    atLeast: v.pipe(v.number(), v.minValue(0), v.multipleOf(0.5), v.finite()),
  }),
  v.strictObject({ is: v.literal('shipment'), atLeast: atLeastOne }),
  v.strictObject({ is: v.literal('shipment-to'), atLeast: atLeastOne, territory }),
]) satisfies v.GenericSchema<unknown, Condition>;

function nested(depth: number): v.GenericSchema<unknown, Claim> {
  if (depth === 0) return condition;
  const parts = v.pipe(v.array(nested(depth - 1)), v.minLength(1), v.maxLength(MOST_PARTS));
  const joined = v.strictObject({ join: v.picklist(['and', 'or']), of: parts });
  // Whoever only describes the schema gives no input.
  return v.lazy((input) =>
    input === undefined
      ? v.union([joined, condition])
      : typeof input === 'object' && input !== null && 'join' in input
        ? joined
        : condition,
  );
}

/** Two levels are enough for any mix of "and" and "or". */
export const claimSchema = nested(2);
