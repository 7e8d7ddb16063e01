// A lesson's place, kept for as long as its tab is open, so that a reload does not lose it.
import { LessonHost } from '../../lessons/hosting.js';
import type { Progress } from '../../lessons/lesson.js';
import type { Scenario } from '../../lessons/scenario.js';
import { recall, remember } from '../remembered.js';
import { pageNameOf } from '../table/attributes.js';

const keyOf = (element: HTMLElement): string => `dune-lesson ${pageNameOf(element)}`;

/** Enough to tell another scenario from this one with its narration edited. */
const nameOf = ({ title, steps }: Scenario): string => `${steps.length} ${title}`;

/** The lessons that have begun since the page was loaded. Any later one in their place starts afresh. */
const begun = new Set<string>();

export const keepPlace = (element: HTMLElement, lesson: LessonHost): void =>
  remember(keyOf(element), { name: nameOf(lesson.scenario), ...lesson.progress });

const placeOf = (element: HTMLElement, scenario: Scenario): Progress | undefined =>
  recall(keyOf(element), (place: Progress & { name: string }) => (place.name === nameOf(scenario) ? place : undefined));

/** The lesson where it stood before the page was reloaded or left, and otherwise at its start. */
export function lessonFor(element: HTMLElement, scenario: Scenario): LessonHost {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isReturn = visit?.type !== 'navigate' && !begun.has(keyOf(element));
  begun.add(keyOf(element));
  return new LessonHost(scenario, isReturn ? placeOf(element, scenario) : undefined);
}
