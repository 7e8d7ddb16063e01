// Plays with purpose, one decision at a time: it values each option in spice and takes the best.
import type { Tactics } from '../tactic.js';
import { battles } from './battles.js';
import { intrigue } from './intrigue.js';
import { manoeuvres } from './manoeuvres.js';
import { spending } from './spending.js';

export const MEDIUM: Tactics = { ...manoeuvres, ...battles, ...spending, ...intrigue };
