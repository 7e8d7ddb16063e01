// A token is loaded at the first event of its phase that counts, and emptied as the phase ends.
import { sizeOf } from '../../../engine/board/groups.js';
import { isLocation } from '../../../engine/board/map.js';
import { hasWorlds } from '../../../engine/board/worlds.js';
import type { FactionId } from '../../../engine/ids.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import type { Power } from '../../../engine/powers/power.js';
import { pay } from '../../../engine/spice/ledger.js';
import type { State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { type Token } from '../printed.js';
import { holderOf, PRINTED, store, tokenOfPhase, tokensHeldBy } from './tokens.js';

const words = defineWords('tech', {
  loaded: ['tech.income.amount', '{amount} spice went onto the token {term} of {seat}.'],
  emptied: ['tech.income.delay', '{seat} took {amount} spice from the token {term}.', 'gained'],
});

function load(state: State, token: Token, actor: FactionId): void {
  const seat = holderOf(state, token);
  if (!seat || actor === PRINTED[token].ignores || store.table(state).spice > 0) return;
  const amount = (store.table(state).spice = tokensHeldBy(state, seat).length);
  words.log(state, 'loaded', { seat, amount, term: `token/${token}` });
}

const empty = defineEffect('tech-income', (state, seat, about) => {
  const amount = store.table(state).spice;
  store.table(state).spice = 0;
  words.log(state, 'emptied', { seat, amount, ...about });
  pay(state, 'bank', seat, amount, 'tech');
});

export const income: Power = {
  reactions: {
    charityGiven: (state, { seat }) => load(state, 'spice-production', seat),
    ownForcesRevived(state, { seat, free }) {
      if (sizeOf(free) > 0) load(state, 'axlotl-tanks', seat);
    },
    arrived(state, { seat, to, by, offPlanet }) {
      if (by === 'shipment' && (offPlanet || (hasWorlds(state.options) && !isLocation(to))))
        load(state, 'heighliners', seat);
    },
    used(state, { rule, seat }) {
      if (rule === 'karama.accompany') load(state, 'heighliners', seat);
    },
    phaseEnding(state) {
      const token = tokenOfPhase(state);
      const seat = token && holderOf(state, token);
      if (seat && store.table(state).spice > 0) empty(state, seat, { term: `token/${token}` });
    },
  },
};
