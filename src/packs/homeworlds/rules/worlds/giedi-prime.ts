import * as v from 'valibot';
import { territoryAt, territoryOf } from '../../../../engine/board/map.js';
import { drawCard, hasRoom, receive } from '../../../../engine/cards/hand.js';
import type { FactionId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { withAlly } from '../../../../engine/seating.js';
import { pay } from '../../../../engine/spice/ledger.js';
import type { Leg, State, Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineWorld, isHigh, occupierOf } from '../faces.js';

const ID = 'giedi-prime';
const BONUS = 2;
const EARNED = 'earned';

const words = defineWords(ID, {
  bonus: ['homeworld.giedi-prime.high', 'Giedi Prime brought {seat} {amount} more spice.', 'gained'],
  card: ['homeworld.giedi-prime.occupied', 'With Giedi Prime occupied, the extra card went to {seat}, not to {other}.'],
  'no-room': ['homeworld.giedi-prime.room', 'The card goes to you or your ally, whoever has room for it.'],
});

const receivers = (table: Table, occupier: FactionId): FactionId[] =>
  withAlly(table, occupier).filter((seat) => hasRoom(table, seat));

function dealExtra(state: State, seat: FactionId): void {
  const card = drawCard(state);
  if (!card) return;
  words.log(state, 'card', { seat, other: 'harkonnen' });
  receive(state, seat, card);
}

const chooseReceiver = defineQuestion({
  kind: 'extra-card',
  rule: 'homeworld.giedi-prime.occupied',
  words: {
    title: 'Who gets the extra card?',
    help: 'You occupy Giedi Prime, so it goes to you or your ally.',
    to: 'To',
  },
  schema: v.strictObject({ to: schema.faction }),
  indivisible: true,
  fields: (known, seat) => field.choice('to', 'faction', receivers(known, seat)),
  quote: (known, seat, { to }) => (receivers(known, seat).includes(to) ? ACCEPTED : words.refuse('no-room')),
  apply: (state, _, { to }) => dealExtra(state, to),
});

const isFromSandOrWorld = ({ from, reason }: Leg): boolean =>
  reason.startsWith('world') ||
  (reason === 'collection' && territoryAt(territoryOf(from.replace('board:', ''))).terrain === 'sand');

export const giediPrime = defineWorld({
  id: ID,
  high: 'The Harkonnen gain 2 spice in a Spice Collection in which they collect from sand or from a world.',
  low: 'No penalty.',
  occupied: 'The extra card that the Harkonnen draw goes to the occupier or its ally.',
  modifiers: {
    hasAdvantage: (has, known, { advantage }) => has && !(advantage === 'karama.bonus-card' && occupierOf(known, ID)),
  },
  reactions: {
    paid(state, leg) {
      if (state.phase !== 'collection' || leg.to !== 'harkonnen' || !isFromSandOrWorld(leg)) return;
      if (!isHigh(state, ID) || isMarked(state, EARNED, ID)) return;
      mark(state, EARNED, ID, 'phase');
      words.log(state, 'bonus', { seat: leg.to, amount: BONUS });
      pay(state, 'bank', leg.to, BONUS, ID);
    },
    cardBought: {
      extras(state, { seat }) {
        const occupier = occupierOf(state, ID);
        if (seat !== 'harkonnen' || !occupier) return;
        const [first, second] = receivers(state, occupier);
        if (second) askChoice(state, chooseReceiver, occupier);
        else if (first) dealExtra(state, first);
      },
    },
  },
});
