// Which modules a game has, from those that were asked for.
import type { FactionId, ModuleId } from '../ids.js';
import { FACTIONS, MODULES, packWith, SHEETS } from './box.js';
import type { ModulePack } from './manifest.js';

/** The modules that are asked for, and the deck of each seated faction's expansion unless `no-` and its id declines it. */
export function withDecks(factions: unknown, modules: unknown): ModuleId[] {
  const asked = [modules].flat() as ModuleId[];
  const decks = FACTIONS.flatMap((faction) => ([factions].flat().includes(faction) && SHEETS[faction].deck) || []);
  const wanted = [...asked, ...decks.filter((deck) => !asked.includes(`no-${deck}` as ModuleId))];
  return [...new Set(wanted)].filter((id): id is ModuleId => MODULES.includes(id as ModuleId));
}

/** What to ask for to get just these modules. */
export const askingFor = (factions: FactionId[], modules: readonly string[]): string[] => [
  ...modules,
  ...withDecks(factions, []).flatMap((deck) => (modules.includes(deck) ? [] : `no-${deck}`)),
];

export const moduleChoices = (): string[] => [...MODULES, ...withDecks(FACTIONS, []).map((deck) => `no-${deck}`)];

export const needsAdvanced = (id: string): boolean => Boolean((packWith(id) as ModulePack | undefined)?.isAdvanced);
