import * as v from 'valibot';
import { countOf, type Forces, totalOf } from '../board/groups.js';
import type { CardPlay } from '../cards/card-play.js';
import type { FactionId, LeaderId, RuleId } from '../ids.js';
import { deadLeaders } from '../leaders/leaders.js';
import { modified } from '../powers/power.js';
import type { Known } from '../state.js';
import { defineWords, record, type Refused } from '../words/catalogue.js';
import { hasDeadLeader, refuseLiving, refuseRevival, revivable, reviveForces, reviveLeader } from './tanks.js';
import * as field from '../prompts/fields.js';
import * as schema from '../prompts/schemas.js';

const words = defineWords('free-revival', {
  'one-or-other': ['card.ghola', 'Choose either one leader or some forces.'],
  leader: ['card.ghola', '{seat} revived {leader} free.'],
  forces: ['card.ghola', '{seat} revived {forces} free.'],
});

const barToLeader = (known: Known, seat: FactionId): Refused | null =>
  modified(known, 'revivalRefusal', null, { seat, what: 'leader-by-card' });

const leadersFor = (known: Known, seat: FactionId): LeaderId[] =>
  barToLeader(known, seat) ? [] : deadLeaders(known, seat);

type FreeRevival = Pick<
  CardPlay<{ leader: LeaderId | null; forces: Forces }>,
  'schema' | 'concerns' | 'isOpen' | 'fields' | 'quote' | 'resolve'
>;

/** A card's effect that revives any one dead leader, or up to `limit` forces, outside the turn's limits. */
export const freeRevival = (limit: number, rule: RuleId): FreeRevival => ({
  schema: v.strictObject({ leader: schema.maybe(schema.leader), forces: v.optional(schema.forces, {}) }),
  concerns: (table, seat) => countOf(revivable(table, seat)) > 0 || hasDeadLeader(table, seat),
  isOpen: (known, seat) => countOf(revivable(known, seat)) > 0 || leadersFor(known, seat).length > 0,
  *fields(known, seat) {
    const tanks = revivable(known, seat);
    const count = Math.min(limit, countOf(tanks));
    const leader = yield* field.choice('leader', 'leader', [...(count > 0 ? [null] : []), ...leadersFor(known, seat)]);
    if (!leader) yield* field.forces('forces', tanks, 1, count);
  },
  quote(known, seat, { leader, forces }) {
    if ((leader !== null) === countOf(forces) > 0) return { ok: false, why: { ...words.say('one-or-other'), rule } };
    if (leader) return refuseLiving(known, seat, leader) ?? barToLeader(known, seat) ?? { ok: true };
    return refuseRevival(known, seat, forces, limit, rule) ?? { ok: true };
  },
  resolve(state, seat, { leader, forces }) {
    if (leader) reviveLeader(state, leader, seat);
    else reviveForces(state, seat, totalOf(forces));
    const said = leader
      ? words.say('leader', { seat, leader })
      : words.say('forces', { seat, forces: totalOf(forces) });
    record(state, { ...said, rule });
  },
});
