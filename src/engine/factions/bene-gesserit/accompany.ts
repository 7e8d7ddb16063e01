import * as v from 'valibot';
import { isAllyIn } from '../../board/arrival.js';
import { sizeOf } from '../../board/groups.js';
import { POLAR_SINK, territoryOf } from '../../board/map.js';
import { occupies, reservesOf, transfer } from '../../board/presence.js';
import { barToEntering } from '../../deals/in-force.js';
import { type LocationId, RESERVES } from '../../ids.js';
import { declare, defineAdvantage, hasAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import { announce, modified, type Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../prompts/question.js';
import { isAdvanced, type Known } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';
import { BENE_GESSERIT, hasAdvisorsIn, lock } from './advisors.js';

const words = defineWords('accompany', {
  sent: ['bene-gesserit.accompany', '{seat} sent {forces} to {to}, free.'],
  'how-many': ['bene-gesserit.accompany', 'Of your free forces, from 1 to {limit} can go to {to}.'],
  'not-there': ['bene-gesserit.accompany-advisor', 'The free force cannot go to {to}.'],
});

const limitTo = (known: Known, to: LocationId): number => modified(known, 'escortLimit', 1, { to });

function destinations(table: Known, reached: LocationId): LocationId[] {
  const territory = territoryOf(reached);
  const mayAdvise =
    isAdvanced(table) && !occupies(table, BENE_GESSERIT, territory) && !isAllyIn(table, BENE_GESSERIT, territory);
  return (mayAdvise ? [POLAR_SINK, reached] : [POLAR_SINK]).filter(
    (to) => limitTo(table, to) > 0 && !barToEntering(table, BENE_GESSERIT, territoryOf(to)),
  );
}

const sendForce = defineAdvantage({
  id: 'karama.accompany',
  tone: 'routine',
  words: {
    name: 'the free force with a shipment',
    declared: '{seat} chose to send a free force to {to}.',
    cancelling: 'Cancelled, the force stays in reserves.',
  },
  use(state, { seat, about: { to = POLAR_SINK, count = 1 } }) {
    const asAdvisor = to !== POLAR_SINK || hasAdvisorsIn(state, POLAR_SINK);
    const forces = asAdvisor ? { advisor: count } : { normal: count };
    transfer(state, seat, { [RESERVES]: { normal: count } }, to, forces);
    if (asAdvisor) lock(state, territoryOf(to));
    words.log(state, 'sent', { seat, forces, to });
    announce(state, 'used', { rule: sendForce, seat });
    announce(state, 'arrived', { seat, from: RESERVES, to, group: forces, by: 'sending', offPlanet: false });
  },
});

const offer = defineQuestion({
  kind: 'accompany',
  rule: 'bene-gesserit.accompany',
  words: {
    title: 'Send a free force with the shipment of {other}?',
    help: 'It comes from your reserves, and does not use your own shipment.',
    to: 'To',
    count: 'Forces',
  },
  schema: v.strictObject({ to: schema.maybe(schema.location), count: v.optional(schema.whole, 1) }),
  concerns: (table, seat) => sizeOf(reservesOf(table, seat)) > 0 && !isCancelled(table, sendForce, seat),
  *fields(known, _, { place = POLAR_SINK }) {
    const to = yield* field.choice('to', 'place', [null, ...destinations(known, place)]);
    if (to && limitTo(known, to) > 1) yield* field.number('count', 1, limitTo(known, to));
  },
  quote(known, _, { to, count }, { place = POLAR_SINK }) {
    if (to === null) return ACCEPTED;
    if (!destinations(known, place).includes(to))
      return barToEntering(known, BENE_GESSERIT, territoryOf(to)) ?? words.refuse('not-there', { to });
    return count >= 1 && count <= limitTo(known, to)
      ? ACCEPTED
      : words.refuse('how-many', { to, limit: limitTo(known, to) });
  },
  apply(state, seat, { to, count }) {
    if (to) declare(state, sendForce, seat, { to, count });
  },
});

export const accompany: Power = {
  reactions: {
    arrived(state, { seat, to, offPlanet }) {
      if (offPlanet && seat !== BENE_GESSERIT && hasAdvantage(state, sendForce))
        askChoice(state, offer, BENE_GESSERIT, { other: seat, place: to });
    },
  },
};
