// A faction's twenty forces, and which of them are in reserves.
import { type Forces, type Group, minus, plus, sizeOf, totalOf } from '../board/groups.js';
import { elitesHomeOf, hasWorlds } from '../board/worlds.js';
import { FORCES_PER_FACTION } from '../factions/sheets.js';
import { type FactionId, RESERVES } from '../ids.js';
import { SHEETS } from '../packs/box.js';
import type { Options } from '../state.js';

type Game = Pick<Options, 'factions' | 'rules' | 'modules'>;

/** All twenty of a faction's forces. */
export function armyOf(faction: FactionId, options: Game): Group {
  const { count = 0, withHomeworlds, areCommon } = SHEETS[faction].elites ?? {};
  const elite = areCommon || options.rules === 'advanced' || (withHomeworlds && hasWorlds(options)) ? count : 0;
  return plus({ normal: FORCES_PER_FACTION - elite, elite });
}

/** Advisors counted as the ordinary forces that they are. */
export const tokensOf = (forces: Forces): Group => {
  const total = totalOf(forces);
  return plus({ ...total, advisor: 0, token: 0 }, { normal: total.advisor });
};

/** Puts in reserves whatever has not been placed. Elites go to their own world, unless its forces are given. */
export function withReserves(faction: FactionId, options: Game, placed: Forces): Forces {
  const left = minus(armyOf(faction, options), tokensOf(placed));
  const elitesHome = elitesHomeOf(options, faction);
  const apart = elitesHome === RESERVES || elitesHome in placed ? {} : plus({ elite: left.elite });
  const forces = Object.entries({ [elitesHome]: apart, ...placed, [RESERVES]: minus(left, apart) });
  return Object.fromEntries(
    forces.filter(([, group]) => sizeOf(group) > 0).map(([place, group]) => [place, { ...group }]),
  );
}
