// A pack is all the code of one module, or of one faction beyond the classic six. A page fetches only those it needs.
import { CLASSIC_FACTIONS, type FactionId, FACTIONS, type ModuleId, MODULES } from './ids.js';

export type PackId = Exclude<FactionId, (typeof CLASSIC_FACTIONS)[number]> | ModuleId;

export const PACKS = [...FACTIONS.slice(CLASSIC_FACTIONS.length), ...MODULES] as PackId[];

/** The packs that a game needs, in the order of `PACKS`. The options need not have been checked. */
export function packsOf({ factions, modules }: { factions?: unknown; modules?: unknown }): PackId[] {
  const named = [factions, modules].flat();
  return PACKS.filter((pack) => named.includes(pack));
}
