import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readArguments } from '../../server/src/config.js';
import { openDatabase } from '../../server/src/storage/database.js';
import { questionOf } from '../../src/engine/prompts/question.js';
import { createRoom, joinRoom } from '../../src/online.js';
import { newToken, partsOf } from '../../src/online/links.js';
import { PROTOCOL } from '../../src/online/protocol.js';
import {
  answer,
  AUCTION,
  bid,
  eventually,
  POSTGRES,
  promptOf,
  seated,
  serving,
  sit,
  topBid,
  visit,
  wire,
} from './serving.js';

const OPTIONS = { factions: ['guild', 'fremen'] };
const DAY = 86_400_000;

const onDisk = (folder: string) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();

const post = (url: string, body: string, headers = {}) =>
  fetch(`${url}rooms`, { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } }).then(
    async (response) => [response.status, (await response.json()).code],
  );

test('another seat’s link, a spectator’s and the invitation cannot move for a seat', async () => {
  const { guild, fremen, watch, invite, owner } = await seated(await serving());
  const action = { seat: 'guild', prompt: promptOf(guild, 'bid')!.id, answer: bid(1) };
  for (const link of [fremen.link, watch, invite, owner]) {
    const other = wire(link);
    await other.admitted;
    expect(await other.host({ type: 'act', id: 1, action })).toMatchObject({ ok: false });
    expect(await other.host({ type: 'reseat', id: 2, seat: 'guild', level: 'easy' })).toMatchObject({ ok: false });
    expect(other.frames.join()).not.toMatch(/"secrets":\{[^]*"guild":\{"spice"/);
  }
  expect(await (await sit(watch)).play(action)).toMatchObject({ refusal: { code: 'not-now' } });
  expect([topBid(guild), guild.seats.vote]).toEqual([undefined, null]);
  expect(await answer(guild, 'bid', bid(1))).toEqual({ ok: true });
  const spectator = wire(watch);
  await spectator.admitted;
  expect(await spectator.room({ type: 'links' })).toMatchObject({ code: 'not-now' });
});

test('a guess at another seat’s move is answered alike, whether it is right or wrong', async () => {
  const { guild, fremen } = await seated(await serving());
  const prompt = promptOf(guild, 'bid')!.id;
  await answer(guild, 'bid', bid(1));
  const other = wire(fremen.link);
  await other.admitted;
  const guess = (amount: number) =>
    other.host({ type: 'act', id: amount, action: { seat: 'guild', prompt, answer: bid(amount) } });
  expect(await guess(1)).toEqual(await guess(2));
});

test('past its limit of moves at once it refuses clearly, and takes the move when it has caught up', async () => {
  const server = await limited('moves-at-once=1');
  const { guild } = await seated(server);
  const finish = server.running!.rooms.services.overload.admit()!;
  expect(await answer(guild, 'bid', bid(1))).toEqual({ ok: false, notice: { code: 'busy' } });
  finish();
  expect(await answer(guild, 'bid', bid(1))).toEqual({ ok: true });
});

test('a replaced link stops working at once, on every device, and the new one plays on', async () => {
  const { guild } = await seated(await serving());
  const old = guild.link;
  const thief = await sit(old);
  const action = { seat: 'guild', prompt: thief.prompts()[0].id, answer: bid(1) };
  expect(await guild.requestLink({ type: 'replaceLink' })).toEqual({ ok: true });
  expect(await thief.play(action)).toMatchObject({ ok: false });
  await eventually(() => thief.status).toBe('ended');
  await expect(joinRoom(old)).rejects.toMatchObject({ code: 'link-replaced' });
  expect([guild.link === old, await answer(guild, 'bid', bid(2)), topBid(guild)]).toEqual([false, { ok: true }, 2]);
});

test('a request for a seat that is sent twice takes one seat', async () => {
  const { url } = await serving();
  const guest = wire((await createRoom(url, OPTIONS)).invite);
  await guest.admitted;
  const request = { type: 'takeSeat', token: newToken(), name: 'Paul', seat: null };
  expect(await Promise.all([guest.room(request), guest.room(request)])).toEqual([{ ok: true }, { ok: true }]);
  expect(JSON.parse(guest.frames.findLast((frame) => frame.includes('"members"'))!.slice(1))[1].members).toHaveLength(
    1,
  );
});

test('twin rooms give the other seats and the spectator the same bytes', async () => {
  async function framesWith(card: string, botsCard: string, traitor: string, spice: number) {
    const factions = {
      emperor: { spice: 9, hand: ['shield'] },
      atreides: { spice: 9 },
      guild: { spice, hand: [card], traitors: [traitor] },
      harkonnen: { spice, hand: [botsCard] },
    };
    const position = { ...AUCTION, factions, treacheryDeck: ['snooper', 'kulon', 'baliset', 'stunner', 'hajr'] };
    const options = { factions: Object.keys(factions), position, bots: 'easy', botDelay: 0 };
    const room = await seated(await serving(), options, ['emperor', 'atreides', 'guild']);
    const people = [room.emperor, room.atreides, room.guild];
    const wires = [room.emperor.link, room.atreides.link, room.watch].map((link) => wire(link));
    await Promise.all(wires.map(({ admitted }) => admitted));
    await room.guild.request({ type: 'say', to: 'atreides', text: 'The same in both' });
    // The Guild passes on everything, and the Harkonnen bot has too little to outbid the Emperor.
    await answer(room.emperor, 'karama');
    await answer(room.guild, 'karama');
    await answer(room.emperor, 'bid', bid(8));
    await answer(room.atreides, 'bid');
    await answer(room.guild, 'bid');
    await answer(room.emperor, 'pay-with-karama');
    await eventually(() => people.map(({ seats }) => seats.view().auction.number)).toEqual([2, 2, 2]);
    await answer(room.guild, 'karama');
    await Promise.all(wires.map(({ host }) => host({ type: 'closeHistory', id: 1 })));
    // The first frame is the socket's own random id.
    return wires.map(({ frames }) => frames.slice(1));
  }
  const [one, other] = [
    await framesWith('lasgun', 'karama', 'caid', 3),
    await framesWith('karama', 'chaumas', 'burseg', 5),
  ];
  expect(one.map(({ length }) => length > 7)).toEqual([true, true, true]);
  expect(other).toEqual(one);
});

test.skipIf(POSTGRES)(
  'no token reaches the disk or the log, and a deleted room leaves no name and no chat',
  async () => {
    const server = await serving();
    const room = await seated(server);
    await room.guild.request({ type: 'say', to: null, text: 'Zq-a-line-of-chat' });
    const tokens = [room.invite, room.watch, room.owner, room.guild.link].map((link) => partsOf(link).token);
    await fetch(`${server.url}%23room=${tokens[0]}`);
    expect(tokens.filter((token) => (onDisk(server.data) + server.logged.join()).includes(token))).toEqual([]);
    expect(onDisk(server.data)).toMatch(/s player[^]*Zq-a-line/);
    expect(server.logged.map((line) => JSON.parse(line).msg)).toContain('A room was made.');

    await (await visit(room.owner)).request({ type: 'delete' });
    await eventually(() => room.guild.failure).toBe('link-unknown');
    expect(onDisk(server.data)).not.toMatch(/s player|Zq-a-line/);
  },
);

test('it listens on loopback, and takes only pages of its own or of a site that is named', async () => {
  expect(readArguments([]).config.host).toBe('127.0.0.1');
  const { url } = await serving('--allow-origin', 'https://club.example/any/page');
  const { invite } = await createRoom(url, OPTIONS);
  const body = JSON.stringify({ protocol: PROTOCOL, options: OPTIONS });
  for (const [origin, isAllowed] of [
    [new URL(url).origin, true],
    ['https://club.example', true],
    ['http://club.example', false],
    ['null', false],
  ]) {
    expect(await post(url, body, { origin })).toEqual(isAllowed ? [200, undefined] : [403, 'origin']);
    expect(await wire(invite, { extraHeaders: { origin } }).admitted).toBe(isAllowed || 'origin');
  }
  const rebound = { origin: 'http://stranger.example', host: 'stranger.example' };
  expect(await wire(invite, { extraHeaders: rebound }).admitted).toBe('origin');
});

test('a client of another version is told to reload', async () => {
  const { url } = await serving();
  const { invite } = await createRoom(url, OPTIONS);
  expect(await wire(invite, { auth: { protocol: PROTOCOL + 1, token: partsOf(invite).token } }).admitted).toBe(
    'protocol',
  );
  expect(await post(url, JSON.stringify({ options: OPTIONS }))).toEqual([400, 'protocol']);
});

test('a message of the wrong shape or size is refused, and the room goes on', async () => {
  const server = await serving();
  const { guild } = await seated(server);
  const raw = wire(guild.link);
  await raw.admitted;
  for (const message of [
    null,
    7,
    [],
    { type: 'act' },
    { type: 'act', id: 3, action: null },
    { type: 'goTo', id: 4, step: 'x' },
    { type: 'constructor', id: 5 },
  ]) {
    expect(await raw.host(message)).toMatchObject({ notice: { code: 'malformed' } });
    expect(await raw.room(message)).toMatchObject({ code: 'malformed' });
  }
  raw.socket.emit('room', { type: 'start' });
  expect(await answer(guild, 'bid', { ...bid(1), note: 'x'.repeat(70_000) })).toMatchObject({
    notice: { code: 'too-large' },
  });
  expect([await post(server.url, '{'), await post(server.url, `"${'x'.repeat(70_000)}"`)]).toEqual([
    [400, 'malformed'],
    [413, 'too-large'],
  ]);
  expect(await answer(guild, 'bid', bid(1))).toEqual({ ok: true });
  expect((await fetch(`${server.url}health`)).status).toBe(200);
});

const limited = (...limits: string[]) => serving(...limits.flatMap((limit) => ['--limit', limit]));

test.each(['rooms', 'rooms-per-hour'])('the limit on %s is refused clearly', async (limit) => {
  const { url } = await limited(`${limit}=2`);
  await Promise.all([createRoom(url, OPTIONS), createRoom(url, OPTIONS)]);
  await expect(createRoom(url, OPTIONS)).rejects.toMatchObject({ code: 'too-many-rooms' });
});

test.each(['sockets', 'sockets-per-address', 'sockets-per-link'])(
  'the limit on %s is refused clearly, until one closes',
  async (limit) => {
    const { url } = await limited(`${limit}=2`);
    const { watch } = await createRoom(url, OPTIONS);
    const first = await sit(watch);
    await sit(watch);
    await expect(sit(watch)).rejects.toMatchObject({ code: 'too-many-connections' });
    first.close();
    await eventually(() => sit(watch).catch(() => null)).toBeTruthy();
  },
);

test('the limits on messages and chat are refused clearly, and hold no other seat up', async () => {
  const { guild, fremen } = await seated(
    await limited('messages-per-second=4', 'chat-per-minute=3', 'chat-per-room=4'),
  );
  const say = (seat) => seat.request({ type: 'say', to: null, text: 'Hi' }).then(({ code }) => code);
  expect([await say(fremen), await say(fremen), await say(fremen), await say(fremen)]).toEqual([
    undefined,
    undefined,
    'chat-full',
    'too-fast',
  ]);
  const flood = await Promise.all(Array.from({ length: 40 }, () => fremen.seats.wait('fremen')));
  expect(flood.at(-1).notice.code).toBe('too-fast');
  expect([await say(guild), await answer(guild, 'bid', bid(1))]).toEqual([undefined, { ok: true }]);
});

test.skipIf(POSTGRES)(
  'a full disk stops a move with a clear message, and the same move works once there is room',
  async () => {
    const server = await serving();
    const { guild, fremen } = await seated(server);
    const { database } = server.running!.rooms.services.store;
    await sql`VACUUM`.execute(database);
    await sql`PRAGMA max_page_count = 1`.execute(database);
    let made = 0;
    let outcome;
    while ((outcome = await answer(guild, 'pauses', { battle: made % 2 === 0 })).ok) made++;
    expect(outcome).toEqual({ ok: false, notice: { code: 'not-stored' } });
    expect([guild.seats.view().players.guild.pauses.length, fremen.room.trouble]).toEqual([made % 2, null]);
    await sql`PRAGMA max_page_count = 1000000`.execute(database);
    expect(await answer(guild, 'pauses', { battle: made % 2 === 0 })).toEqual({ ok: true });
  },
);

test('a failing rule stops that move with a clear message, logs no answer, and harms no other room', async () => {
  const server = await serving();
  const [one, other] = [await seated(server), await seated(server)];
  const broken = vi.spyOn(questionOf('bribe'), 'apply').mockImplementation(() => expect.fail('Injected.'));
  onTestFinished(() => broken.mockRestore());
  const bribe = { to: 'fremen', amount: 1, text: 'Zq-the-deal' };
  expect(await answer(one.guild, 'bribe', bribe)).toEqual({ ok: false, notice: { code: 'move-failed' } });
  for (const { guild } of [one, other]) expect(await answer(guild, 'bid', bid(1))).toEqual({ ok: true });
  expect(server.logged.join()).toContain('Injected.');
  expect(server.logged.join()).not.toContain('Zq-the-deal');
});

test('only rooms that never started expire, unless the server is told otherwise', async () => {
  for (const [args, left] of [
    [[], 1],
    [['--delete-after', '30'], 0],
  ]) {
    const server = await serving(...args);
    const { guild, fremen } = await seated(server);
    await createRoom(server.url, OPTIONS);
    for (const seat of [guild, fremen]) seat.close();
    await server.restart();
    const { rooms } = server.running!;
    await rooms.expire(Date.now() + 6 * DAY);
    expect(await rooms.services.store.count()).toBe(2);
    // A room is spared for the moment in which the restarted server plays its bots.
    const leftAfterYears = () => rooms.expire(Date.now() + 3650 * DAY).then(() => rooms.services.store.count());
    await expect.poll(leftAfterYears, { timeout: 20_000 }).toBe(left);
  }
});

test('a game of an older format is migrated, and a newer game or database is left as it is', async () => {
  const server = await serving();
  const { position, moves } = JSON.parse(readFileSync('tests/samples/1/games/turn.battle.planning.json', 'utf8'));
  const { factions } = position.state.options;
  const seat = position.state.asked.seats[0];
  const room = await seated(server, { position: undefined }, factions);
  for (const each of factions) room[each].close();
  await server.stop();
  const database = await openDatabase(server.config);
  const { room: id } = await database.selectFrom('games').select('room').executeTakeFirstOrThrow();
  await database.deleteFrom('moves').execute();
  await database
    .insertInto('moves')
    .values(moves.map((move) => ({ room: id, number: move.number, move: JSON.stringify(move) })))
    .execute();
  await database
    .updateTable('games')
    .set({ version: 99, last_move: moves.at(-1).number, position: JSON.stringify(position) })
    .execute();
  await server.restart();
  await expect(sit(room[seat].link)).rejects.toMatchObject({ code: 'room-newer' });
  await database.updateTable('games').set({ version: 1 }).execute();
  expect(await answer(await visit(room[seat].link), 'battle-plan')).toEqual({ ok: true });

  await server.stop();
  await sql`INSERT INTO kysely_migration VALUES ('999-later', '2999-01-01')`.execute(database);
  await database.destroy();
  await expect(server.restart()).rejects.toThrow('was written by a newer version');
});

test.each([
  [['--port', 'http'], /--port takes a whole number from 0 to 65535/],
  [['--allow-origin', 'club.example'], /--allow-origin takes an address that begins with http/],
  [['--limit', 'room=3'], /"room" is not one of/],
  [['--colour'], /--colour/],
])('a wrong option is refused by name: %j', (args, cause) => {
  expect(() => readArguments(args)).toThrow(cause);
});
