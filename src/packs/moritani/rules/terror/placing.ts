import * as v from 'valibot';
import { isStronghold } from '../../../../engine/board/map.js';
import type { TerritoryId } from '../../../../engine/ids.js';
import { declare, defineAdvantage, isGranted } from '../../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import type { Known, State } from '../../../../engine/state.js';
import { addTexts, defineWords } from '../../../../engine/words/catalogue.js';
import { type Terror } from '../../printed.js';
import { MORITANI, store, terror } from '../store.js';
import { fixedTerritories, placeOfTerror, putTerror, TERROR_WORDS, unspentTerrors } from './tokens.js';

const words = defineWords('terror', {
  placed: ['moritani.terror.placement', '{seat} placed a Terror token in {to}.'],
  moved: ['moritani.terror.placement', '{seat} moved the Terror token in {from} to {to}.'],
  which: ['moritani.terror.secret', 'The token in {to} is {term}.'],
  spent: ['moritani.terror.spent', 'That token has been revealed.'],
  'no-site': [
    'moritani.terror.destination',
    'A Terror token goes to a stronghold that has none, and that does not move.',
  ],
});

addTexts('terror', {
  'to-place': 'to place a Terror token in {to}',
  'to-move': 'to move the Terror token in {from} to {to}',
});

/** Granted while a token from the supply may go to any territory. */
export const ANYWHERE = 'nexus-card.moritani.cunning';

export const orAnywhere = (known: Known, sites: TerritoryId[]): TerritoryId[] =>
  isGranted(known, ANYWHERE, MORITANI) ? fixedTerritories(known) : sites;

function sitesFor(known: Known, token: Terror): TerritoryId[] {
  const vacant = without(fixedTerritories(known).filter(isStronghold), store.table(known).lurking);
  return placeOfTerror(known, token) ? vacant : orAnywhere(known, vacant);
}

export function plantTerror(state: State, token: Terror, to: TerritoryId): void {
  const from = placeOfTerror(state, token);
  putTerror(state, token, to);
  words.log(state, from ? 'moved' : 'placed', { seat: MORITANI, ...(from && { from }), to });
  words.log(state, 'which', { seat: MORITANI, to, term: `terror/${token}` }, [MORITANI]);
}

/** Gives the token that was declared, and forgets it. */
export function takeChosen(state: State): Terror {
  const secret = store.secret(state, MORITANI);
  const token = secret.chosen!;
  secret.chosen = null;
  return token;
}

const plant = defineAdvantage({
  id: 'karama.moritani.terror',
  tone: 'routine',
  words: {
    name: 'the placing of a Terror token',
    declared: '{seat} chose {term}.',
    cancelling: 'Cancelled, no token is placed or moved this turn.',
  },
  use(state, { about: { from, to } }) {
    const token = takeChosen(state);
    // A Nexus card may have sent it back to the supply meanwhile.
    if (placeOfTerror(state, token) === from) plantTerror(state, token, to!);
  },
  cancel: (state) => void takeChosen(state),
});

const place = defineQuestion({
  kind: 'place-terror',
  rule: 'moritani.terror.placement',
  words: {
    title: 'Place or move a Terror token?',
    help: 'It lies face down until a rival enters, and you may then reveal it.',
    ...TERROR_WORDS,
    territory: 'To',
  },
  schema: v.strictObject({ token: schema.maybe(terror), territory: schema.maybe(schema.territory) }),
  concerns: (table) => unspentTerrors(table).length > 0,
  *fields(known) {
    const token = yield* field.choice('token', 'option', [
      null,
      ...unspentTerrors(known).filter((each) => sitesFor(known, each).length > 0),
    ]);
    if (token) yield* field.choice('territory', 'place', sitesFor(known, token));
  },
  quote(known, _, { token, territory }) {
    if (!token && !territory) return ACCEPTED;
    if (!unspentTerrors(known).includes(token!)) return words.refuse('spent');
    return sitesFor(known, token!).includes(territory!) ? ACCEPTED : words.refuse('no-site');
  },
  apply(state, seat, { token, territory }) {
    if (!token) return;
    const from = placeOfTerror(state, token);
    store.secret(state, seat).chosen = token;
    declare(state, plant, seat, {
      ...(from && { from }),
      to: territory!,
      term: from ? 'terror/to-move' : 'terror/to-place',
    });
  },
});

export const placing: Power = { reactions: { mentatPause: { schemes: (state) => askChoice(state, place, MORITANI) } } };
