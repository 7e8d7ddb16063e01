// Puts into words the largest thing that speaks for one course against another.
import { isLocation, territoryOf } from '../../../engine/board/map.js';
import type { TerritoryId } from '../../../engine/ids.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import type { Sentence } from '../../../engine/words/facts.js';
import { within } from '../curves.js';
import type { Board } from '../forecast/board.js';
import type { Change } from '../forecast/changes.js';
import { shareAfter } from '../forecast/share.js';
import { bestFirst, type Choice } from '../search.js';
import { type Gain, gainsOf, type Outlook, outlookAfter } from './outlook.js';
import { type Comparison, isOurs, TELLERS } from './tellers.js';
import { inHundred, words } from './words.js';

/** In points: a gain below this is no reason. */
const NOTICEABLE = 0.05;
/** A rival's loss, or a change far from where the forces go, is mostly the luck of a guess. It is told if little else is. */
const BY_THE_WAY = 0.2;

/** The chance to be among the winners, in 100. */
export const chanceIn100 = ({ me }: Board, share: number): number => inHundred(within(0, share * (me.ally ? 2 : 1), 1));

/** The weightiest gain that can be put into words. `places` are the territories that the course touches. */
export function reasonFor(comparison: Comparison, places: TerritoryId[] = []): Sentence | undefined {
  const { board, chosen, other } = comparison;
  const weightOf = ({ now: { topic, faction, territory }, points }: Gain): number => {
    const isElsewhere = territory !== undefined && places.length > 0 && !places.includes(territory);
    const isDirect = topic === 'win' || (isOurs(board, faction) ? !isElsewhere : places.includes(territory!));
    return isDirect ? points : points * BY_THE_WAY;
  };
  const gains = gainsOf(board, chosen, other).filter(({ points }) => points > NOTICEABLE);
  for (const gain of gains.sort((a, b) => weightOf(b) - weightOf(a))) {
    const sentence = TELLERS[gain.now.topic]?.(gain, comparison);
    if (sentence) return sentence;
  }
  return undefined;
}

export const evenAt = (board: Board, share: number): Sentence =>
  words.say('even', { count: chanceIn100(board, share) });

/** A course that has been weighed, and whose outlook can be had on request. */
export interface Course {
  answer: Answer | null;
  share: number;
  outlook(): Outlook;
}

/** Each course is explained against doing nothing, and doing nothing against the best of the others. */
export const choicesAmong = (board: Board, courses: Course[], idle?: Course): Choice[] =>
  courses.map((course) => {
    const other = (course === idle ? undefined : idle) ?? courses.find((each) => each !== course) ?? course;
    const { answer, share } = course;
    const targets = typeof answer?.to === 'string' && isLocation(answer.to) ? [territoryOf(answer.to)] : [];
    const reason = (): Sentence =>
      reasonFor({ board, chosen: course.outlook(), other: other.outlook(), targets }) ?? evenAt(board, share);
    return { answer, share, reason };
  });

/** For answers whose whole effect can be made on the board. The first of them does nothing, or the least. */
export function choicesBy(board: Board, changes: { answer: Answer | null; change: Change }[]): Choice[] {
  const courses = changes.map(({ answer, change }) => ({
    answer,
    share: shareAfter(board, change),
    outlook: () => outlookAfter(board, change),
  }));
  return choicesAmong(board, bestFirst([...courses]), courses[0]);
}
