// Plays with purpose, one decision at a time: it values each option in spice and takes the best.
import { mindOf, registerMinds } from '../mind.js';
import type { Tactics } from '../tactic.js';
import { battles } from './battles.js';
import { deals } from './deals.js';
import { intrigue } from './intrigue.js';
import { manoeuvres } from './manoeuvres.js';
import { setup } from './setup.js';
import { spending } from './spending.js';

export const MEDIUM: Tactics = { ...setup, ...manoeuvres, ...battles, ...spending, ...intrigue, ...deals };

registerMinds({ medium: mindOf(MEDIUM) });
