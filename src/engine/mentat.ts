import { announceInStages } from './powers/power.js';
import { stormOrder } from './seating.js';
import { pay } from './spice/ledger.js';
import type { State } from './state.js';
import { defineWords } from './words/catalogue.js';

const words = defineWords('mentat', {
  collected: ['mentat.collect', '{seat} took {amount} waiting spice behind the shield.', 'gained'],
});

export function collectWaitingSpice(state: State): void {
  for (const seat of stormOrder(state)) {
    const amount = state.players[seat].spiceInFront;
    if (amount > 0) words.log(state, 'collected', { seat, amount });
    pay(state, `front:${seat}`, seat, amount, 'mentat');
  }
  announceInStages(state, 'mentatPause', {});
}
