// After the page has loaded, so that storing the whole demo does not hold up the first move.
addEventListener('load', () => {
  // Plain http and some private windows have no service workers. The page then works online only.
  navigator.serviceWorker?.register('offline.js').catch(() => {});
});
