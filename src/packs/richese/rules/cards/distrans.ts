import { bid } from '../../../../engine/bidding/bid.js';
import { defineCardPlay } from '../../../../engine/cards/card-play.js';
import { freeCards, handOver, hasRoom, refuseUnheld } from '../../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../../engine/ids.js';
import { without } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { othersThan } from '../../../../engine/seating.js';
import type { Known, Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { mayBeHeld, store } from '../store.js';
import * as v from 'valibot';
import * as field from '../../../../engine/prompts/fields.js';
import * as schema from '../../../../engine/prompts/schemas.js';

const RULE = 'card.distrans';

const words = defineWords('distrans', {
  given: [RULE, '{seat} gave {other} a card by Distrans.'],
  unfit: [RULE, 'Name another faction that has room for a card.'],
});

const takers = (table: Table, seat: FactionId): FactionId[] =>
  othersThan(table, seat).filter((other) => hasRoom(table, other));

const isBiddingOpen = (table: Table): boolean =>
  store.table(table).lot !== null ||
  table.asked?.question === bid.kind ||
  Boolean(table.auction?.last ?? table.auction?.takenBy);

const otherCards = (known: Known, seat: FactionId): CardId[] => without(freeCards(known, seat), ['distrans']);

const play = defineCardPlay({
  card: 'distrans',
  kind: 'distrans',
  rule: RULE,
  words: {
    title: 'Play Distrans',
    help: 'Give one other card to a faction with room, which cannot refuse. Only the two of you see it.',
    to: 'To',
    card: 'Give',
  },
  schema: v.strictObject({ to: schema.faction, card: schema.card }),
  concerns: (table, seat) => mayBeHeld(table, 'distrans') && !isBiddingOpen(table) && takers(table, seat).length > 0,
  isOpen: (known, seat) => otherCards(known, seat).length > 0,
  *fields(known, seat) {
    yield* field.choice('to', 'faction', takers(known, seat));
    yield* field.choice('card', 'card', otherCards(known, seat));
  },
  quote: (known, seat, { to, card }) =>
    takers(known, seat).includes(to)
      ? (refuseUnheld(known, seat, ['distrans', card]) ?? { ok: true, cards: [card] })
      : words.refuse('unfit'),
  resolve(state, seat, { to, card }) {
    words.log(state, 'given', { seat, other: to });
    handOver(state, seat, to, [card]);
  },
});

export const distrans: Power = { standing: [play] };
