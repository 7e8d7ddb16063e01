// Makes a board of a view. Every number in it comes from the rules' own functions, so a pack's powers count.
import { territoryOf } from '../../../engine/board/map.js';
import { homeworldOf, keyOf } from '../../../engine/board/worlds.js';
import { type FactionId, MOST_SEATS, type Place, RESERVES, type TerritoryId } from '../../../engine/ids.js';
import { allyOf } from '../../../engine/seating.js';
import { goalsOn } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import { knownCardsOf } from '../guess/known-cards.js';
import { memoised } from '../memoised.js';
import type { Search } from '../search.js';
import { type Arsenal, arsenalOf } from './arsenal.js';
import { type Board, type Camp, campOf, setOf } from './board.js';
import { campsOf } from './camps.js';
import { Endings } from './endings.js';
import { deploy, groundOf, stackOf } from './grounds.js';
import { matchupIn } from './matchups.js';
import { isEarlyIn } from './merit.js';
import { temperOf } from './temper.js';
import { endingsOn, heirsIn } from './victories.js';
import { withBattle } from './what-if.js';

/** The arsenal of a faction in a view that may lie some moves on from the search's own. */
function arsenalIn({ hunches }: Search, view: View, faction: FactionId, isKnown: boolean): Arsenal {
  const { handSize, shownCards } = view.players[faction];
  const known = isKnown ? knownCardsOf(view, faction) : shownCards;
  if (known.length === handSize) return arsenalOf(view, faction, known);
  const { kinds } = isKnown ? hunches.hand(faction) : hunches.seeming(faction);
  return arsenalOf(view, faction, known, handSize - known.length, kinds);
}

/** `view` is the seat's view of a position that the search has reached, if that is not its own. */
export function boardOf(search: Search, view = search.view): Board {
  const { options, phase, turn } = view;
  const goals = goalsOn(view);
  const [isEarly, heirs] = [isEarlyIn(view), heirsIn(view)];
  const grounds = memoised((territory: TerritoryId) => groundOf(view, territory, goals));
  const [known, seeming] = [true, false].map((isKnown) =>
    memoised((faction: FactionId) => arsenalIn(search, view, faction, isKnown)),
  );
  const stacks = memoised((camp: Camp) =>
    memoised((place: Place) => {
      const territory = place === RESERVES ? homeworldOf(options, camp.faction) : territoryOf(place);
      // In a game without worlds, each faction's reserves are a ground of their own.
      return stackOf(board, camp, territory ? grounds(territory) : groundOf(view, RESERVES, goals), place);
    }),
  );
  const matchupOf: Board['matchupOf'] = (ground, camp, foe, isKnown) => {
    const table = withBattle(view, ground.territory, [camp.faction, foe.faction]);
    const arsenals = new Map([camp, foe].map(({ faction }) => [faction, (isKnown ? known : seeming)!(faction)]));
    return matchupIn(search.hunches, table, arsenals, isKnown);
  };
  const board: Board = {
    view,
    camps: [],
    me: null as never,
    goals: goals.map(grounds),
    crowded: [],
    isEarly,
    isOver: phase === 'collection' || phase === 'mentat',
    turnsLeft: options.lastTurn - turn + Number(isEarly),
    heirs: setOf(view, heirs),
    // Every position of one search is judged in the same temper.
    temper: temperOf(search, heirs),
    isKnown: true,
    stale: 0,
    stackAt: (camp, place) => stacks(camp)(keyOf(options, camp.faction, place)),
    matchupOf(ground, camp, foe, byTheSeat) {
      const isKnown = byTheSeat && ((camp.bit | foe.bit) & board.me.bit) !== 0;
      const at = (camp.at * MOST_SEATS + foe.at) * 2 + Number(isKnown);
      return (ground.matchups[at] ??= matchupOf(ground, camp, foe, isKnown));
    },
    endingWith: endingsOn(view, goals),
    endings: null as never,
  };
  board.endings = new Endings(board);
  board.camps = campsOf(search, board, known!);
  board.me = campOf(board, search.seat);
  for (const camp of board.camps) {
    camp.ally = board.camps.find(({ faction }) => faction === allyOf(view, camp.faction)) ?? null;
    deploy(board, camp);
  }
  return board;
}
