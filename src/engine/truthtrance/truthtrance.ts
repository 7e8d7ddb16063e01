import * as v from 'valibot';
import { isSide } from '../battle/battle.js';
import { defineCardPlay } from '../cards/card-play.js';
import { facesIn } from '../cards/faces.js';
import { playsAs, takeBack } from '../cards/hand.js';
import { bondsOf } from '../commitments/bonds.js';
import { canKeep, commit } from '../commitments/commitments.js';
import type { FactionId } from '../ids.js';
import type { Frame } from '../interrupts/frames.js';
import { askChoice, frameOf, raise } from '../interrupts/stack.js';
import { isMarked, mark } from '../marks.js';
import type { Power } from '../powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import { maybe } from '../prompts/schemas.js';
import { othersThan } from '../seating.js';
import { isShipmentOpen } from '../shipment/shipping.js';
import { type Commitment, isAdvanced, type Known, secretsOf, type State, type Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import { claimSchema } from './claim-schema.js';
import { type Claim, type Condition, conditionsIn, isAboutPlan, isAboutShipment, truthOf } from './claims.js';
import { isPlanOpen, settleKnown } from './judge.js';

const CARD = 'truthtrance';
const LONGEST_QUESTION = 300;
const REPLIES = ['no', 'yes', 'unknown'] as const;
type Reply = (typeof REPLIES)[number];

const words = defineWords('truthtrance', {
  asked: ['card.truthtrance', '{seat} asked {other}: is it true that {claim}?'],
  'asked-freely': ['card.truthtrance-judging', '{seat} asked {other}: “{text}”'],
  yes: ['card.truthtrance', '{seat} answered yes.'],
  no: ['card.truthtrance', '{seat} answered no.'],
  unknown: ['card.truthtrance-unknown', '{seat} could neither know nor decide the answer.'],
  returned: ['card.truthtrance-unknown', 'The Truthtrance went back to the hand of {seat}.', 'recovered'],
  'promised-yes': ['card.truthtrance-promise', 'You promised that {claim}.'],
  'promised-no': ['card.truthtrance-promise', 'You promised that this will not be so: {claim}.'],
  nobody: ['card.truthtrance', 'Ask another player at this table.'],
  'one-question': ['card.truthtrance', 'Ask one question: either build it, or put it in your own words.'],
  'strange-card': ['card.truthtrance', 'That card is not in this game.'],
  untrue: ['card.truthtrance-promise', 'That answer would not be true, or you could not keep it.'],
});

const putting = {
  claim: maybe(claimSchema),
  text: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_QUESTION)), ''),
};
type Putting = { claim: Claim | null; text: string };

/** What it makes sense to ask this player now. */
function conditionsFor(table: Table, other: FactionId): Condition['is'][] {
  const conditions: Condition['is'][] = [
    'card',
    'card-kind',
    'traitor',
    'traitor-of',
    'spice',
    'predicted-faction',
    'predicted-turn',
  ];
  if (isShipmentOpen(table, other)) conditions.push('shipment', 'shipment-to');
  if (!table.battle || !isSide(table.battle, other)) return conditions;
  return [
    ...conditions,
    'plan-leader',
    'plan-card',
    'plan-card-kind',
    'plan-dial',
    ...(isAdvanced(table) ? (['plan-spice'] as const) : []),
  ];
}

function* questionFields(table: Table, other: FactionId): field.Fields {
  if (!(yield* field.claim('claim', conditionsFor(table, other)))) yield* field.text('text', LONGEST_QUESTION);
}

function refuseQuestion(table: Table, { claim, text }: Putting): Refused | null {
  if (claim && text) return words.refuse('one-question');
  const cards = facesIn(table.options).map(({ id }) => id);
  const isStrange = conditionsIn(claim).some((condition) => 'card' in condition && !cards.includes(condition.card));
  return isStrange ? words.refuse('strange-card') : null;
}

/** How many Truthtrances have gone back to this hand in this phase. They cannot be played again in it. */
function returnedTo(table: Table, seat: FactionId): number {
  let count = 0;
  while (isMarked(table, `${CARD}-${count}`, seat)) count++;
  return count;
}

const play = defineCardPlay({
  card: CARD,
  kind: 'truthtrance',
  rule: 'card.truthtrance',
  words: {
    title: 'Play Truthtrance',
    help: 'Ask one player one yes-or-no question. The game judges a question that you build; one in your own words rests on honour.',
    of: 'Ask',
    claim: 'Is it true that',
    text: 'Or in your own words',
  },
  schema: v.strictObject({ of: schema.faction, ...putting }),
  isOpen: (known, seat) =>
    secretsOf(known, seat).hand.filter((card) => playsAs(known, seat, card, CARD)).length > returnedTo(known, seat),
  *fields(known, seat) {
    yield* questionFields(known, yield* field.choice('of', 'faction', othersThan(known, seat)));
  },
  quote(known, seat, answer) {
    if (!othersThan(known, seat).includes(answer.of)) return words.refuse('nobody');
    return answer.claim || answer.text ? (refuseQuestion(known, answer) ?? ACCEPTED) : words.refuse('one-question');
  },
  resolve(state, seat, { of, claim, text }) {
    raise(state, 'truthtrance', {
      seat,
      card: frameOf(state, 'card').card,
      other: of,
      claim,
      text: text || null,
      reply: null,
      tries: 0,
    });
  },
});

/** What answering would bind the seat to: nothing, if the claim leaves it nothing to decide. */
function promiseOf(
  known: Known,
  seat: FactionId,
  asked: Claim,
  holds: boolean,
  supposed: boolean | null = null,
): Commitment | null {
  const claim = settleKnown(known, seat, asked, supposed);
  const [open] = conditionsIn(claim);
  if (!open) return null;
  const said = words.say(holds ? 'promised-yes' : 'promised-no', { claim: asked });
  return { rule: 'card.truthtrance-promise', on: isAboutPlan(open) ? 'plan' : 'shipment', claim, holds, said };
}

function truthfulReplies(known: Known, seat: FactionId, claim: Claim | null): Reply[] {
  if (!claim) return [...REPLIES];
  const canSay = (holds: boolean, supposed: boolean | null = null): boolean => {
    const promise = promiseOf(known, seat, claim, holds, supposed);
    if (promise) return canKeep(known, seat, [...bondsOf(known, seat), promise]);
    return truthOf(settleKnown(known, seat, claim, supposed), () => false) === holds;
  };
  const replies = (['no', 'yes'] as const).filter((reply) => canSay(reply === 'yes'));
  // Joining a deed to something that nobody can know must not force the player to promise that deed.
  const isLeftOpen = [true, false].some((holds) => !canSay(holds) && canSay(holds, holds));
  return isLeftOpen || replies.length === 0 ? [...replies, 'unknown'] : replies;
}

function answer(state: State, frame: Frame<'truthtrance'>, reply: Reply): void {
  const { other: seat, claim } = frame;
  const promise = claim && reply !== 'unknown' && promiseOf(state, seat, claim, reply === 'yes');
  if (promise) commit(state, seat, promise);
  frame.reply = reply;
  words.log(state, reply, { seat, other: frame.seat, ...(claim && { claim }) });
}

const questionFacts = ({ claim, text }: Frame<'truthtrance'>): Facts => (claim ? { claim } : { text: text ?? '' });

const giveAnswer = defineQuestion({
  kind: 'truthtrance-answer',
  rule: 'card.truthtrance-promise',
  words: {
    title: 'Answer the Truthtrance of {other}',
    help: 'You must answer truthfully. An answer about what you will do this turn binds you, "no" as much as "yes".',
    answer: 'Your answer',
    'answer.yes': 'Yes',
    'answer.no': 'No',
    'answer.unknown': 'I cannot know',
  },
  schema: v.strictObject({ answer: v.picklist(REPLIES) }),
  notes(known) {
    const frame = frameOf(known, 'truthtrance');
    return [
      words.say(frame.claim ? 'asked' : 'asked-freely', {
        seat: frame.seat,
        other: frame.other,
        ...questionFacts(frame),
      }),
    ];
  },
  fields: (known, seat) =>
    field.choice('answer', 'option', truthfulReplies(known, seat, frameOf(known, 'truthtrance').claim)),
  // Where it is allowed, the reply that neither lies nor binds is the default.
  fallback(known, seat) {
    const replies = truthfulReplies(known, seat, frameOf(known, 'truthtrance').claim);
    return { answer: replies.includes('unknown') ? 'unknown' : replies[0] };
  },
  quote: (known, seat, given) =>
    truthfulReplies(known, seat, frameOf(known, 'truthtrance').claim).includes(given.answer)
      ? ACCEPTED
      : words.refuse('untrue'),
  apply: (state, _, given) => answer(state, frameOf(state, 'truthtrance'), given.answer),
});

const askAnother = defineQuestion({
  kind: 'truthtrance-again',
  rule: 'card.truthtrance-unknown',
  words: {
    title: 'Ask {other} another question?',
    help: 'If you ask nothing, the card goes back to your hand, and cannot be played again in this phase.',
    claim: 'Is it true that',
    text: 'Or in your own words',
  },
  schema: v.strictObject(putting),
  fields: (known, _, { other }) => questionFields(known, other!),
  quote: (known, _, given) => refuseQuestion(known, given) ?? ACCEPTED,
  apply(state, _, { claim, text }) {
    if (claim || text) Object.assign(frameOf(state, 'truthtrance'), { claim, text: text || null, reply: null });
  },
});

/** The game answers for a player only where public facts show that there is nothing to decide. */
export function putQuestion(state: State, frame: Frame<'truthtrance'>): void {
  const { seat, other, claim } = frame;
  frame.tries++;
  words.log(state, claim ? 'asked' : 'asked-freely', { seat, other, ...questionFacts(frame) });
  const isUndecided = (condition: Condition): boolean =>
    isAboutPlan(condition) ? isPlanOpen(state, other) : isAboutShipment(condition) && isShipmentOpen(state, other);
  if (!claim || conditionsIn(claim).some(isUndecided)) askChoice(state, giveAnswer, other, { other: seat });
  else answer(state, frame, truthfulReplies(state, other, claim)[0]!);
}

export function offerSecondQuestion(state: State, { seat, other }: Frame<'truthtrance'>): void {
  askChoice(state, askAnother, seat, { other });
}

export function returnTruthtrance(state: State, { seat, card }: Frame<'truthtrance'>): void {
  if (!takeBack(state, seat, card)) return;
  mark(state, `${CARD}-${returnedTo(state, seat)}`, seat, 'phase');
  words.log(state, 'returned', { seat, card });
}

export const truthtrance: Power = { standing: [play] };
