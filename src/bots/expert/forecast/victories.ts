// Who would win, by the rules' own victory check.
import { STRONGHOLDS } from '../../../engine/board/map.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { SHEETS } from '../../../engine/packs/box.js';
import { modified } from '../../../engine/powers/power.js';
import { apparentResult } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import { type Board, setOf } from './board.js';
import type { Ending } from './endings.js';
import { withOccupants } from './what-if.js';

/** Who wins with each set of occupants. */
export function endingsOn(view: View, goals: TerritoryId[]): Board['endingWith'] {
  const { factions } = view.options;
  const endings = new Map<number, Ending | null>();
  const hasPrediction = factions.every((each) => SHEETS[each].has !== 'prediction' || view.secrets[each]);
  function endingWith(occupants: number[]): Ending | null {
    const table = withOccupants(
      view,
      goals.map((goal, at) => [goal, factions.filter((_, each) => occupants[at]! & (1 << each))]),
    );
    const apparent = apparentResult(table);
    if (!apparent) return null;
    const { winners } = hasPrediction ? modified(table, 'result', apparent, {}) : apparent;
    return {
      winners: setOf(view, winners),
      isByStrongholds: apparent.by === 'strongholds',
    };
  }
  return (occupants) => {
    let key = 0;
    for (const camps of occupants) key = key * 64 + camps;
    let ending = endings.get(key);
    if (ending === undefined) endings.set(key, (ending = endingWith(occupants)));
    return ending;
  };
}

/** Who wins if the game runs out with everyone in every stronghold. */
export function heirsIn(view: View): FactionId[] {
  const table = withOccupants(
    view,
    STRONGHOLDS.map((id) => [id, view.options.factions]),
  );
  const [first] = modified(table, 'defaultWins', [], {}).sort((a, b) => a.rank - b.rank);
  return first?.winners ?? [];
}
