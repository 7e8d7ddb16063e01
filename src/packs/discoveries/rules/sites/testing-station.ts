import * as v from 'valibot';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import type { Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { occupantOf } from './occupant.js';

const RULE = 'discovery.ecological-testing-station';

const words = defineWords('testing-station', {
  changed: [RULE, 'From the Ecological Testing Station, {seat} set the storm’s distance to {count}.'],
  'too-far': [RULE, 'The distance can be made 1 longer or 1 shorter.'],
});

const steer = defineQuestion({
  kind: 'steer-storm',
  rule: RULE,
  words: {
    title: 'Change the storm’s distance?',
    help: 'It is in sector {sector}, and will move {count}. Your Testing Station can make that 1 more or less.',
    distance: 'Sectors to move',
  },
  schema: v.strictObject({ distance: schema.whole }),
  facts: (known) => ({ sector: known.storm, count: known.stormDistance! }),
  fields: ({ stormDistance }) => field.number('distance', stormDistance! - 1, stormDistance! + 1, stormDistance!),
  quote: (known, _, { distance }) =>
    Math.abs(distance - known.stormDistance!) <= 1 ? ACCEPTED : words.refuse('too-far'),
  apply(state, seat, { distance }) {
    if (distance !== state.stormDistance) words.log(state, 'changed', { seat, count: distance });
    state.stormDistance = distance;
  },
});

export const testingStation: Power = {
  reactions: {
    distanceKnown(state) {
      const seat = occupantOf(state, 'ecological-testing-station');
      if (seat) askChoice(state, steer, seat);
    },
  },
};
