import { campsAmong, occupantsOf } from '../../../../engine/board/presence.js';
import type { FactionId, TerritoryId } from '../../../../engine/ids.js';
import { modified } from '../../../../engine/powers/power.js';
import { publicly, type Table } from '../../../../engine/state.js';

/** discovery.site.occupant */
export function occupantOf(table: Table, site: TerritoryId): FactionId | null {
  const [seat, rival] = campsAmong(table, occupantsOf(table, site));
  return seat && !rival ? modified(publicly(table), 'controller', seat, { territory: site }) : null;
}
