import * as v from 'valibot';
import { countOf, type Forces, take, totalOf } from '../../board/groups.js';
import { type FactionId, TANKS } from '../../ids.js';
import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import { defineEffect } from '../../interrupts/effect.js';
import { askChoice } from '../../interrupts/stack.js';
import { range } from '../../lists.js';
import { announce, type Power } from '../../powers/power.js';
import { defineQuestion, field, schema } from '../../prompts/question.js';
import { refuseRevival, revivable, reviveForces } from '../../revival/tanks.js';
import { barTo, fullPriceOf, revivalLegs } from '../../revival/terms.js';
import { allyOf } from '../../seating.js';
import { hold, refuseCost, reserve, spendable, unreserve } from '../../spice/ledger.js';
import { settlePayment } from '../../spice/payment.js';
import { type Known, publicly, type State } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const EXTRA = 3;
const RULE = 'emperor.ally-revival';

const words = defineWords('ally-revival', {
  paid: [RULE, '{seat} paid {amount} spice to revive {forces} for {other}.', 'spent'],
  withdrawn: ['karama.redo', 'The extra revival for {other} could no longer be made, and nothing was paid.'],
});

const priceOf = (known: Known, ally: FactionId, forces: Forces): number =>
  fullPriceOf(known, ally, totalOf(forces), 'emperor');

function withdraw(state: State, seat: FactionId, other?: FactionId): void {
  unreserve(state, seat, 'revival');
  words.log(state, 'withdrawn', { seat, other });
}

const payForAlly = defineAdvantage({
  id: 'karama.emperor-revival',
  words: {
    name: 'extra revivals for an ally',
    declared: '{seat} offered to revive {forces} more for {other}.',
    cancelling: 'Cancelled, those forces stay in the Tanks and nothing is paid.',
  },
  use(state, { seat, about }) {
    const { other, forces = {} } = about;
    // A Ghola played during the window may have taken them.
    if (refuseRevival(state, other!, { [TANKS]: forces }, EXTRA, RULE)) return withdraw(state, seat, other);
    const amount = unreserve(state, seat, 'revival');
    hold(state, revivalLegs(state, seat, amount));
    reviveForces(state, other!, forces);
    words.log(state, 'paid', { seat, ...about, amount });
    settlePayment(state, seat, 'revival');
  },
  cancel: (state, { seat }) => void unreserve(state, seat, 'revival'),
});

const claim = defineEffect(RULE, (state, seat, about) =>
  barTo(state, about.other!, 'forces') ? withdraw(state, seat, about.other) : declare(state, payForAlly, seat, about),
);

const reviveMore = defineQuestion({
  kind: 'ally-revival',
  rule: RULE,
  words: {
    title: 'Revive more forces for {other}?',
    help: 'You may pay the full price for up to 3 more.',
    forces: 'Forces',
  },
  schema: v.strictObject({ forces: v.optional(schema.forces, {}) }),
  concerns: (table, _, { other }) => countOf(revivable(table, other!)) > 0 && !barTo(publicly(table), other!, 'forces'),
  *fields(known, seat, { other }) {
    const tanks = revivable(known, other!);
    const isAffordable = (count: number): boolean =>
      priceOf(known, other!, take(tanks, count)) <= spendable(known, seat);
    yield* field.forces('forces', tanks, 0, range(0, Math.min(EXTRA, countOf(tanks))).findLast(isAffordable)!);
  },
  quote(known, seat, { forces }, { other }) {
    const cost = priceOf(known, other!, forces);
    const legs = revivalLegs(known, seat, cost);
    return (
      refuseRevival(known, other!, forces, EXTRA, RULE) ?? refuseCost(known, seat, cost) ?? { ok: true, cost, legs }
    );
  },
  apply(state, seat, { forces }, about) {
    if (countOf(forces) === 0) return;
    reserve(state, seat, 'revival', priceOf(state, about.other!, forces));
    announce(state, 'revivalDeclared', { seat: about.other!, group: totalOf(forces), hasLeader: false });
    claim(state, seat, { ...about, forces: totalOf(forces) });
  },
});

export const allyRevival: Power = {
  reactions: {
    revivalMade(state, { seat }) {
      if (allyOf(state, seat) === 'emperor') askChoice(state, reviveMore, 'emperor', { other: seat, owner: seat });
    },
  },
};
