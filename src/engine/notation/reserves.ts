// Reserves are what is left of a faction's forces. A number that is given for them checks the others, and tells of the game.
import { type Forces, type Group, plus, sizeOf, totalOf } from '../board/groups.js';
import { FORCES_PER_FACTION } from '../factions/sheets.js';
import type { FactionId } from '../ids.js';
import { distinct } from '../lists.js';
import { PACKS, SHEETS } from '../packs/box.js';
import { type Situation, valueAt } from './situation.js';
import { refuse } from './slots.js';

export interface Reserves {
  seat: FactionId;
  some: Group;
  /** They were given as the forces on the faction's own world. */
  isOnWorld: boolean;
}

/** With the module or the rules that they need. Throws a `Mistake` if the forces do not add up. */
export function withReserves(situation: Situation, { seat, some, isOnWorld }: Reserves): Situation {
  const { forces = {}, tanks } = (valueAt(situation, ['position', 'factions', seat]) ?? {}) as {
    forces?: Forces;
    tanks?: Group;
  };
  const all = plus(plus(totalOf(forces), tanks), some);
  const { count = 0, areCommon } = SHEETS[seat].elites ?? {};
  const check = (total: number, limit: number, noun: string): void => {
    if (total === limit) return;
    const home = isOnWorld ? 'A faction’s own world holds all its reserves. ' : '';
    refuse(`${home}With those on the board and in the Tanks, that makes ${total} ${noun} and not ${limit}.`);
  };
  check(sizeOf({ ...all, token: 0 }), FORCES_PER_FACTION, 'forces');
  if (some.elite) check(all.elite!, count, 'elite forces');

  const worlds = PACKS.flatMap((pack) => ('opensWorlds' in pack ? pack.id : []));
  return {
    ...(some.elite && !areCommon && { rules: 'advanced' }),
    ...situation,
    ...(isOnWorld && { modules: distinct([...(situation.modules ?? []), ...worlds]) }),
  };
}
