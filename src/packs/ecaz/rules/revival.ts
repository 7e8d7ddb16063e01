// The Duke counts toward the five dead that open the Tanks to Ecaz.
import type { LeaderId } from '../../../engine/ids.js';
import { leadersOf } from '../../../engine/leaders/discs.js';
import { deadLeaders } from '../../../engine/leaders/leaders.js';
import { distinct } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import type { Known, State } from '../../../engine/state.js';
import { DUKE } from '../../duke/rules/index.js';
import { ECAZ, store } from './store.js';

const FIVE = 5;

function review(state: State): void {
  const [secret, dead] = [store.secret(state, ECAZ), deadLeaders(state, ECAZ)];
  secret.mourned = dead.filter((id) => id !== DUKE && (dead.length >= FIVE || secret.mourned.includes(id)));
  store.table(state).hasMourned = secret.mourned.length > 0;
}

/** Onlookers know only whether there are any. */
const mournedAs = (known: Known): LeaderId[] =>
  known.secrets[ECAZ] ? store.secret(known, ECAZ).mourned : store.table(known).hasMourned ? leadersOf(ECAZ) : [];

export const revival: Power = {
  modifiers: {
    eligibleLeaders: (leaders, known, { seat }) =>
      seat === ECAZ ? distinct([...leaders, ...mournedAs(known)]) : leaders,
  },
  reactions: { staged: review, leaderKilled: review, leaderRevived: review },
};
