import * as v from 'valibot';
import * as field from '../../../../engine/prompts/fields.js';
import { battleOf, PLAN_ELEMENTS, type PlanElement } from '../../../../engine/battle/battle.js';
import {
  answerPrescience,
  askElement,
  elementsOpen,
  putElement,
} from '../../../../engine/factions/atreides/prescience.js';
import type { FactionId } from '../../../../engine/ids.js';
import { defineEffect } from '../../../../engine/interrupts/effect.js';
import { askChoice, openWindow } from '../../../../engine/interrupts/stack.js';
import type { Known } from '../../../../engine/state.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { defineBetrayal } from '../betrayal.js';
import { defineNexusCard, defineNexusPlay, isSubject, offerToSides } from '../play.js';
import { mayHold } from '../store.js';

const betray = defineBetrayal({
  rule: 'nexus-card.atreides.betrayal',
  advantage: 'karama.prescience',
  of: 'atreides',
  words: { title: 'Betray the Atreides?', help: 'No answer is given, and they cannot ask again in this battle.' },
});

const asking = {
  schema: v.strictObject({ element: v.picklist(PLAN_ELEMENTS) }),
  *fields(known: Known, _: FactionId, { other }: Facts): field.Fields {
    yield* field.choice('element', 'option', elementsOpen(known, other!));
  },
  quote: askElement.quote,
};

const askAgain = defineNexusPlay({
  ...asking,
  rule: 'nexus-card.atreides.cunning',
  words: { ...askElement.words, title: 'Ask {other} for a second element?', help: 'They are bound by both answers.' },
  concerns: (table) => battleOf(table).prescience !== null,
  resolve: askElement.apply,
});

const foresee = defineNexusPlay<{ element: PlanElement }>({
  ...asking,
  rule: 'nexus-card.atreides.secret-ally',
  words: askElement.words,
  concerns: isSubject,
  resolve(state, seat, { element }, { other }) {
    putElement(state, seat, other!, element);
    askChoice(state, answerPrescience, other!);
  },
});

// An effect, so that it waits for the first answer.
const offerSecond = defineEffect('nexus-card.atreides.cunning', (state) => {
  const { prescience, territory } = battleOf(state);
  if (prescience) openWindow(state, [askAgain], { other: prescience.on, territory });
});

export const atreides = defineNexusCard(
  'atreides',
  {
    betrayal: 'Cancel one use of Prescience in a battle.',
    cunning: 'After your Prescience is answered, ask for a second element of the plan.',
    'secret-ally': 'Use Prescience in a battle of your own.',
  },
  {
    reactions: {
      advantageDue: betray,
      prescienceDue(state) {
        if (mayHold(state, 'atreides', 'atreides')) offerSecond(state, 'atreides');
        offerToSides(state, foresee);
      },
    },
  },
);
