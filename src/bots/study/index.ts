// Analysis for a program. Both functions go by what the seat knows, and give the same for the same view.
import { copyOf } from '../../engine/copy.js';
import { isEqual } from '../../engine/difference.js';
import type { Action } from '../../engine/game.js';
import { checkAction } from '../../engine/prompts/check.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { promptsIn, type View } from '../../engine/view.js';
import type { Sentence } from '../../engine/words/facts.js';
import { format } from '../../engine/words/format.js';
import { advise } from '../expert/advise.js';
import { boardOf } from '../expert/forecast/reading.js';
import { shareOf } from '../expert/forecast/share.js';
import { finished, thoughtOut } from '../tactic.js';
import { chanceFrom } from './chances.js';
import { type BattleOdds, oddsOf, planIn, solvedFor } from './odds.js';
import { ownView, STUDY, studyOf } from './study.js';
import { seeded } from '../../engine/chance.js';

export interface Suggestion {
  /** `null` is the advice to leave an optional prompt alone. */
  action: Action | null;
  /** The seat's chance to win the game after it, from 0 to 1. */
  chance: number;
  reason: string;
}

const inEnglish = ({ code, facts }: Sentence): string =>
  format(code, facts).replace(/^./, (first) => first.toUpperCase());

/** The odds of a battle plan. It throws if the action is not a legal one. */
export function battleOdds(view: View, action: Action): BattleOdds {
  const plan = planIn(view, action);
  const odds = oddsOf(finished(solvedFor(view, action.seat)), plan);
  return { ...odds, assumes: odds.assumes.map(inEnglish) };
}

/** Up to `count` answers to a prompt, the best first. Where the search weighs only one, it gives only that. */
export function suggest(given: View, { id, seat }: Pick<Prompt, 'id' | 'seat'>, { count = 3 } = {}): Suggestion[] {
  if (!Number.isSafeInteger(count) || count < 1) throw new Error('count: It must be a whole number, and at least 1.');
  const view = ownView(given, seat);
  const prompt = promptsIn(view, seat).find((each) => each.id === id);
  if (!prompt) throw new Error(`prompt: This view has no prompt "${id}".`);
  const standing = shareOf(boardOf(studyOf(view, seat)));
  const choices = finished(advise(STUDY, view, prompt, seeded(view.serial)))
    .map((choice) => {
      const answer = choice.answer ?? prompt.default;
      const action = answer && { seat, prompt: id, answer: prompt.secret ? { reply: 'play', ...answer } : answer };
      return { ...choice, action, share: Number.isNaN(choice.share) ? standing : choice.share };
    })
    .filter(({ action, share }) => share > -Infinity && (!action || checkAction(view, action).ok));
  // The search may prefer an answer for what its numbers cannot show. It then stands level with the next.
  const [first, ...rest] = choices;
  const ranked = [
    first!,
    ...rest.map((each) => ({ ...each, share: Math.min(each.share, first!.share) })).sort((a, b) => b.share - a.share),
  ];
  return ranked
    .filter(({ action }, at) => ranked.findIndex((other) => isEqual(other.action, action)) === at)
    .slice(0, count)
    .map(({ action, share, reason }) => ({
      action: copyOf(action),
      chance: chanceFrom(view, seat, share),
      reason: inEnglish(finished(thoughtOut(reason()))),
    }));
}
