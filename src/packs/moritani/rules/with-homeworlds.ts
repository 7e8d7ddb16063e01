import * as v from 'valibot';
import { isStronghold } from '../../../engine/board/map.js';
import { defineWorld, isHigh, occupierOf } from '../../homeworlds/rules/faces.js';
import type { TerritoryId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Rules } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { withAlly } from '../../../engine/seating.js';
import { collect } from '../../../engine/spice/collection.js';
import type { Known } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { type Terror } from '../printed.js';
import { MORITANI, store, terror } from './store.js';
import { orAnywhere, plantTerror } from './terror/placing.js';
import { placeOfTerror, putTerror, TERROR_WORDS, unspentTerrors } from './terror/tokens.js';

const ID = 'grumman';
const RULE = 'homeworld.grumman.high';
const INCOME = 4;
const LEAST_NOTICED = 3;

const words = defineWords(ID, {
  removed: ['homeworld.grumman.removed', '{seat} took a Terror token off {territory}.'],
  income: [RULE, 'Grumman was high, so {seat} received {amount} spice for that.', 'gained'],
  unfit: [RULE, 'Take a token off the board, or add one from your supply to a stronghold that has one.'],
});

/** Where a token could go. For one on the board that is the supply alone. */
const stacksFor = (known: Known, token: Terror): (TerritoryId | null)[] =>
  placeOfTerror(known, token) ? [null] : orAnywhere(known, store.table(known).lurking.filter(isStronghold));

const shift = defineQuestion({
  kind: 'shift-terror',
  rule: RULE,
  words: {
    title: 'Add or remove a Terror token, for 4 spice?',
    help: 'Grumman is high. Add a token to a stronghold that has one, or take one off the board.',
    ...TERROR_WORDS,
    territory: 'To',
  },
  schema: v.strictObject({ token: schema.maybe(terror), territory: schema.maybe(schema.territory) }),
  concerns: (table) => isHigh(table, ID) && store.table(table).lurking.length > 0,
  *fields(known) {
    const token = yield* field.choice('token', 'option', [
      null,
      ...unspentTerrors(known).filter((each) => stacksFor(known, each).length > 0),
    ]);
    if (token && !placeOfTerror(known, token)) yield* field.choice('territory', 'place', stacksFor(known, token));
  },
  quote: (known, _, { token, territory }) =>
    (token ? unspentTerrors(known).includes(token) && stacksFor(known, token).includes(territory) : !territory)
      ? ACCEPTED
      : words.refuse('unfit'),
  apply(state, seat, { token, territory }) {
    if (!token) return;
    if (territory) plantTerror(state, token, territory);
    else {
      words.log(state, 'removed', { seat, territory: placeOfTerror(state, token) });
      putTerror(state, token);
    }
    words.log(state, 'income', { seat, amount: INCOME });
    collect(state, seat, 'bank', INCOME, 'world');
  },
});

const world = defineWorld({
  id: ID,
  high: 'In Spice Collection, Moritani may add a Terror token to another, or take one back, and gains 4 spice.',
  low: 'A Terror token can be revealed only when 3 or more forces enter.',
  occupied: 'The occupier and its ally set off no Terror tokens.',
  modifiers: {
    hasAdvantage(has, known, { advantage, other, count = 0 }) {
      if (advantage !== 'moritani.terror.trigger') return has;
      const occupier = occupierOf(known, ID);
      if (occupier && withAlly(known, occupier).includes(other!)) return false;
      return has && (isHigh(known, ID) || count >= LEAST_NOTICED);
    },
  },
  reactions: { spiceCollected: (state) => askChoice(state, shift, MORITANI) },
});

export const rules: Rules = { worlds: [world] };
