import * as v from 'valibot';
import { strongholdsOn } from '../../../../engine/board/annexes.js';
import { locationsIn } from '../../../../engine/board/map.js';
import { isInStorm } from '../../../../engine/board/presence.js';
import type { TerritoryId } from '../../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import type { Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, type AnyQuestion, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { pay, refuseCost, reserve, unreserve } from '../../../../engine/spice/ledger.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { ECAZ, store } from '../store.js';
import { supplyOf } from './supply.js';

const FEE = 'ambassador';

const words = defineWords('ambassador', {
  placed: [
    'ecaz.ambassador.placement',
    '{seat} placed the {factions} Ambassador in {territory} for {amount} spice.',
    'spent',
  ],
  'not-in-supply': ['ecaz.ambassador.placement', 'That Ambassador is not in your supply.'],
  'no-post': ['ecaz.ambassador.placement', 'An Ambassador goes to a stronghold that is out of the storm and has none.'],
});

export const openPosts = (table: Table): TerritoryId[] =>
  strongholdsOn(table).filter(
    (territory) => !(territory in store.table(table).posts) && !isInStorm(table, locationsIn(territory)[0]!),
  );

const post = defineAdvantage({
  id: 'karama.ecaz.ambassadors',
  tone: 'routine',
  words: {
    name: 'the placing of an Ambassador',
    declared: '{seat} chose to place the {factions} Ambassador in {territory}.',
    cancelling: 'Cancelled, it stays in the supply, unpaid for, and no other is placed this turn.',
  },
  use(state, { seat, about }) {
    const amount = unreserve(state, seat, FEE);
    store.table(state).posts[about.territory!] = about.factions![0]!;
    words.log(state, 'placed', { seat, ...about });
    pay(state, seat, 'bank', amount, FEE);
    askChoice(state, place, seat, { amount: amount + 1 });
  },
  cancel: (state, { seat }) => void unreserve(state, seat, FEE),
});

const place: AnyQuestion = defineQuestion({
  kind: 'place-ambassador',
  rule: 'ecaz.ambassador.placement',
  words: {
    title: 'Place an Ambassador for {amount} spice?',
    help: 'You may trigger it when a rival enters its stronghold. Each one this turn costs 1 more than the last.',
    token: 'Ambassador',
    territory: 'In',
  },
  schema: v.strictObject({ token: schema.maybe(schema.faction), territory: schema.maybe(schema.territory) }),
  concerns: (table) => supplyOf(table).length > 0 && openPosts(table).length > 0,
  *fields(known, seat, { amount = 1 }) {
    const tokens = refuseCost(known, seat, amount) ? [] : supplyOf(known);
    if (yield* field.choice('token', 'faction', [null, ...tokens]))
      yield* field.choice('territory', 'place', openPosts(known));
  },
  quote(known, seat, { token, territory }, { amount = 1 }) {
    if (!token && !territory) return ACCEPTED;
    if (!supplyOf(known).includes(token!)) return words.refuse('not-in-supply');
    if (!openPosts(known).includes(territory!)) return words.refuse('no-post');
    return refuseCost(known, seat, amount) ?? { ok: true, cost: amount };
  },
  apply(state, seat, { token, territory }, { amount = 1 }) {
    if (!token) return;
    reserve(state, seat, FEE, amount);
    declare(state, post, seat, { factions: [token], territory: territory!, amount });
  },
});

export const placing: Power = {
  reactions: {
    phaseEnding(state, { phase }) {
      if (phase === 'revival') askChoice(state, place, ECAZ, { amount: 1 });
    },
  },
};
