// Asking this browser for web push. Its worker is the demo's, so it is offered on the server's own pages.
import type { RoomConnection } from '../../online/connection.js';
import { newToken } from '../../online/links.js';
import type { Device, RoomReply } from '../../online/protocol.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

/** The worker reads here, by a notice's tag, what to show and which link to open. So neither goes through a push service. */
const CACHE = 'dune-table-notices';

interface Notice {
  link: string;
  title: string;
  body: string;
}

export type Offer = 'here' | 'elsewhere' | 'unsupported';

export const offerAt = ({ server }: RoomConnection): Offer =>
  new URL(server).origin !== location.origin
    ? 'elsewhere'
    : isSecureContext && 'PushManager' in window
      ? 'here'
      : 'unsupported';

/** The tag under which this device gets notices for the seat, if it does. */
export async function tagOf({ link }: RoomConnection): Promise<string | null> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    const notice: Notice = await (await cache.match(request))!.json();
    if (notice.link === link) return request.url.split('/').at(-1)!;
  }
  return null;
}

async function subscribe(server: string, key: string): Promise<PushSubscription> {
  const registration = await navigator.serviceWorker.register(new URL('push/worker.js', server));
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  const { pushManager } = registration;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  // A subscription under another key is left from a server that has since lost its database.
  return pushManager.subscribe(options).catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

/** It rejects if the browser or the person will not have it. */
export async function startNotices(connection: RoomConnection, words: Words): Promise<RoomReply> {
  const { server, link, room } = connection;
  // First, since some browsers ask only during a press.
  if ((await Notification.requestPermission()) !== 'granted') throw new Error('Notifications are not allowed.');
  const reply = await connection.request<{ key: string }>({ type: 'pushKey' });
  if (!reply.ok) return reply;
  const { endpoint, keys } = (await subscribe(server, reply.key)).toJSON();
  const [tag, cache] = [(await tagOf(connection)) ?? newToken(), await caches.open(CACHE)];
  const added = await connection.request({ type: 'notify', device: { endpoint, keys, tag } as Device });
  const notice: Notice = {
    link,
    title: words.ui('lobby.title'),
    body: say(words, 'notices.body', { seat: room!.seat! }),
  };
  if (added.ok) await cache.put(new URL(`push/${tag}`, server), new Response(JSON.stringify(notice)));
  return added;
}

export async function stopNotices(connection: RoomConnection): Promise<RoomReply> {
  const tag = await tagOf(connection);
  const reply: RoomReply = tag ? await connection.request({ type: 'stopNotifying', tag }) : { ok: true };
  if (reply.ok) await (await caches.open(CACHE)).delete(new URL(`push/${tag}`, connection.server));
  return reply;
}
