import * as v from 'valibot';
import { shuffled } from '../../../../engine/chance.js';
import type { FactionId, LeaderId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import { ACCEPTED, defineQuestion, field, schema, yesOrNo } from '../../../../engine/prompts/question.js';
import { type Known, secretsOf, type State } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineSkill, hasBattleBand, normalBandOf } from '../bands.js';

const ID = 'rihani-decipherer';
const CARDS = 2;

const words = defineWords(ID, {
  looked: ['skill.rihani.look', 'The Rihani Decipherer of {seat} looked into the traitor deck.'],
  saw: ['skill.rihani.look', 'In the traitor deck {you} saw {leaders}.'],
  'gave-up': ['skill.rihani.shown', '{seat} gave up the traitor card of {leader} for a new one.'],
  kept: ['skill.rihani.exchange', '{You} kept {leader} as a traitor.'],
  unfit: [
    'skill.rihani.exchange',
    'Keep one of the two cards drawn, and give up a traitor that you have never called.',
  ],
});

/** The cards stay in the deck while they are looked at. */
const randomTraitors = (state: State): LeaderId[] => shuffled(state.hidden, state.hidden.traitorDeck).slice(0, CARDS);

const unusedOf = (known: Known, seat: FactionId): LeaderId[] =>
  without(secretsOf(known, seat).traitors, known.players[seat].shownTraitors);

const drawnBy = (known: Known, seat: FactionId): readonly LeaderId[] => secretsOf(known, seat).seen.traitors ?? [];

const exchange = defineQuestion({
  kind: 'exchange-traitor',
  rule: 'skill.rihani.exchange',
  words: {
    title: 'Exchange a traitor',
    help: 'Everyone sees the card that you give up, and nobody the one that you keep.',
    keep: 'Keep',
    giveUp: 'Give up',
  },
  schema: v.strictObject({ keep: schema.leaderOrHero, giveUp: schema.leaderOrHero }),
  *fields(known, seat) {
    yield* field.choice('keep', 'leader', drawnBy(known, seat));
    yield* field.choice('giveUp', 'leader', unusedOf(known, seat));
  },
  quote: (known, seat, { keep, giveUp }) =>
    drawnBy(known, seat).includes(keep) && unusedOf(known, seat).includes(giveUp) ? ACCEPTED : words.refuse('unfit'),
  apply(state, seat, { keep, giveUp }) {
    const [secrets, { hidden }] = [state.secrets[seat], state];
    delete secrets.seen.traitors;
    secrets.traitors = [...without(secrets.traitors, [giveUp]), keep];
    hidden.traitorDeck = shuffled(hidden, [...without(hidden.traitorDeck, [keep]), giveUp]);
    words.log(state, 'gave-up', { seat, leader: giveUp, skill: ID });
    words.log(state, 'kept', { seat, leader: keep }, [seat]);
  },
});

const draw = defineQuestion({
  kind: 'draw-traitors',
  rule: 'skill.rihani.draw',
  words: {
    title: 'Draw for a new traitor?',
    help: 'You draw 2 traitor cards, and must keep one in place of a traitor that you have never called.',
    draw: 'Draw',
  },
  ...yesOrNo('draw'),
  apply(state, seat, answer) {
    if (!answer.draw) return;
    state.secrets[seat].seen.traitors = randomTraitors(state);
    askChoice(state, exchange, seat);
  },
});

export const rihaniDecipherer = defineSkill({
  id: ID,
  normal: 'After a win, look at 2 random cards of the traitor deck.',
  battle: 'After a win, you may draw 2 traitor cards and keep 1, showing and giving up an unused traitor of your own.',
  reactions: {
    spoilsTaken(state, { winner: seat }) {
      if (normalBandOf(state, ID) === seat) {
        words.log(state, 'looked', { seat, skill: ID });
        words.log(state, 'saw', { seat, leaders: randomTraitors(state) }, [seat]);
      }
      const canDraw = unusedOf(state, seat).length > 0 && state.hidden.traitorDeck.length >= CARDS;
      if (hasBattleBand(state, ID, seat) && canDraw) askChoice(state, draw, seat);
    },
  },
});
