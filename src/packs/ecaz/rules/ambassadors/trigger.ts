import * as v from 'valibot';
import { begin, defineProcedure, leadTo, ways } from '../../../../engine/interrupts/procedure.js';
import { isEntry } from '../../../../engine/board/arrival.js';
import { territoryOf } from '../../../../engine/board/map.js';
import { groupIn, isPresent } from '../../../../engine/board/presence.js';
import type { FactionId, TerritoryId } from '../../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import type { Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { allyOf, othersThan, withAlly } from '../../../../engine/seating.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { ECAZ, store } from '../store.js';
import { quoteEnvoy, receiveEnvoy } from './effects.js';
import { renewBatch, useAmbassador } from './supply.js';

const words = defineWords('ambassador', {
  triggered: [
    'ecaz.ambassador.trigger',
    '{other} met the {factions} Ambassador in {territory}, and its effect went to {seat}.',
  ],
  does: ['ecaz.ambassador.trigger', '{term}'],
  unfit: ['ecaz.alliance.ambassador', 'The effect goes to you or, unless a Karama has stopped that, to your ally.'],
});

const tokenIn = (table: Table, { territory }: Facts): FactionId | undefined => store.table(table).posts[territory!];

/** Advisors with nobody beside them are fighters by the time that they have arrived. */
const isAdvising = (table: Table, seat: FactionId, territory: TerritoryId): boolean =>
  Boolean(groupIn(table, seat, territory).advisor) &&
  othersThan(table, seat).some((other) => isPresent(table, other, territory));

const share = defineAdvantage({
  id: 'karama.ecaz.alliance',
  words: {
    name: 'an Ambassador’s effect for an ally',
    declared: '{seat} chose to give its ally the effect of the Ambassador in {territory}.',
    cancelling: 'Cancelled, Ecaz takes the effect itself or leaves the token where it is.',
  },
  use: (state, { seat }) => leadTo(state, 'triggered', { owner: allyOf(state, seat)! }),
  cancel: (state) => leadTo(state, 'deciding', { limit: 1 }),
});

/** `limit` is 1 once a Karama has left only Ecaz itself. */
const beneficiaries = (table: Table, { limit }: Facts): FactionId[] => withAlly(table, ECAZ).slice(0, limit);

const offer = defineQuestion({
  kind: 'trigger-ambassador',
  rule: 'ecaz.ambassador.trigger',
  words: {
    title: 'Trigger the {factions} Ambassador?',
    help: '{other} has entered {territory}. If you let them pass, the token stays.',
    for: 'For',
    'for.none': 'Let them pass',
  },
  schema: v.strictObject({ for: schema.maybe(schema.faction) }),
  concerns(table, seat, about) {
    const token = tokenIn(table, about);
    return (
      token !== undefined &&
      ![token, ...withAlly(table, seat)].includes(about.other!) &&
      !isAdvising(table, about.other!, about.territory!)
    );
  },
  facts: (known, _, about) => ({ factions: [tokenIn(known, about)!] }),
  notes: (known, _, about) => [words.say('does', { term: `envoy/${tokenIn(known, about)}` })],
  fields: (known, _, about) => field.choice('for', 'faction', [null, ...beneficiaries(known, about)]),
  quote(known, _, answer, about) {
    if (!answer.for) return ACCEPTED;
    return beneficiaries(known, about).includes(answer.for)
      ? quoteEnvoy(known, tokenIn(known, about)!, answer.for, about)
      : words.refuse('unfit');
  },
  apply(state, seat, answer) {
    if (answer.for) leadTo(state, answer.for === seat ? 'triggered' : 'sharing', { owner: seat });
  },
});

/** `other` has entered `territory`, and `owner` gets the effect. */
const meeting = defineProcedure({
  id: 'ambassador',
  words: ['Ambassador', 'ecaz.ambassador.trigger', 'A rival has entered a stronghold where an Ambassador waits.'],
  steps: {
    deciding: {
      words: [
        'Ecaz decides',
        'ecaz.ambassador.trigger',
        'Ecaz takes the effect, gives it to its ally, or lets them pass.',
      ],
      does: (state, { seat, about: { owner: _, ...about } }) => askChoice(state, offer, seat, about),
      then: [...ways('triggered', 'sharing'), 'passed'],
    },
    sharing: {
      words: ['For the ally', 'ecaz.alliance.ambassador', 'A Karama can keep the effect from the ally.'],
      does: (state, { seat, about: { other, territory } }) => declare(state, share, seat, { other, territory }),
      then: [...ways('triggered'), 'deciding'],
    },
    triggered: {
      words: ['Token used', 'ecaz.ambassador.trigger', 'The token leaves the board, and its effect is carried out.'],
      does(state, { about: { owner: seat, other, territory } }) {
        const token = useAmbassador(state, territory!);
        words.log(state, 'triggered', { seat, other, territory, factions: [token] });
        receiveEnvoy(state, token, seat!, { other, territory });
      },
      then: ['renewing'],
    },
    renewing: {
      words: ['New batch', 'ecaz.ambassador.new-batch', 'Once all five have been used, five more are drawn.'],
      does: renewBatch,
    },
    passed: { words: ['They pass', 'ecaz.ambassador.trigger', 'The token stays where it is.'] },
  },
});

export const triggering: Power = {
  procedures: [meeting],
  reactions: {
    arrived(state, arrival) {
      const about = { other: arrival.seat, territory: territoryOf(arrival.to) };
      if (isEntry(arrival) && tokenIn(state, about)) begin(state, meeting, ECAZ, about);
    },
  },
};
