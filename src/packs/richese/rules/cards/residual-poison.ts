import { battleOf, isSide, opponentOf } from '../../../../engine/battle/battle.js';
import { defineCardPlay } from '../../../../engine/cards/card-play.js';
import { pickOne } from '../../../../engine/chance.js';
import type { FactionId, LeaderId } from '../../../../engine/ids.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { availableLeaders, killLeader } from '../../../../engine/leaders/leaders.js';
import type { Power } from '../../../../engine/powers/power.js';
import { type Known, publicly } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { mayBeHeld } from '../store.js';

const CARD = 'residual-poison';
const RULE = 'card.residual-poison';

const words = defineWords(CARD, {
  killed: [RULE, 'Residual Poison killed {leader}, who could have fought for {other}.'],
  missed: [RULE, '{other} had no leader for the Residual Poison to kill.'],
});

const victims = (known: Known, seat: FactionId): LeaderId[] =>
  availableLeaders(known, opponentOf(battleOf(known), seat), battleOf(known).territory);

const play = defineCardPlay({
  card: CARD,
  kind: CARD,
  rule: RULE,
  topic: 'your chance to play Residual Poison',
  words: {
    title: 'Play Residual Poison?',
    help: 'One leader that {other} could field here dies, at random. Nobody gets spice for it.',
  },
  concerns: (table, seat) =>
    mayBeHeld(table, CARD) && isSide(battleOf(table), seat) && victims(publicly(table), seat).length > 0,
  facts: (known, seat) => ({ other: opponentOf(battleOf(known), seat) }),
  resolve(state, seat) {
    const other = opponentOf(battleOf(state), seat);
    if (victims(state, seat).length === 0) return words.log(state, 'missed', { seat, other });
    const leader = pickOne(state.hidden, victims(state, seat));
    words.log(state, 'killed', { seat, other, leader });
    killLeader(state, leader);
  },
});

export const residualPoison: Power = { reactions: { battleDue: (state) => openWindow(state, [play]) } };
