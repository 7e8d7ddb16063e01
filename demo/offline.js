// The service worker. The build puts `SITE`, the list of the demo's files and their version, above this.
/* global SITE */
const PREFIX = `dune-table ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

self.addEventListener('install', (event) => {
  const requests = ['./', ...SITE.files].map((path) => new Request(path, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new version takes over only once the old one's pages have closed, since they may still need its parts.
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The network comes first, so that a visitor who is online never sees an old page. */
async function answer(request) {
  const response = await fetch(request).catch(() => Response.error());
  if (response.ok || response.type === 'opaqueredirect') return response;
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  // A host may redirect index.html to its folder, and a browser will not open a page from a redirected answer.
  return kept ? new Response(kept.body, kept) : response;
}

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) event.respondWith(answer(event.request));
});
