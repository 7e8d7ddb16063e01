// What a forecast takes as given about each faction, whatever is shipped or moved.
import { strengthOf } from '../../../engine/battle/outcome.js';
import { totalOf } from '../../../engine/board/groups.js';
import { FORCES_PER_FACTION } from '../../../engine/factions/sheets.js';
import type { FactionId } from '../../../engine/ids.js';
import { livingLeaders } from '../../../engine/leaders/leaders.js';
import { sum } from '../../../engine/lists.js';
import { freeRevivalsOf } from '../../../engine/revival/terms.js';
import { isAdvanced, type Known, secretsOf } from '../../../engine/state.js';
import { isWith } from '../board/prospects.js';
import type { Camp, Sketch } from '../board/sketch.js';
import { DEDUCTION } from '../clues/index.js';
import type { Dice } from '../curves.js';
import { factionMerit, handMerit, leadersMerit, partnerMerit, type Purse, purseOf } from './merit.js';
import { WEIGHTS } from './weights.js';

/** How much of its fitted skill the seat counts as a lead, not knowing how well the others play. */
const CONFIDENCE = 0.6;
const HANDS = 6;
/** How much of the difference between their purses allies even out, by pledges and gifts that nobody else sees. */
const SHARING = 0.3;

export const strengthsOf = (known: Known, faction: FactionId): number[] =>
  livingLeaders(known, faction)
    .map(strengthOf)
    .sort((a, b) => b - a);

/** What this turn's plans leave as it is. */
export interface Footing {
  /** Less the camp's `assets`, so that a change to those still counts. */
  merit: number;
  fighters: number;
  freeRevivals: number;
  purse: Purse;
  asPartner: number;
}

export function footingOf({ view, me }: Sketch, camp: Camp, dice: Dice): Footing {
  const { faction } = camp;
  const hands = camp === me ? [secretsOf(view, faction).hand] : DEDUCTION.hands(view, me.faction, faction, HANDS, dice);
  const advisors = totalOf(view.players[faction].forces).advisor ?? 0;
  const merit =
    factionMerit(faction, isAdvanced(view)) +
    sum(hands.map(handMerit)) / hands.length +
    leadersMerit(strengthsOf(view, faction)) +
    advisors * WEIGHTS.advisor +
    (camp === me ? WEIGHTS.skill * CONFIDENCE : 0);
  return {
    merit: merit - camp.assets,
    fighters: FORCES_PER_FACTION - advisors,
    freeRevivals: freeRevivalsOf(view, faction),
    purse: purseOf(view, faction),
    asPartner: partnerMerit(faction),
  };
}

/** Allies pay for each other, so the poorer can do more than the books say. */
export function poolSpice({ camps, me }: Sketch): void {
  for (const camp of camps) {
    const { ally } = camp;
    if (!ally || isWith(me, camp) || camp.spice >= ally.spice) continue;
    const shared = Math.min(8, Math.round((ally.spice - camp.spice) * SHARING));
    camp.spice += shared;
    ally.spice -= shared;
  }
}
