import type { Power } from '../powers/power.js';
import { freeRevival } from '../revival/free-revival.js';
import { defineCardPlay } from './card-play.js';

const CARD = 'tleilaxu-ghola';

const play = defineCardPlay({
  ...freeRevival(5, 'card.ghola'),
  card: CARD,
  kind: 'tleilaxu-ghola',
  rule: 'card.ghola',
  words: {
    title: 'Play Tleilaxu Ghola',
    help: 'Revive one dead leader, or up to 5 forces, free.',
    leader: 'Leader',
    forces: 'Forces',
  },
});

export const tleilaxuGhola: Power = { standing: [play] };
