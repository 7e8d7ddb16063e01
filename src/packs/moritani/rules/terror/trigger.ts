// When a rival enters, Moritani leaves its token hidden, reveals it, or offers an alliance in its place.
import * as v from 'valibot';
import { begin, defineProcedure, leadTo, ways } from '../../../../engine/interrupts/procedure.js';
import { discOf } from '../../../../engine/leaders/discs.js';
import { defineOffer, mayAlly } from '../../../../engine/alliances.js';
import { isEntry } from '../../../../engine/board/arrival.js';
import { sizeOf } from '../../../../engine/board/groups.js';
import { territoryOf } from '../../../../engine/board/map.js';
import { declare, defineAdvantage, hasAdvantage } from '../../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { defineQuestion, field, warnedIf } from '../../../../engine/prompts/question.js';
import { withAlly } from '../../../../engine/seating.js';
import { publicly, type State, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { DUKE } from '../../../duke/rules/index.js';
import { MORITANI, store, terror } from '../store.js';
import { describeTerror, isHarmless, terrorise } from './effects.js';
import { takeChosen } from './placing.js';
import { placeOfTerror, putTerror, TERROR_WORDS, terrorsIn } from './tokens.js';

const RULE = 'moritani.terror.trigger';
const DEEDS = ['wait', 'reveal', 'offer'] as const;
type Deed = (typeof DEEDS)[number];

const words = defineWords('terror', {
  revealed: ['moritani.terror.spent', '{seat} revealed {term} to {other} in {territory}.'],
  withdrawn: ['moritani.enemy.accepted', 'The Terror token in {territory} went back to the supply, unseen.'],
  'not-there': ['moritani.terror.trigger', 'That token is not in {territory}.'],
  'no-offer': ['moritani.enemy.offer', 'You cannot offer {other} an alliance now.'],
  harmless: ['play.futile', '{term} can do nothing here, and the token would be spent.'],
});

function reveal(state: State, { other, territory }: Facts): void {
  const token = takeChosen(state);
  putTerror(state, token);
  store.table(state).revealed.push(token);
  words.log(state, 'revealed', { seat: MORITANI, other, territory, term: `terror/${token}` });
  terrorise(state, token, other!, territory!);
}

const answerOffer = defineOffer({
  kind: 'moritani-offer',
  rule: 'moritani.enemy.offer',
  help: 'Any alliance of yours or theirs would end. If you refuse, the Terror token in {territory} is revealed.',
  accepted(state, { territory }) {
    putTerror(state, takeChosen(state));
    words.log(state, 'withdrawn', { seat: MORITANI, territory });
  },
  refused: (state) => leadTo(state, 'revealed'),
});

const offerAlliance = defineAdvantage({
  id: 'karama.moritani.enemy',
  words: {
    name: 'Moritani’s offer of alliance',
    declared: '{seat} offered {other} an alliance, in place of the Terror token in {territory}.',
    cancelling: 'Cancelled, no alliance forms, and the token may be revealed or left hidden.',
  },
  use(state, { seat }) {
    // A Nexus card may have sent the token back to the supply meanwhile.
    if (placeOfTerror(state, store.secret(state, seat).chosen!)) leadTo(state, 'answering');
    else takeChosen(state);
  },
  cancel(state) {
    takeChosen(state);
    leadTo(state, 'deciding', { limit: 0 });
  },
});

/** `limit` is 0 once a Karama has cancelled the offer. The Duke's own house, Ecaz, gets none. */
const deedsFor = (table: Table, { other, limit }: Facts): readonly Deed[] =>
  limit !== 0 && other !== discOf(DUKE).faction && mayAlly(table, MORITANI, other!) ? DEEDS : without(DEEDS, ['offer']);

const decide = defineQuestion({
  kind: 'trigger-terror',
  rule: RULE,
  words: {
    title: '{other} entered {territory}',
    help: 'If they refuse an offer of alliance, the token must be revealed.',
    do: 'Your Terror token',
    'do.wait': 'Leave it hidden',
    'do.reveal': 'Reveal it',
    'do.offer': 'Offer an alliance',
    ...TERROR_WORDS,
  },
  schema: v.strictObject({ do: v.picklist(DEEDS), token: v.optional(terror) }),
  concerns: (table, seat, { other, territory, count = 0 }) =>
    store.table(table).lurking.includes(territory!) &&
    !withAlly(table, seat).includes(other!) &&
    hasAdvantage(publicly(table), RULE, other, count),
  notes: (known, _, { territory }) => terrorsIn(known, territory).map(describeTerror),
  *fields(known, _, about) {
    const stack = terrorsIn(known, about.territory);
    if ((yield* field.choice('do', 'option', deedsFor(known, about))) !== 'wait' && stack.length > 1)
      yield* field.choice('token', 'option', stack);
  },
  quote(known, _, answer, about) {
    if (!deedsFor(known, about).includes(answer.do)) return words.refuse('no-offer', about);
    const token = answer.token ?? terrorsIn(known, about.territory)[0]!;
    if (answer.token && placeOfTerror(known, token) !== about.territory) return words.refuse('not-there', about);
    return warnedIf(
      answer.do === 'reveal' && isHarmless(known, token, about),
      words.say('harmless', { term: `terror/${token}` }),
    );
  },
  apply(state, seat, answer, about) {
    if (answer.do === 'wait') return;
    store.secret(state, seat).chosen = answer.token ?? terrorsIn(state, about.territory)[0]!;
    leadTo(state, answer.do === 'reveal' ? 'revealed' : 'offering');
  },
});

/** `count` forces of `other` have entered `territory`. */
const ambush = defineProcedure({
  id: 'terror',
  words: ['Terror token', RULE, 'A rival has entered a territory where a Terror token lies.'],
  steps: {
    deciding: {
      words: ['Moritani decides', RULE, 'Moritani leaves it hidden, reveals it, or offers an alliance.'],
      does: (state, { seat, about }) => askChoice(state, decide, seat, { ...about }),
      then: [...ways('revealed', 'offering'), 'over'],
    },
    offering: {
      words: ['Alliance offered', 'moritani.enemy.offer', 'A Karama can cancel the offer.'],
      does: (state, { seat, about }) => declare(state, offerAlliance, seat, { ...about }),
      then: [...ways('answering', 'deciding'), 'over'],
    },
    answering: {
      words: ['Rival answers', 'moritani.enemy.offer', 'They become allies, or the token must be revealed.'],
      does: (state, { seat, about: { other, territory } }) =>
        askChoice(state, answerOffer, other!, { other: seat, territory }),
      then: [...ways('revealed'), 'over'],
    },
    revealed: {
      words: ['Terror revealed', 'moritani.terror.spent', 'The token is turned up, and its effect is carried out.'],
      does: (state, { about }) => reveal(state, about),
      then: ['over'],
    },
    over: { words: ['Entry over', RULE, 'Play resumes where it was.'] },
  },
});

export const triggering: Power = {
  procedures: [ambush],
  reactions: {
    arrived(state, arrival) {
      const territory = territoryOf(arrival.to);
      if (isEntry(arrival) && store.table(state).lurking.includes(territory))
        begin(state, ambush, MORITANI, { other: arrival.seat, territory, count: sizeOf(arrival.group) });
    },
  },
};
