// A pack is all the code of one module, or of one faction beyond the classic six. A page fetches only those it needs.
import { SHEETS } from './factions/sheets.js';
import { CLASSIC_FACTIONS, type FactionId, FACTIONS, type ModuleId, MODULES } from './ids.js';

export type PackId = Exclude<FactionId, (typeof CLASSIC_FACTIONS)[number]> | ModuleId;

export const PACKS = [...FACTIONS.slice(CLASSIC_FACTIONS.length), ...MODULES] as PackId[];

/** The modules that are asked for, and the deck of each seated faction's expansion unless `no-` and its id declines it. */
export function withDecks(factions: unknown, modules: unknown): ModuleId[] {
  const asked = [modules].flat() as ModuleId[];
  const decks = FACTIONS.flatMap((faction) => ([factions].flat().includes(faction) && SHEETS[faction].deck) || []);
  const wanted = [...asked, ...decks.filter((deck) => !asked.includes(`no-${deck}` as ModuleId))];
  return [...new Set(wanted)].filter((id) => MODULES.includes(id));
}

/** What to ask for to get just these modules. */
export const askingFor = (factions: FactionId[], modules: readonly string[]): string[] => [
  ...modules,
  ...withDecks(factions, []).flatMap((deck) => (modules.includes(deck) ? [] : `no-${deck}`)),
];

/** The packs that a game needs, in the order of `PACKS`. The options need not have been checked. */
export function packsOf({ factions, modules }: { factions?: unknown; modules?: unknown }): PackId[] {
  const named = [factions, modules].flat();
  return PACKS.filter((pack) => named.includes(pack));
}
