import * as v from 'valibot';
import { countOf, totalOf } from '../../board/groups.js';
import { TANKS } from '../../ids.js';
import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import * as field from '../../prompts/fields.js';
import { defineQuestion } from '../../prompts/question.js';
import * as schema from '../../prompts/schemas.js';
import { refuseRevival, revivable, REVIVAL_PRICE, reviveForces } from '../../revival/tanks.js';
import { allyOf } from '../../seating.js';
import { pay, refuseCost, reserve, spendable, unreserve } from '../../spice/ledger.js';
import { defineWords } from '../../words/catalogue.js';

const EXTRA = 3;
const RULE = 'emperor.ally-revival';

const words = defineWords('ally-revival', {
  paid: [RULE, '{seat} paid {amount} spice to revive {forces} for {other}.'],
  withdrawn: ['karama.redo', 'The extra revival for {other} could no longer be made, and nothing was paid.'],
});

const payForAlly = defineAdvantage({
  id: 'karama.emperor-revival',
  words: {
    name: 'extra revivals for an ally',
    declared: '{seat} offered to revive {forces} more for {other}.',
    cancelling: 'Cancelled, those forces stay in the Tanks and nothing is paid.',
  },
  use(state, { seat, about }) {
    const { other, forces = {} } = about;
    const amount = unreserve(state, seat, 'revival');
    // A Ghola played during the window may have taken them.
    if (refuseRevival(state, other!, { [TANKS]: forces }, EXTRA, RULE))
      return words.log(state, 'withdrawn', { seat, other });
    reviveForces(state, other!, forces);
    words.log(state, 'paid', { seat, ...about, amount });
    pay(state, seat, 'bank', amount, 'revival');
  },
  cancel: (state, { seat }) => void unreserve(state, seat, 'revival'),
});

const reviveMore = defineQuestion({
  kind: 'ally-revival',
  rule: RULE,
  words: {
    title: 'Revive more forces for {other}?',
    help: 'You may pay 2 spice each for up to 3 more.',
    forces: 'Forces',
  },
  schema: v.strictObject({ forces: v.optional(schema.forces, {}) }),
  concerns: (table, _, { other }) => countOf(revivable(table, other!)) > 0,
  *fields(known, seat, { other }) {
    const tanks = revivable(known, other!);
    yield* field.forces(
      'forces',
      tanks,
      0,
      Math.min(EXTRA, countOf(tanks), Math.floor(spendable(known, seat) / REVIVAL_PRICE)),
    );
  },
  quote(known, seat, { forces }, { other }) {
    const cost = countOf(forces) * REVIVAL_PRICE;
    const legs = cost > 0 ? [{ from: seat, to: 'bank' as const, amount: cost, reason: 'revival' }] : [];
    return (
      refuseRevival(known, other!, forces, EXTRA, RULE) ?? refuseCost(known, seat, cost) ?? { ok: true, cost, legs }
    );
  },
  apply(state, seat, { forces }, about) {
    if (countOf(forces) === 0) return;
    reserve(state, seat, 'revival', countOf(forces) * REVIVAL_PRICE);
    declare(state, payForAlly, seat, { ...about, forces: totalOf(forces) });
  },
});

export const allyRevival: Power = {
  reactions: {
    revivalMade(state, { seat }) {
      if (allyOf(state, seat) === 'emperor') askChoice(state, reviveMore, 'emperor', { other: seat, owner: seat });
    },
  },
};
