// A winning leader turns out to be a Face Dancer, and Tleilaxu forces take the winner's place.
import * as v from 'valibot';
import { battleOf, factionsOn, sideOf } from '../../../engine/battle/battle.js';
import { isAllyIn } from '../../../engine/board/arrival.js';
import { countOf, type Forces, isAmong, sizeOf, totalOf } from '../../../engine/board/groups.js';
import { locationsIn, territoryOf } from '../../../engine/board/map.js';
import { forcesAt, forcesIn, isInStorm, locationsHeld, transfer, withdraw } from '../../../engine/board/presence.js';
import { isHome, isWorld } from '../../../engine/board/worlds.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import { barToEntering } from '../../../engine/deals/in-force.js';
import { type Place, RESERVES } from '../../../engine/ids.js';
import { hasAdvantage, isCancelled } from '../../../engine/interrupts/advantage.js';
import type { Frame } from '../../../engine/interrupts/frames.js';
import { begin, defineProcedure, leadTo, ways } from '../../../engine/interrupts/procedure.js';
import { askChoice, openWindow } from '../../../engine/interrupts/stack.js';
import { killLeader } from '../../../engine/leaders/leaders.js';
import { announce, type Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { State, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { hiddenDancers, spendDancer } from './dancer-cards.js';
import { TLEILAXU } from './store.js';

const RULE = 'tleilaxu.face-dancer.trigger';

const words = defineWords('face-dance', {
  revealed: [RULE, '{seat} revealed that {leader}, who won for {other}, was a Face Dancer.'],
  withdrawn: ['tleilaxu.face-dancer.withdraw', '{forces} of {seat} went back from {territory} to reserves.'],
  replaced: ['tleilaxu.face-dancer.replace', '{seat} put {forces} in {to} in their place.'],
  'too-many': [
    'tleilaxu.face-dancer.replace',
    'Choose at most {limit} of your forces, from your reserves or from elsewhere on the board outside the storm.',
  ],
  'not-there': ['tleilaxu.face-dancer.placement', 'The forces go to a part of {territory} that is clear of the storm.'],
});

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
    countOf(replacements(table)) > 0 &&
    openSectors(table).length > 0 &&
    !isAllyIn(table, seat, territory) &&
    !barToEntering(table, seat, territory),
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
    if (limit > 0 && openSectors(state).length > 1) leadTo(state, 'vacant', { limit });
  },
});

function dance(state: State, { about }: Frame<'procedure'>): void {
  const { other, leader = '', territory = '' } = about;
  if (leader !== CHEAP_HERO && !state.leaders[leader]!.dead) killLeader(state, leader);
  about.limit = 0;
  for (const winner of factionsOn(battleOf(state), other!)) {
    const forces = withdraw(state, winner, forcesIn(state, winner, territory));
    if (sizeOf(forces) > 0) words.log(state, 'withdrawn', { seat: winner, forces, territory });
    about.limit += sizeOf(forces);
  }
}

const reveal = defineQuestion({
  kind: 'face-dancer',
  rule: RULE,
  words: {
    title: 'Reveal {leader} as a Face Dancer?',
    help: 'The leader dies, the surviving forces of {other} go back to reserves, and as many of yours may take their place {where}.',
    'reply.play': 'Reveal the Face Dancer',
    'reply.pass': 'Keep silent',
  },
  concerns: (_, seat) => seat === TLEILAXU,
  isOpen: (known, _, { leader }) => hiddenDancers(known).includes(leader!),
  apply(state, seat, _, about) {
    words.log(state, 'revealed', { seat, ...about });
    spendDancer(state, about.leader!);
    announce(state, 'used', { rule: RULE, seat, about: { leader: about.leader! } });
    leadTo(state, 'unmasked');
  },
});

/** `leader` has won for `other` in `territory`. `limit` counts the forces that may still be replaced. */
const faceDancer = defineProcedure({
  id: 'faceDancer',
  words: ['Face Dancer', RULE, 'The winning leader may turn out to be a Face Dancer.'],
  steps: {
    asking: {
      words: ['Is it one?', RULE, 'The Tleilaxu are asked in secret.'],
      does: (state, { about }) => openWindow(state, [reveal], { ...about }),
      then: [['unmasked', (state, { seat, way }) => way !== null && !isCancelled(state, RULE, seat)], 'over'],
    },
    unmasked: {
      words: ['Unmasked', 'tleilaxu.face-dancer.withdraw', 'The leader dies, and the winner’s forces go home.'],
      does: dance,
      then: ['vacant'],
    },
    vacant: {
      words: [
        'Places left?',
        'tleilaxu.face-dancer.placement',
        'As many may come as went home, to one sector or several.',
      ],
      then: [['replacing', (_, { about }) => about.limit! > 0], 'settled'],
    },
    replacing: {
      words: ['Replaced', 'tleilaxu.face-dancer.replace', 'Tleilaxu forces may take their place.'],
      does: (state, { seat, about: { territory, limit } }) => askChoice(state, replace, seat, { territory, limit }),
      then: [...ways('vacant'), 'settled'],
    },
    settled: {
      words: [
        'Ground taken',
        'tleilaxu.face-dancer.next-battle',
        'Whoever stands there now may have a battle to fight.',
      ],
      does: (state) => announce(state, 'forcesSettled', {}),
    },
    over: { words: ['Win stands', RULE, 'The winner keeps the ground.'] },
  },
});

export const faceDance: Power = {
  procedures: [faceDancer],
  reactions: {
    battleOver: {
      reversal(state, { winner }) {
        const [{ territory }, leader] = [battleOf(state), winner && sideOf(state, winner)!.plan.leader];
        if (!winner || winner === TLEILAXU || !leader || !hasAdvantage(state, RULE, winner)) return;
        if (!isWorld(territory) || isHome(state.options, TLEILAXU, territory))
          begin(state, faceDancer, TLEILAXU, { other: winner, leader, territory });
      },
    },
  },
};
