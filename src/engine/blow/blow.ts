import { isInStorm } from '../board/presence.js';
import { addedSpiceCards, SPICE_BLOWS } from '../board/territories.js';
import { shuffled } from '../chance.js';
import { openMoment } from '../interrupts/stack.js';
import { packsOf } from '../packs/box.js';
import { announce, modified } from '../powers/power.js';
import { pay } from '../spice/ledger.js';
import { type Blow, isAdvanced, type Options, type SpiceCard, type State, type Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { raiseWorm } from './worm.js';

export const WORM = 'worm';
const WORM_CARDS = 6;

const words = defineWords('blow', {
  spice: ['blow.place', '{amount} spice blew in {place}.'],
  'in-storm': ['blow.place', 'The blow in {place} was lost in the storm.'],
  'set-aside': ['blow.first-turn', 'A worm card was set aside: no worm comes on the first turn.'],
  'further-worm': ['blow.more-worms', 'Another worm was drawn.'],
  reshuffled: ['blow.reshuffle', 'The spice discards were shuffled into a new deck.'],
});

export const wholeSpiceDeck = (options: Options): SpiceCard[] => [
  ...Object.keys(SPICE_BLOWS),
  ...Array<string>(WORM_CARDS).fill(WORM),
  ...packsOf(options).flatMap(({ spiceCards = [] }) => spiceCards.map(({ id }) => id)),
];

export function blowOf(table: Table): Blow {
  if (!table.blow) throw new Error('No spice is blowing.');
  return table.blow;
}

export const isLastPile = (table: Table): boolean => blowOf(table).pile === (isAdvanced(table) ? 1 : 0);

export function startBlows(state: State): void {
  state.blow = { pile: 0, drawn: null, worms: 0, rides: [], called: [], ride: null, setAside: [] };
  openMoment(state, 'blow-start');
}

export function topSpiceCard(state: State): SpiceCard {
  const { hidden } = state;
  if (hidden.spiceDeck.length === 0) {
    hidden.spiceDeck = shuffled(hidden, state.spiceDiscards);
    state.spiceDiscards = [];
    words.log(state, 'reshuffled');
  }
  return hidden.spiceDeck[0]!;
}

export function drawSpiceCard(state: State): void {
  const blow = blowOf(state);
  blow.drawn = topSpiceCard(state);
  state.hidden.spiceDeck = state.hidden.spiceDeck.slice(1);
  for (const seat of state.options.factions) delete state.secrets[seat].seen.spiceCard;
  if (isWormDue(state) && state.turn === 1) blow.setAside.push(blow.drawn);
  else state.spiceDiscards = [...state.spiceDiscards, blow.drawn];
  announce(state, 'spiceCardTurned', { card: blow.drawn });
}

/** The classic card that a spice card is played as. */
export const blowOn = (card: SpiceCard): SpiceCard => addedSpiceCards().find(({ id }) => id === card)?.playsAs ?? card;

export const isWormDue = (table: Table): boolean => blowOn(blowOf(table).drawn!) === WORM;

export const isSpiceDue = (table: Table): boolean => blowOn(blowOf(table).drawn!) in SPICE_BLOWS;

export function meetWorm(state: State): void {
  if (state.turn === 1) return words.log(state, 'set-aside');
  const due = { handled: false };
  announce(state, 'wormDue', due);
  if (due.handled) return;
  const blow = blowOf(state);
  const territory = state.lastBlows[blow.pile];
  blow.worms++;
  // Only a staged position can lack an earlier blow.
  if (!territory) return;
  if (blow.worms === 1) {
    blow.rides.push(territory);
    return raiseWorm(state, territory);
  }
  words.log(state, 'further-worm', { territory });
  const worm = { territory, handled: false };
  announce(state, 'furtherWorm', worm);
  if (!worm.handled) blow.rides.push(territory);
}

export function placeSpice(state: State): void {
  const { drawn, pile } = blowOf(state);
  const territory = blowOn(drawn!);
  const { location: place, amount: printed } = SPICE_BLOWS[territory]!;
  const amount = isInStorm(state, place) ? 0 : modified(state, 'blowAmount', printed, {});
  state.lastBlows = state.lastBlows.with(pile, territory);
  if (amount > 0) words.log(state, 'spice', { place, amount });
  else words.log(state, 'in-storm', { place });
  pay(state, 'bank', `board:${place}`, amount, 'blow');
  announce(state, 'spiceBlown', { place, amount });
}

/** Whether a worm calls for a Nexus now. One called by a card waits for the last pile (fremen.karama-nexus). */
export function isNexusDue(table: Table): boolean {
  const { worms, called } = blowOf(table);
  return worms > 0 || (called.length > 0 && isLastPile(table));
}

export function offerRides(state: State): void {
  const blow = blowOf(state);
  blow.worms = 0;
  announce(state, 'ridesDue', {
    territories: [...blow.rides.splice(0), ...(isLastPile(state) ? blow.called.splice(0) : [])],
  });
}

export function endBlows(state: State): void {
  const { hidden } = state;
  const { setAside } = blowOf(state);
  if (setAside.length > 0) hidden.spiceDeck = shuffled(hidden, [...hidden.spiceDeck, ...setAside]);
  state.blow = null;
}
