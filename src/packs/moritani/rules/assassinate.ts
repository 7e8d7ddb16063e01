// After a defeat, Moritani may show a traitor card and kill that leader.
import * as v from 'valibot';
import { battleOf, opponentOf, reportOf, sideOf } from '../../../engine/battle/battle.js';
import type { FactionId, LeaderId, RuleId } from '../../../engine/ids.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { openWindow } from '../../../engine/interrupts/stack.js';
import { discOf, factionOn, isLeader } from '../../../engine/leaders/discs.js';
import { killLeader, leaderAs, showLeader } from '../../../engine/leaders/leaders.js';
import { drawTraitors, giveUpTraitors } from '../../../engine/leaders/traitor-deck.js';
import { without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineQuestion, field, schema, warnedIf } from '../../../engine/prompts/question.js';
import { pay } from '../../../engine/spice/ledger.js';
import { type Known, secretsOf, type State } from '../../../engine/state.js';
import { defineWords, record } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';
import { MORITANI, store } from './store.js';

const RULE = 'moritani.assassinate.card';

const words = defineWords('assassinate', {
  shown: [RULE, '{seat} showed the traitor card of {leader}, of {other}.'],
  killed: ['moritani.assassinate.kill', '{seat} assassinated {leader}, of {other}, and took {amount} spice.', 'gained'],
  replaced: ['moritani.assassinate.replace', '{seat} drew a new traitor card.'],
  unfit: [RULE, 'Show your traitor card for a leader of the winner’s faction, other than the one that you faced.'],
  dead: [
    'moritani.assassinate.dead-target',
    '{leader} is dead already: nobody dies, you get no spice, and it counts as your use.',
  ],
  'maybe-dead': [
    'moritani.assassinate.dead-target',
    'A leader of {other} was executed unseen. If that was {leader}, you get no spice.',
  ],
  missed: ['moritani.assassinate.dead-target', '{leader} was dead already, so {seat} took no spice.'],
});

export function slay(state: State, other: FactionId, leader: LeaderId, rule: RuleId): void {
  const amount = discOf(leader).strength;
  record(state, { ...words.say('killed', { seat: MORITANI, other, leader, amount }), rule });
  killLeader(state, leader);
  pay(state, 'bank', MORITANI, amount, 'assassination');
}

const targets = (known: Known, { other, leader }: Facts): LeaderId[] =>
  secretsOf(known, MORITANI).traitors.filter((each) => factionOn(each) === other && each !== leader);

const strike = defineQuestion({
  kind: 'assassinate',
  rule: 'moritani.assassinate.when',
  words: {
    title: 'Assassinate a leader of {other}?',
    help: 'Once against each faction. If the leader is alive, you take its strength in spice. You draw a new traitor in the Mentat Pause.',
    leader: 'Traitor card',
    'reply.play': 'Assassinate',
  },
  schema: v.strictObject({ leader: schema.leader }),
  concerns: (_, seat) => seat === MORITANI,
  isOpen: (known, _, about) => targets(known, about).length > 0,
  fields: (known, _, about) => field.choice('leader', 'leader', targets(known, about)),
  quote(known, seat, { leader }, about) {
    if (!targets(known, about).includes(leader)) return words.refuse('unfit');
    if (leaderAs(known, seat, leader).dead) return warnedIf(true, words.say('dead', { leader }));
    const isInDoubt = known.players[about.other!].unnamedLeaders.dead > 0;
    return isInDoubt
      ? { ok: true, notes: [words.say('maybe-dead', { leader, other: about.other })] }
      : { ok: true, gain: discOf(leader).strength };
  },
  apply(state, seat, { leader }, { other }) {
    giveUpTraitors(state, seat, [leader]);
    store.table(state).marked.push(leader);
    store.table(state).owed++;
    words.log(state, 'shown', { seat, other, leader });
    if (showLeader(state, leader).dead) words.log(state, 'missed', { seat, leader });
    else slay(state, other!, leader, 'moritani.assassinate.kill');
  },
});

const replace = defineEffect('moritani.assassinate.replace', (state, seat) => {
  words.log(state, 'replaced', { seat });
  drawTraitors(state, seat, store.table(state).owed);
  store.table(state).owed = 0;
});

export const assassinate: Power = {
  holds: (state) => ({ traitors: store.table(state).marked }),
  reactions: {
    staged(state) {
      state.hidden.traitorDeck = without(state.hidden.traitorDeck, store.table(state).marked);
    },
    traitorCalled(state, { seat }) {
      if (seat === MORITANI) store.table(state).isExposed = true;
    },
    spoilsTaken(state, { winner: other }) {
      const { marked, isExposed } = store.table(state);
      const {
        plan: { leader },
        killedBy,
      } = sideOf(state, other)!;
      const hasLost = opponentOf(battleOf(state), other) === MORITANI && reportOf(state).outcome === 'strength';
      if (
        !hasLost ||
        !leader ||
        !isLeader(leader) ||
        killedBy ||
        isExposed ||
        marked.some((each) => factionOn(each) === other)
      )
        return;
      openWindow(state, [strike], { other, leader });
    },
  },
};

/** Traitor cards that are owed are drawn before the Face Dancer swap. */
export const newTraitors: Power = {
  reactions: {
    mentatPause: {
      schemes(state) {
        if (store.table(state).owed > 0) replace(state, MORITANI);
      },
    },
  },
};
