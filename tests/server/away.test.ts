// What a slow game does for a person who is not there: bots that play on, notices, and what they have missed.
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { statusByLink } from '../../server/src/rooms/status.js';
import { newToken, partsOf } from '../../src/online/links.js';
import { answer, bid, eventually, seated, serving, visit } from './serving.js';

/** A push service on loopback, with one device, which reads what it gets as a browser would (RFC 8291). */
async function pushService(status = 201) {
  const [keys, auth, received] = [createECDH('prime256v1'), randomBytes(16), [] as { text: string; headers: object }[]];
  const own = keys.generateKeys();
  function decrypted(body: Buffer) {
    const [salt, theirs, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const secret = hkdfSync(
      'sha256',
      keys.computeSecret(theirs),
      auth,
      Buffer.concat([Buffer.from('WebPush: info\0'), own, theirs]),
      32,
    );
    const part = (name: string, length: number) =>
      Buffer.from(hkdfSync('sha256', Buffer.from(secret), salt, `Content-Encoding: ${name}\0`, length));
    const cipher = createDecipheriv('aes-128-gcm', part('aes128gcm', 16), part('nonce', 12)).setAuthTag(
      sealed.subarray(-16),
    );
    return Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()])
      .subarray(0, -1)
      .toString();
  }
  const service = createServer(async (request, response) => {
    received.push({ text: decrypted(await buffer(request)), headers: request.headers });
    response.writeHead(status).end();
  }).listen(0, '127.0.0.1');
  await once(service, 'listening');
  onTestFinished(() => void service.close().closeAllConnections());
  const origin = `http://127.0.0.1:${service.address().port}`;
  const device = {
    endpoint: `${origin}/one`,
    keys: { p256dh: own.toString('base64url'), auth: auth.toString('base64url') },
    tag: newToken(),
  };
  return { origin, device, received };
}

async function subscribed(status?: number, ...args: string[]) {
  const push = await pushService(status);
  const server = await serving('--push-origin', push.origin, ...args);
  const room = await seated(server, { pace: 'slow' });
  expect(await room.fremen.request({ type: 'notify', device: push.device })).toEqual({ ok: true });
  const stored = async () => {
    const { store } = server.running!.rooms.services;
    return (await store.room((await store.link(partsOf(room.watch).token))!.room))!.state.members[1];
  };
  return { ...push, ...room, server, stored };
}

test('a person who is away gets one notice of their turn, over a restart, and it holds only their device’s own tag', async () => {
  const { guild, fremen, device, received, server } = await subscribed();
  const { key } = await fremen.request({ type: 'pushKey' });
  fremen.close();
  await answer(guild, 'bid', bid(1));
  await server.restart();
  await eventually(() => received.map(({ text }) => text)).toEqual([device.tag]);
  expect(received[0].headers.authorization).toContain(`k=${key}`);
  await answer(guild, 'bribe', { to: 'fremen', amount: 1, text: 'Wake up' });
  await server.running!.rooms.attendToDue(Date.now() + 86_400_000);
  const { agenda, due_at } = await server
    .running!.rooms.services.store.database.selectFrom('games')
    .selectAll()
    .executeTakeFirstOrThrow();
  expect([JSON.parse(agenda).reminders.fremen.at, due_at, server.logged.join().includes(device.endpoint)]).toEqual([
    null,
    null,
    false,
  ]);
});

test('a subscription that has ended is forgotten, and so are those of a link that is replaced', async () => {
  const { guild, fremen, device, stored } = await subscribed(410);
  await fremen.request({ type: 'look', isLooking: false });
  await answer(guild, 'bid', bid(1));
  await eventually(async () => (await stored()).devices).toEqual([]);
  await fremen.request({ type: 'notify', device });
  await fremen.requestLink({ type: 'replaceLink' });
  expect((await stored()).devices).toEqual([]);
});

test('the holder of a seat that is asked for gets a notice', async () => {
  const push = await pushService();
  const { guild, fremen } = await seated(await serving('--push-origin', push.origin, '--absence', '1'));
  await fremen.request({ type: 'notify', device: push.device });
  fremen.close();
  await eventually(() => guild.room.members[1].isAbsent).toBe(true);
  await guild.request({ type: 'askForBot', seat: 'fremen' });
  await eventually(() => push.received).toHaveLength(1);
});

test('only the browsers’ own push services are taken, unless another is named', async () => {
  const [{ device }, server] = [await pushService(), await serving()];
  const { guild, watch } = await seated(server);
  expect(await guild.request({ type: 'notify', device })).toMatchObject({ code: 'push-refused' });
  const accepts = (endpoint: string) => server.running!.rooms.services.push.accepts({ ...device, endpoint });
  const known = [
    'https://fcm.googleapis.com/a',
    'https://updates.push.services.mozilla.com/a',
    'https://web.push.apple.com/a',
  ];
  const others = [
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.example/a',
    'https://notpush.apple.com/',
    'x',
  ];
  expect([...known, ...others].filter(accepts)).toEqual(known);
  expect(await (await visit(watch)).request({ type: 'stopNotifying', tag: device.tag })).toMatchObject({
    code: 'not-now',
  });
});

test('on return, on any device, a person is given once what they may read of what they missed', async () => {
  const server = await serving();
  const { guild, fremen, emperor } = await seated(server, {}, ['guild', 'fremen', 'emperor']);
  await answer(guild, 'bid', bid(1));
  emperor.close();
  await eventually(() => guild.room.members[2].isConnected).toBe(false);
  await answer(guild, 'bribe', { to: 'fremen', amount: 1, text: 'Let it go' });
  await answer(fremen, 'bid', bid(2));
  await server.restart();
  const back = await visit(emperor.link);
  const { missed } = await back.request({ type: 'look', isLooking: true });
  expect(missed).toEqual(back.seats!.view('emperor').log.slice(-missed.length));
  expect(missed.filter(({ code }) => code === 'bid/made').map(({ facts }) => facts.amount)).toEqual([2]);
  expect((await back.request({ type: 'look', isLooking: true })).missed).toEqual([]);
});

test('bots play on after a restart though nobody is connected', async () => {
  const server = await serving();
  const position = { turn: 2, storm: 1, phase: 'shipment' };
  const { guild } = await seated(server, { factions: ['emperor', 'guild'], position, botDelay: 700 }, ['guild']);
  guild.close();
  await server.restart();
  const awaited = async () =>
    (await statusByLink(server.running!.rooms.services.store, partsOf(guild.link).token)).awaited[0]?.seat;
  await eventually(awaited).toBe('guild');
});
