import { advantagesOf } from '../advantages.js';
import { elitesOf } from '../elites.js';
import { allyRevival } from './ally-revival.js';
import { gift } from './gift.js';
import { income } from './income.js';
import { karamaRevival } from './karama-revival.js';

export const emperor = advantagesOf('emperor', {
  basic: [income, gift, allyRevival],
  advanced: [elitesOf('emperor', ['fremen']), karamaRevival],
});
