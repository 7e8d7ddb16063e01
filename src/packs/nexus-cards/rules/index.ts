import type { Rules } from '../../../engine/powers/power.js';
import { atreides } from './cards/atreides.js';
import { beneGesserit, borrowedVoice } from './cards/bene-gesserit.js';
import { choam } from './cards/choam.js';
import { ecaz } from './cards/ecaz.js';
import { emperor } from './cards/emperor.js';
import { fremen } from './cards/fremen.js';
import { guild } from './cards/guild.js';
import { harkonnen, owedTraitor } from './cards/harkonnen.js';
import { ixians } from './cards/ixians.js';
import { moritani } from './cards/moritani.js';
import { richese } from './cards/richese.js';
import { tleilaxu } from './cards/tleilaxu.js';
import { drawing } from './drawing.js';

/** An expansion's faction brings its card's Betrayal and Cunning, in its `with-nexus-cards.ts`. */
const cards = [
  atreides,
  beneGesserit,
  emperor,
  fremen,
  guild,
  harkonnen,
  ixians,
  tleilaxu,
  choam,
  richese,
  ecaz,
  moritani,
];

// A card answers or enlarges an advantage, whatever a world has made of it.
export const rules: Rules = { tokens: [owedTraitor], factions: [borrowedVoice], worlds: [drawing, ...cards] };
