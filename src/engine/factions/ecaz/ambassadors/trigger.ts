import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { isEntry } from '../../../board/arrival.js';
import { territoryOf } from '../../../board/map.js';
import { groupIn, isPresent } from '../../../board/presence.js';
import type { FactionId, TerritoryId } from '../../../ids.js';
import { declare, defineAdvantage } from '../../../interrupts/advantage.js';
import { defineEffect } from '../../../interrupts/effect.js';
import { askChoice } from '../../../interrupts/stack.js';
import type { Power } from '../../../powers/power.js';
import { ACCEPTED, type AnyQuestion, defineQuestion } from '../../../prompts/question.js';
import { allyOf, othersThan, withAlly } from '../../../seating.js';
import type { State, Table } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import type { Facts } from '../../../words/facts.js';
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

const renew = defineEffect('ecaz.ambassador.new-batch', renewBatch);

function trigger(state: State, seat: FactionId, { other, territory }: Facts): void {
  const token = useAmbassador(state, territory!);
  words.log(state, 'triggered', { seat, other, territory, factions: [token] });
  receiveEnvoy(state, token, seat, { other, territory });
  renew(state, ECAZ);
}

const share = defineAdvantage({
  id: 'karama.ecaz.alliance',
  words: {
    name: 'an Ambassador’s effect for an ally',
    declared: '{seat} chose to give its ally the effect of the Ambassador in {territory}.',
    cancelling: 'Cancelled, Ecaz takes the effect itself or leaves the token where it is.',
  },
  use: (state, { seat, about }) => trigger(state, allyOf(state, seat)!, about),
  cancel: (state, { seat, about }) => askChoice(state, offer, seat, { ...about, limit: 1 }),
});

/** `limit` is 1 once a Karama has left only Ecaz itself. */
const beneficiaries = (table: Table, { limit }: Facts): FactionId[] => withAlly(table, ECAZ).slice(0, limit);

const offer: AnyQuestion = defineQuestion({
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
  *fields(known, _, about) {
    yield* field.choice('for', 'faction', [null, ...beneficiaries(known, about)]);
  },
  quote(known, _, answer, about) {
    if (!answer.for) return ACCEPTED;
    return beneficiaries(known, about).includes(answer.for)
      ? quoteEnvoy(known, tokenIn(known, about)!, answer.for, about)
      : words.refuse('unfit');
  },
  apply(state, seat, answer, { other, territory }) {
    if (answer.for === seat) trigger(state, seat, { other, territory });
    else if (answer.for) declare(state, share, seat, { other, territory });
  },
});

export const triggering: Power = {
  reactions: {
    arrived(state, arrival) {
      const about = { other: arrival.seat, territory: territoryOf(arrival.to) };
      if (isEntry(arrival) && tokenIn(state, about)) askChoice(state, offer, ECAZ, about);
    },
  },
};
