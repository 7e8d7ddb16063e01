import { advantagesOf } from '../advantages.js';
import { allyTraitor } from './ally-traitor.js';
import { bonusCard } from './bonus-card.js';
import { capture } from './capture.js';
import { exchange } from './exchange.js';

export const harkonnen = advantagesOf('harkonnen', { basic: [bonusCard, allyTraitor], advanced: [capture, exchange] });
