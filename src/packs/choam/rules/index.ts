import { inAdvanced, type Rules } from '../../../engine/powers/power.js';
import { allySupport } from './ally-support.js';
import { auditor } from './auditor.js';
import { charity } from './charity.js';
import { discards } from './discards.js';
import { inflatedCharity, inflation } from './inflation.js';
import { marketAtPhaseEnd, marketBeforeVictory } from './market.js';
import { revival } from './revival.js';
import { karamaSale } from './sales.js';
import { share } from './share.js';
import { baliset } from './worthless/baliset.js';
import { jubbaCloak } from './worthless/jubba-cloak.js';
import { kullWahad } from './worthless/kull-wahad.js';
import { kulon } from './worthless/kulon.js';
import { laLaLa, noFreeRevival } from './worthless/la-la-la.js';
import { tripToGamont } from './worthless/trip-to-gamont.js';

export const rules: Rules = {
  // Sales come before a Tech Token's income, and the rest of these before any other faction's advantage.
  cards: [marketAtPhaseEnd],
  tokens: [charity, inflation, laLaLa],
  factions: [
    discards,
    marketBeforeVictory,
    tripToGamont,
    baliset,
    jubbaCloak,
    kullWahad,
    revival,
    ...inAdvanced(share, auditor, karamaSale),
  ],
  deals: [inflatedCharity, noFreeRevival, kulon, ...inAdvanced(allySupport)],
};
