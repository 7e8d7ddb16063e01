import * as v from 'valibot';
import { battleOf } from '../../../../engine/battle/battle.js';
import type { FactionId } from '../../../../engine/ids.js';
import { defineEffect } from '../../../../engine/interrupts/effect.js';
import { askChoice, openWindow } from '../../../../engine/interrupts/stack.js';
import { liveTraitors } from '../../../../engine/leaders/leaders.js';
import { drawTraitors, returnTraitors } from '../../../../engine/leaders/traitor-deck.js';
import { without } from '../../../../engine/lists.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { warnedIfLastTurn } from '../../../../engine/prompts/futile.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import type { State } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineNexusCard, defineNexusPlay } from '../play.js';

const HARKONNEN = 'harkonnen';
const OWED = 'nexus-card.harkonnen.betrayal.replace';

const words = defineWords('nexus-harkonnen', {
  cancelled: [OWED, 'The call on {leader} was void, and {other} lost that traitor card.'],
  replaced: [OWED, '{seat} drew a new traitor card.'],
  returned: ['nexus-card.harkonnen.cunning', '{You} shuffled {leaders} into the traitor deck.'],
  unfit: ['nexus-card.harkonnen.cunning', 'Give up {count} of your traitor cards. A revealed Face Dancer stays.'],
});

/** `owner` is the side for which the call was made. */
const betray = defineNexusPlay({
  rule: 'nexus-card.harkonnen.betrayal',
  words: {
    title: 'Cancel the call on {leader}?',
    help: 'The battle is fought as if the Harkonnen had kept silent, and they lose that card.',
  },
  concerns: (table, _, { owner }) => battleOf(table).calls.includes(owner!),
  resolve(state, seat, _, { leader, owner }) {
    const battle = battleOf(state);
    battle.calls = without(battle.calls, [owner!]);
    returnTraitors(state, HARKONNEN, [leader!]);
    mark(state, OWED, HARKONNEN, 'turn');
    words.log(state, 'cancelled', { seat, other: HARKONNEN, leader });
  },
});

// An effect, so that a call for an ally has first survived any Karama.
const offerBetrayal = defineEffect('nexus-card.harkonnen.betrayal', (state, _, about) =>
  openWindow(state, [betray], about),
);

const giveUp = defineQuestion({
  kind: 'return-traitors',
  rule: 'nexus-card.harkonnen.cunning',
  words: {
    title: 'Give up traitor cards: {count}',
    help: 'Old or new, they are shuffled into the deck, and nobody sees them.',
    first: 'Give up',
    second: 'And',
  },
  schema: v.strictObject({ first: schema.leaderOrHero, second: schema.maybe(schema.leaderOrHero) }),
  indivisible: true,
  *fields(known, seat, { count }) {
    const first = yield* field.choice('first', 'leader', liveTraitors(known, seat));
    if (count === 2) yield* field.choice('second', 'leader', without(liveTraitors(known, seat), [first]));
  },
  quote(known, seat, { first, second }, { count }) {
    const leaders = [first, second ?? []].flat();
    return leaders.length === count && without(leaders, liveTraitors(known, seat)).length === 0
      ? ACCEPTED
      : words.refuse('unfit', { count });
  },
  apply(state, seat, { first, second }) {
    const leaders = [first, second ?? []].flat();
    // Onlookers can no longer tell which of the cards that they had seen are still there.
    state.players[seat].shownTraitors = without(state.players[seat].shownTraitors, liveTraitors(state, seat));
    returnTraitors(state, seat, leaders);
    words.log(state, 'returned', { seat, leaders }, [seat]);
  },
});

const exchange =
  (count: number) =>
  (state: State, seat: FactionId): void => {
    const drawn = drawTraitors(state, seat, count);
    if (drawn > 0) askChoice(state, giveUp, seat, { count: drawn });
  };

const swapOne = defineNexusPlay({
  rule: 'nexus-card.harkonnen.cunning',
  isAnyTime: true,
  words: { title: 'Draw a new traitor?', help: 'You then give up any one of your traitor cards.' },
  resolve: exchange(1),
});

const swapTwo = defineNexusPlay({
  rule: 'nexus-card.harkonnen.secret-ally',
  words: { title: 'Draw two new traitors?', help: 'You then give up any two of your traitor cards.' },
  quote: warnedIfLastTurn,
  resolve: exchange(2),
});

export const harkonnen = defineNexusCard(
  HARKONNEN,
  {
    betrayal: 'Cancel a traitor that the Harkonnen have just called.',
    cunning: 'At any time, draw a traitor card and give one up.',
    'secret-ally': 'In the Mentat Pause, draw two traitor cards and give two up.',
  },
  {
    standing: [swapOne],
    reactions: {
      traitorCalled(state, { seat, side, leader }) {
        if (seat === HARKONNEN) offerBetrayal(state, seat, { leader, owner: side });
      },
      mentatPause: { schemes: (state) => openWindow(state, [swapTwo]) },
    },
  },
);

const replace = defineEffect(OWED, (state, seat) => {
  words.log(state, 'replaced', { seat });
  drawTraitors(state, seat, 1);
});

/** Traitor cards that are owed are drawn before the Face Dancer swap. */
export const owedTraitor: Power = {
  reactions: {
    mentatPause: {
      schemes(state) {
        if (isMarked(state, OWED, HARKONNEN)) replace(state, HARKONNEN);
      },
    },
  },
};
