import * as v from 'valibot';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import type { State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';

const words = defineWords('storm', {
  'first-dial-range': ['storm.first', 'Dial a number from 0 to 20, not {count}.'],
  'dial-range': ['storm.dial', 'Dial a number from 1 to 3, not {count}.'],
  'first-dialed': ['storm.first', '{seat} dialed {count} for the first storm.'],
  dialed: ['storm.dial', '{seat} dialed {count} for the storm.'],
});

const limitsOf = (table: Table): [number, number] => (table.turn === 1 ? [0, 20] : [1, 3]);

export const dialStorm = defineQuestion({
  kind: 'storm-dial',
  rule: 'storm.dial',
  words: {
    title: 'Dial the storm',
    help: 'You and {other} each dial in secret. The storm moves the sum, counterclockwise from sector {sector}.',
    dial: 'Your dial',
  },
  schema: v.strictObject({ dial: schema.whole }),
  facts: (known, seat) => ({ other: known.dialers.find((dialer) => dialer !== seat), sector: known.storm }),
  fields: (known) => field.number('dial', ...limitsOf(known)),
  quote(known, _, { dial }) {
    const [least, most] = limitsOf(known);
    if (dial >= least && dial <= most) return ACCEPTED;
    return words.refuse(known.turn === 1 ? 'first-dial-range' : 'dial-range', { count: dial });
  },
  apply(state, seat, { dial }) {
    state.secrets[seat].dial = dial;
  },
});

export function revealDials(state: State): void {
  state.stormDistance = 0;
  for (const seat of state.dialers) {
    const count = state.secrets[seat].dial ?? 0;
    state.secrets[seat].dial = null;
    state.stormDistance += count;
    words.log(state, state.turn === 1 ? 'first-dialed' : 'dialed', { seat, count });
  }
}
