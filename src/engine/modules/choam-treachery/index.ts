// The Ixian deck has these two cards as well.
import { registerPowers } from '../../powers/power.js';
import { artilleryStrike } from './artillery-strike.js';
import { poisonTooth } from './poison-tooth.js';

registerPowers('choam-treachery', { cards: [poisonTooth, artilleryStrike] });
