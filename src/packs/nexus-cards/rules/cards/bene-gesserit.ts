import * as v from 'valibot';
import { battleOf } from '../../../../engine/battle/battle.js';
import { isFullFor, territoriesHeld } from '../../../../engine/board/presence.js';
import { BENE_GESSERIT, flip, hasAdvisorsIn } from '../../../../engine/factions/bene-gesserit/advisors.js';
import { giveOrder, namesIn, orderFrom, ORDERS, voice } from '../../../../engine/factions/bene-gesserit/voice.js';
import type { TerritoryId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import type { Power } from '../../../../engine/powers/power.js';
import {
  ACCEPTED,
  type AnyQuestion,
  defineQuestion,
  field,
  type Question,
  schema,
} from '../../../../engine/prompts/question.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineBetrayal } from '../betrayal.js';
import { defineNexusCard, defineNexusPlay, isSubject, offerToSides } from '../play.js';

const RULE = 'nexus-card.bene-gesserit.cunning';

const words = defineWords('nexus-sisters', {
  flipped: [RULE, 'The advisors of {seat} in {territory} became fighters.'],
  unfit: [
    'nexus-card.bene-gesserit.cunning.limits',
    'Name a territory with your advisors, where they would not be a third faction.',
  ],
  order: ['nexus-card.bene-gesserit.secret-ally', '{seat} used the Voice to order {other} {term}.'],
  'no-order': ['nexus-card.bene-gesserit.secret-ally', 'Name an order.'],
});

const betray = defineBetrayal({
  rule: 'nexus-card.bene-gesserit.betrayal',
  advantage: 'karama.voice',
  of: BENE_GESSERIT,
  words: { title: 'Betray the Bene Gesserit?', help: 'The order is void, and no other can be given in this battle.' },
});

const flippable = (table: Table): TerritoryId[] =>
  territoriesHeld(table, BENE_GESSERIT).filter(
    (territory) => hasAdvisorsIn(table, territory) && !isFullFor(table, BENE_GESSERIT, territory),
  );

const takeUpArms: AnyQuestion = defineQuestion({
  kind: 'flip-advisors',
  rule: RULE,
  words: {
    title: 'Turn advisors into fighters',
    help: 'Choose one territory after another.',
    territory: 'In',
    'territory.none': 'No more',
  },
  schema: v.strictObject({ territory: schema.maybe(schema.territory) }),
  concerns: (table) => flippable(table).length > 0,
  fields: (known) => field.choice('territory', 'place', [null, ...flippable(known)]),
  quote: (known, _, { territory }) =>
    !territory || flippable(known).includes(territory) ? ACCEPTED : words.refuse('unfit'),
  apply(state, seat, { territory }) {
    if (!territory) return;
    flip(state, territory, false);
    words.log(state, 'flipped', { seat, territory });
    askChoice(state, takeUpArms, seat);
  },
});

const rise = defineNexusPlay({
  rule: RULE,
  isAnyTime: true,
  words: {
    title: 'Turn advisors into fighters?',
    help: 'In any territories that you choose, even where they came this turn.',
  },
  concerns: (table, seat) => table.shipping?.seat === seat && table.stack.length === 0 && flippable(table).length > 0,
  resolve: (state, seat) => askChoice(state, takeUpArms, seat),
});

type Order = { order: string | null; kind: string | null };

const command = defineNexusPlay<Order>({
  rule: 'nexus-card.bene-gesserit.secret-ally',
  words: giveOrder.words,
  schema: giveOrder.schema as Question<Order>['schema'],
  concerns: isSubject,
  *fields(known) {
    yield* field.choice('order', 'option', ORDERS);
    yield* field.choice('kind', 'card-kind', namesIn(known));
  },
  quote: (known, seat, answer, about) =>
    answer.order ? giveOrder.quote(known, seat, answer, about) : words.refuse('no-order'),
  resolve(state, seat, { order, kind }, { other }) {
    const term = `voiced/${order}/${kind}`;
    battleOf(state).voice = orderFrom(other!, term);
    words.log(state, 'order', { seat, other, term });
  },
});

export const beneGesserit = defineNexusCard(
  BENE_GESSERIT,
  {
    betrayal: 'Cancel one order of the Voice.',
    cunning: 'In your turn of Shipment and Movement, turn your advisors into fighters wherever you like (Advanced).',
    'secret-ally': 'Use the Voice in a battle of your own.',
  },
  {
    standing: [rise],
    reactions: { advantageDue: betray, voiceDue: (state) => offerToSides(state, command) },
  },
);

/** An order binds in the same way, whoever has given it. */
export const borrowedVoice: Power = {
  isIn: ({ factions }) => !factions.includes(BENE_GESSERIT),
  modifiers: voice.modifiers,
};
