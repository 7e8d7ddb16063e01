// How Tech Tokens are dealt and won, and what the set of three counts for.
import * as v from 'valibot';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field } from '../../../engine/prompts/question.js';
import { stormOrder } from '../../../engine/seating.js';
import { isSeated, type State } from '../../../engine/state.js';
import { isBeforeFirstStorm } from '../../../engine/turn.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { type Token, TOKENS } from '../printed.js';
import { holderOf, PRINTED, store, tokensHeldBy } from './tokens.js';

const words = defineWords('tech', {
  dealt: ['tech.setup', '{seat} received the token {term}.'],
  taken: ['tech.capture', '{seat} took the token {term} from {other}.'],
  'not-held': ['tech.capture', '{other} does not hold that token.'],
});

function dealRest(state: State): void {
  const rest = shuffled(
    state.hidden,
    TOKENS.filter((token) => !holderOf(state, token)),
  );
  for (const seat of stormOrder(state).filter((each) => tokensHeldBy(state, each).length === 0)) {
    const token = rest.pop();
    if (!token) return;
    store.table(state).holders[token] = seat;
    words.log(state, 'dealt', { seat, term: `token/${token}` });
  }
}

function capture(state: State, seat: FactionId, token: Token): void {
  words.log(state, 'taken', { seat, other: holderOf(state, token), term: `token/${token}` });
  store.table(state).holders[token] = seat;
}

const takeToken = defineQuestion({
  kind: 'take-token',
  rule: 'tech.capture',
  words: {
    title: 'Take a Tech Token from {other}',
    help: 'Each pays 1 spice for every token that you hold. All three count as a stronghold.',
    token: 'Token',
    ...Object.fromEntries(TOKENS.map((token) => [`token.${token}`, PRINTED[token].name])),
  },
  schema: v.strictObject({ token: v.picklist(TOKENS) }),
  fields: (known, _, { other }) => field.choice('token', 'option', tokensHeldBy(known, other!)),
  quote: (known, _, { token }, { other }) =>
    holderOf(known, token) === other ? ACCEPTED : words.refuse('not-held', { other }),
  apply: (state, seat, { token }) => capture(state, seat, token),
});

export const holding: Power = {
  store,
  modifiers: {
    extraStrongholds: (count, known, { side }) =>
      count + Number(side.some((seat) => tokensHeldBy(known, seat).length === TOKENS.length)),
  },
  reactions: {
    tableLaid(state) {
      for (const seat of state.options.factions)
        for (const token of TOKENS) if (PRINTED[token].first === seat) store.table(state).holders[token] = seat;
    },
    staged(state, { given }) {
      if (!given[store.id] && !isBeforeFirstStorm(state)) dealRest(state);
    },
    phaseEnding(state) {
      if (isBeforeFirstStorm(state)) dealRest(state);
    },
    battleOver: {
      prizes(state, { winner, loser }) {
        if (!winner) return;
        const [token, ...others] = tokensHeldBy(state, loser);
        if (others.length > 0) askChoice(state, takeToken, winner, { other: loser });
        else if (token) capture(state, winner, token);
      },
    },
  },
  *faults(state) {
    for (const seat of Object.values(store.table(state).holders))
      if (!isSeated(state, seat)) yield `${seat} holds a Tech Token, but is not in this game`;
  },
};
