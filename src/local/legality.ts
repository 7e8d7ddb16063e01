// What makes a situation illegal, by the engine's own checks and in the names that people read.
import { isLocation, isTerritory } from '../engine/board/map.js';
import { isWorld } from '../engine/board/worlds.js';
import { namedIds, namesOf } from '../engine/notation/names.js';
import { pathOf, type Situation } from '../engine/notation/situation.js';
import { nameOf } from '../engine/notation/heads.js';
import { eachTerm } from '../engine/notation/terms.js';
import { writeNotation } from '../engine/notation/write.js';
import { FACTIONS, MODULES, packWith } from '../engine/packs/box.js';
import type { ModulePack } from '../engine/packs/manifest.js';
import { loadPacks } from '../loading/load.js';
import { stagedTable } from '../machines/create.js';

/** A card's or a phase's id may be an everyday word, so those are replaced only between quotation marks. */
function withNames(cause: string): string {
  const ids = new Set(namedIds());
  return cause.replace(/"?\b[a-z][a-z-]*(?::\d+)?\b"?/g, (written) => {
    const id = written.replaceAll('"', '');
    if (MODULES.some((each) => `"${each}"` === written)) return (packWith(id) as ModulePack).name;
    const isName =
      id !== written || isLocation(id) || isTerritory(id) || isWorld(id) || FACTIONS.some((each) => each === id);
    return isName && ids.has(id) ? namesOf(id)[0]! : written;
  });
}

/** `null` if a game can begin from it. It rejects only with `NotFetched`. */
export async function faultIn(situation: Situation): Promise<string | null> {
  await loadPacks({ ...situation, houseRules: [] });
  try {
    stagedTable({ position: writeNotation(situation), seed: 1 });
    return null;
  } catch (error) {
    const [path, ...cause] = (error as Error).message.split(': ');
    const [term, seat] = eachTerm(FACTIONS).find(([each, owner]) => pathOf(each.path, owner).join('.') === path) ?? [];
    const subject = term && nameOf(term, seat);
    return [subject, withNames(cause.join(': '))].filter(Boolean).join(': ');
  }
}
