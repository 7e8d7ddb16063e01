// Shows a server's notices. One holds only a tag, under which the page has stored its text and the seat's link.
async function show(tag) {
  const stored = await caches.match(new URL(tag, self.registration.scope), { cacheName: 'dune-table-notices' });
  const { title = 'Dune', body, link = '../' } = (await stored?.json()) ?? {};
  await self.registration.showNotification(title, { body, tag, renotify: true, icon: '../icon-192.png', data: link });
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('push', (event) => event.waitUntil(show(event.data.text())));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
