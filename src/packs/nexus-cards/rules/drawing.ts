import * as v from 'valibot';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { distinct, without } from '../../../engine/lists.js';
import { isMarked, mark } from '../../../engine/marks.js';
import { FACTIONS } from '../../../engine/packs/box.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field } from '../../../engine/prompts/question.js';
import { allyOf, stormOrder } from '../../../engine/seating.js';
import { isSeated, type Known, type State, type StoredState } from '../../../engine/state.js';
import { addTexts, defineWords, ENGLISH } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';
import { nexusCardOf, store, useOfCard } from './store.js';

const HELD = 'nexus-held';

const words = defineWords('nexus-card', {
  drawn: ['nexus-card.draw.who', '{seat} drew a Nexus card.'],
  seen: ['nexus-card.secret', '{Your} Nexus card is {owner}, for {term}.'],
  discarded: ['nexus-card.draw.replace', '{seat} discarded the {owner} Nexus card.'],
  reshuffled: ['nexus-card.draw.reshuffle', 'The discarded Nexus cards were shuffled into a new deck.'],
  'not-own': ['nexus-card.draw.own-faction', 'Only your own faction’s card can be exchanged, and only once.'],
});

addTexts('nexus-use', { betrayal: 'Betrayal', cunning: 'Cunning', 'secret-ally': 'Secret Ally' });

/** The caller logs it. */
export function spendNexusCard(state: State, seat: FactionId): FactionId {
  const [table, secret] = [store.table(state), store.secret(state, seat)];
  const card = secret.card!;
  secret.card = null;
  table.holders = without(table.holders, [seat]);
  table.discards.push(card);
  return card;
}

function discardHeld(state: State, seat: FactionId): void {
  if (nexusCardOf(state, seat)) words.log(state, 'discarded', { seat, owner: spendNexusCard(state, seat) });
}

const cardFacts = (known: Known, seat: FactionId): Facts => {
  const card = nexusCardOf(known, seat)!;
  return { seat, owner: card, term: `nexus-use/${useOfCard(known, seat, card)}` };
};

function draw(state: State, seat: FactionId): void {
  const [table, hidden] = [store.table(state), store.hidden(state)];
  discardHeld(state, seat);
  if (hidden.deck.length === 0) {
    hidden.deck = shuffled(state.hidden, table.discards.splice(0));
    words.log(state, 'reshuffled');
  }
  store.secret(state, seat).card = hidden.deck.shift()!;
  table.holders.push(seat);
  words.log(state, 'drawn', { seat });
  words.log(state, 'seen', cardFacts(state, seat), [seat]);
}

// Everyone who draws is asked, so that being asked does not show whose card it is.
const keep = defineQuestion({
  kind: 'keep-nexus-card',
  rule: 'nexus-card.draw.own-faction',
  words: {
    title: 'You drew the {owner} Nexus card',
    help: 'It serves you for {term}.',
    again: 'Discard it and draw again',
    'again.none': 'Keep it',
  },
  schema: v.strictObject({ again: v.optional(v.boolean(), false) }),
  indivisible: true,
  facts: cardFacts,
  *fields(known, seat) {
    if (nexusCardOf(known, seat) === seat) yield* field.flag('again');
  },
  quote: (known, seat, { again }) => (again && nexusCardOf(known, seat) !== seat ? words.refuse('not-own') : ACCEPTED),
  apply(state, seat, { again }) {
    if (again) draw(state, seat);
  },
});

const offer = defineQuestion({
  kind: 'draw-nexus-card',
  rule: 'nexus-card.draw.who',
  words: {
    title: 'Draw a Nexus card?',
    help: 'Without an ally you may hold one, in secret, and play it once. Any that you hold now is discarded first.',
    draw: 'Draw',
  },
  schema: v.strictObject({ draw: v.boolean() }),
  concerns: (table, seat) => !allyOf(table, seat),
  fields: (known, seat) => field.flag('draw', !nexusCardOf(known, seat)),
  apply(state, seat, answer) {
    if (!answer.draw) return;
    draw(state, seat);
    askChoice(state, keep, seat);
  },
});

/** A faction that has no card printed adds none. */
export const nexusDeck = (): FactionId[] => FACTIONS.filter((faction) => `nexus-face/${faction}/cunning` in ENGLISH);

const holdersIn = (state: StoredState): FactionId[] =>
  state.options.factions.filter((seat) => nexusCardOf(state, seat));

const heldIn = (state: StoredState): FactionId[] => holdersIn(state).map((seat) => nexusCardOf(state, seat)!);

export const drawing: Power = {
  store,
  reactions: {
    tableLaid(state) {
      store.hidden(state).deck = shuffled(state.hidden, nexusDeck());
    },
    staged(state) {
      const [table, hidden] = [store.table(state), store.hidden(state)];
      hidden.deck = without(distinct([...hidden.deck, ...nexusDeck()]), [...heldIn(state), ...table.discards]);
      // A holder whose card is not given has the bottom one.
      for (const seat of table.holders.filter((each) => isSeated(state, each)))
        store.secret(state, seat).card ??= hidden.deck.pop() ?? null;
      table.holders = holdersIn(state);
    },
    nexusClosed: (state) => mark(state, HELD, 'all', 'phase'),
    phaseEnding(state) {
      if (!isMarked(state, HELD, 'all') || !state.options.factions.some((seat) => allyOf(state, seat))) return;
      for (const seat of stormOrder(state)) askChoice(state, offer, seat);
    },
    allianceFormed(state, { factions }) {
      for (const seat of factions) discardHeld(state, seat);
    },
  },
  *faults(state) {
    const { holders, discards } = store.table(state);
    if ([...store.hidden(state).deck, ...discards, ...heldIn(state)].sort().join() !== nexusDeck().sort().join())
      yield 'The Nexus cards are not one of each';
    if (holders.toSorted().join() !== holdersIn(state).sort().join())
      yield 'The Nexus cards are not with those who are seen to hold them';
    for (const seat of holders)
      if (isSeated(state, seat) && allyOf(state, seat)) yield `${seat} has an ally, and cannot hold a Nexus card`;
  },
};
