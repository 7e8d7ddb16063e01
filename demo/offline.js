// The service worker. Each build is stored whole in a cache of its own, and served from there without the network.
/* global BUILD -- the build's files and its version, from scripts/build/site.mjs */
import { clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

const { scope } = self.registration;
const { files, version } = BUILD;
const PREFIX = `dune-table ${scope} `;
const CACHE = PREFIX + version;
/** In an earlier build's cache: the ids of the pages that were open when it was replaced. */
const USERS = 'pages-open-at-update';
/** In milliseconds. Storing a build holds nobody up, so it may take longer than an answer to a page. */
const TIMEOUTS = { install: 60_000, fetch: 10_000 };

/** Some hosts answer for a missing file with their home page, and call that a success. */
const isFallback = ({ url }, response) =>
  /\.(?!html$)\w+$/.test(new URL(url).pathname) && /html/.test(response.headers.get('content-type'));

const noFallback = {
  async fetchDidSucceed({ request, response }) {
    if (response.ok && isFallback(request, response)) throw new Error(`The host has no ${request.url}.`);
    return response;
  },
};

const timeout = {
  requestWillFetch: async ({ request, event }) =>
    new Request(request, { signal: AbortSignal.timeout(TIMEOUTS[event.type]) }),
};

const precache = new PrecacheController({ cacheName: CACHE, plugins: [timeout, noFallback] });
precache.precache(files);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

// A page that was opened before an update asks for the parts of its own build, which the host no longer has.
const network = new NetworkOnly({ networkTimeoutSeconds: TIMEOUTS.fetch / 1000, plugins: [noFallback] });
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}dist/`),
  async (options) => {
    const stored = await caches.match(options.request);
    return stored && !isFallback(options.request, stored) ? stored : network.handle(options);
  },
);

/** An earlier build stays until the first update after its pages have closed. */
async function dropUnusedBuilds() {
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
  for (const name of (await caches.keys()).filter((each) => each.startsWith(PREFIX) && each !== CACHE)) {
    const cache = await caches.open(name);
    const users = (await (await cache.match(USERS))?.json()) ?? open;
    if (users.some((id) => open.includes(id))) await cache.put(USERS, new Response(JSON.stringify(users)));
    else await caches.delete(name);
  }
}

// A new build takes over as soon as it is stored whole, so the next page load gets it.
self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(dropUnusedBuilds()));
clientsClaim();
