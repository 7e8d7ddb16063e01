// A winning leader turns out to be a Face Dancer, and Tleilaxu forces take the winner's place.
import * as v from 'valibot';
import { battleOf, factionsOn, reportOf, sideOf } from '../../battle/battle.js';
import { isAllyIn } from '../../board/arrival.js';
import { countOf, type Forces, isAmong, sizeOf, totalOf } from '../../board/groups.js';
import { locationsIn, territoryOf } from '../../board/map.js';
import { forcesAt, forcesIn, isInStorm, locationsHeld, transfer, withdraw } from '../../board/presence.js';
import { isHome, isWorld } from '../../board/worlds.js';
import { CHEAP_HERO } from '../../cards/faces.js';
import { type LeaderId, type Place, RESERVES } from '../../ids.js';
import { hasAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { defineEffect } from '../../interrupts/effect.js';
import { askChoice, openWindow } from '../../interrupts/stack.js';
import { killLeader } from '../../leaders/leaders.js';
import { announce, type Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion } from '../../prompts/question.js';
import type { Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';
import { hiddenDancers, spendDancer } from './dancer-cards.js';
import { TLEILAXU } from './store.js';
import * as field from '../../prompts/fields.js';
import * as schema from '../../prompts/schemas.js';

const RULE = 'tleilaxu.face-dancer.trigger';

const words = defineWords('face-dance', {
  revealed: [RULE, '{seat} revealed that {leader}, who won for {other}, was a Face Dancer.'],
  withdrawn: ['tleilaxu.face-dancer.withdraw', '{forces} of {seat} went back from {territory} to reserves.'],
  replaced: ['tleilaxu.face-dancer.replace', '{seat} put {forces} in {to} in their place.'],
  'too-many': [
    'tleilaxu.face-dancer.replace',
    'Choose at most {limit} forces, from your reserves or from elsewhere on the board outside the storm.',
  ],
  'not-there': ['tleilaxu.face-dancer.placement', 'The forces go to a part of {territory} that is clear of the storm.'],
});

const winningLeader = (table: Table): LeaderId | null => sideOf(table, reportOf(table).winner)!.plan.leader;

const openSectors = (table: Table): Place[] =>
  locationsIn(battleOf(table).territory).filter((location) => !isInStorm(table, location));

/** homeworld.tleilax.face-dancers: on their own world, the reserves are there already. */
function replacements(table: Table): Forces {
  const { territory } = battleOf(table);
  const elsewhere = locationsHeld(table, TLEILAXU).filter(
    (each) => territoryOf(each) !== territory && !isInStorm(table, each),
  );
  return forcesAt(table, TLEILAXU, [...(isHome(table.options, TLEILAXU, territory) ? [] : [RESERVES]), ...elsewhere]);
}

const replace = defineQuestion({
  kind: 'replace-forces',
  rule: 'tleilaxu.face-dancer.replace',
  words: {
    title: 'Take their place {where}',
    help: 'Up to {limit} of your forces may go there, free, from your reserves and from anywhere on the board.',
    forces: 'Forces',
    to: 'To',
  },
  schema: v.strictObject({ forces: v.optional(schema.forces, {}), to: schema.maybe(schema.place) }),
  concerns: (table, seat, { territory = '' }) =>
    countOf(replacements(table)) > 0 && openSectors(table).length > 0 && !isAllyIn(table, seat, territory),
  *fields(known, _, { limit = 0 }) {
    const available = replacements(known);
    const forces = yield* field.forces('forces', available, 0, Math.min(limit, countOf(available)));
    if (countOf(forces) > 0 && openSectors(known).length > 1) yield* field.choice('to', 'place', openSectors(known));
  },
  quote(known, _, { forces, to }, { territory, limit = 0 }) {
    if (countOf(forces) > limit || !isAmong(forces, replacements(known))) return words.refuse('too-many', { limit });
    return to === null || openSectors(known).includes(to) ? ACCEPTED : words.refuse('not-there', { territory });
  },
  apply(state, seat, answer, about) {
    const [{ forces }, to] = [answer, answer.to ?? openSectors(state)[0]!];
    if (countOf(forces) === 0) return;
    transfer(state, seat, forces, to);
    words.log(state, 'replaced', { seat, forces: totalOf(forces), to });
    // The rest may go to another sector.
    const limit = about.limit! - countOf(forces);
    if (limit > 0 && openSectors(state).length > 1) askChoice(state, replace, seat, { ...about, limit });
  },
});

const settle = defineEffect('tleilaxu.face-dancer.next-battle', (state) => announce(state, 'forcesSettled', {}));

const dance = defineEffect(RULE, (state, seat, { other, leader = '', territory = '' }) => {
  if (isCancelled(state, RULE, seat)) return;
  if (leader !== CHEAP_HERO && !state.leaders[leader]!.dead) killLeader(state, leader);
  let limit = 0;
  for (const winner of factionsOn(battleOf(state), other!)) {
    const forces = withdraw(state, winner, forcesIn(state, winner, territory));
    if (sizeOf(forces) > 0) words.log(state, 'withdrawn', { seat: winner, forces, territory });
    limit += sizeOf(forces);
  }
  if (limit > 0) askChoice(state, replace, seat, { territory, limit });
  settle(state, seat);
});

const reveal = defineQuestion({
  kind: 'face-dancer',
  rule: RULE,
  words: {
    title: 'Reveal {leader} as a Face Dancer?',
    help: 'The leader dies, the surviving forces of {other} go back to reserves, and as many of yours may take their place {where}.',
    'reply.play': 'Reveal the Face Dancer',
    'reply.pass': 'Keep silent',
  },
  schema: schema.nothing,
  concerns: (_, seat) => seat === TLEILAXU,
  isOpen: (known, _, { leader }) => hiddenDancers(known).includes(leader!),
  *fields() {},
  quote: () => ACCEPTED,
  apply(state, seat, _, about) {
    words.log(state, 'revealed', { seat, ...about });
    spendDancer(state, about.leader!);
    announce(state, 'faceDancerRevealed', { leader: about.leader! });
    dance(state, seat, about);
  },
});

export const faceDance: Power = {
  reactions: {
    prizesTaken(state, { winner }) {
      const [{ territory }, leader] = [battleOf(state), winningLeader(state)];
      if (winner === TLEILAXU || !leader || !hasAdvantage(state, RULE, winner)) return;
      if (!isWorld(territory) || isHome(state.options, TLEILAXU, territory))
        openWindow(state, [reveal], { other: winner, leader, territory });
    },
  },
};
