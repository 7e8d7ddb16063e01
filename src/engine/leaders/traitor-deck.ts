// Traitor cards that change hands after setup.
import { shuffled } from '../chance.js';
import type { FactionId, LeaderId } from '../ids.js';
import { cut, without } from '../lists.js';
import type { State } from '../state.js';
import { defineWords } from '../words/catalogue.js';

const words = defineWords('traitor-deck', {
  drawn: ['secrecy.private', 'From the traitor deck {you} drew {leaders}.'],
});

export function drawTraitors(state: State, seat: FactionId, count: number): number {
  const { hidden } = state;
  // The cards that were not kept at setup lie at its bottom, in an order that their players know.
  const [leaders, deck] = cut(shuffled(hidden, hidden.traitorDeck), count);
  hidden.traitorDeck = deck;
  state.secrets[seat].traitors = [...state.secrets[seat].traitors, ...leaders];
  if (leaders.length > 0) words.log(state, 'drawn', { seat, leaders }, [seat]);
  return leaders.length;
}

export function giveUpTraitors(state: State, seat: FactionId, leaders: readonly LeaderId[]): void {
  state.secrets[seat].traitors = without(state.secrets[seat].traitors, leaders);
  state.players[seat].shownTraitors = without(state.players[seat].shownTraitors, leaders);
}

export function returnTraitors(state: State, seat: FactionId, leaders: readonly LeaderId[]): void {
  giveUpTraitors(state, seat, leaders);
  state.hidden.traitorDeck = shuffled(state.hidden, [...state.hidden.traitorDeck, ...leaders]);
}
