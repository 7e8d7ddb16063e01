import { announce } from '../../engine/powers/power.js';
import { chooseTraitor, dealCards, dealTraitors } from '../../engine/setup/deal.js';
import { type Chart, stage } from '../steps.js';

export const setup: Chart = {
  id: 'setup',
  initial: 'prediction',
  states: {
    prediction: stage({ does: (state) => announce(state, 'setupOpened', {}), then: ['earlyCards'] }),
    earlyCards: stage({ does: (state) => announce(state, 'predictionMade', {}), then: ['skills'] }),
    skills: stage({ does: (state) => announce(state, 'traitorsDue', {}), then: ['traitors'] }),
    traitors: stage({ does: dealTraitors, asks: chooseTraitor, then: ['forces'] }),
    forces: stage({ does: (state) => announce(state, 'forcesDue', {}), then: ['cards'] }),
    cards: stage({ does: dealCards, then: ['#storm'] }),
  },
};
