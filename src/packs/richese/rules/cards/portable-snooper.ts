import { battleOf, type Plan } from '../../../../engine/battle/battle.js';
import { armsOf } from '../../../../engine/battle/outcome.js';
import { kindOf } from '../../../../engine/cards/faces.js';
import { freeCards, holdsCards } from '../../../../engine/cards/hand.js';
import type { FactionId } from '../../../../engine/ids.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { distinct } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { warnedIfSameResult } from '../../../../engine/prompts/futile.js';
import { defineQuestion } from '../../../../engine/prompts/question.js';
import { publicly, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { mayBeHeld } from '../store.js';

const CARD = 'portable-snooper';
const RULE = 'card.portable-snooper.late';

const words = defineWords(CARD, { added: [RULE, '{seat} added Portable Snooper to the plan.'] });

function hasPlaceFor(table: Table, seat: FactionId): boolean {
  const { plans, voice } = battleOf(table);
  const plan = plans![seat];
  if (!plan?.leader || (plan.weapon && plan.defense)) return false;
  const { defense } = armsOf(publicly(table), seat);
  const isForbidden = voice?.on === seat && !voice.must && [CARD, kindOf(CARD)].includes(voice.kind);
  return !isForbidden && (!defense || ['worthless', 'special'].includes(kindOf(defense)));
}

/** A worthless card makes way for it. */
export const withSnooper = (plan: Plan): Plan => ({ ...plan, weapon: plan.weapon ?? plan.defense, defense: CARD });

const add = defineQuestion({
  kind: CARD,
  rule: RULE,
  words: {
    title: 'Add Portable Snooper?',
    help: 'It joins your plan as a poison defense, and is discarded after the battle.',
    'reply.play': 'Add it',
  },
  concerns: (table, seat) => mayBeHeld(table, CARD) && holdsCards(table, seat) && hasPlaceFor(table, seat),
  isOpen: (known, seat) => freeCards(known, seat).includes(CARD),
  quote(known, seat) {
    const battle = battleOf(known);
    const plans = { ...battle.plans, [seat]: withSnooper(battle.plans![seat]!) };
    return warnedIfSameResult(known, { ...known, battle: { ...battle, plans } });
  },
  apply(state, seat) {
    const [{ plans }, player] = [battleOf(state), state.players[seat]];
    plans![seat] = withSnooper(plans![seat]!);
    state.secrets[seat].plan = { ...plans![seat] };
    player.shownCards = distinct([...player.shownCards, CARD]);
    words.log(state, 'added', { seat });
  },
});

export const portableSnooper: Power = { reactions: { weaponsDue: (state) => openWindow(state, [add]) } };
