// Who wins if the game runs to its last turn. It is found by asking the rules about made-up boards.
import { locationsIn, STRONGHOLDS } from '../../../engine/board/map.js';
import type { Forces } from '../../../engine/board/groups.js';
import type { FactionId } from '../../../engine/ids.js';
import { modified } from '../../../engine/powers/power.js';
import type { Known } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';

/** How often a turn brings no win. */
const GOES_ON = 0.72;

export interface Ending {
  /** The chance of it, if this turn brings no win. */
  chance: number;
  /** Who wins unless one of the `spoilers` holds, and who wins then. Nobody, where the most strongholds decide. */
  first: FactionId[];
  otherwise: FactionId[];
  /** By the places of a stronghold and of a faction in their lists. */
  spoilers: { stronghold: number; camp: number }[];
}

function winnersOn(known: Known): FactionId[] {
  const [first] = modified(known, 'defaultWins', [], {}).toSorted((a, b) => a.rank - b.rank);
  return first?.winners ?? [];
}

export function endingOf(view: View): Ending {
  const { factions, lastTurn } = view.options;
  let chance = 1;
  for (let turn = view.turn; turn < lastTurn; turn++) chance *= GOES_ON;
  if (view.turn < lastTurn) return { chance, first: winnersOn(view), otherwise: [], spoilers: [] };

  const winnersWith = (seat: FactionId | null, forces: Forces): FactionId[] => {
    const players = factions.map((each) => [each, { ...view.players[each], forces: each === seat ? forces : {} }]);
    return winnersOn({ ...view, players: Object.fromEntries(players) });
  };
  const ending: Ending = { chance, first: winnersWith(null, {}), otherwise: [], spoilers: [] };
  for (const [stronghold, territory] of STRONGHOLDS.entries()) {
    for (const [camp, seat] of factions.entries()) {
      const winners = winnersWith(seat, { [locationsIn(territory)[0]!]: { normal: 1 } });
      if (winners.join() === ending.first.join()) continue;
      ending.otherwise = winners;
      ending.spoilers.push({ stronghold, camp });
    }
  }
  return ending;
}
