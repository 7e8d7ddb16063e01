// Whoever has the Duke by right is also his owner.
import * as v from 'valibot';
import { battleOf } from '../../../engine/battle/battle.js';
import type { FactionId } from '../../../engine/ids.js';
import { hasAdvantage } from '../../../engine/interrupts/advantage.js';
import { giveLeader, ownerOf, sendHome, showLeader } from '../../../engine/leaders/leaders.js';
import type { Power, Rules } from '../../../engine/powers/power.js';
import { defineStore } from '../../../engine/powers/store.js';
import { publicly, type State, type Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

export const DUKE = 'duke-prad-vidal';

/** For how long he is held: until he fights, no longer than this turn, all this turn, or while Ecaz is occupied. */
const TENURES = ['battle', 'turn', 'whole-turn', 'occupation'] as const;
export type Tenure = (typeof TENURES)[number];

export const store = defineStore('duke', {
  table: v.strictObject({ tenure: v.optional(v.picklist(TENURES), 'battle') }),
});

const words = defineWords('duke', {
  taken: ['duke.leader', 'Duke Prad Vidal joined {seat}.'],
  aside: ['duke.one-battle', 'Duke Prad Vidal was set aside.'],
});

export const dukesHolder = (table: Table): FactionId | null => table.leaders[DUKE]!.holder;

const isDukeCaptive = (table: Table): boolean =>
  dukesHolder(table) !== null && dukesHolder(table) !== ownerOf(table, DUKE);

export const isDukeFree = (table: Table): boolean => !table.leaders[DUKE]!.dead && !isDukeCaptive(table);

/** Whether a faction's advantage can take him now. */
export const canGainDuke = (table: Table): boolean =>
  isDukeFree(table) &&
  !(dukesHolder(table) && store.table(table).tenure === 'whole-turn') &&
  hasAdvantage(publicly(table), 'duke.ecaz.gain');

export function takeDuke(state: State, seat: FactionId, tenure: Tenure): void {
  giveLeader(state, DUKE, seat);
  store.table(state).tenure = tenure;
  words.log(state, 'taken', { seat, leader: DUKE });
}

export function setDukeAside(state: State): void {
  sendHome(state, DUKE);
  words.log(state, 'aside', { leader: DUKE });
}

const duke: Power = {
  store,
  reactions: {
    leaderTaken(state, { leader }) {
      if (leader === DUKE) showLeader(state, leader);
    },
    leaderKilled(state, { leader }) {
      if (leader === DUKE) sendHome(state, leader);
    },
    battleEnded(state) {
      const holder = dukesHolder(state);
      // If he has just been captured, his captor did not field him.
      if (!holder || battleOf(state).plans![holder]?.leader !== DUKE) return;
      if (isDukeCaptive(state) || store.table(state).tenure !== 'whole-turn') setDukeAside(state);
    },
    phaseEnding(state, { phase }) {
      if (phase === 'mentat' && dukesHolder(state) && isDukeFree(state) && store.table(state).tenure !== 'battle')
        setDukeAside(state);
    },
  },
};

// He is back in view before any other power hears of him.
export const rules: Rules = { tokens: [duke] };
