// The flips that the Bene Gesserit choose: on an intrusion, before the shipments, and on arrival.
import { countOf, placesOf, sizeOf } from '../../board/groups.js';
import { isLocation, territoryOf } from '../../board/map.js';
import {
  forcesIn,
  isFullFor,
  isInStorm,
  isPresent,
  occupies,
  sharesWithAlly,
  territoriesHeld,
} from '../../board/presence.js';
import type { TerritoryId } from '../../ids.js';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { type AnyQuestion, defineQuestion, type Question, yesOrNo } from '../../prompts/question.js';
import { allyOf } from '../../seating.js';
import type { Table } from '../../state.js';
import { addTexts, defineWords } from '../../words/catalogue.js';
import { BENE_GESSERIT, flip, hasAdvisorsIn, hasCompanyIn, isLocked } from './advisors.js';

const words = defineWords('flip', {
  advisors: ['bene-gesserit.intrusion', 'The fighters of {seat} in {territory} became advisors.'],
  fighters: ['bene-gesserit.declare', 'The advisors of {seat} in {territory} became fighters.'],
});

addTexts('side', { advisors: 'advisors', fighters: 'fighters' });

const chosenFlip = defineAdvantage({
  id: 'karama.flip',
  words: {
    name: 'a flip of advisors or fighters',
    declared: '{seat} chose to flip to {term} in {territory}.',
    cancelling: 'Cancelled, the forces stay as they are.',
  },
  use(state, { seat, about: { territory = '', term } }) {
    const side = term === 'side/advisors' ? 'advisors' : 'fighters';
    flip(state, territory, side === 'advisors');
    words.log(state, side, { seat, territory });
  },
});

/** Unlike `alliance.entry`, the limit on flips does not exempt the Polar Sink. */
function isBesideAlly(table: Table, territory: TerritoryId): boolean {
  const ally = allyOf(table, BENE_GESSERIT);
  return ally !== null && isPresent(table, ally, territory) && !sharesWithAlly(table, ally);
}

/** bene-gesserit.flip-limits, bene-gesserit.advisor-lock */
const mayTakeUpArms = (table: Table, territory: TerritoryId): boolean =>
  hasAdvisorsIn(table, territory) &&
  hasCompanyIn(table, territory) &&
  !isLocked(table, territory) &&
  !isBesideAlly(table, territory) &&
  !isFullFor(table, BENE_GESSERIT, territory) &&
  !placesOf(forcesIn(table, BENE_GESSERIT, territory)).some((location) => isInStorm(table, location));

function defineFlip(
  side: 'advisors' | 'fighters',
  question: Pick<Question, 'kind' | 'rule' | 'words' | 'concerns'>,
): AnyQuestion {
  return defineQuestion({
    ...question,
    ...yesOrNo('flip'),
    concerns: (table, seat, about) => !isCancelled(table, chosenFlip, seat) && question.concerns!(table, seat, about),
    apply(state, seat, answer, { territory }) {
      if (answer.flip) declare(state, chosenFlip, seat, { territory, term: `side/${side}` });
    },
  });
}

const toAdvisors = defineFlip('advisors', {
  kind: 'intrusion',
  rule: 'bene-gesserit.intrusion',
  words: {
    title: '{other} entered {territory}',
    help: 'As advisors your forces there will not fight, but neither do they hold the territory or collect spice.',
    flip: 'Flip to advisors',
  },
  // battle.plan-fixed: a revived force can enter a battle under way, and that lets no side leave it.
  concerns: (table, seat, { territory = '' }) =>
    occupies(table, seat, territory) && table.battle?.territory !== territory,
});

const toFighters = defineFlip('fighters', {
  kind: 'take-up-arms',
  rule: 'bene-gesserit.declare',
  words: {
    title: 'Fight for {territory}?',
    help: 'As fighters your advisors there will occupy the territory, and battle whoever else is in it.',
    flip: 'Flip to fighters',
  },
  concerns: (table, _, { territory = '' }) => mayTakeUpArms(table, territory),
});

export const flips: Power = {
  reactions: {
    phaseOpened(state, { phase }) {
      for (const territory of phase === 'shipment' ? territoriesHeld(state, BENE_GESSERIT) : []) {
        if (mayTakeUpArms(state, territory)) askChoice(state, toFighters, BENE_GESSERIT, { territory });
      }
    },
    arrived(state, { seat, from, to, group }) {
      const territory = territoryOf(to);
      // A shift between sectors enters nothing.
      if (!isLocation(to) || from === territory) return;
      if (seat === allyOf(state, BENE_GESSERIT) && !sharesWithAlly(state, seat)) return;
      if (seat !== BENE_GESSERIT) {
        if (occupies(state, BENE_GESSERIT, territory))
          askChoice(state, toAdvisors, BENE_GESSERIT, { territory, other: seat });
        return;
      }
      // bene-gesserit.match: those who join others take their side, and have no choice.
      const cameAlone = countOf(forcesIn(state, seat, territory)) === sizeOf(group);
      if (cameAlone && mayTakeUpArms(state, territory)) askChoice(state, toFighters, seat, { territory });
    },
  },
};
