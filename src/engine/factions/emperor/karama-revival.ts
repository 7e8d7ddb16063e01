import { defineSpecialPower } from '../../cards/card-play.js';
import type { Power } from '../../powers/power.js';
import { freeRevival } from '../../revival/free-revival.js';

const revival = freeRevival(3, 'emperor.karama');

const play = defineSpecialPower('emperor', {
  ...revival,
  kind: 'karama-revival',
  rule: 'emperor.karama',
  topic: 'your chance to revive free with a Karama',
  words: {
    title: 'Play a Karama to revive free?',
    help: 'Once a game: revive any one dead leader, or up to 3 forces, on top of your usual revivals.',
    leader: 'Leader',
    forces: 'Forces',
  },
  concerns: (table, seat, about) => table.phase === 'revival' && revival.concerns!(table, seat, about),
});

export const karamaRevival: Power = { standing: [play], windows: { 'revival-end': play } };
