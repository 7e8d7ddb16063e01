// As the turn after a site's discovery begins, those who stand beside it may walk in.
import { siteOf } from '../../../engine/board/annexes.js';
import { isAllyIn } from '../../../engine/board/arrival.js';
import { type Forces, take } from '../../../engine/board/groups.js';
import { clearAround } from '../../../engine/board/paths.js';
import { forcesAt, isFullFor, isInStorm } from '../../../engine/board/presence.js';
import { defineSending } from '../../../engine/board/sending.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { stormOrder } from '../../../engine/seating.js';
import type { Table } from '../../../engine/state.js';
import { store } from './store.js';

const besideSite = (table: Table, seat: FactionId, site: TerritoryId): Forces =>
  take(forcesAt(table, seat, isInStorm(table, site) ? [] : clearAround(table, siteOf(table, site))), Infinity, [
    'normal',
    'elite',
    'token',
  ]);

const enter = defineSending({
  kind: 'enter-site',
  rule: 'discovery.site.free-entry',
  words: {
    title: 'Enter {territory}?',
    help: 'Your forces beside it may go in now, free. It is not your move.',
    go: 'Enter',
    stay: 'Stay outside',
  },
  available: (table, seat, { territory }) =>
    isFullFor(table, seat, territory!) || isAllyIn(table, seat, territory!) ? {} : besideSite(table, seat, territory!),
  places: (_, { territory }) => [territory!],
});

export const freeEntry: Power = {
  reactions: {
    stormGathering(state) {
      for (const territory of store.table(state).fresh.splice(0))
        for (const seat of stormOrder(state)) askChoice(state, enter, seat, { territory });
    },
  },
};
