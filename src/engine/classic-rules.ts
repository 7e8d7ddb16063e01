// The rules that every game has beside its factions' own.
import { fixedPlans } from './battle/strength.js';
import { familyAtomics } from './cards/family-atomics.js';
import { hajr } from './cards/hajr.js';
import { tleilaxuGhola } from './cards/tleilaxu-ghola.js';
import { weatherControl } from './cards/weather-control.js';
import { deals } from './deals/deals.js';
import { answeringAfresh } from './factions/atreides/prescience.js';
import type { Rules } from './powers/power.js';
import { preferences } from './prompts/preferences.js';
import { karamaRate } from './shipment/karama-rate.js';
import { pledges } from './spice/pledge.js';
import { truthtrance } from './truthtrance/truthtrance.js';

export const rules: Rules = {
  cards: [weatherControl, familyAtomics, hajr, tleilaxuGhola, truthtrance, karamaRate],
  deals: [answeringAfresh, fixedPlans, pledges, deals, preferences],
};
