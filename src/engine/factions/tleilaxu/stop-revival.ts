import { sizeOf } from '../../board/groups.js';
import { defineSpecialPower } from '../../cards/card-play.js';
import { frameOf, openWindow } from '../../interrupts/stack.js';
import { isMarked, mark } from '../../marks.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED } from '../../prompts/question.js';
import { nothing } from '../../prompts/schemas.js';
import { defineWords } from '../../words/catalogue.js';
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
  schema: nothing,
  notes: (_, __, about) => [
    ...(about.forces ? [words.say('forces', about)] : []),
    ...(about.count ? [words.say('leader', about)] : []),
  ],
  *fields() {},
  quote: () => ACCEPTED,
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
