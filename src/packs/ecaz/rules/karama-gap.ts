import { battleOf, type Plan, sidesOf } from '../../../engine/battle/battle.js';
import { strengthInBattle } from '../../../engine/battle/outcome.js';
import { defineSpecialPower } from '../../../engine/cards/card-play.js';
import { kindOf } from '../../../engine/cards/faces.js';
import { openWindow } from '../../../engine/interrupts/stack.js';
import { isLeader } from '../../../engine/leaders/discs.js';
import { isMarked, mark, withMark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { warnedIfSameResult } from '../../../engine/prompts/futile.js';
import type { Table } from '../../../engine/state.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { ECAZ } from './store.js';

const RULE = 'karama.ecaz.special';

addTexts('line', { [RULE]: 'Karama' });

function gapOf(table: Table): number {
  const battle = battleOf(table);
  const leaders = sidesOf(battle).map((seat) => battle.plans![seat]!.leader);
  if (!leaders.every((leader) => leader && isLeader(leader))) return 0;
  const [one, other] = sidesOf(battle).map((seat, at) => strengthInBattle(table, seat, leaders[at]!));
  return Math.abs(one! - other!);
}

const isUnarmed = ({ weapon, defense }: Plan): boolean =>
  [weapon, defense].every((card) => !card || ['worthless', 'special'].includes(kindOf(card)));

const play = defineSpecialPower(ECAZ, {
  kind: 'karama-gap',
  rule: RULE,
  words: {
    title: 'Play a Karama to add {count} to your total?',
    help: 'Once a game, without a weapon or a defense, you may add the gap between the two leaders’ strengths.',
  },
  cutsIn: true,
  concerns(table, seat) {
    const plan = battleOf(table).plans![seat];
    return plan !== undefined && isUnarmed(plan) && gapOf(table) > 0;
  },
  facts: (known) => ({ count: gapOf(known) }),
  quote: (known, seat) => warnedIfSameResult(known, withMark(known, RULE, seat)),
  resolve: (state, seat) => mark(state, RULE, seat, 'battle'),
});

export const karamaGap: Power = {
  modifiers: {
    groundBonuses: (lines, known, { seat }) =>
      isMarked(known, RULE, seat) ? [...lines, { rule: RULE, amount: gapOf(known) }] : lines,
  },
  reactions: { plansRevealed: (state) => openWindow(state, [play]) },
};
