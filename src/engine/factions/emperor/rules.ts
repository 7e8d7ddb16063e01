import { inAdvanced, type Rules } from '../../powers/power.js';
import { elitesOf } from '../elites.js';
import { allyRevival } from './ally-revival.js';
import { gift } from './gift.js';
import { income } from './income.js';
import { karamaRevival } from './karama-revival.js';

export const rules: Rules = {
  founders: [income, gift, allyRevival, ...inAdvanced(elitesOf('emperor', ['fremen']), karamaRevival)],
};
