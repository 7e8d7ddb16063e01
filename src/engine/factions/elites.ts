import { battleOf, isDialed, opponentOf, sideFor, troopsOf } from '../battle/battle.js';
import { groupIn } from '../board/presence.js';
import type { FactionId } from '../ids.js';
import { declareTogether, defineAdvantage, hasAdvantage, isCancelled } from '../interrupts/advantage.js';
import type { Power } from '../powers/power.js';

const countDouble = defineAdvantage({
  id: 'karama.elites',
  lasts: 'battle',
  words: {
    name: 'the double strength of elite forces',
    declared: '{seat} claimed double strength for elite forces.',
    cancelling: 'Cancelled, they count as ordinary forces in this battle.',
  },
});

/** A faction's elites count double, except against the opponents named. */
export const elitesOf = (faction: FactionId, exceptAgainst: FactionId[] = []): Power => ({
  modifiers: {
    worth: (worth, known, { seat, opponent }) =>
      seat === faction &&
      !exceptAgainst.includes(opponent) &&
      !isCancelled(known, countDouble, seat) &&
      hasAdvantage(known, countDouble, seat)
        ? { ...worth, elite: 2 }
        : worth,
  },
  reactions: {
    battleOpened(state) {
      const battle = battleOf(state);
      const foes = troopsOf(battle, opponentOf(battle, sideFor(battle, faction)));
      if (!isDialed(battle, faction) || exceptAgainst.includes(foes)) return;
      if (groupIn(state, faction, battle.territory).elite && hasAdvantage(state, countDouble, faction))
        declareTogether(state, countDouble, faction);
    },
  },
});
