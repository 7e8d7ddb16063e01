import { outcomeOf } from '../../../engine/battle/outcome.js';
import { areLeadersStunned, killsOwnLeader } from '../../../engine/battle/weapons.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import type { Power } from '../../../engine/powers/power.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const STRIKE = 'artillery-strike';

const words = defineWords(STRIKE, {
  fell: ['card.artillery-strike.total', 'Under the Artillery Strike no leader added anything, and no bounty was due.'],
  unshielded: ['card.artillery-strike.effect', 'Without a Shield, your own leader dies in the Artillery Strike.'],
  wasted: [
    'card.artillery-strike.total',
    'Under your Artillery Strike no leader adds anything, so the Banker’s spice is lost.',
  ],
});

/** card.special-weapon.overridden */
const isFalling = ({ battle }: Table): boolean =>
  Boolean(battle?.plans) && areLeadersStunned(Object.values(battle!.plans!)) && outcomeOf(battle!) === 'strength';

export const artilleryStrike: Power = {
  modifiers: {
    // Before the reveal it is asked for the total that a plan's form shows.
    leadersCount: (count, known, { plan }) =>
      count && !(known.battle?.plans ? isFalling(known) : plan.weapon === STRIKE),
    bounty: (bounty, known) => (isFalling(known) ? 0 : bounty),
    spentCards: (cards, known, { plan }) => (plan.weapon === STRIKE && isFalling(known) ? [...cards, STRIKE] : cards),
    planWarnings(warnings, _, { plan }) {
      if (plan.weapon !== STRIKE) return warnings;
      const isUnshielded = plan.leader !== CHEAP_HERO && killsOwnLeader(plan);
      return [
        ...warnings,
        ...(isUnshielded ? [words.say('unshielded')] : []),
        ...(plan.bankerSpice ? [words.say('wasted')] : []),
      ];
    },
  },
  reactions: {
    weaponsDue(state) {
      if (isFalling(state)) words.log(state, 'fell');
    },
  },
};
