import { campsAmong, occupantsOf } from '../../../board/presence.js';
import type { FactionId, TerritoryId } from '../../../ids.js';
import { modified } from '../../../powers/power.js';
import { publicly, type Table } from '../../../state.js';

/** discovery.site.occupant */
export function occupantOf(table: Table, site: TerritoryId): FactionId | null {
  const [seat, rival] = campsAmong(table, occupantsOf(table, site));
  return seat && !rival ? modified(publicly(table), 'controller', seat, { territory: site }) : null;
}
