// What every phase and every step has in common.
import { reviewCommitments } from './commitments/commitments.js';
import type { FactionId, Phase } from './ids.js';
import { stackRaised } from './interrupts/stack.js';
import { lapse } from './marks.js';
import { announce } from './powers/power.js';
import { pauseBefore } from './prompts/preferences.js';
import { yetToPlay } from './seating.js';
import { trimPledges } from './spice/pledge.js';
import type { State, Table } from './state.js';
import { defineWords } from './words/catalogue.js';

const words = defineWords('turn', {
  phase: ['setup.phases', 'Turn {turn}: {phase}.', 'untold'],
});

export function openPhase(state: State, phase: Phase): void {
  // Here and not at the close, so that what was done in a pause lapses with its phase.
  lapse(state, 'phase');
  for (const seat of state.options.factions) {
    const secrets = state.secrets[seat];
    secrets.standingPasses = { ...secrets.standingPasses, phase: false };
    secrets.pledged = secrets.allyPledge = 0;
  }
  if (state.phase !== phase) state.done = [];
  state.phase = phase;
  state.collected = {};
  words.log(state, 'phase', { turn: state.turn, phase });
  announce(state, 'phaseOpened', { phase });
}

export function closePhase(state: State, phase: Phase): void {
  state.up = null;
  announce(state, 'phaseEnding', { phase });
  pauseBefore(state, 'phase', { phase });
}

export function startNextTurn(state: State): void {
  state.turn++;
  lapse(state, 'turn');
  for (const seat of state.options.factions) state.players[seat].shipments = [];
}

/** Until the first Storm phase is over. */
export const isBeforeFirstStorm = ({ turn, phase }: Table): boolean =>
  turn === 1 && (phase === 'setup' || phase === 'storm');

export const isAnyoneLeft = (table: Table): boolean => table.done.length < table.options.factions.length;

export function callNextPlayer(state: State): void {
  state.up = yetToPlay(state)[0] ?? null;
}

export function playerUp(table: Table): FactionId {
  if (!table.up) throw new Error('It is nobody’s turn.');
  return table.up;
}

/** Nothing interrupts the turn, and it waits for nobody. */
export const isSettled = (table: Table): boolean => table.stack.length === 0 && !table.asked?.seats.length;

/** Runs after every step of the chart. */
export function finishStep(state: State): void {
  if (state.asked?.seats.length === 0) state.asked = null;
  announce(state, 'stepEnded', {});
  reviewCommitments(state);
  trimPledges(state);
  stackRaised(state);
}
