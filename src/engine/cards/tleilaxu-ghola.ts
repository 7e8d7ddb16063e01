import type { Power } from '../powers/power.js';
import { freeRevival } from '../revival/free-revival.js';
import { defineCard, defineCardPlay } from './card-play.js';

const CARD = defineCard({
  name: 'Tleilaxu Ghola',
  about: 'Revive a leader or up to 5 forces, free, at any time.',
  count: 1,
});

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
