import * as v from 'valibot';
import { SHEETS } from '../../../../engine/packs/box.js';
import { factionOn } from '../../../../engine/leaders/discs.js';
import { field, schema, warnedIf } from '../../../../engine/prompts/question.js';
import { othersThan } from '../../../../engine/seating.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineNexusCard, defineNexusPlay } from '../play.js';

const words = defineWords('nexus-ecaz', {
  asked: ['nexus-card.ecaz.secret-ally', '{seat} asked whether {other} has a traitor among its leaders.'],
  yes: ['nexus-card.ecaz.secret-ally.audience', '{other} has a traitor among the leaders of {seat}.'],
  no: ['nexus-card.ecaz.secret-ally.audience', '{other} has no traitor among the leaders of {seat}.'],
  nobody: ['nexus-card.ecaz.secret-ally', 'Name another player at this table.'],
  'no-traitors': ['play.futile', '{other} holds no traitors, so the answer can only be no.'],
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
  fields: (known, seat) => field.choice('of', 'faction', othersThan(known, seat)),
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
  { standing: [inquire] },
);
