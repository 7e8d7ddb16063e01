import * as v from 'valibot';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId } from '../../../engine/ids.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { factionOn } from '../../../engine/leaders/discs.js';
import { ACCEPTED, defineQuestion, field } from '../../../engine/prompts/question.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { dealTraitorsTo } from '../../../engine/setup/deal.js';
import { type Known, secretsOf, type State } from '../../../engine/state.js';
import { houseWords } from './words.js';

const rule = {
  id: 'harkonnen-mulligan',
  name: 'Harkonnen mulligan',
  blurb: 'The Harkonnen may redraw their traitors when two or more are their own.',
  replaces: ['setup.traitors', 'harkonnen.traitors'],
  faction: 'harkonnen',
} satisfies HouseRule;

const OWN_NEEDED = 2;

const words = houseWords(rule, {
  redrawn: '{seat} drew new traitor cards.',
  'too-few': 'New traitor cards are drawn only when two or more show your own leaders.',
});

const mayRedraw = (known: Known, seat: FactionId): boolean =>
  secretsOf(known, seat).traitors.filter((leader) => factionOn(leader) === seat).length >= OWN_NEEDED;

// It is asked whatever the cards are, or the asking would tell of them.
const redraw = defineQuestion({
  kind: 'mulligan',
  rule: 'house.harkonnen-mulligan',
  words: {
    title: 'Keep these traitors?',
    help: 'You drew {leaders}. If two or more are your own leaders, you may draw four anew.',
    cards: 'Your traitor cards',
    'cards.redraw': 'Draw anew',
    'cards.keep': 'Keep them',
  },
  schema: v.strictObject({ cards: v.picklist(['redraw', 'keep']) }),
  facts: (known, seat) => ({ leaders: secretsOf(known, seat).traitors }),
  fields: (known, seat) => field.choice('cards', 'option', mayRedraw(known, seat) ? ['redraw', 'keep'] : ['keep']),
  quote: (known, seat, { cards }) => (cards === 'keep' || mayRedraw(known, seat) ? ACCEPTED : words.refuse('too-few')),
  apply(state, seat, { cards }) {
    if (cards === 'keep') return;
    state.hidden.traitorDeck = shuffled(state.hidden, [...state.hidden.traitorDeck, ...state.secrets[seat].traitors]);
    words.log(state, 'redrawn', { seat });
    dealFirst(state, seat);
  },
});

function dealFirst(state: State, seat: FactionId): void {
  dealTraitorsTo(state, seat);
  askChoice(state, redraw, seat);
}

// An effect, so that it waits for whatever comes before the traitors.
const dealInTurn = defineEffect('house.harkonnen-mulligan', dealFirst);

export const harkonnenMulligan: HouseRule = {
  ...rule,
  reactions: { traitorsDue: (state) => dealInTurn(state, rule.faction) },
};
