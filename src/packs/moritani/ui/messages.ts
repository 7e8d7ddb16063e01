import { defineMessages } from '../../../components/words/words.js';

export const say = defineMessages({
  'gift.moritani': 'Lets you keep a card after a lost battle.',
  'moritani.hidden': 'A Terror token, face down',
  'moritani.known': 'Terror token: {term}',
  'moritani.lies': '{term} in {territory}',
  'moritani.yours': 'Your Terror tokens: {text}.',
  'moritani.supply': 'Terror in supply: {count}',
  'moritani.revealed': 'Terror tokens revealed: {text}.',
  'moritani.marked': 'Traitor cards shown to assassinate: {leaders}.',
  'moritani.aftermath': 'The Aftermath: nothing can be shipped in',
  'moritani.place': 'Place it',
  'moritani.move': 'Move it',
  'moritani.lift': 'Take it back',
  'moritani.none': 'Leave them as they are',
});
