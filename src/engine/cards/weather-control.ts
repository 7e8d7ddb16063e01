import * as v from 'valibot';
import type { Power } from '../powers/power.js';
import { field, schema, warnedIf } from '../prompts/question.js';
import { defineWords } from '../words/catalogue.js';
import { defineCardPlay } from './card-play.js';

const CARD = 'weather-control';

const FARTHEST = 10;

const words = defineWords('weather-control', {
  'too-far': ['card.weather-control', 'Weather Control moves the storm 0 to {limit} sectors, not {count}.'],
  set: ['card.weather-control', '{seat} set the storm’s distance to {count}.'],
  same: ['play.futile', 'The storm moves that far already.'],
});

const play = defineCardPlay({
  card: CARD,
  kind: 'weather-control',
  rule: 'card.weather-control',
  topic: 'your chance to play Weather Control',
  words: {
    title: 'Play Weather Control?',
    help: 'The storm is in sector {sector}, and its distance is {count}. You may choose another.',
    distance: 'Sectors to move',
  },
  schema: v.strictObject({ distance: schema.whole }),
  reopens: true,
  facts: (known) => ({ sector: known.storm, count: known.stormDistance ?? 0 }),
  fields: () => field.number('distance', 0, FARTHEST),
  quote: (known, _, { distance }) =>
    distance > FARTHEST
      ? words.refuse('too-far', { count: distance, limit: FARTHEST })
      : warnedIf(distance === known.stormDistance, words.say('same')),
  resolve(state, seat, { distance }) {
    state.stormDistance = distance;
    words.log(state, 'set', { seat, count: distance });
  },
});

export const weatherControl: Power = { windows: { storm: play } };
