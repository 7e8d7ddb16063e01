import * as v from 'valibot';
import { blowOf } from '../../../../engine/blow/blow.js';
import { spareFromWorm } from '../../../../engine/blow/worm.js';
import { countOf, totalOf } from '../../../../engine/board/groups.js';
import { SAND } from '../../../../engine/board/map.js';
import { forcesClearOfStorm, isEmpty, isPresent } from '../../../../engine/board/presence.js';
import { rideWorm } from '../../../../engine/factions/fremen/ride.js';
import type { TerritoryId } from '../../../../engine/ids.js';
import { askChoice, openWindow } from '../../../../engine/interrupts/stack.js';
import { isMarked, mark, withMark } from '../../../../engine/marks.js';
import { warnedIfSameRevivals } from '../../../../engine/revival/futile.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { revivable } from '../../../../engine/revival/tanks.js';
import { freeRevivalsOf } from '../../../../engine/revival/terms.js';
import { publicly, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineBetrayal } from '../betrayal.js';
import { defineNexusCard, defineNexusPlay, isSubject } from '../play.js';

const FREMEN = 'fremen';
const FREE_REVIVALS = 3;
const GROUNDED = 'nexus-card.fremen.betrayal.ride';
const CUNNING = 'nexus-card.fremen.cunning';
const REVIVAL = 'nexus-card.fremen.secret-ally.revival';
const LONGER_MOVE = 'karama.fremen-movement';

const words = defineWords('nexus-fremen', {
  riding: [GROUNDED, 'The Fremen are about to ride with {forces} to {to}.'],
  'no-riders': [CUNNING, 'Name a sand territory from which your forces can leave.'],
});

const ground = defineNexusPlay({
  rule: GROUNDED,
  words: {
    title: 'Betray the Fremen?',
    help: 'This ride does not happen, and they ride no worm for the rest of the turn.',
  },
  notes: ({ blow }) => [
    words.say('riding', { owner: FREMEN, forces: totalOf(blow!.ride!.forces), to: blow!.ride!.to }),
  ],
  resolve(state) {
    blowOf(state).ride = null;
    mark(state, GROUNDED, FREMEN, 'turn');
  },
});

const slow = defineBetrayal({
  rule: 'nexus-card.fremen.betrayal.move',
  advantage: LONGER_MOVE,
  of: FREMEN,
  words: {
    title: 'Betray the Fremen?',
    help: 'They walk only one territory for the rest of the turn, and choose their move again.',
  },
  more: (state) => mark(state, LONGER_MOVE, FREMEN, 'turn'),
});

const ridersOf = (table: Table): TerritoryId[] =>
  SAND.filter((territory) => countOf(forcesClearOfStorm(table, FREMEN, territory)) > 0);

const pickRiders = defineQuestion({
  kind: 'pick-riders',
  rule: CUNNING,
  words: { title: 'Who rides the worm?', help: 'Your forces in any one sand territory may.', territory: 'From' },
  schema: v.strictObject({ territory: schema.territory }),
  concerns: (table) => ridersOf(table).length > 0,
  fields: (known) => field.choice('territory', 'place', ridersOf(known)),
  quote: (known, _, { territory }) => (ridersOf(known).includes(territory) ? ACCEPTED : words.refuse('no-riders')),
  apply: (state, seat, about) => askChoice(state, rideWorm, seat, about),
});

/** Marks on the worm's territory: it has been called to, and that ride has been offered. */
const [CALLED, RIDDEN] = [CUNNING, 'nexus-card.fremen.cunning.ride'];

const callToWorm = defineNexusPlay({
  rule: CUNNING,
  words: {
    title: 'Ride this worm from elsewhere?',
    help: 'Nobody is in {territory}. When the worms are ridden, your forces in any one sand territory may ride it.',
  },
  concerns: (table, _, { territory }) =>
    isEmpty(table, territory!) && blowOf(table).drawn !== 'great-maker' && ridersOf(table).length > 0,
  resolve: (state, _, __, { territory }) => mark(state, CALLED, territory!, 'phase'),
});

const shelter = defineNexusPlay({
  rule: 'nexus-card.fremen.secret-ally.worm',
  words: { title: 'Save your forces from the worm?', help: 'Those in {territory} survive it. They do not ride.' },
  concerns: (table, seat, { territory }) => isPresent(table, seat, territory!),
  resolve: (state, seat) => spareFromWorm(state, seat),
});

const reviveFree = defineNexusPlay({
  rule: REVIVAL,
  words: { title: 'Revive 3 forces free?', help: 'They count toward your limit.' },
  concerns: (table, seat, about) =>
    isSubject(table, seat, about) &&
    freeRevivalsOf(publicly(table), seat) < Math.min(FREE_REVIVALS, countOf(revivable(table, seat))),
  quote: (known, seat) => warnedIfSameRevivals(known, withMark(known, REVIVAL, seat), [seat]),
  resolve: (state, seat) => mark(state, REVIVAL, seat, 'phase'),
});

export const fremen = defineNexusCard(
  FREMEN,
  {
    betrayal: 'Stop the Fremen from riding worms, or from walking two territories, for the rest of a turn.',
    cunning: 'When a worm comes to an empty territory, ride it with your forces from any sand territory.',
    'secret-ally': 'Save your forces from one worm, or revive 3 forces free.',
  },
  {
    modifiers: {
      hasAdvantage: (has, known, { advantage }) =>
        has && !(advantage === 'fremen.ride' && isMarked(known, GROUNDED, FREMEN)),
      freeRevivals: (free, known, { seat }) => (isMarked(known, REVIVAL, seat) ? Math.max(free, FREE_REVIVALS) : free),
    },
    reactions: {
      advantageDue: slow,
      used(state, { rule }) {
        if (rule === 'fremen.ride') openWindow(state, [ground]);
      },
      wormAppeared: (state, about) => openWindow(state, [callToWorm, shelter], about),
      ridesDue(state, { territories }) {
        const territory = territories.find((each) => isMarked(state, CALLED, each) && !isMarked(state, RIDDEN, each));
        if (!territory) return;
        mark(state, RIDDEN, territory, 'phase');
        askChoice(state, pickRiders, FREMEN);
      },
      revivalDue: (state, about) => openWindow(state, [reviveFree], about),
    },
  },
);
