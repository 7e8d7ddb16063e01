import { advantagesOf } from '../advantages.js';
import { income } from './income.js';
import { stop } from './stop.js';
import { timing } from './timing.js';
import { transport } from './transport.js';
import { victory } from './victory.js';

export const guild = advantagesOf('guild', { basic: [transport, income, victory], advanced: [timing, stop] });
