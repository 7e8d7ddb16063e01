// What each Terror token does to the entrant, `other`.
import * as v from 'valibot';
import { locationsIn } from '../../../../engine/board/map.js';
import { defineSending, fromReserves } from '../../../../engine/board/sending.js';
import { discardAtRandom, drawInto } from '../../../../engine/cards/hand-limit.js';
import { freeCards, handOver, hasRoom, holdsCards, refuseUnheld } from '../../../../engine/cards/hand.js';
import { pickOne } from '../../../../engine/chance.js';
import type { FactionId, TerritoryId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { livingLeaders } from '../../../../engine/leaders/leaders.js';
import { concerns } from '../../../../engine/prompts/open.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { leviable, pay } from '../../../../engine/spice/ledger.js';
import { type Known, publicly, type State } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts, Sentence } from '../../../../engine/words/facts.js';
import { slay } from '../assassinate.js';
import { type Terror } from '../../printed.js';
import { MORITANI } from '../store.js';
import { detonate } from './atomics.js';
import { extort } from './extortion.js';

const LOOT = ['spice', 'card'] as const;

const words = defineWords('terror', {
  effect: ['moritani.terror.spent', '{term}'],
  robbed: ['moritani.terror.robbery', '{seat} took half of the spice of {other}.'],
  loot: ['moritani.terror.robbery', 'That was {amount} spice, from {other} to {seat}.', 'gained', 'withheld'],
  drew: ['moritani.terror.robbery', '{seat} drew a treachery card.'],
  sabotaged: ['moritani.terror.sabotage', 'Sabotage made {other} discard {card}.', 'stripped'],
  given: ['moritani.terror.sabotage', '{seat} gave {other} a card.'],
});

export const describeTerror = (token: Terror): Sentence => ({
  ...words.say('effect', { term: `terror-card/${token}` }),
  rule: `moritani.terror.${token}`,
});

const rob = defineQuestion({
  kind: 'robbery',
  rule: 'moritani.terror.robbery',
  words: {
    title: 'Robbery: spice or a card?',
    help: 'You see neither before you choose. With a full hand you may draw, and then discard.',
    take: 'You take',
    'take.spice': 'Half the spice of {other}',
    'take.card': 'The top treachery card',
  },
  schema: v.strictObject({ take: v.picklist(LOOT) }),
  indivisible: true,
  fields: () => field.choice('take', 'option', LOOT),
  apply(state, seat, answer, { other }) {
    words.log(state, answer.take === 'card' ? 'drew' : 'robbed', { seat, other });
    if (answer.take === 'card') return drawInto(state, seat);
    const amount = leviable(state, other!, Math.ceil(state.secrets[other!].spice / 2));
    words.log(state, 'loot', { seat, other, amount }, [seat, other!]);
    pay(state, other!, seat, amount, 'robbery');
  },
});

const plantCard = defineQuestion({
  kind: 'sabotage',
  rule: 'moritani.terror.sabotage',
  words: {
    title: 'Give {other} a card?',
    help: 'They cannot refuse it, and only the two of you see it.',
    card: 'Give',
  },
  schema: v.strictObject({ card: schema.maybe(schema.card) }),
  concerns: (table, seat, { other }) => holdsCards(table, seat) && hasRoom(table, other!),
  fields: (known, seat) => field.choice('card', 'card', [null, ...freeCards(known, seat)]),
  quote: (known, seat, { card }) =>
    card ? (refuseUnheld(known, seat, [card]) ?? { ok: true, cards: [card] }) : ACCEPTED,
  apply(state, seat, { card }, { other }) {
    if (!card) return;
    words.log(state, 'given', { seat, other });
    handOver(state, seat, other!, [card]);
  },
});

const sneakAttack = defineSending({
  kind: 'sneak-attack',
  rule: 'moritani.terror.sneak-attack',
  words: {
    title: 'Sneak Attack on {territory}',
    help: 'Up to 5 of your reserves go there, free.',
    go: 'Attack',
    stay: 'Send none',
  },
  available: fromReserves,
  limit: 5,
  places: (_, { territory }) => locationsIn(territory!),
});

const EFFECTS: Record<Terror, (state: State, other: FactionId, territory: TerritoryId) => void> = {
  assassination(state, other) {
    const leaders = livingLeaders(state, other);
    if (leaders.length > 0) slay(state, other, pickOne(state.hidden, leaders), 'moritani.terror.assassination');
  },
  atomics: (state, _, territory) => detonate(state, territory),
  extortion: extort,
  robbery: (state, other) => askChoice(state, rob, MORITANI, { other }),
  sabotage(state, other) {
    const card = discardAtRandom(state, other);
    if (card) words.log(state, 'sabotaged', { seat: MORITANI, other, card });
    askChoice(state, plantCard, MORITANI, { other });
  },
  'sneak-attack': (state, _, territory) => askChoice(state, sneakAttack, MORITANI, { territory }),
};

export function terrorise(state: State, token: Terror, other: FactionId, territory: TerritoryId): void {
  EFFECTS[token](state, other, territory);
}

/** Whether, for all that Moritani knows, a token would do nothing to this entrant. */
export function isHarmless(known: Known, token: Terror, { other, territory }: Facts): boolean {
  if (token === 'assassination')
    return livingLeaders(publicly(known), other!).length <= known.players[other!].unnamedLeaders.dead;
  if (token === 'sabotage') return !holdsCards(known, other!) && !concerns(known, plantCard, MORITANI, { other });
  return token === 'sneak-attack' && !concerns(known, sneakAttack, MORITANI, { territory });
}
