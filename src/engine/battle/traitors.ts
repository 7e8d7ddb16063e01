import { CHEAP_HERO } from '../cards/faces.js';
import type { FactionId, LeaderId } from '../ids.js';
import { otherTraitorsIn } from '../leaders/discs.js';
import { distinct } from '../lists.js';
import { announce, modified } from '../powers/power.js';
import { defineQuestion } from '../prompts/question.js';
import { stormOrder } from '../seating.js';
import { publicly, secretsOf, type State, type Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { battleOf, isSide, opponentOf } from './battle.js';

const words = defineWords('traitor', {
  called: ['battle.traitor-call', '{seat} called {leader} a traitor.'],
});

/** The side for which this seat could call, and the leader on whom. It reads public facts alone. */
function chanceToCall(table: Table, seat: FactionId): { side: FactionId; leader: LeaderId } | null {
  const battle = battleOf(table);
  const side = modified(publicly(table), 'callsFor', isSide(battle, seat) ? seat : null, { seat });
  const opposing = side && battle.plans?.[opponentOf(battle, side)];
  // atreides.kwisatz-loyalty: a leader with a companion cannot turn.
  if (!side || !opposing?.leader || opposing.companion) return null;
  if (opposing.leader === CHEAP_HERO && !otherTraitorsIn(table.options).includes(CHEAP_HERO)) return null;
  return { side, leader: opposing.leader };
}

export const callTraitor = defineQuestion({
  kind: 'traitor',
  rule: 'battle.traitor-call',
  words: {
    title: 'Call {leader} a traitor?',
    help: 'The call wins the battle at once, with no loss. If the other side calls too, both lose everything.',
    'reply.play': 'Call the traitor',
    'reply.pass': 'Keep silent',
  },
  concerns: (table, seat) => chanceToCall(table, seat) !== null,
  isOpen: (known, seat) => secretsOf(known, seat).traitors.includes(chanceToCall(known, seat)!.leader),
  facts: (known, seat) => ({ leader: chanceToCall(known, seat)?.leader }),
  // The sides decide without knowing each other's choice, so a call stays sealed until the window closes.
  audience: (_, seat) => [seat],
  apply(state, seat) {
    state.secrets[seat].callsTraitor = true;
  },
});

export function showTraitorCalls(state: State): void {
  for (const seat of stormOrder(state).filter((each) => state.secrets[each].callsTraitor)) {
    const { side, leader } = chanceToCall(state, seat)!;
    const player = state.players[seat];
    state.secrets[seat].callsTraitor = false;
    player.shownTraitors = distinct([...player.shownTraitors, leader]);
    words.log(state, 'called', { seat, other: opponentOf(battleOf(state), side), leader });
    if (side === seat) battleOf(state).calls.push(side);
    announce(state, 'traitorCalled', { seat, side, leader });
  }
}
