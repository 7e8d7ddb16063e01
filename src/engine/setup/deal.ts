import * as v from 'valibot';
import { drawCard, holdsCards, receive } from '../cards/hand.js';
import type { FactionId, LeaderId } from '../ids.js';
import { cut, without } from '../lists.js';
import { SHEETS } from '../packs/box.js';
import { announce } from '../powers/power.js';
import { ask } from '../prompts/open.js';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import { secretsOf, type State } from '../state.js';
import { defineWords } from '../words/catalogue.js';

const TRAITORS_DEALT = 4;

const words = defineWords('setup', {
  kept: ['setup.traitors', '{Your} traitor cards: {leaders}.'],
  'not-dealt': ['setup.traitors', '{leader} is not among the traitor cards that you were dealt.'],
});

function keep(state: State, seat: FactionId, leaders: readonly LeaderId[]): void {
  const secrets = state.secrets[seat];
  secrets.traitors = leaders;
  secrets.otherTraitors = without(secrets.otherTraitors, leaders);
  state.hidden.traitorDeck = [...state.hidden.traitorDeck, ...secrets.otherTraitors];
  words.log(state, 'kept', { seat, leaders }, [seat]);
}

export const chooseTraitor = defineQuestion({
  kind: 'choose-traitor',
  rule: 'setup.traitors',
  words: {
    title: 'Choose your traitor',
    help: 'If this leader ever fights against you, you can call them a traitor and win at once. Keeping one of your own makes that leader safe.',
    leader: 'Keep',
  },
  schema: v.strictObject({ leader: schema.leaderOrHero }),
  fields: (known, seat) => field.choice('leader', 'leader', secretsOf(known, seat).otherTraitors),
  quote: (known, seat, answer) =>
    secretsOf(known, seat).otherTraitors.includes(answer.leader) ? ACCEPTED : words.refuse('not-dealt', answer),
  apply: (state, seat, answer) => keep(state, seat, [answer.leader]),
});

/** A faction that keeps all that it is dealt has them at once. */
export function dealTraitorsTo(state: State, seat: FactionId): void {
  [state.secrets[seat].otherTraitors, state.hidden.traitorDeck] = cut(state.hidden.traitorDeck, TRAITORS_DEALT);
  if (SHEETS[seat].traitorsKept >= TRAITORS_DEALT) keep(state, seat, state.secrets[seat].otherTraitors);
}

/** It passes over a faction that has been dealt its own earlier. */
export function dealTraitors(state: State): void {
  const hasNone = (seat: FactionId): boolean =>
    state.secrets[seat].traitors.length < Math.min(1, SHEETS[seat].traitorsKept);
  for (const seat of state.options.factions.filter(hasNone)) dealTraitorsTo(state, seat);
  ask(state, chooseTraitor, state.options.factions.filter(hasNone));
}

/** It deals nothing where a module has had the cards dealt earlier. */
export function dealCards(state: State): void {
  if (state.options.factions.some((seat) => holdsCards(state, seat))) return;
  const deal = { handled: false };
  announce(state, 'cardsDue', deal);
  if (!deal.handled) fillStartingHands(state);
}

export function fillStartingHands(state: State): void {
  for (const seat of state.options.factions) {
    while (state.players[seat].handSize < SHEETS[seat].startingCards) receive(state, seat, drawCard(state)!);
  }
}
