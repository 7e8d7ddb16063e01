import * as v from 'valibot';
import { battleOf, sidesOf } from '../../battle/battle.js';
import { defineSpecialPower } from '../../cards/card-play.js';
import type { FactionId } from '../../ids.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED, field, schema } from '../../prompts/question.js';
import type { Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('see-plan', {
  chosen: ['atreides.karama', '{other} had to seal first, for {seat} to see the whole plan.'],
  'not-a-side': ['atreides.karama', 'Name another player who fights in this battle.'],
});

const otherSides = (table: Table, seat: FactionId): FactionId[] =>
  sidesOf(battleOf(table)).filter((side) => side !== seat);

const play = defineSpecialPower('atreides', {
  kind: 'see-plan',
  rule: 'atreides.karama',
  topic: 'your chance to see a whole battle plan',
  words: {
    title: 'Play a Karama to see a whole plan?',
    help: 'Once a game: one side {where} seals first, and you alone see its plan.',
    side: 'Whose plan',
  },
  schema: v.strictObject({ side: schema.faction }),
  facts: (known) => ({ territory: battleOf(known).territory }),
  fields: (known, seat) => field.choice('side', 'faction', otherSides(known, seat)),
  quote: (known, seat, { side }) => (otherSides(known, seat).includes(side) ? ACCEPTED : words.refuse('not-a-side')),
  resolve(state, seat, { side }) {
    battleOf(state).sealsFirst = { side, seenBy: seat };
    words.log(state, 'chosen', { seat, other: side });
  },
});

export const seePlan: Power = { windows: { plans: play } };
