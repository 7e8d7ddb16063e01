import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { locationsIn } from '../../../board/map.js';
import { forcesIn, isPresent, territoriesHeld, withdraw } from '../../../board/presence.js';
import { DUKE, dukesHolder, takeDuke } from '../../../factions/duke/duke.js';
import { SHEETS } from '../../../factions/sheets.js';
import { type Phase, PHASES, type TerritoryId } from '../../../ids.js';
import { factionOn } from '../../../leaders/discs.js';
import { announce } from '../../../powers/power.js';
import { ACCEPTED, warnedIf } from '../../../prompts/question.js';
import { reviveLeader } from '../../../revival/tanks.js';
import { allyOf, othersThan } from '../../../seating.js';
import type { Table } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import { defineNexusCard, defineNexusPlay } from '../play.js';

const words = defineWords('nexus-ecaz', {
  sent: ['nexus-card.ecaz.betrayal', '{forces} of {other} went back from {territory} to reserves.'],
  unshared: ['nexus-card.ecaz.betrayal', 'Name a territory where both Ecaz and its ally have forces.'],
  asked: ['nexus-card.ecaz.secret-ally', '{seat} asked whether {other} has a traitor among its leaders.'],
  yes: ['nexus-card.ecaz.secret-ally.audience', '{other} has a traitor among the leaders of {seat}.'],
  no: ['nexus-card.ecaz.secret-ally.audience', '{other} has no traitor among the leaders of {seat}.'],
  nobody: ['nexus-card.ecaz.secret-ally', 'Name another player at this table.'],
  'no-traitors': ['play.futile', '{other} holds no traitors, so the answer can only be no.'],
});

function sharedTerritories(table: Table): TerritoryId[] {
  const ally = allyOf(table, 'ecaz');
  return territoriesHeld(table, 'ecaz').filter((territory) => ally && isPresent(table, ally, territory));
}

const betray = defineNexusPlay({
  rule: 'nexus-card.ecaz.betrayal',
  isAnyTime: true,
  words: {
    title: 'Betray Ecaz?',
    help: 'Its ally’s forces go back to reserves from one territory that the two share.',
    territory: 'From',
  },
  schema: v.strictObject({ territory: schema.territory }),
  concerns: (table) =>
    PHASES.indexOf(table.phase as Phase) < PHASES.indexOf('shipment') && sharedTerritories(table).length > 0,
  *fields(known) {
    yield* field.choice('territory', 'place', sharedTerritories(known));
  },
  quote: (known, _, { territory }) =>
    sharedTerritories(known).includes(territory) ? ACCEPTED : words.refuse('unshared'),
  resolve(state, seat, { territory }) {
    const other = allyOf(state, 'ecaz')!;
    announce(state, 'struck', { seat: other, places: locationsIn(territory) });
    words.log(state, 'sent', {
      seat,
      other,
      owner: other,
      territory,
      forces: withdraw(state, other, forcesIn(state, other, territory)),
    });
    announce(state, 'forcesSettled', {});
  },
});

const recall = defineNexusPlay({
  rule: 'nexus-card.ecaz.cunning',
  isAnyTime: true,
  words: {
    title: 'Take Duke Vidal?',
    help: 'Wherever he is, even in the Tanks, he is yours for the whole of this turn.',
  },
  // battle.plan: nothing can take the leader of a sealed plan.
  concerns: (table, seat) => dukesHolder(table) === seat || !table.battle?.sealed.includes(dukesHolder(table)!),
  resolve(state, seat) {
    if (state.leaders[DUKE]!.dead) reviveLeader(state, DUKE, seat);
    takeDuke(state, seat, 'whole-turn');
  },
});

const inquire = defineNexusPlay({
  rule: 'nexus-card.ecaz.secret-ally',
  isAnyTime: true,
  words: {
    title: 'Look for a traitor?',
    help: 'You learn whether one faction has a traitor among your leaders, but not who.',
    of: 'Ask',
  },
  schema: v.strictObject({ of: schema.faction }),
  *fields(known, seat) {
    yield* field.choice('of', 'faction', othersThan(known, seat));
  },
  quote: (known, seat, { of }) =>
    othersThan(known, seat).includes(of)
      ? warnedIf(SHEETS[of].traitorsKept === 0, words.say('no-traitors', { other: of }))
      : words.refuse('nobody'),
  resolve(state, seat, { of: other }) {
    // A faction that keeps no traitors holds its cards as something else.
    const hasOne =
      SHEETS[other].traitorsKept > 0 && state.secrets[other].traitors.some((leader) => factionOn(leader) === seat);
    words.log(state, 'asked', { seat, other });
    words.log(state, hasOne ? 'yes' : 'no', { seat, other }, [seat, other]);
  },
});

export const ecaz = defineNexusCard(
  'ecaz',
  {
    betrayal: 'Before Shipment and Movement, send the forces of Ecaz’s ally home from a territory that the two share.',
    cunning: 'At any time, take Duke Vidal for the whole turn, even from the Tanks.',
    'secret-ally': 'At any time, learn whether one faction has a traitor among your leaders.',
  },
  { standing: [betray, recall, inquire] },
);
