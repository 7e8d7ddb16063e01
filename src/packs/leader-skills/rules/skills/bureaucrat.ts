import { strongholdsOn } from '../../../../engine/board/annexes.js';
import { occupies } from '../../../../engine/board/presence.js';
import type { FactionId, TerritoryId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import { defineQuestion, yesOrNo } from '../../../../engine/prompts/question.js';
import { bribeTerms } from '../../../../engine/spice/bribe.js';
import { pay, splitHeld } from '../../../../engine/spice/ledger.js';
import { isSeated, type Leg, type State, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineSkill, isLedBy, normalBandOf } from '../bands.js';

const ID = 'bureaucrat';
const LEAST_PAYMENT = 5;
const DIVERTED = 2;
const USED = 'diverted';

const words = defineWords(ID, {
  diverted: ['skill.bureaucrat.divert', 'The Bureaucrat of {seat} sent {amount} of the spice for {other} to the bank.'],
});

const payeeOf = ({ to }: Leg): FactionId => to.replace('front:', '') as FactionId;

function qualifies(table: Table, leg: Leg): boolean {
  const parties = [normalBandOf(table, ID), leg.from as FactionId, payeeOf(leg)];
  const areThreePlayers = new Set(parties).size === 3 && parties.every((each) => each && isSeated(table, each));
  return areThreePlayers && leg.amount >= LEAST_PAYMENT && !isMarked(table, USED, ID);
}

const divert = defineQuestion({
  kind: 'divert',
  rule: 'skill.bureaucrat.divert',
  words: {
    title: 'Divert 2 spice from {other}?',
    help: 'Once a phase, your Bureaucrat can send 2 of a large payment to the bank. You get nothing.',
    divert: 'Divert it',
  },
  ...yesOrNo('divert'),
  apply(state, seat, answer, { other }) {
    if (!answer.divert) return;
    const held = state.hidden.held.find((leg) => leg.to === other && qualifies(state, leg));
    mark(state, USED, ID, 'phase');
    words.log(state, 'diverted', { seat, other, amount: DIVERTED, skill: ID });

    // A bribe is never held: it has already arrived.
    if (held) splitHeld(state, held, 'bank', DIVERTED);
    else pay(state, bribeTerms(state).accountOf(other!), 'bank', DIVERTED, ID);
  },
  // Nothing comes between a payment and its diversion.
  indivisible: true,
});

/** skill.bureaucrat.split-once: only the first share that qualifies counts. */
function offerDiversion(state: State, legs: Leg[]): void {
  const leg = legs.find((each) => qualifies(state, each));
  if (leg) askChoice(state, divert, normalBandOf(state, ID)!, { other: payeeOf(leg) });
}

export const bureaucrat = defineSkill({
  id: ID,
  normal:
    'Once a phase, when one other player pays 5 or more spice to a third player, you may send 2 of it to the bank.',
  battle: 'The opposing total drops by 1 for every stronghold the opponent occupies.',
  modifiers: {
    penalties(lines, known, { leader, opponent }) {
      // The opponent made its plan in the stronghold being fought over, even if the reveal has left it no force there.
      const isHeld = (stronghold: TerritoryId): boolean =>
        stronghold === known.battle?.territory || occupies(known, opponent, stronghold);
      const held = isLedBy(known, ID, leader) ? strongholdsOn(known).filter(isHeld).length : 0;
      return held > 0 ? [...lines, { rule: 'skill.bureaucrat.penalty', amount: -held, skill: ID }] : lines;
    },
  },
  reactions: {
    paymentDue: (state) => offerDiversion(state, state.hidden.held),
    paid(state, leg) {
      if (leg.reason === 'bribe') offerDiversion(state, [leg]);
    },
  },
});
