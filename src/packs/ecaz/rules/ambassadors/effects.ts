// What each Ambassador does for its beneficiary. `other` is the entrant.
import * as v from 'valibot';
import { countOf, type Forces } from '../../../../engine/board/groups.js';
import { defineSending, fromBoard, fromReserves } from '../../../../engine/board/sending.js';
import { holdsCards } from '../../../../engine/cards/hand.js';
import { noteShown } from '../../../../engine/cards/showing.js';
import { pickOne } from '../../../../engine/chance.js';
import type { FactionId, LeaderId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { liveTraitors } from '../../../../engine/leaders/leaders.js';
import { concerns } from '../../../../engine/prompts/open.js';
import {
  ACCEPTED,
  type AnyQuestion,
  defineQuestion,
  field,
  schema,
  type Terms,
  warnedIf,
} from '../../../../engine/prompts/question.js';
import { freeRevival } from '../../../../engine/revival/free-revival.js';
import { pay } from '../../../../engine/spice/ledger.js';
import type { Known, State } from '../../../../engine/state.js';
import { addTexts, defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { ECAZ } from '../store.js';
import { buyFromEnvoy, sellToEnvoy, swapWithEnvoy } from './card-trade.js';
import { chooseFavour } from './favour.js';
import { poolOf } from './supply.js';

const EMPERORS_GIFT = 5;

const words = defineWords('envoy', {
  hand: ['ecaz.ambassador.atreides', 'The Ambassador of {seat} saw the hand of {other}: {cards}.'],
  traitor: ['ecaz.ambassador.harkonnen', 'The Ambassador of {seat} saw a traitor card of {other}: {leader}.'],
  paid: ['ecaz.ambassador.emperor', '{seat} took {amount} spice from the bank.', 'gained'],
  copied: ['ecaz.ambassador.bene-gesserit', '{seat} used the effect of the {factions} Ambassador.'],
  'not-in-pool': ['ecaz.ambassador.bene-gesserit', 'Only an Ambassador of the pool can be copied.'],
  useless: ['play.futile', 'The {factions} Ambassador can do nothing for {seat} now.'],
});

addTexts('envoy', {
  ecaz: 'Take Duke Vidal, or offer the entrant an alliance.',
  atreides: 'See the entrant’s hand.',
  'bene-gesserit': 'Use the effect of any Ambassador in the pool.',
  choam: 'Discard any of your cards for 3 spice each.',
  emperor: 'Take 5 spice.',
  fremen: 'Move forces from one territory to any other.',
  guild: 'Send up to 4 forces from reserves, free.',
  harkonnen: 'See one of the entrant’s traitor cards.',
  ixians: 'Discard a card and draw another.',
  richese: 'Buy the top treachery card for 3 spice.',
  tleilaxu: 'Revive a leader or up to 4 forces, free.',
});

const copy: AnyQuestion = defineQuestion({
  kind: 'copy-ambassador',
  rule: 'ecaz.ambassador.bene-gesserit',
  words: { title: 'Use another Ambassador’s effect', help: 'That token stays in the pool.', token: 'Ambassador' },
  schema: v.strictObject({ token: schema.faction }),
  fields: (known) => field.choice('token', 'faction', poolOf(known)),
  quote: (known, seat, { token }, about) =>
    poolOf(known).includes(token) ? quoteEnvoy(known, token, seat, about) : words.refuse('not-in-pool'),
  apply(state, seat, { token }, about) {
    words.log(state, 'copied', { seat, factions: [token] });
    receiveEnvoy(state, token, seat, about);
  },
});

const march = defineSending({
  kind: 'ambassador-move',
  rule: 'ecaz.ambassador.fremen',
  words: {
    title: 'Move forces anywhere?',
    help: 'The Fremen Ambassador takes forces from one territory to any other. It is not your move.',
    go: 'Move them',
    stay: 'Stay',
  },
  available: fromBoard,
  by: 'ride',
});

const transport = defineSending({
  kind: 'ambassador-shipment',
  rule: 'ecaz.ambassador.guild',
  words: {
    title: 'Send forces from reserves?',
    help: 'The Guild Ambassador brings up to 4, free. It is not your shipment.',
    go: 'Send them',
    stay: 'Send none',
  },
  available: fromReserves,
  limit: 4,
  barredAs: 'shipment',
});

const revival = freeRevival(4, 'ecaz.ambassador.tleilaxu');

const isNobody = ({ leader, forces }: { leader: LeaderId | null; forces: Forces }): boolean =>
  !leader && countOf(forces) === 0;

const reviveFree = defineQuestion({
  kind: 'ambassador-revival',
  rule: 'ecaz.ambassador.tleilaxu',
  words: {
    title: 'Revive free',
    help: 'The Tleilaxu Ambassador brings back one leader, or up to 4 forces.',
    leader: 'Leader',
    forces: 'Forces',
  },
  schema: revival.schema,
  concerns: revival.concerns,
  *fields(known, seat, about) {
    if (revival.isOpen!(known, seat, about)) yield* revival.fields(known, seat, about);
  },
  quote: (known, seat, answer, about) => (isNobody(answer) ? ACCEPTED : revival.quote(known, seat, answer, about)),
  apply(state, seat, answer) {
    if (!isNobody(answer)) revival.resolve(state, seat, answer);
  },
});

/** The Ambassadors that ask their beneficiary something, and need to know no more than who that is. */
const QUESTIONS: Partial<Record<string, AnyQuestion>> = {
  choam: sellToEnvoy,
  fremen: march,
  guild: transport,
  ixians: swapWithEnvoy,
  richese: buyFromEnvoy,
  tleilaxu: reviveFree,
};

type Effect = (state: State, seat: FactionId, other: FactionId) => void;

const EFFECTS: Partial<Record<FactionId, Effect>> = {
  ecaz: (state, seat, other) => askChoice(state, chooseFavour, ECAZ, { other, owner: seat }),
  atreides(state, seat, other) {
    const cards = state.secrets[other].hand.toSorted();
    noteShown(state, seat, other, cards);
    words.log(state, 'hand', { seat, other, cards }, [seat, other]);
  },
  'bene-gesserit': (state, seat, other) => askChoice(state, copy, seat, { other }),

  emperor(state, seat) {
    words.log(state, 'paid', { seat, amount: EMPERORS_GIFT });
    pay(state, 'bank', seat, EMPERORS_GIFT, 'ambassador');
  },

  harkonnen(state, seat, other) {
    const traitors = liveTraitors(state, other);
    if (traitors.length > 0)
      words.log(state, 'traitor', { seat, other, leader: pickOne(state.hidden, traitors) }, [seat, other]);
  },
};

export function receiveEnvoy(state: State, token: FactionId, seat: FactionId, { other }: Facts): void {
  const question = QUESTIONS[token];
  if (question) askChoice(state, question, seat);
  else EFFECTS[token]!(state, seat, other!);
}

function isOfUse(known: Known, token: FactionId, seat: FactionId, other: FactionId): boolean {
  if (token === ECAZ) return concerns(known, chooseFavour, ECAZ, { other, owner: seat });
  if (token === 'atreides') return holdsCards(known, other);
  if (
    QUESTIONS[token] === buyFromEnvoy &&
    known.secrets[seat] &&
    !buyFromEnvoy.quote(known, seat, { buy: true }, {}).ok
  )
    return false;
  const question = QUESTIONS[token];
  return !question || concerns(known, question, seat, {});
}

export const quoteEnvoy = (known: Known, token: FactionId, seat: FactionId, { other }: Facts): Terms =>
  warnedIf(!isOfUse(known, token, seat, other!), words.say('useless', { seat, factions: [token] }));
