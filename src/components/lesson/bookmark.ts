// A lesson's place, kept for as long as its tab is open, so that a reload does not lose it.
import { Lesson } from '../../lessons/lesson.js';
import type { Scenario } from '../../lessons/scenario.js';
import { pageNameOf } from '../table/attributes.js';

const keyOf = (element: HTMLElement): string => `dune-lesson ${pageNameOf(element)}`;

/** Enough to tell another scenario from this one with its narration edited. */
const nameOf = ({ title, steps }: Scenario): string => `${steps.length} ${title}`;

/** The lessons that have begun since the page was loaded. Any later one in their place starts afresh. */
const begun = new Set<string>();

export function keepPlace(element: HTMLElement, lesson: Lesson): void {
  try {
    sessionStorage.setItem(keyOf(element), JSON.stringify({ name: nameOf(lesson.scenario), ...lesson.progress }));
  } catch {
    // Where storage is blocked or full, a reload starts the lesson again.
  }
}

/** The lesson where it stood before the page was reloaded or left, and otherwise at its start. */
export function lessonFor(element: HTMLElement, scenario: Scenario): Lesson {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isReturn = visit?.type !== 'navigate' && !begun.has(keyOf(element));
  begun.add(keyOf(element));
  const lesson = new Lesson(scenario);
  try {
    const kept = isReturn && JSON.parse(sessionStorage.getItem(keyOf(element)) ?? 'null');
    if (kept?.name === nameOf(scenario)) lesson.resume(kept);
    return lesson;
  } catch {
    return new Lesson(scenario);
  }
}
