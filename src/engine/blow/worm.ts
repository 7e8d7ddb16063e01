import { locationsIn } from '../board/map.js';
import { isPresent, wipeOut } from '../board/presence.js';
import type { FactionId, TerritoryId } from '../ids.js';
import type { Frame } from '../interrupts/frames.js';
import { frameOf, raise } from '../interrupts/stack.js';
import { announce } from '../powers/power.js';
import { clearSpice } from '../spice/ledger.js';
import type { State } from '../state.js';
import { defineWords } from '../words/catalogue.js';

const words = defineWords('worm', {
  appeared: ['blow.worm', 'Shai-Hulud appeared in {territory}.'],
  spice: ['blow.worm', 'The worm destroyed {amount} spice in {territory}.'],
  devoured: ['blow.worm', 'The worm devoured {forces} of {seat} in {territory}.', 'personal'],
  spared: ['fremen.worm-safe', 'The worm spared the forces of {seat} in {territory}.'],
});

export function raiseWorm(state: State, territory: TerritoryId): void {
  raise(state, 'worm', { territory, spared: [] });
}

export function showWorm(state: State, { territory }: Frame<'worm'>): void {
  words.log(state, 'appeared', { territory });
  announce(state, 'wormAppeared', { territory });
}

export function spareFromWorm(state: State, seat: FactionId): void {
  frameOf(state, 'worm').spared.push(seat);
}

export function devour(state: State, { territory, spared }: Frame<'worm'>): void {
  const amount = clearSpice(state, locationsIn(territory), 'worm');
  if (amount > 0) words.log(state, 'spice', { territory, amount });
  for (const seat of state.options.factions.filter((each) => isPresent(state, each, territory))) {
    if (spared.includes(seat)) words.log(state, 'spared', { seat, territory });
    else words.log(state, 'devoured', { seat, territory, forces: wipeOut(state, seat, territory)! });
  }
  announce(state, 'forcesSettled', {});
}
