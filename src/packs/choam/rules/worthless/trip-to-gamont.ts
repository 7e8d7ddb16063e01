import * as v from 'valibot';
import { FORCE_KINDS, type Forces, kindsIn, take } from '../../../../engine/board/groups.js';
import { forcesAt, groupAt, locationsHeld, withdraw } from '../../../../engine/board/presence.js';
import type { FactionId } from '../../../../engine/ids.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { announce, type Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, field, schema } from '../../../../engine/prompts/question.js';
import { othersThan } from '../../../../engine/seating.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { CHOAM } from '../store.js';
import { defineWorthless } from './play.js';

const RULE = 'choam.worthless.trip-to-gamont';

const words = defineWords('gamont', {
  sent: [RULE, 'A Trip to Gamont took {forces} of {owner} from {place} back to reserves.'],
  unfit: [RULE, 'Choose one force of another faction on the board.'],
});

const travellers = (table: Table): FactionId[] =>
  othersThan(table, CHOAM).filter((seat) => locationsHeld(table, seat).length > 0);

const onBoard = (table: Table, seat: FactionId): Forces => forcesAt(table, seat, locationsHeld(table, seat));

const play = defineWorthless({
  card: 'trip-to-gamont',
  purpose: 'to send {forces} of {owner} home from {place}',
  words: {
    title: 'Play Trip to Gamont?',
    help: 'One force of another faction goes back to its reserves, before victory is checked.',
    faction: 'Of',
    place: 'From',
    piece: 'Which',
    'piece.normal': 'An ordinary force',
    'piece.elite': 'An elite',
    'piece.advisor': 'An advisor',
    'piece.token': 'The No-Field token',
  },
  schema: v.strictObject({
    faction: schema.faction,
    place: schema.location,
    piece: v.optional(v.picklist(FORCE_KINDS), 'normal'),
  }),
  concerns: (table) => travellers(table).length > 0,
  *fields(known) {
    const faction = yield* field.choice('faction', 'faction', travellers(known));
    const place = yield* field.choice('place', 'place', locationsHeld(known, faction));
    yield* field.choice('piece', 'option', kindsIn(groupAt(known, faction, place)));
  },
  quote: (known, _, { faction, place, piece }) =>
    travellers(known).includes(faction) && onBoard(known, faction)[place]?.[piece] ? ACCEPTED : words.refuse('unfit'),
  target: ({ faction, place, piece }) => ({ owner: faction, place, forces: { [piece]: 1 } }),
  effect(state, { owner, place = '', forces: aimedAt = {} }) {
    announce(state, 'struck', { seat: owner!, places: [place] });
    // What a token has brought takes its place.
    const forces = withdraw(state, owner!, take(forcesAt(state, owner!, [place]), 1, [...kindsIn(aimedAt), 'normal']));
    words.log(state, 'sent', { seat: CHOAM, owner, place, forces });
    announce(state, 'forcesSettled', {});
  },
});

export const tripToGamont: Power = { reactions: { mentatPause: { lastWord: (state) => openWindow(state, [play]) } } };
