import * as v from 'valibot';
import { countOf, sizeOf } from '../../../../engine/board/groups.js';
import type { FactionId } from '../../../../engine/ids.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { deadLeaders } from '../../../../engine/leaders/leaders.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import { ACCEPTED, field, schema, warnedIf } from '../../../../engine/prompts/question.js';
import { hasDeadLeader, refuseLiving, revivable, reviveLeader } from '../../../../engine/revival/tanks.js';
import { freeRevivalsOf } from '../../../../engine/revival/terms.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineNexusCard, defineNexusPlay, isSubject } from '../play.js';

const TLEILAXU = 'tleilaxu';
const SECRET_ALLY = 'nexus-card.tleilaxu.secret-ally.forces';
const LEADER = 'nexus-card.tleilaxu.secret-ally.leader';
const [LIMIT, PRICE] = [5, 1];

const words = defineWords('nexus-tleilaxu', {
  revived: [LEADER, '{seat} revived {leader} free.'],
  used: [LEADER, 'You have had your one leader for this turn.'],
  nothing: ['play.futile', 'Without a leader, and with no forces to pay for, this does nothing.'],
});

const hasTerms = (table: Table, seat: FactionId): boolean => isMarked(table, SECRET_ALLY, seat);

const reviveCheaply = defineNexusPlay({
  rule: SECRET_ALLY,
  words: {
    title: 'Revive as the Tleilaxu’s secret ally?',
    help: 'This turn you may revive 5 forces, at 1 spice each beyond the free ones, and any one dead leader free.',
    leader: 'Leader',
  },
  schema: v.strictObject({ leader: schema.maybe(schema.leader) }),
  concerns: (table, seat, about) =>
    isSubject(table, seat, about) && (countOf(revivable(table, seat)) > 0 || hasDeadLeader(table, seat)),
  fields: (known, seat) => field.choice('leader', 'leader', [...deadLeaders(known, seat), null]),
  quote: (known, seat, { leader }) =>
    leader
      ? (refuseLiving(known, seat, leader) ?? ACCEPTED)
      : warnedIf(countOf(revivable(known, seat)) <= freeRevivalsOf(known, seat), words.say('nothing')),
  resolve(state, seat, { leader }) {
    mark(state, SECRET_ALLY, seat, 'phase');
    if (!leader) return;
    mark(state, LEADER, seat, 'phase');
    reviveLeader(state, leader, seat);
    words.log(state, 'revived', { seat, leader });
  },
});

export const tleilaxu = defineNexusCard(
  TLEILAXU,
  {
    betrayal: 'Cancel a Face Dancer that has just been revealed.',
    cunning: 'At any time, replace your revealed Face Dancers with new ones.',
    'secret-ally': 'In one Revival, revive up to 5 forces at 1 spice each, and any dead leader free.',
  },
  {
    modifiers: {
      revivalLimit: (limit, known, { seat }) => (hasTerms(known, seat) ? Math.max(limit, LIMIT) : limit),
      revivalPrice: (price, known, { seat, group }) => (hasTerms(known, seat) ? sizeOf(group) * PRICE : price),
      revivalRefusal: (refusal, known, { seat, what }) =>
        what === 'leader' && isMarked(known, LEADER, seat) ? words.refuse('used') : refusal,
    },
    reactions: { revivalDue: (state, about) => openWindow(state, [reviveCheaply], about) },
  },
);
