import { announce } from '../../engine/powers/power.js';
import { chooseTraitor, dealCards, dealTraitors } from '../../engine/setup/deal.js';
import { type Chart, stage } from '../steps.js';

export const setup: Chart = {
  id: 'setup',
  description: 'The players get ready for the first turn.',
  initial: 'prediction',
  states: {
    prediction: stage({
      description: 'Choices that come before any card is dealt, such as the prediction.',
      does: (state) => announce(state, 'setupOpened', {}),
      then: ['skills'],
    }),
    skills: stage({
      description: 'Choices that come before the traitors, such as leader skills.',
      does: (state) => announce(state, 'traitorsDue', {}),
      then: ['traitors'],
    }),
    traitors: stage({
      description: 'Each player keeps a traitor.',
      does: dealTraitors,
      asks: chooseTraitor,
      then: ['forces'],
    }),
    forces: stage({
      description: 'Factions that choose where they start place their forces.',
      does: (state) => announce(state, 'forcesDue', {}),
      then: ['cards'],
    }),
    cards: stage({ description: 'Each player draws a treachery card.', does: dealCards, then: ['#storm'] }),
  },
};
