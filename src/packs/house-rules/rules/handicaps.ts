import { countOf, flipped, type Forces, placesOf, sizeOf, take, totalOf } from '../../../engine/board/groups.js';
import { POLAR_SINK } from '../../../engine/board/map.js';
import { forcesAt, kill, locationsHeld, transfer, withdraw } from '../../../engine/board/presence.js';
import { homesOf } from '../../../engine/board/worlds.js';
import { FORCES_PER_FACTION } from '../../../engine/factions/sheets.js';
import type { FactionId } from '../../../engine/ids.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import type { HouseRule, HouseTerms } from '../../../engine/packs/house-rules.js';
import { announce } from '../../../engine/powers/power.js';
import { forfeit } from '../../../engine/spice/ledger.js';
import type { Handicap, State } from '../../../engine/state.js';
import { houseWords } from './words.js';

const rule = {
  id: 'handicaps',
  name: 'Handicaps',
  blurb: 'A faction starts with other spice or forces than it would.',
  replaces: ['setup.holdings'],
  option: 'handicaps',
} satisfies HouseRule;

const words = houseWords(rule, {
  spice: '{seat} starts with {amount} spice.',
  forces: 'Forces of {seat} that start on the board: {count}.',
  tanks: 'Forces of {seat} that start in the Tanks: {count}.',
});

const handicapsIn = ({ handicaps = {} }: HouseTerms): [FactionId, Handicap][] =>
  Object.entries(handicaps).sort() as [FactionId, Handicap][];

/** Ordinary forces go first, and elites only when there is no other. */
const fromReserves = (state: State, seat: FactionId, count: number): Forces =>
  take(forcesAt(state, seat, homesOf(state.options, seat)), count);

function standOnBoard(state: State, seat: FactionId, count: number): void {
  const placed = forcesAt(state, seat, locationsHeld(state, seat));
  const more = count - countOf(placed);
  if (more <= 0) return void withdraw(state, seat, take(placed, -more));
  const [largest = POLAR_SINK] = placesOf(placed).sort((a, b) => sizeOf(placed[b]) - sizeOf(placed[a]));
  const joining = fromReserves(state, seat, more);
  transfer(state, seat, joining, largest, flipped(totalOf(joining), Boolean(placed[largest]?.advisor)));
}

function muster(state: State, seat: FactionId, { forces, tanks = 0 }: Handicap): void {
  if (forces !== undefined) standOnBoard(state, seat, forces);
  kill(state, seat, fromReserves(state, seat, tanks));
}

// An effect, so that it waits until everyone has placed.
const musterInTurn = defineEffect('house.handicaps', (state, seat) => {
  muster(state, seat, state.options.handicaps![seat]!);
  announce(state, 'forcesSettled', {});
});

export const handicaps: HouseRule = {
  ...rule,
  details: (terms) =>
    handicapsIn(terms).flatMap(([seat, { spice, forces, tanks }]) => [
      ...(spice === undefined ? [] : [words.say('spice', { seat, amount: spice })]),
      ...(forces === undefined ? [] : [words.say('forces', { seat, count: forces })]),
      ...(tanks === undefined ? [] : [words.say('tanks', { seat, count: tanks })]),
    ]),
  flaw(terms, factions) {
    for (const [seat, { forces = 0, tanks = 0 }] of handicapsIn(terms)) {
      if (!factions.includes(seat)) return `"${seat}" is not among the factions`;
      if (forces + tanks > FORCES_PER_FACTION)
        return `"${seat}" has ${FORCES_PER_FACTION} forces, not ${forces + tanks}`;
    }
  },
  reactions: {
    tableLaid(state) {
      for (const [seat, { spice = state.secrets[seat].spice }] of handicapsIn(state.options)) {
        forfeit(state, seat, state.secrets[seat].spice - spice);
        state.learned = { ...state.learned, spice: { ...state.learned.spice, [seat]: spice } };
      }
    },
    forcesDue(state) {
      for (const [seat] of handicapsIn(state.options)) musterInTurn(state, seat);
    },
    staged(state, { position }) {
      for (const [seat, handicap] of handicapsIn(state.options)) {
        const { forces, tanks } = position.factions?.[seat] ?? {};
        if (!forces && !tanks) muster(state, seat, handicap);
      }
    },
  },
};
