// The answers to a prompt that are worth trying, found from its fields alone.
import { countOf, type Forces, sizeOf, take } from '../../../engine/board/groups.js';
import { isLocation } from '../../../engine/board/map.js';
import { type Place, RESERVES } from '../../../engine/ids.js';
import { distinct, range } from '../../../engine/lists.js';
import { type Answer, type Field, fit } from '../../../engine/prompts/fields.js';
import type { Prompt } from '../../../engine/prompts/prompt.js';
import { stopsOf } from '../../../engine/prompts/range.js';
import { pick } from '../../medium/manoeuvres.js';
import { useTo } from '../../medium/spending.js';
import type { Thought } from '../../tactic.js';
import { valueFrom } from '../../values.js';
import type { Board } from '../forecast/board.js';
import { boardOf } from '../forecast/reading.js';
import { shareAfter } from '../forecast/share.js';
import type { Search } from '../search.js';
import { bestOfEach } from '../turns/plans.js';
import { makeAll, type Step } from '../turns/steps.js';

/** The most answers that are listed before the cheap judgement picks among them. */
const MOST_LISTED = 300;
const MOST_NUMBERS = 11;

/** So many items, spread evenly from the first to the last. */
export const spread = <Item>(items: Item[], count: number): Item[] =>
  items.length <= count
    ? items
    : range(0, count - 1).map((at) => items[Math.round((at * (items.length - 1)) / (count - 1))]!);

function valuesOf({ view, seat }: Search, field: Field): unknown[] {
  switch (field.type) {
    case 'choice':
      return field.name === 'reply' ? field.options.filter((reply) => reply === 'play') : field.options;
    case 'flag':
      return [true, false];
    case 'number':
      return spread(stopsOf(field), MOST_NUMBERS);
    case 'location':
      return field.options;
    case 'forces': {
      const most = Math.min(field.max, countOf(field.available));
      const counts = distinct([most, most - 1, Math.ceil(most / 2), field.min]).filter((count) => count >= field.min);
      return counts.flatMap((count) => [pick(field.available, count), take(field.available, count)]);
    }
    case 'cards': {
      const worstFirst = field.options.toSorted((a, b) => useTo(view, seat, a) - useTo(view, seat, b));
      return range(field.min, Math.min(field.max, worstFirst.length)).map((count) => worstFirst.slice(0, count));
    }
    default:
      return [fit(field, undefined)];
  }
}

export const distinctAnswers = <Some>(answers: Some[]): Some[] => [
  ...new Map(answers.map((answer) => [JSON.stringify(answer), answer])).values(),
];

function* listed(search: Search, prompt: Prompt, given: Answer = {}): Generator<Answer> {
  const { fields, answer } = prompt.fill((field) => (field.name in given ? given[field.name] : fit(field, undefined)));
  const next = fields.find(({ name }) => !(name in given));
  if (!next) return yield answer;
  for (const value of distinctAnswers(valuesOf(search, next))) {
    // A list of places is dear to make, and what follows it has a default.
    if (next.type === 'location') yield { ...given, [next.name]: value };
    else yield* listed(search, prompt, { ...given, [next.name]: value });
  }
}

/** The share after an answer's forces have gone to its place. Where it names none, the board is asked about a few from reserves. */
function shareBy(board: Board, { forces = { [RESERVES]: { normal: 3 } }, to }: Answer): number {
  const { me } = board;
  const there = board.stackAt(me, to as Place);
  const steps = Object.entries(forces as Forces).map(([place, group]): Step => {
    const from = board.stackAt(me, place);
    return { from, to: there, count: Math.min(sizeOf(group), from.count), price: 0, payee: null, escort: null };
  });
  return shareAfter(board, () =>
    makeAll(
      board,
      steps.filter(({ count, from }) => count > 0 && from !== there),
    ),
  );
}

export function* answersToTry(search: Search, prompt: Prompt): Thought<Answer[]> {
  const { view, seat, effort } = search;
  const offered = valueFrom((advice) => advice.answers?.[prompt.kind])?.(view, seat, prompt);
  const reply = prompt.secret ? { reply: 'play' } : {};
  const answers = offered?.map((answer) => ({ ...reply, ...answer })) ?? [];
  for (const answer of offered ? [] : listed(search, prompt)) {
    if (answers.push(answer) === MOST_LISTED) break;
    if (answers.length % 20 === 0) yield;
  }
  const journeys = answers.filter((answer: Answer) => typeof answer.to === 'string' && isLocation(answer.to));
  if (offered || journeys.length <= effort.answers) return spread(answers, effort.answers * 3);
  const board = boardOf(search);
  const rated = journeys.map((answer: Answer) => ({ answer, share: shareBy(board, answer) }));
  return bestOfEach(rated, ({ answer }) => answer.to)
    .slice(0, effort.answers)
    .map(({ answer }) => answer);
}
