// How often a player wants to be asked. None of this changes what anyone may do.
import * as v from 'valibot';
import type { FactionId } from '../ids.js';
import { isGranted } from '../interrupts/advantage.js';
import { askChoice } from '../interrupts/stack.js';
import type { Power } from '../powers/power.js';
import { stormOrder } from '../seating.js';
import { type Known, type Pause, PAUSES, secretsOf, type State, type StoredState } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import { choice, flag } from './fields.js';
import { defineQuestion } from './question.js';
import { maybe } from './schemas.js';

export const clockWords = defineWords('clock', {
  'ran-out': ['play.clock', '{seat} ran out of time, so a bot answered.', 'personal'],
});

const goOn = defineQuestion({
  kind: 'pause',
  rule: 'play.pause',
  words: {
    title: '{term}',
    help: 'The game waits, as you asked. Anything that can be played at any time can be played now.',
    phase: 'The {phase} phase is over',
    shipment: '{other} is next to ship and move',
    battle: 'A battle is about to begin {where}',
  },
  apply() {},
});

export function pauseBefore(state: State, pause: Pause, about: Facts): void {
  for (const seat of stormOrder(state)) {
    if (state.players[seat].pauses.includes(pause))
      askChoice(state, goOn, seat, { ...about, term: `prompt/pause/${pause}` });
  }
}

/** Granted to a seat that can lend its routes to others, and so may want a pause in which to offer them. */
export const OFFERS = 'play.pause';

const pausesOpenTo = (known: Known, seat: FactionId): Pause[] =>
  PAUSES.filter((pause) => pause !== 'offer' || isGranted(known, OFFERS, seat));

const off = v.optional(v.boolean(), false);

const pauses = defineQuestion({
  kind: 'pauses',
  rule: 'play.pause',
  isEndless: true,
  words: {
    title: 'Ask for pauses',
    help: 'A pause gives you time to read the board, offer a deal or play a card.',
    phase: 'Between phases',
    shipment: 'Before each shipment',
    battle: 'Before each battle',
    offer: 'Whenever I could offer a shipment',
  },
  schema: v.strictObject({ phase: off, shipment: off, battle: off, offer: off }),
  occasion: () => 'game',
  *fields(known, seat) {
    for (const pause of pausesOpenTo(known, seat)) yield* flag(pause, known.players[seat].pauses.includes(pause));
  },
  apply(state, seat, wanted) {
    state.players[seat].pauses = pausesOpenTo(state, seat).filter((pause) => wanted[pause]);
  },
});

/** A person is too slow to make an offer unless the game waits. So it does, until they choose their own pauses. */
export function withPausesFor(people: FactionId[], state: StoredState): StoredState {
  const seat = state.options.factions.find(
    (each) =>
      people.includes(each) &&
      pausesOpenTo(state, each).includes('offer') &&
      !state.players[each].pauses.includes('offer') &&
      !state.secrets[each].answered[pauses.kind],
  );
  if (!seat) return state;
  const player = { ...state.players[seat], pauses: [...state.players[seat].pauses, 'offer'] };
  return { ...state, players: { ...state.players, [seat]: player } };
}

const askAgain = defineQuestion({
  kind: 'ask-again',
  rule: 'play.standing-pass',
  isEndless: true,
  words: {
    title: 'Be asked again',
    help: 'You have chosen to pass some windows unasked. ',
    topic: 'Ask me again about',
    'topic.none': 'Everything',
  },
  schema: v.strictObject({ topic: maybe(v.string()) }),
  occasion: () => 'game',
  isOpen(known, seat) {
    const { phase, topics } = secretsOf(known, seat).standingPasses;
    return phase || topics.length > 0;
  },
  fields: (known, seat) => choice('topic', 'advantage', [null, ...secretsOf(known, seat).standingPasses.topics]),
  audience: (_, seat) => [seat],
  apply(state, seat, { topic }) {
    const secrets = state.secrets[seat];
    const topics = secrets.standingPasses.topics.filter((each) => topic !== null && each !== topic);
    secrets.standingPasses = { phase: false, topics };
  },
});

const muteOffers = defineQuestion({
  kind: 'mute-offers',
  rule: 'bribe.mute',
  isEndless: true,
  words: { title: 'Offers from bots', muted: 'Mute them' },
  schema: v.strictObject({ muted: v.boolean() }),
  occasion: () => 'game',
  fields: (known, seat) => flag('muted', known.players[seat].mutesBots),
  apply(state, seat, { muted }) {
    state.players[seat].mutesBots = muted;
  },
});

export const preferences: Power = { standing: [pauses, askAgain, muteOffers] };
