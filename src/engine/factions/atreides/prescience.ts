import * as v from 'valibot';
import { battleOf, elementOf, type Plan, PLAN_ELEMENTS, type PlanElement, sidesOf } from '../../battle/battle.js';
import { foreseenFacts } from '../../battle/foreseen.js';
import { foeOf } from '../../battle/helping.js';
import { dialsAmong } from '../../battle/strength.js';
import { holdsCards } from '../../cards/hand.js';
import { commit } from '../../commitments/commitments.js';
import { planChoices } from '../../commitments/plans.js';
import type { FactionId } from '../../ids.js';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import { distinct, omit } from '../../lists.js';
import { modified, type Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion, field, schema, warnedIf } from '../../prompts/question.js';
import { type Known, secretsOf, type State, type Table } from '../../state.js';
import { addTexts, defineWords, type Refused } from '../../words/catalogue.js';

const words = defineWords('prescience', {
  answered: ['atreides.prescience-secret', 'Prescience: {seat} {term}.'],
  told: ['atreides.prescience', 'You have already been told that.'],
  unfit: ['atreides.prescience-binds', 'No legal plan of yours fits that answer.'],
  'empty-handed': ['play.futile', '{other} holds no cards, so the answer can only be none.'],
});

addTexts('element', { leader: 'leader', weapon: 'weapon', defense: 'defense', dial: 'dial' });

/** The first element that has been asked for and has no answer. It reads the secrets of the side that is asked. */
export function elementAsked(known: Known): PlanElement {
  const { on, elements } = battleOf(known).prescience!;
  return elements.find((element) => !(element in (secretsOf(known, on).seen.prescience ?? {})))!;
}

/** atreides.prescience-secret */
const witnessesOf = (table: Table): FactionId[] =>
  distinct([...sidesOf(battleOf(table)), battleOf(table).prescience!.by]);

function possibleAnswers(known: Known, seat: FactionId): (string | number | null)[] {
  const element = elementAsked(known);
  const choices = planChoices(known, seat);
  if (element === 'dial') return dialsAmong(distinct(choices.flatMap(({ stakes }) => stakes)));
  return distinct(choices.map(({ lineup }) => elementOf({ ...lineup, dial: 0 }, element)));
}

export const answerPrescience = defineQuestion({
  kind: 'prescience-answer',
  rule: 'atreides.prescience-answer',
  words: {
    title: 'Prescience: name your {term}',
    help: 'Your plan for {territory} must match this answer. The rest of it stays free.',
    value: 'Your answer',
  },
  schema: v.strictObject({ value: schema.maybe(v.union([v.string(), v.number()])) }),
  facts: (known) => ({ term: `element/${elementAsked(known)}`, territory: battleOf(known).territory }),
  *fields(known, seat) {
    const [element, answers] = [elementAsked(known), possibleAnswers(known, seat)];
    if (element === 'dial') yield* field.numberAmong('value', answers as number[]);
    else yield* field.choice('value', element === 'leader' ? 'leader' : 'card', answers as (string | null)[]);
  },
  quote: (known, seat, { value }) => (possibleAnswers(known, seat).includes(value) ? ACCEPTED : words.refuse('unfit')),
  apply(state, seat, { value }) {
    const element = elementAsked(state);
    const told = witnessesOf(state);
    const fixed: Partial<Plan> = { [element]: value };
    commit(state, seat, { rule: 'atreides.prescience-binds', on: 'plan', fixed });
    for (const { seen } of told.map((each) => state.secrets[each])) seen.prescience = { ...seen.prescience, ...fixed };
    words.log(state, 'answered', { seat, ...foreseenFacts({ element, value }) }, told);
  },
});

const foresee = defineAdvantage({
  id: 'karama.prescience',
  words: {
    name: 'Prescience',
    declared: '{seat} used Prescience to ask for the {term} of {other}.',
    cancelling: 'Cancelled, no answer is given, and nothing else can be asked in this battle.',
  },
  use: (state, { about }) => askChoice(state, answerPrescience, about.other!),
  cancel(state) {
    const battle = battleOf(state);
    battle.prescience!.elements.pop();
    if (battle.prescience!.elements.length === 0) battle.prescience = null;
  },
});

const barTo = (known: Known, seat: FactionId, element: PlanElement): Refused | null =>
  battleOf(known).prescience?.elements.includes(element)
    ? words.refuse('told')
    : modified(known, 'prescienceRefusal', null, { seat, element });

export const elementsOpen = (known: Known, on: FactionId): PlanElement[] =>
  PLAN_ELEMENTS.filter((element) => !barTo(known, on, element));

export function putElement(state: State, by: FactionId, on: FactionId, element: PlanElement): void {
  const battle = battleOf(state);
  battle.prescience = { by, on, elements: [...(battle.prescience?.elements ?? []), element] };
}

export const askElement = defineQuestion({
  kind: 'prescience',
  rule: 'atreides.prescience',
  words: {
    title: 'Use Prescience on {other}?',
    help: 'They must tell you one element of their plan for {territory}, and keep to it.',
    element: 'Ask for',
    'element.leader': 'The leader',
    'element.weapon': 'The weapon',
    'element.defense': 'The defense',
    'element.dial': 'The dial',
  },
  schema: v.strictObject({ element: schema.maybe(v.picklist(PLAN_ELEMENTS)) }),
  fields: (known, _, { other }) => field.choice('element', 'option', [null, ...elementsOpen(known, other!)]),
  quote: (known, _, { element }, { other }) =>
    (element && barTo(known, other!, element)) ??
    warnedIf(
      (element === 'weapon' || element === 'defense') && !holdsCards(known, other!),
      words.say('empty-handed', { other }),
    ),
  apply(state, seat, { element }, { other }) {
    if (!element) return;
    putElement(state, seat, other!, element);
    declare(state, foresee, seat, { other, term: `element/${element}` });
  },
});

export const prescience: Power = {
  reactions: {
    prescienceDue(state) {
      const other = foeOf(state, 'atreides');
      if (other && !isCancelled(state, foresee, 'atreides'))
        askChoice(state, askElement, 'atreides', { other, territory: battleOf(state).territory });
    },
  },
};

/** atreides.prescience-binds. Every game has it, since a Nexus card lends Prescience where no Atreides sit. */
export const answeringAfresh: Power = {
  reactions: {
    commitmentLapsed(state, { seat, commitment }) {
      for (const element of 'fixed' in commitment ? Object.keys(commitment.fixed) : []) {
        for (const { seen } of Object.values(state.secrets)) seen.prescience &&= omit(seen.prescience, element);
        askChoice(state, answerPrescience, seat);
      }
    },
  },
};
