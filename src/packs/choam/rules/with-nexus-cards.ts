// The Betrayal and the Cunning of this faction's Nexus card.
import type { Power, Rules } from '../../../engine/powers/power.js';
import { discardAtRandom } from '../../../engine/cards/hand-limit.js';
import { holdsCards } from '../../../engine/cards/hand.js';
import { warnedIf } from '../../../engine/prompts/question.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { defineNexusPlay, playNexusCard } from '../../nexus-cards/rules/play.js';
import { mayHold, nexusCardOf } from '../../nexus-cards/rules/store.js';
import { CHOAM } from './store.js';
import { ANY_CARD } from './worthless/play.js';

const words = defineWords('nexus-choam', {
  lost: ['nexus-card.choam.betrayal', '{other} had to discard {card}.'],
  'empty-handed': ['play.futile', 'CHOAM holds no card to discard.'],
});

const betray = defineNexusPlay({
  rule: 'nexus-card.choam.betrayal',
  isAnyTime: true,
  words: { title: 'Betray CHOAM?', help: 'They discard a random card, and get no spice for it.' },
  quote: (known) => warnedIf(!holdsCards(known, 'choam'), words.say('empty-handed')),
  resolve(state, seat) {
    const card = discardAtRandom(state, 'choam');
    if (card) words.log(state, 'lost', { seat, other: 'choam', card });
  },
});

const card: Power = {
  standing: [betray],
  modifiers: {
    hasAdvantage(has, known, { advantage }) {
      if (advantage !== ANY_CARD) return has;
      return known.secrets[CHOAM] ? nexusCardOf(known, CHOAM) === CHOAM : mayHold(known, CHOAM, CHOAM);
    },
  },
  reactions: {
    used(state, { rule, seat }) {
      if (rule === ANY_CARD) playNexusCard(state, seat, rule);
    },
  },
};

export const rules: Rules = { worlds: [card] };
