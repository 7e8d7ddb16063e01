import { battleOf, cardsOf, opponentOf, reportOf, sideOf, sidesOf } from '../../../engine/battle/battle.js';
import { kindOf, kindsAs } from '../../../engine/cards/faces.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import type { Power } from '../../../engine/powers/power.js';
import { pay } from '../../../engine/spice/ledger.js';
import type { Table } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import type { Sentence } from '../../../engine/words/facts.js';
import { cardInBattle } from './holding.js';

const FREE_SUPPORT = 2;
const SPICE_A_WORTHLESS_CARD = 2;

const words = defineWords('stronghold-card', {
  arrakeen: ['stronghold-card.arrakeen', 'The bank pays up to 2 spice of the support for {seat}.'],
  carthag: ['stronghold-card.carthag', 'Without a poison weapon, a projectile defense of {seat} also stops poison.'],
  'habbanya-sietch': ['stronghold-card.habbanya-sietch', 'A tie goes to {seat}.'],
  'sietch-tabr': ['stronghold-card.sietch-tabr', 'A win pays {seat} as much spice as the opponent dialed.'],
  'tueks-sietch': [
    'stronghold-card.tueks-sietch',
    'Each worthless card in the plan of {seat} pays 2 spice, win or lose.',
  ],
  income: [
    'stronghold-card.scope',
    '{seat} received {amount} spice from the Stronghold Card of {territory}.',
    'gained',
  ],
});

addTexts('tie-breaker', { 'habbanya-sietch': 'the Stronghold Card of Habbanya Sietch' });

export const describeCard = (card: TerritoryId, seat: FactionId): Sentence => words.say(card as 'arrakeen', { seat });

function incomeOf(table: Table, seat: FactionId): number {
  const { outcome, winner } = reportOf(table);
  const card = cardInBattle(table, seat);
  if (card === 'sietch-tabr' && winner === seat)
    return Math.floor(sideOf(table, opponentOf(battleOf(table), seat))!.plan.dial);
  if (card !== 'tueks-sietch' || outcome === 'double-traitor') return 0;
  return (
    cardsOf(sideOf(table, seat)!.plan).filter((each) => kindOf(each) === 'worthless').length * SPICE_A_WORTHLESS_CARD
  );
}

export const effects: Power = {
  modifiers: {
    freeSupport: (amount, known, { seat }) => (cardInBattle(known, seat) === 'arrakeen' ? FREE_SUPPORT : amount),
    arms(arms, known, { seat }) {
      if (cardInBattle(known, seat) !== 'carthag') return arms;
      const { weapon, defense } = battleOf(known).plans![seat]!;
      const hasPoison = [weapon, arms.weapon].some((card) => kindsAs(card, 'weapon').includes('poison-weapon'));
      return !hasPoison && kindsAs(defense, 'defense').includes('projectile-defense')
        ? { ...arms, alsoAs: 'poison-defense' }
        : arms;
    },
    tieWinner(tie, known) {
      const seat = sidesOf(battleOf(known)).find((side) => cardInBattle(known, side) === 'habbanya-sietch');
      return seat
        ? { seat, by: { rule: 'stronghold-card.habbanya-sietch', term: 'tie-breaker/habbanya-sietch' } }
        : tie;
    },
    planNotes: (notes, known) => [
      ...notes,
      ...sidesOf(battleOf(known)).flatMap((seat) => {
        const card = cardInBattle(known, seat);
        return card ? [describeCard(card, seat)] : [];
      }),
    ],
  },
  reactions: {
    battleJudged(state) {
      for (const seat of sidesOf(battleOf(state))) {
        const amount = incomeOf(state, seat);
        if (amount > 0) words.log(state, 'income', { seat, amount, territory: cardInBattle(state, seat)! });
        pay(state, 'bank', seat, amount, 'stronghold-card');
      }
    },
  },
};
