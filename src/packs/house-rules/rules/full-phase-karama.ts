import { isCancelled, lastingOf, thwart } from '../../../engine/interrupts/advantage.js';
import type { Use } from '../../../engine/interrupts/frames.js';
import { mark } from '../../../engine/marks.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import type { State } from '../../../engine/state.js';
import { houseWords } from './words.js';

const rule = {
  id: 'full-phase-karama',
  name: 'Full-phase Karama',
  blurb: 'A cancelled advantage stays cancelled for the phase.',
  replaces: ['karama.one-use'],
} satisfies HouseRule;

const words = houseWords(rule, {
  lasting: '{seat} must do without {term} for the rest of this phase.',
  still: 'A Karama has already cancelled {term} ({seat}) in this phase.',
});

function prolong(state: State, { advantage, seat }: Use, told: 'lasting' | 'still'): void {
  if (lastingOf(advantage) !== 'turn') mark(state, advantage, seat, 'phase');
  words.log(state, told, { seat, term: `advantage/${advantage}` });
}

export const fullPhaseKarama: HouseRule = {
  ...rule,
  reactions: {
    advantageCancelled: (state, { use }) => prolong(state, use, 'lasting'),
    advantageDeclared(state, declared) {
      const { use } = declared;
      if (!isCancelled(state, use.advantage, use.seat)) return;
      declared.handled = true;
      thwart(state, use);
      prolong(state, use, 'still');
    },
  },
};
