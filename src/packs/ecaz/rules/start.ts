import * as v from 'valibot';
import { SHEETS } from '../../../engine/packs/box.js';
import { locationsIn } from '../../../engine/board/map.js';
import { groupAt, transfer } from '../../../engine/board/presence.js';
import { pickOne } from '../../../engine/chance.js';
import type { LeaderId } from '../../../engine/ids.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { leadersOf } from '../../../engine/leaders/discs.js';
import { without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { State, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { ECAZ, store } from './store.js';

const HOMES = locationsIn('imperial-basin');

const words = defineWords('ecaz-start', {
  placed: ['ecaz.setup.forces', '{seat} placed {forces} in {to}.'],
  where: ['ecaz.setup.forces', 'Ecaz starts in one sector of the Imperial Basin, not in {to}.'],
  loyal: ['ecaz.loyalty', '{leader} is loyal to {seat}, and that traitor card left the game.'],
});

const place = defineQuestion({
  kind: 'place-ecaz',
  rule: 'ecaz.setup.forces',
  words: {
    title: 'Place your 6 starting forces',
    help: 'They stand together in one sector of the Imperial Basin.',
    to: 'Where',
  },
  schema: v.strictObject({ to: schema.location }),
  fields: () => field.choice('to', 'place', HOMES),
  quote: (_, __, { to }) => (HOMES.includes(to) ? ACCEPTED : words.refuse('where', { to })),
  apply(state, seat, { to }) {
    transfer(state, seat, SHEETS[seat].forces, to);
    words.log(state, 'placed', { seat, forces: groupAt(state, seat, to), to });
  },
});

export const start: Power = { reactions: { forcesDue: (state) => askChoice(state, place, ECAZ) } };

const loyalOf = (table: Table): LeaderId[] => [store.table(table).loyal ?? []].flat();

function takeLoyalCard(state: State): void {
  state.hidden.traitorDeck = without(state.hidden.traitorDeck, loyalOf(state));
}

// An effect, so that it waits for the skills (skill.ecaz.loyalty).
const drawLoyal = defineEffect('ecaz.loyalty', (state, seat) => {
  const leader = (store.table(state).loyal = pickOne(state.hidden, leadersOf(seat)));
  takeLoyalCard(state);
  words.log(state, 'loyal', { seat, leader });
});

export const loyalty: Power = {
  holds: (state) => ({ traitors: loyalOf(state) }),
  reactions: { traitorsDue: (state) => drawLoyal(state, ECAZ), staged: takeLoyalCard },
};
