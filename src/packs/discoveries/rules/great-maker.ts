import { blowOf, isLastPile } from '../../../engine/blow/blow.js';
import { raiseWorm } from '../../../engine/blow/worm.js';
import { defineSending, fromReserves } from '../../../engine/board/sending.js';
import { declareRide, mayRide } from '../../../engine/factions/fremen/ride.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineQuestion, yesOrNo } from '../../../engine/prompts/question.js';
import { stormOrder } from '../../../engine/seating.js';
import { isSeated, type Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { store } from './store.js';

const CARD = 'great-maker';

const words = defineWords(CARD, {
  turned: ['discovery.great-maker.worm', 'The Great Maker was turned up.'],
  yes: ['discovery.great-maker.vote', '{seat} voted for a Nexus.'],
  no: ['discovery.great-maker.vote', '{seat} voted against a Nexus.'],
});

const vote = defineQuestion({
  kind: 'nexus-vote',
  rule: 'discovery.great-maker.vote',
  words: {
    title: 'Shall there be a Nexus?',
    help: 'After the Great Maker there is one only if more than half vote for it.',
    yes: 'Yes',
    'yes.none': 'No',
  },
  ...yesOrNo('yes'),
  apply(state, seat, { yes }) {
    if (yes) store.table(state).ayes.push(seat);
    words.log(state, yes ? 'yes' : 'no', { seat });
  },
});

const ride = defineSending({
  kind: 'ride-great-maker',
  rule: 'discovery.great-maker.ride',
  words: {
    title: 'Ride the Great Maker?',
    help: 'Any of your reserves may ride it to one place anywhere on the board, free.',
    forces: 'Riders',
    go: 'Ride',
    stay: 'Stay',
  },
  available: (table, seat) => (mayRide(table) ? fromReserves(table, seat) : {}),
  by: 'ride',
  declare: declareRide,
});

/** No other worm of this blow brings a Nexus of its own. */
function isAlone(table: Table): boolean {
  const { worms, called } = blowOf(table);
  return store.table(table).hasMaker && worms === 1 && !(called.length > 0 && isLastPile(table));
}

export const greatMaker: Power = {
  modifiers: {
    isNexusAgreed: (isAgreed, known) =>
      isAlone(known) ? store.table(known).ayes.length * 2 > known.options.factions.length : isAgreed,
  },
  reactions: {
    wormDue(state, worm) {
      const blow = blowOf(state);
      if (worm.handled || blow.drawn !== CARD) return;
      const territory = state.lastBlows[blow.pile];
      worm.handled = store.table(state).hasMaker = true;
      blow.worms++;
      words.log(state, 'turned');
      if (territory) raiseWorm(state, territory);
    },
    nexusProposed(state) {
      for (const seat of stormOrder(state)) askChoice(state, vote, seat);
    },
    ridesDue(state) {
      const table = store.table(state);
      if (table.hasMaker && isSeated(state, 'fremen')) askChoice(state, ride, 'fremen');
      [table.hasMaker, table.ayes] = [false, []];
    },
  },
};
