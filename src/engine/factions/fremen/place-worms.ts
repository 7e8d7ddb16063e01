import * as v from 'valibot';
import { blowOf } from '../../blow/blow.js';
import { raiseWorm } from '../../blow/worm.js';
import { SAND } from '../../board/map.js';
import type { RuleId, TerritoryId } from '../../ids.js';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion, field, type Quoted, schema } from '../../prompts/question.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('place-worm', {
  'not-sand': ['fremen.place-worms', 'A worm can come only to sand, and {territory} is not sand.'],
});

export const quoteWormIn = (where: TerritoryId, rule: RuleId): Quoted =>
  SAND.includes(where) ? ACCEPTED : { ok: false, why: { ...words.say('not-sand', { territory: where }), rule } };

const sendWorm = defineAdvantage({
  id: 'karama.place-worms',
  lasts: 'turn',
  words: {
    name: 'sending a worm',
    declared: '{seat} chose to send the worm to {to}.',
    cancelling: 'Cancelled, neither this worm nor any other can be sent this turn.',
  },
  use(state, { about }) {
    blowOf(state).rides.push(about.to!);
    raiseWorm(state, about.to!);
  },
  cancel: (state, { about }) => void blowOf(state).rides.push(about.territory!),
});

const place = defineQuestion({
  kind: 'place-worm',
  rule: 'fremen.place-worms',
  words: {
    title: 'Send the worm somewhere?',
    help: 'It devours in the sand territory that you choose, and you can ride it from there. Otherwise it stays in {territory}.',
    to: 'To',
  },
  schema: v.strictObject({ to: schema.maybe(schema.territory) }),
  fields: () => field.choice('to', 'place', [null, ...SAND]),
  quote: (_, __, { to }) => (to ? quoteWormIn(to, 'fremen.place-worms') : ACCEPTED),
  apply(state, seat, { to }, about) {
    if (to) declare(state, sendWorm, seat, { ...about, to });
    else blowOf(state).rides.push(about.territory!);
  },
});

export const placeWorms: Power = {
  reactions: {
    furtherWorm(state, worm) {
      if (isCancelled(state, sendWorm, 'fremen')) return;
      worm.handled = true;
      askChoice(state, place, 'fremen', { territory: worm.territory });
    },
  },
};
