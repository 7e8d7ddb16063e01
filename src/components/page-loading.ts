/** Until the page has been parsed and its deferred scripts have run, a promise of that. Afterwards, `null`. */
export function pageLoading(): Promise<unknown> | null {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (document.readyState === 'complete' || visit?.domContentLoadedEventStart) return null;
  return new Promise((resolve) => {
    for (const type of ['DOMContentLoaded', 'load']) addEventListener(type, resolve, { once: true });
  });
}
