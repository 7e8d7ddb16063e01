import * as v from 'valibot';
import {
  type Battle,
  type BattleReport,
  type Plan,
  PLAN_ELEMENTS,
  type SideReport,
  type TieBreaker,
} from '../../engine/battle/battle.js';
import { skill } from '../../engine/prompts/schemas.js';
import { count, faction, factions, flag, mapOf, number } from './parts.js';
import { card, cardKind, forces, group, leader, place } from './things.js';
import { type Schema, shape, text } from './parts.js';
import { territory } from './things.js';

export const plan = shape<Plan>()({
  leader: v.nullable(leader),
  companion: v.nullable(leader),
  weapon: v.nullable(card),
  defense: v.nullable(card),
  dial: v.pipe(number, v.minValue(0), v.multipleOf(0.5)),
  spice: count,
  bankerSpice: v.optional(count),
  allySpice: v.optional(count),
});

export const partOfPlan: Schema<Partial<Plan>> = v.partial(v.strictObject(plan.entries));

const side = shape<SideReport>()({
  seat: faction,
  plan,
  lines: v.array(
    shape<SideReport['lines'][number]>()({
      rule: text,
      amount: number,
      leader: v.optional(leader),
      skill: v.optional(skill),
      place: v.optional(place),
    }),
  ),
  total: number,
  killedBy: v.nullable(v.picklist(['weapon', 'treachery', 'explosion'])),
  paid: count,
  bounty: count,
  bankSupport: v.optional(count),
  lost: group,
  discarded: v.array(card),
  partner: v.optional(shape<NonNullable<SideReport['partner']>>()({ seat: faction, lost: group })),
});

export const report = shape<BattleReport>()({
  territory,
  outcome: v.picklist(['strength', 'traitor', 'double-traitor', 'explosion']),
  winner: v.nullable(faction),
  sides: v.strictTuple([side, side]),
  tieBreaker: v.optional(shape<TieBreaker>()({ rule: text, term: text })),
});

type Part<Key extends keyof Battle> = NonNullable<Battle[Key]>;

const plans: Schema<Part<'plans'>> = mapOf(faction, plan);

export const battle = shape<Battle>()({
  territory,
  aggressor: faction,
  defender: faction,
  voice: v.nullable(shape<Part<'voice'>>()({ on: faction, must: flag, kind: v.union([cardKind, card]) })),
  prescience: v.nullable(
    shape<Part<'prescience'>>()({ by: faction, on: faction, elements: v.array(v.picklist(PLAN_ELEMENTS)) }),
  ),
  joint: v.nullable(shape<Part<'joint'>>()({ lead: faction, partner: faction, troops: faction })),
  sealsFirst: v.nullable(shape<Part<'sealsFirst'>>()({ side: faction, seenBy: faction })),
  sealed: factions,
  plans: v.nullable(plans),
  calls: factions,
  report: v.nullable(report),
  casualties: forces,
  dialed: v.optional(mapOf(faction, v.array(group)) as Schema<Part<'dialed'>>),
});
