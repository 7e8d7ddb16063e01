// Ecaz's own Ambassador brings the Duke, or an offer of alliance.
import * as v from 'valibot';
import { defineOffer, mayAlly } from '../../../../engine/alliances.js';
import type { FactionId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { ACCEPTED, defineQuestion, field, yesOrNo } from '../../../../engine/prompts/question.js';
import { allyOf } from '../../../../engine/seating.js';
import type { Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { canGainDuke, takeDuke } from '../../../duke/rules/index.js';
import { ECAZ } from '../store.js';

const FAVOURS = ['duke', 'alliance'] as const;

const words = defineWords('envoy', {
  offered: ['ecaz.ambassador.ecaz.alliance', '{seat} offered {other} an alliance.'],
  'no-duke': ['duke.ecaz.gain', 'Duke Vidal cannot be taken now.'],
  'no-alliance': ['ecaz.ambassador.ecaz.alliance', 'The two of you must both be unallied, and free to ally.'],
});

const lend = defineQuestion({
  kind: 'lend-duke',
  rule: 'duke.loan',
  words: {
    title: 'Lend {other} Duke Vidal?',
    help: 'He is theirs for one battle, until the end of this turn.',
    lend: 'Lend him',
  },
  ...yesOrNo('lend', true),
  concerns: canGainDuke,
  apply(state, _, answer, { other }) {
    if (answer.lend) takeDuke(state, other!, 'turn');
  },
});

const answerOffer = defineOffer({
  kind: 'ecaz-offer',
  rule: 'ecaz.ambassador.ecaz.alliance',
  help: 'You would be allies at once, could share territories with Ecaz, and would fight beside it.',
  accepted: (state, { other }) => askChoice(state, lend, ECAZ, { other }),
});

const isOpen = (table: Table, favour: (typeof FAVOURS)[number], other: FactionId): boolean =>
  favour === 'duke' ? canGainDuke(table) : !allyOf(table, ECAZ) && !allyOf(table, other) && mayAlly(table, ECAZ, other);

/** `owner` is the beneficiary, and `other` the entrant. */
export const chooseFavour = defineQuestion({
  kind: 'ambassador-favour',
  rule: 'ecaz.ambassador.ecaz',
  words: {
    title: 'What does your own Ambassador bring?',
    help: 'Duke Vidal, of strength 6, stays until he has fought one battle.',
    favour: 'You',
    'favour.duke': 'Duke Vidal joins {owner}',
    'favour.alliance': 'Offer {other} an alliance',
  },
  schema: v.strictObject({ favour: v.picklist(FAVOURS) }),
  concerns: (table, _, { other }) => FAVOURS.some((favour) => isOpen(table, favour, other!)),
  fields: (known, _, { other }) =>
    field.choice(
      'favour',
      'option',
      FAVOURS.filter((favour) => isOpen(known, favour, other!)),
    ),
  quote: (known, _, { favour }, { other }) => (isOpen(known, favour, other!) ? ACCEPTED : words.refuse(`no-${favour}`)),
  apply(state, seat, { favour }, { other, owner }) {
    if (favour === 'duke') return takeDuke(state, owner!, 'battle');
    words.log(state, 'offered', { seat, other });
    askChoice(state, answerOffer, other!, { other: seat });
  },
});
