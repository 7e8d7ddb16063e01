// When a rival enters, Moritani leaves its token hidden, reveals it, or offers an alliance in its place.
import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import { defineOffer, mayAlly } from '../../../alliances.js';
import { isEntry } from '../../../board/arrival.js';
import { sizeOf } from '../../../board/groups.js';
import { territoryOf } from '../../../board/map.js';
import { declare, defineAdvantage } from '../../../interrupts/advantage.js';
import { askChoice } from '../../../interrupts/stack.js';
import { without } from '../../../lists.js';
import { modified, type Power } from '../../../powers/power.js';
import { type AnyQuestion, defineQuestion, warnedIf } from '../../../prompts/question.js';
import { withAlly } from '../../../seating.js';
import { publicly, type State, type Table } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import type { Facts } from '../../../words/facts.js';
import { MORITANI, store, type Terror, terror } from '../store.js';
import { describeTerror, isHarmless, terrorise } from './effects.js';
import { takeChosen } from './placing.js';
import { placeOfTerror, putTerror, TERROR_WORDS, terrorsIn } from './tokens.js';

const DEEDS = ['wait', 'reveal', 'offer'] as const;
type Deed = (typeof DEEDS)[number];

const words = defineWords('terror', {
  revealed: ['moritani.terror.spent', '{seat} revealed {term} to {other} in {territory}.'],
  withdrawn: ['moritani.enemy.accepted', 'The Terror token in {territory} went back to the supply, unseen.'],
  'not-there': ['moritani.terror.trigger', 'That token is not in {territory}.'],
  'no-offer': ['moritani.enemy.offer', 'You cannot offer {other} an alliance now.'],
  harmless: ['play.futile', '{term} can do nothing here, and the token would be spent.'],
});

function reveal(state: State, token: Terror, { other, territory }: Facts): void {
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
  refused: (state, about) => reveal(state, takeChosen(state), about),
});

const offerAlliance = defineAdvantage({
  id: 'karama.moritani.enemy',
  words: {
    name: 'Moritani’s offer of alliance',
    declared: '{seat} offered {other} an alliance, in place of the Terror token in {territory}.',
    cancelling: 'Cancelled, no alliance forms, and the token may be revealed or left hidden.',
  },
  use(state, { seat, about: { other, territory } }) {
    // A Nexus card may have sent the token back to the supply meanwhile.
    if (placeOfTerror(state, store.secret(state, seat).chosen!))
      askChoice(state, answerOffer, other!, { other: seat, territory });
    else takeChosen(state);
  },
  cancel(state, { seat, about }) {
    takeChosen(state);
    askChoice(state, decide, seat, { ...about, limit: 0 });
  },
});

/** `limit` is 0 once a Karama has cancelled the offer. */
const deedsFor = (table: Table, { other, limit }: Facts): readonly Deed[] =>
  limit !== 0 && other !== 'ecaz' && mayAlly(table, MORITANI, other!) ? DEEDS : without(DEEDS, ['offer']);

const decide: AnyQuestion = defineQuestion({
  kind: 'trigger-terror',
  rule: 'moritani.terror.trigger',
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
    modified(publicly(table), 'setsOffTerror', true, { seat: other!, count }),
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
    const token = answer.token ?? terrorsIn(state, about.territory)[0]!;
    if (answer.do === 'reveal') reveal(state, token, about);
    if (answer.do !== 'offer') return;
    store.secret(state, seat).chosen = token;
    declare(state, offerAlliance, seat, about);
  },
});

export const triggering: Power = {
  reactions: {
    arrived(state, arrival) {
      const territory = territoryOf(arrival.to);
      if (isEntry(arrival) && store.table(state).lurking.includes(territory))
        askChoice(state, decide, MORITANI, { other: arrival.seat, territory, count: sizeOf(arrival.group) });
    },
  },
};
