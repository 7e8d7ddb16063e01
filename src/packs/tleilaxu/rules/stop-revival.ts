import { sizeOf } from '../../../engine/board/groups.js';
import { defineSpecialPower } from '../../../engine/cards/card-play.js';
import { frameOf, openWindow } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { TLEILAXU } from './store.js';

const RULE = 'karama.tleilaxu.special';
const STOPPED = 'revival-stopped';

const words = defineWords('stop-revival', {
  forces: [RULE, '{other} is about to revive {forces}.'],
  leader: [RULE, '{other} is about to revive a leader.'],
  stopped: [RULE, '{seat} closed the Tanks to {other} for this turn.'],
  closed: [RULE, 'The Tleilaxu have closed the Tanks to you for this turn.'],
});

const play = defineSpecialPower(TLEILAXU, {
  kind: 'stop-revival',
  rule: RULE,
  topic: 'your chance to stop a revival',
  words: {
    title: 'Stop the revival of {other}?',
    help: 'Once a game, with a Karama: they pay nothing, and revive nothing more in this phase.',
    'reply.play': 'Stop it',
    'reply.pass': 'Allow it',
  },
  notes: (_, __, about) => [
    ...(about.forces ? [words.say('forces', about)] : []),
    ...(about.count ? [words.say('leader', about)] : []),
  ],
  resolve(state, seat) {
    const { other } = frameOf(state, 'window').about;
    mark(state, STOPPED, other!, 'phase');
    words.log(state, 'stopped', { seat, other });
  },
});

export const stopRevival: Power = {
  modifiers: {
    revivalRefusal: (refusal, known, { seat, what }) =>
      what !== 'leader-by-card' && isMarked(known, STOPPED, seat) ? words.refuse('closed') : refusal,
  },
  reactions: {
    revivalDeclared(state, { seat, group, hasLeader }) {
      const about = { other: seat, owner: seat, ...(sizeOf(group) > 0 && { forces: group }), count: Number(hasLeader) };
      if (seat !== TLEILAXU) openWindow(state, [play], about);
    },
  },
};
