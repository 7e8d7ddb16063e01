// After a win, surviving Suboids can go to the Tanks in place of Cyborgs.
import * as v from 'valibot';
import { battleOf, sideOf } from '../../../engine/battle/battle.js';
import { spare } from '../../../engine/battle/sparing.js';
import { countOf, type Forces, isAmong, placesOf, plus, take } from '../../../engine/board/groups.js';
import { forcesIn, kill, transfer } from '../../../engine/board/presence.js';
import { TANKS } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { IXIANS, store } from './store.js';

const words = defineWords('suboids', {
  exchanged: ['ixians.suboid.exchange', '{seat} gave up Suboids to bring back {forces}.'],
  unfit: [
    'ixians.suboid.exchange',
    'Give up at most {limit} of the Suboids from this battle, one for each Cyborg lost in it.',
  ],
});

const survivors = (table: Table): Forces =>
  take(forcesIn(table, IXIANS, battleOf(table).territory), Infinity, ['normal']);

const fallen = (table: Table): Forces => take(battleOf(table).casualties, Infinity, ['elite']);

const mostOf = (table: Table): number => Math.min(countOf(survivors(table)), countOf(fallen(table)));

const cyborgsFor = (table: Table, suboids: Forces, named?: Forces): Forces =>
  named ?? take(fallen(table), countOf(suboids));

const swap = defineAdvantage({
  id: 'karama.ixians.suboid-exchange',
  words: {
    name: 'the exchange of Suboids for Cyborgs',
    declared: '{seat} chose to give up {forces} for as many Cyborgs.',
    cancelling: 'Cancelled, the first losses stand.',
  },
  use(state, { seat }) {
    const { suboids, cyborgs } = store.table(state).exchange!;
    const side = sideOf(state, seat)!;
    store.table(state).exchange = null;
    spare(state, seat, cyborgs);
    side.lost = plus(side.lost, kill(state, seat, suboids));
    for (const place of placesOf(cyborgs)) transfer(state, seat, { [TANKS]: cyborgs[place]! }, place);
    words.log(state, 'exchanged', { seat, forces: { elite: countOf(cyborgs) } });
  },
  cancel(state) {
    store.table(state).exchange = null;
  },
});

const offer = defineQuestion({
  kind: 'exchange-suboids',
  rule: 'ixians.suboid.exchange',
  words: {
    title: 'Give up Suboids for Cyborgs?',
    help: 'Each surviving Suboid that you send to the Tanks brings back a Cyborg lost in this battle.',
    suboids: 'Give up',
    cyborgs: 'Bring back',
  },
  schema: v.strictObject({ suboids: v.optional(schema.forces, {}), cyborgs: v.optional(schema.forces) }),
  concerns: (table) => mostOf(table) > 0,
  *fields(known) {
    const count = countOf(yield* field.forces('suboids', survivors(known), 0, mostOf(known)));
    if (count > 0 && placesOf(fallen(known)).length > 1) yield* field.forces('cyborgs', fallen(known), count, count);
  },
  fallback: (known) => ({ suboids: take(survivors(known), mostOf(known)) }),
  quote(known, _, answer) {
    const [{ suboids }, cyborgs] = [answer, cyborgsFor(known, answer.suboids, answer.cyborgs)];
    const fits =
      isAmong(suboids, survivors(known)) && isAmong(cyborgs, fallen(known)) && countOf(suboids) === countOf(cyborgs);
    return fits ? ACCEPTED : words.refuse('unfit', { limit: mostOf(known) });
  },
  apply(state, seat, { suboids, cyborgs }) {
    if (countOf(suboids) === 0) return;
    store.table(state).exchange = { suboids, cyborgs: cyborgsFor(state, suboids, cyborgs) };
    declare(state, swap, seat, { forces: { normal: countOf(suboids) } });
  },
});

export const exchange: Power = {
  reactions: {
    spoilsDue(state, { winner }) {
      if (winner === IXIANS) askChoice(state, offer, winner);
    },
  },
};
