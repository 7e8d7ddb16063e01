import * as v from 'valibot';
import { isAllyIn } from '../../board/arrival.js';
import { sizeOf } from '../../board/groups.js';
import { POLAR_SINK, territoryOf } from '../../board/map.js';
import { occupies, reservesOf, transfer } from '../../board/presence.js';
import { type LocationId, RESERVES } from '../../ids.js';
import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { choice } from '../../prompts/fields.js';
import { ACCEPTED, defineQuestion } from '../../prompts/question.js';
import { location, maybe } from '../../prompts/schemas.js';
import { isAdvanced, type Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';
import { BENE_GESSERIT, hasAdvisorsIn, lock } from './advisors.js';

const words = defineWords('accompany', {
  sent: ['bene-gesserit.accompany', '{seat} sent {forces} to {to}, free.'],
  'not-there': ['bene-gesserit.accompany-advisor', 'The free force cannot go to {to}.'],
});

function destinations(table: Table, reached: LocationId): LocationId[] {
  const territory = territoryOf(reached);
  const mayAdvise =
    isAdvanced(table) && !occupies(table, BENE_GESSERIT, territory) && !isAllyIn(table, BENE_GESSERIT, territory);
  return mayAdvise ? [POLAR_SINK, reached] : [POLAR_SINK];
}

const sendForce = defineAdvantage({
  id: 'karama.accompany',
  words: {
    name: 'the free force with a shipment',
    declared: '{seat} chose to send a free force to {to}.',
    cancelling: 'Cancelled, the force stays in reserves.',
  },
  use(state, { seat, about: { to = POLAR_SINK } }) {
    const asAdvisor = to !== POLAR_SINK || hasAdvisorsIn(state, POLAR_SINK);
    const forces = asAdvisor ? { advisor: 1 } : { normal: 1 };
    transfer(state, seat, { [RESERVES]: { normal: 1 } }, to, forces);
    if (asAdvisor) lock(state, territoryOf(to));
    words.log(state, 'sent', { seat, forces, to });
  },
});

const offer = defineQuestion({
  kind: 'accompany',
  rule: 'bene-gesserit.accompany',
  words: {
    title: 'Send a free force with the shipment of {other}?',
    help: 'It comes from your reserves, and does not use your own shipment.',
    to: 'To',
  },
  schema: v.strictObject({ to: maybe(location) }),
  concerns: (table, seat) => sizeOf(reservesOf(table, seat)) > 0,
  *fields(known, _, { place = POLAR_SINK }) {
    yield* choice('to', 'place', [null, ...destinations(known, place)]);
  },
  quote: (known, _, { to }, { place = POLAR_SINK }) =>
    to === null || destinations(known, place).includes(to) ? ACCEPTED : words.refuse('not-there', { to }),
  foresee(known, seat, { to }) {
    if (to) transfer(known, seat, { [RESERVES]: { normal: 1 } }, to);
  },
  apply(state, seat, { to }) {
    if (to) declare(state, sendForce, seat, { to });
  },
});

export const accompany: Power = {
  reactions: {
    arrived(state, { seat, to, offPlanet }) {
      if (offPlanet && seat !== BENE_GESSERIT) askChoice(state, offer, BENE_GESSERIT, { other: seat, place: to });
    },
  },
};
