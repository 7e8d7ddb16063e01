// Face Dancers are the Tleilaxu's traitor cards, and a revealed one is among their shown traitors.
import * as v from 'valibot';
import { shuffled } from '../../../engine/chance.js';
import type { LeaderId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { cut, without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { type Known, secretsOf, type State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { store, TLEILAXU } from './store.js';

export const DANCERS = 3;

const words = defineWords('dancers', {
  held: ['tleilaxu.face-dancer.deal', '{Your} Face Dancers: {leaders}.'],
  refreshed: ['tleilaxu.face-dancer.refresh', 'With all three Face Dancers revealed, {seat} drew three new ones.'],
  swapped: ['tleilaxu.face-dancer.swap', '{seat} shuffled a Face Dancer into the traitor deck, and drew one.'],
  'not-held': ['tleilaxu.face-dancer.swap', '{leader} is not one of your unrevealed Face Dancers.'],
});

export const hiddenDancers = (known: Known): LeaderId[] =>
  without(secretsOf(known, TLEILAXU).traitors, known.players[TLEILAXU].shownTraitors);

function redraw(state: State, returned: readonly LeaderId[], count: number): void {
  const [secrets, { hidden }] = [state.secrets[TLEILAXU], state];
  const [drawn, deck] = cut(shuffled(hidden, [...hidden.traitorDeck, ...returned]), count);
  hidden.traitorDeck = deck;
  secrets.traitors = [...without(secrets.traitors, returned), ...drawn];
  words.log(state, 'held', { seat: TLEILAXU, leaders: hiddenDancers(state) }, [TLEILAXU]);
}

export function spendDancer(state: State, leader: LeaderId): void {
  const player = state.players[TLEILAXU];
  const shown = [...player.shownTraitors, leader];
  player.shownTraitors = shown.length < DANCERS ? shown : [];
  if (shown.length < DANCERS) return;
  words.log(state, 'refreshed', { seat: TLEILAXU });
  redraw(state, shown, DANCERS);
}

const swap = defineAdvantage({
  id: 'karama.tleilaxu.swap',
  words: {
    name: 'the swap of a Face Dancer',
    declared: '{seat} chose to swap a Face Dancer.',
    cancelling: 'Cancelled, they keep the ones that they have.',
  },
  use(state, { seat }) {
    const secret = store.secret(state, seat);
    words.log(state, 'swapped', { seat });
    redraw(state, [secret.declared!], 1);
    secret.declared = null;
  },
  cancel(state, { seat }) {
    store.secret(state, seat).declared = null;
  },
});

const offer = defineQuestion({
  kind: 'swap-dancer',
  rule: 'tleilaxu.face-dancer.swap',
  words: {
    title: 'Swap a Face Dancer?',
    help: 'It is shuffled into the traitor deck, and you draw one, which may be the same card.',
    leader: 'Give up',
  },
  schema: v.strictObject({ leader: schema.maybe(schema.leaderOrHero) }),
  fields: (known) => field.choice('leader', 'leader', [null, ...hiddenDancers(known)]),
  quote: (known, _, { leader }) =>
    !leader || hiddenDancers(known).includes(leader) ? ACCEPTED : words.refuse('not-held', { leader }),
  apply(state, seat, { leader }) {
    if (!leader) return;
    store.secret(state, seat).declared = leader;
    declare(state, swap, seat);
  },
});

export const dancerCards: Power = {
  store,
  modifiers: {
    callsFor: (side, _, { seat }) => (seat === TLEILAXU ? null : side),
    liveTraitors: (leaders, known, { seat }) => (seat === TLEILAXU ? hiddenDancers(known) : leaders),
  },
  reactions: {
    forcesDue: (state) => redraw(state, [], DANCERS),
    mentatPause: {
      schemes(state) {
        // Only a staged position can leave them without any.
        if (hiddenDancers(state).length > 0) askChoice(state, offer, TLEILAXU);
      },
    },
  },
};
