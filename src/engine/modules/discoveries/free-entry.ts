// As the turn after a site's discovery begins, those who stand beside it may walk in.
import { siteOf } from '../../board/annexes.js';
import { isAllyIn } from '../../board/arrival.js';
import { type Forces, take } from '../../board/groups.js';
import { clearAround } from '../../board/paths.js';
import { forcesAt, isFullFor, isInStorm } from '../../board/presence.js';
import { defineSending } from '../../board/sending.js';
import type { FactionId, TerritoryId } from '../../ids.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { stormOrder } from '../../seating.js';
import type { Table } from '../../state.js';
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
