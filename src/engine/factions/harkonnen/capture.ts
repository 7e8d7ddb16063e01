import * as v from 'valibot';
import { battleOf } from '../../battle/battle.js';
import { pickOne } from '../../chance.js';
import type { FactionId, LeaderId } from '../../ids.js';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import { canBeCaptured, isShared } from '../../leaders/discs.js';
import {
  availableLeaders,
  changeLeader,
  changeUnseen,
  leaderAs,
  livingLeaders,
  ownerOf,
  sendHome,
} from '../../leaders/leaders.js';
import { announce, type Power } from '../../powers/power.js';
import { defineQuestion, field, yesOrNo } from '../../prompts/question.js';
import { pay } from '../../spice/ledger.js';
import { secretsOf, type State } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

const HARKONNEN = 'harkonnen';
const EXECUTION_FEE = 2;

const words = defineWords('capture', {
  drawn: ['harkonnen.capture-secrecy', 'The leader that {seat} took from {other} was {leader}.'],
  kept: ['harkonnen.captive', '{seat} kept a leader of {other} as a captive.'],
  executed: ['harkonnen.execute', '{seat} executed a leader of {other} for {amount} spice.', 'gained'],
  returned: ['harkonnen.captive-return', '{leader} went home to {other}.'],
  released: ['harkonnen.release', 'With all its leaders dead, {seat} let a captive go home to {other}.'],
});

const captivesOf = (state: State): LeaderId[] =>
  livingLeaders(state, HARKONNEN).filter((id) => ownerOf(state, id) !== HARKONNEN);

const preyAmong = (state: State, loser: FactionId): LeaderId[] =>
  availableLeaders(state, loser, battleOf(state).territory).filter(canBeCaptured);

function releaseIfLeaderless(state: State): void {
  if (livingLeaders(state, HARKONNEN).length > captivesOf(state).length) return;
  for (const id of captivesOf(state)) {
    if (!isShared(id)) words.log(state, 'released', { seat: HARKONNEN, other: ownerOf(state, id) });
    sendHome(state, id);
  }
}

const decideFate = defineQuestion({
  kind: 'captive',
  rule: 'harkonnen.capture-choice',
  words: {
    title: 'You took {leader}',
    help: 'A captive fights one battle for you and then goes home. An execution pays 2 spice.',
    fate: 'You',
    'fate.keep': 'Keep the captive',
    'fate.execute': 'Execute',
  },
  schema: v.strictObject({ fate: v.picklist(['keep', 'execute']) }),
  facts: (known, seat) => ({ leader: secretsOf(known, seat).seen.captive }),
  fields: () => field.choice('fate', 'option', ['keep', 'execute']),
  apply(state, seat, { fate }, { other }) {
    const { seen } = state.secrets[seat];
    const id = seen.captive!;
    delete seen.captive;
    if (fate === 'keep') {
      words.log(state, 'kept', { seat, other });
      return releaseIfLeaderless(state);
    }
    const executed = { holder: other!, dead: true, deaths: Math.max(2, leaderAs(state, seat, id).deaths + 1) };
    // Everyone who saw which leader was taken knows who died.
    if (state.leaders[id]?.holder === seat) changeLeader(state, id, executed);
    else changeUnseen(state, id, seat, executed);
    words.log(state, 'executed', { seat, other, amount: EXECUTION_FEE });
    pay(state, 'bank', seat, EXECUTION_FEE, 'execution');
    announce(state, 'leaderKilled', { leader: id });
  },
});

const takeLeader = defineAdvantage({
  id: 'karama.capture',
  words: {
    name: 'the capture of a leader',
    declared: '{seat} chose to capture a leader of {other}.',
    cancelling: 'Cancelled, no leader is taken.',
  },
  use(state, { seat, about: { other } }) {
    const leader = pickOne(state.hidden, preyAmong(state, other!));
    changeUnseen(state, leader, seat, { ...leaderAs(state, other!, leader), holder: seat });
    state.secrets[seat].seen.captive = leader;
    words.log(state, 'drawn', { seat, other, leader }, [seat, other!]);
    announce(state, 'leaderTaken', { leader });
    askChoice(state, decideFate, seat, { other });
  },
});

const offer = defineQuestion({
  kind: 'capture',
  rule: 'harkonnen.capture',
  words: {
    title: 'Capture a leader of {other}?',
    help: 'One is drawn at random. You then keep it for one battle, or execute it for 2 spice.',
    capture: 'Capture one',
  },
  ...yesOrNo('capture', true),
  apply(state, seat, answer, about) {
    if (answer.capture) declare(state, takeLeader, seat, about);
  },
});

export const capture: Power = {
  reactions: {
    battleOver: {
      prizes(state, { winner, loser }) {
        if (winner !== HARKONNEN || preyAmong(state, loser).length === 0 || isCancelled(state, takeLeader, winner))
          return;
        askChoice(state, offer, winner, { other: loser });
      },
    },
    leaderKilled: releaseIfLeaderless,
    battleEnded(state) {
      const leader = battleOf(state).plans?.[HARKONNEN]?.leader;
      if (!leader || !captivesOf(state).includes(leader) || isShared(leader)) return;
      sendHome(state, leader);
      words.log(state, 'returned', { seat: HARKONNEN, other: ownerOf(state, leader), leader });
    },
  },
};
