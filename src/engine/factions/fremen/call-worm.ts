import * as v from 'valibot';
import { blowOf } from '../../blow/blow.js';
import { raiseWorm } from '../../blow/worm.js';
import { SAND } from '../../board/map.js';
import { defineSpecialPower } from '../../cards/card-play.js';
import type { Power } from '../../powers/power.js';
import { choice } from '../../prompts/fields.js';
import { territory } from '../../prompts/schemas.js';
import { quoteWormIn } from './place-worms.js';

const play = defineSpecialPower('fremen', {
  kind: 'call-worm',
  rule: 'fremen.karama',
  topic: 'your chance to call a worm',
  words: {
    title: 'Play a Karama to call a worm?',
    help: 'Once a game: a worm devours in the sand territory that you choose. A Nexus follows, and then you can ride it.',
    to: 'To',
  },
  schema: v.strictObject({ to: territory }),
  concerns: (table) => table.blow !== null && table.turn > 1,
  fields: () => choice('to', 'place', SAND),
  quote: (_, __, { to }) => quoteWormIn(to, 'fremen.karama'),
  resolve(state, _, { to }) {
    blowOf(state).called.push(to);
    raiseWorm(state, to);
  },
});

export const callWorm: Power = { standing: [play], windows: { 'blow-end': play } };
