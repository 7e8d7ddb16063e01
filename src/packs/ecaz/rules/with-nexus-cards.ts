// The Betrayal and the Cunning of this faction's Nexus card.
import * as v from 'valibot';
import { locationsIn } from '../../../engine/board/map.js';
import { forcesIn, isPresent, territoriesHeld, withdraw } from '../../../engine/board/presence.js';
import { DUKE, dukesHolder, takeDuke } from '../../duke/rules/index.js';
import { type Phase, PHASES, type TerritoryId } from '../../../engine/ids.js';
import { announce, type Power, type Rules } from '../../../engine/powers/power.js';
import { ACCEPTED, field, schema } from '../../../engine/prompts/question.js';
import { reviveLeader } from '../../../engine/revival/tanks.js';
import { allyOf } from '../../../engine/seating.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { defineNexusPlay } from '../../nexus-cards/rules/play.js';

const words = defineWords('nexus-ecaz', {
  sent: ['nexus-card.ecaz.betrayal', '{forces} of {other} went back from {territory} to reserves.'],
  unshared: ['nexus-card.ecaz.betrayal', 'Name a territory where both Ecaz and its ally have forces.'],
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
  fields: (known) => field.choice('territory', 'place', sharedTerritories(known)),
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

const card: Power = { standing: [betray, recall] };

export const rules: Rules = { worlds: [card] };
