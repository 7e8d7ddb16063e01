// What a puzzle adds to a lesson's story: its goal, its hints, and the ways to go on.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { button } from '../look/widgets.js';
import { say } from './messages.js';
import type { LessonSession } from './session.js';

/** Only the narration's box scrolls, and not the page. */
function bringIntoView(hint?: Element): void {
  requestAnimationFrame(() => {
    const box = hint?.parentElement;
    box?.scrollBy(0, hint!.getBoundingClientRect().top - box.getBoundingClientRect().top);
  });
}

export function goalAndHints({
  lesson: { puzzle, learner, verdict },
  scene: { words },
  hintsShown,
}: LessonSession): unknown {
  if (!puzzle || (verdict && verdict !== 'wrong')) return nothing;
  const { goal, hints } = puzzle;
  const facts = { territory: goal.hold, amount: goal.spice };
  const wanted = (['win', 'stopWin', 'hold', 'winBattle', 'spice'] as const).flatMap((name) =>
    goal[name] ? say(words, `goal.${name}`, facts) : [],
  );
  return html`<p class="goal">${say(words, 'goal', { seat: learner!, text: words.list(wanted), turn: goal.byTurn })}</p>
    ${hints.slice(0, hintsShown).map((hint, at) => html`<p class="callout puzzle-hint" ${at === hintsShown - 1 ? ref(bringIntoView) : nothing}>${words.translated('lesson', hint)}</p>`)}`;
}

/** The solution is offered once the hints have run out. */
export function puzzleButtons(session: LessonSession, look = 'link'): TemplateResult[] {
  const { lesson, scene, hintsShown } = session;
  const [{ hints, hasSolution }, { words }] = [lesson.puzzle!, scene];
  const isSolved = lesson.verdict === 'right' || lesson.verdict === 'shown';
  const help =
    hintsShown < hints.length
      ? [button(say(words, 'puzzle.hint'), session.showHint, look)]
      : hasSolution
        ? [button(say(words, 'puzzle.solution'), session.showMe, look)]
        : [];
  const retry = button(say(words, 'puzzle.retry'), session.retry, lesson.verdict === 'wrong' ? 'primary' : look);
  return isSolved ? [retry] : [...help, retry];
}
