// The Tleilaxu revive without limit and at half price, and can ease the terms of others.
import { countOf } from '../../../engine/board/groups.js';
import type { FactionId, RuleId } from '../../../engine/ids.js';
import { asIfCancelled, declareTogether, defineAdvantage, isCancelled } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { type AnyQuestion, defineQuestion, type Question, yesOrNo } from '../../../engine/prompts/question.js';
import { isRevivalStillGood, mayRevive } from '../../../engine/revival/revival.js';
import { revivable } from '../../../engine/revival/tanks.js';
import { revivalLimitOf } from '../../../engine/revival/terms.js';
import { allyOf } from '../../../engine/seating.js';
import { publicly, type Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { FORCES_PER_FACTION } from '../../../engine/factions/sheets.js';
import { TLEILAXU } from './store.js';

const RAISED_LIMIT = 5;

const words = defineWords('tleilaxu', {
  raised: ['tleilaxu.revival.raise-limit', '{seat} let {other} revive up to 5 forces.'],
  halved: ['tleilaxu.alliance.discount', '{seat} let {other} revive at half price.'],
  'half-price': ['tleilaxu.revival.half-price', 'The Tleilaxu pay half, rounded up.'],
  'ally-price': ['tleilaxu.alliance.discount', 'The Tleilaxu’s ally pays half, rounded up.'],
});

// These two are cancelled for the faction that revives, and so are marked on it.
const overLimit = defineAdvantage({
  id: 'karama.tleilaxu.limit',
  tone: 'routine',
  words: {
    name: 'a revival beyond the usual limit',
    declared: '{other} declared a revival beyond the usual limit.',
    cancelling: 'Cancelled, they have the usual limit in this phase, and choose again.',
  },
  cancel: (state, { advantage, about }) => mark(state, advantage, about.other!, 'phase'),
});

export const halfPrice = defineAdvantage({
  id: 'karama.tleilaxu.discount',
  tone: 'routine',
  words: {
    name: 'a revival at half price',
    declared: '{other} claimed half price for a revival.',
    cancelling: 'Cancelled, they pay the full price in this phase, and choose again.',
  },
  cancel: (state, { advantage, about }) => mark(state, advantage, about.other!, 'phase'),
});

function defineGrant(
  favour: 'raised' | 'halved',
  question: Pick<Question, 'kind' | 'rule' | 'words' | 'concerns'>,
): AnyQuestion {
  return defineQuestion({
    ...question,
    ...yesOrNo('grant', favour === 'halved'),
    apply(state, seat, { grant }, { other }) {
      if (!grant) return;
      mark(state, `revival-${favour}`, other!, 'phase');
      words.log(state, favour, { seat, other });
    },
  });
}

const raiseLimit = defineGrant('raised', {
  kind: 'raise-limit',
  rule: 'tleilaxu.revival.raise-limit',
  words: {
    title: 'Let {other} revive up to 5 forces?',
    help: 'They pay you for all but their free revivals.',
    grant: 'Raise the limit',
  },
  concerns: (table, _, { other }) =>
    Math.min(RAISED_LIMIT, countOf(revivable(table, other!))) > revivalLimitOf(publicly(table), other!),
});

const grantDiscount = defineGrant('halved', {
  kind: 'grant-discount',
  rule: 'tleilaxu.alliance.discount',
  words: {
    title: 'Let {other} revive at half price?',
    help: 'Your ally pays you half, rounded up.',
    grant: 'Grant it',
  },
  concerns: (table, _, { other }) => mayRevive(table, other!),
});

const enjoys = (table: Table, seat: FactionId, favour: 'raised' | 'halved', advantage: RuleId): boolean =>
  (seat === TLEILAXU || isMarked(table, `revival-${favour}`, seat)) && !isCancelled(table, advantage, seat);

export const terms: Power = {
  modifiers: {
    revivalLimit: (limit, known, { seat }) =>
      enjoys(known, seat, 'raised', overLimit)
        ? Math.max(limit, seat === TLEILAXU ? FORCES_PER_FACTION : RAISED_LIMIT)
        : limit,
    revivalDiscount: (reason, known, { seat }) =>
      enjoys(known, seat, 'halved', halfPrice) ? words.say(seat === TLEILAXU ? 'half-price' : 'ally-price') : reason,
  },
  reactions: {
    revivalDue(state, { seat: other }) {
      if (other === TLEILAXU) return;
      askChoice(state, raiseLimit, TLEILAXU, { other });
      if (allyOf(state, other) === TLEILAXU) askChoice(state, grantDiscount, TLEILAXU, { other });
    },
    revivalTermsDue(state, { seat: other }) {
      for (const advantage of [overLimit, halfPrice])
        if (!isRevivalStillGood(asIfCancelled(state, advantage, other)))
          declareTogether(state, advantage, TLEILAXU, { other });
    },
  },
};
