import * as v from 'valibot';
import type { Rules } from '../../../engine/powers/power.js';
import { isPresent } from '../../../engine/board/presence.js';
import { worldAt, worldsIn } from '../../../engine/board/worlds.js';
import { fitsSlot, kindOf } from '../../../engine/cards/faces.js';
import { discardDown, excessOf } from '../../../engine/cards/hand-limit.js';
import type { FactionId } from '../../../engine/ids.js';
import { askChoice, isAnyTime } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import { isMarked } from '../../../engine/marks.js';
import { defineStore } from '../../../engine/powers/store.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { othersThan, withAlly } from '../../../engine/seating.js';
import type { State, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { defineWorld, isHigh, occupierOf } from '../../homeworlds/rules/faces.js';

const ID = 'tupile';
const { native: NATIVE } = worldAt(ID);
const COUNTS = ['weapons', 'defenses'] as const;

const store = defineStore(ID, { table: v.strictObject({ questioned: v.optional(v.array(schema.faction), []) }) });

const words = defineWords(ID, {
  asked: ['homeworld.tupile.low', '{seat} questioned {other}.'],
  weapons: ['homeworld.tupile.answer', '{other} had {amount} spice. Weapons held: {count}.'],
  defenses: ['homeworld.tupile.answer', '{other} had {amount} spice. Defenses held: {count}.'],
  unfit: ['homeworld.tupile.once', 'You can question a faction once, while it is on Tupile or you are on its world.'],
});

const isInContact = (table: Table, other: FactionId): boolean =>
  isPresent(table, other, ID) ||
  worldsIn(table.options).some(({ id, native }) => native === other && isPresent(table, NATIVE, id));

const suspects = (table: Table): FactionId[] =>
  without(othersThan(table, NATIVE), store.table(table).questioned).filter((other) => isInContact(table, other));

const question = defineQuestion({
  kind: 'tupile-question',
  rule: 'homeworld.tupile.low',
  words: {
    title: 'Question a faction',
    help: 'Tupile is low, so you may learn a faction’s spice, and how many weapons or defenses it holds. Each is questioned once.',
    faction: 'Whom',
    about: 'Count its',
    'about.weapons': 'Weapons',
    'about.defenses': 'Defenses',
  },
  schema: v.strictObject({ faction: schema.faction, about: v.picklist(COUNTS) }),
  concerns: (table, seat) =>
    seat === NATIVE &&
    table.stack.length === 0 &&
    !isHigh(table, ID) &&
    !occupierOf(table, ID) &&
    suspects(table).length > 0 &&
    isAnyTime(table),
  *fields(known) {
    yield* field.choice('faction', 'faction', suspects(known));
    yield* field.choice('about', 'option', COUNTS);
  },
  quote: (known, _, { faction }) => (suspects(known).includes(faction) ? ACCEPTED : words.refuse('unfit')),
  apply(state, seat, { faction: other, about }) {
    const { hand, spice: amount } = state.secrets[other];
    const count = hand.filter(
      (card) => kindOf(card) !== 'worthless' && fitsSlot(card, about === 'weapons' ? 'weapon' : 'defense'),
    ).length;
    store.table(state).questioned.push(other);
    words.log(state, 'asked', { seat, other });
    words.log(state, about, { seat, other, amount, count }, [seat]);
  },
});

/** An exchange of cards ignores the limit while it lasts. */
const isDealtWith = (state: State, seat: FactionId): boolean =>
  [...state.stack, ...state.raised].some(
    (frame) =>
      frame.kind === 'card' || (frame.kind === 'choice' && frame.question === discardDown.kind && frame.seat === seat),
  );

const world = defineWorld({
  id: ID,
  high: 'CHOAM cannot sell worthless cards.',
  low: 'CHOAM may question, once each, the factions that are on Tupile or on whose worlds it has forces.',
  occupied: 'The occupier and its ally may each hold 1 more card. CHOAM questions nobody.',
  store,
  standing: [question],
  modifiers: {
    hasAdvantage: (has, known, { advantage, other = NATIVE }) =>
      has && (advantage !== 'choam.sell.worthless' || other !== NATIVE || !isHigh(known, ID)),
    handLimit(limit, known, { seat }) {
      const occupier = occupierOf(known, ID);
      return limit + Number(occupier !== null && withAlly(known, occupier).includes(seat));
    },
    // homeworld.choam.own-income: the extra spice came with the income.
    charity: (amount, known, { seat }) =>
      amount - Number(seat === NATIVE && !isHigh(known, ID) && isMarked(known, 'charity-income', seat)),
  },
  reactions: {
    stepEnded(state) {
      for (const seat of state.options.factions)
        if (excessOf(state, seat) > 0 && !isDealtWith(state, seat)) askChoice(state, discardDown, seat);
    },
  },
});

export const rules: Rules = { worlds: [world] };
