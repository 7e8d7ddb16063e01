import * as v from 'valibot';
import { STRONGHOLDS } from '../../../board/map.js';
import { occupies } from '../../../board/presence.js';
import type { FactionId } from '../../../ids.js';
import { askChoice } from '../../../interrupts/stack.js';
import { isMarked, mark } from '../../../marks.js';
import { flag } from '../../../prompts/fields.js';
import { ACCEPTED, defineQuestion } from '../../../prompts/question.js';
import { pay, reserve, unreserve } from '../../../spice/ledger.js';
import { isSeated } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import { defineSkill, isLedBy, normalBandOf } from '../bands.js';

const ID = 'bureaucrat';
const LEAST_PAYMENT = 5;
const DIVERTED = 2;
const USED = 'diverted';

const words = defineWords(ID, {
  diverted: ['skill.bureaucrat.divert', 'The Bureaucrat of {seat} sent {amount} of the spice for {other} to the bank.'],
});

const divert = defineQuestion({
  kind: 'divert',
  rule: 'skill.bureaucrat.divert',
  words: {
    title: 'Divert 2 spice from {other}?',
    help: 'Once a phase, your Bureaucrat can send 2 of a large payment to the bank. You get nothing.',
    divert: 'Divert it',
  },
  schema: v.strictObject({ divert: v.boolean() }),
  *fields() {
    yield* flag('divert');
  },
  quote: () => ACCEPTED,
  apply(state, seat, answer, { other }) {
    // A bribe lies in front of the shield, where nothing needed setting aside.
    const account = unreserve(state, other!, ID) > 0 ? other! : (`front:${other!}` as const);
    if (!answer.divert) return;
    mark(state, USED, ID, 'phase');
    words.log(state, 'diverted', { seat, other, amount: DIVERTED, skill: ID });
    pay(state, account, 'bank', DIVERTED, ID);
  },
  // Nothing comes between a payment and its diversion.
  indivisible: true,
});

export const bureaucrat = defineSkill({
  id: ID,
  name: 'Bureaucrat',
  normal:
    'Once a phase, when one other player pays 5 or more spice to a third player, you may send 2 of it to the bank.',
  battle: 'The opposing total drops by 1 for every stronghold the opponent occupies.',
  modifiers: {
    penalties(lines, known, { leader, opponent }) {
      const held = isLedBy(known, ID, leader)
        ? STRONGHOLDS.filter((stronghold) => occupies(known, opponent, stronghold)).length
        : 0;
      return held > 0 ? [...lines, { rule: 'skill.bureaucrat.penalty', amount: -held, skill: ID }] : lines;
    },
  },
  reactions: {
    paid(state, { from, to, amount, reason }) {
      const seat = normalBandOf(state, ID);
      const [payer, other] = [from, to.replace('front:', '')] as [FactionId, FactionId];
      if (!seat || amount < LEAST_PAYMENT || reason === 'gift' || isMarked(state, USED, ID)) return;
      if (!isSeated(state, payer) || !isSeated(state, other) || new Set([seat, payer, other]).size < 3) return;
      // skill.bureaucrat.split-once
      if (state.raised.some((frame) => frame.kind === 'choice' && frame.question === divert.kind)) return;
      if (to === other) reserve(state, other, ID, DIVERTED);
      askChoice(state, divert, seat, { other });
    },
  },
});
