// What a room refuses, and from whom.
import { expect, test } from 'vitest';
import { createRoom } from '../../src/online.js';
import { newToken, partsOf } from '../../src/online/links.js';
import { eventually, seated, serving, visit, wire } from './serving.js';

const THREE = ['guild', 'fremen', 'emperor'];
const codeOf = async (visitor, request) => (await visitor.request(request)).code;
const sitting = (seat: string) => ({ type: 'takeSeat', seat, name: 'Eve' });

test('before the start, only a guest sits down, and a person can get up but unseat nobody else', async () => {
  const { invite, watch, owner } = await createRoom((await serving()).url, { factions: THREE });
  const [maker, guild, fremen, watcher] = await Promise.all([owner, invite, invite, watch].map(visit));
  expect(await codeOf(maker, { type: 'start' }), 'nobody has come').toBe('not-now');
  await guild.requestLink(sitting('guild'));
  await fremen.requestLink(sitting('fremen'));
  await eventually(() => [guild.room.seat, fremen.room.seat]).toEqual(['guild', 'fremen']);
  expect([
    await codeOf(watcher, { ...sitting('emperor'), token: newToken() }),
    await codeOf(guild, { ...sitting('emperor'), token: newToken() }),
    await codeOf(guild, { type: 'remove', seat: 'fremen' }),
    await codeOf(maker, { type: 'remove', seat: 'emperor' }),
    await codeOf(guild, { type: 'askForBot', seat: 'fremen' }),
    await codeOf(guild, { type: 'rematch', token: newToken() }),
    await codeOf(guild, { type: 'export' }),
  ]).toEqual([...Array(5).fill('not-now'), 'not-over', 'not-over']);
  expect(await codeOf(fremen, { type: 'remove', seat: 'fremen' })).toBeUndefined();
  await eventually(() => guild.lines.map(({ event, seat }) => `${seat} ${event}`)).toEqual([
    'guild sat-down',
    'fremen sat-down',
    'fremen left',
  ]);
  expect([await codeOf(maker, { type: 'start' }), await codeOf(maker, { type: 'start' })]).toEqual([
    undefined,
    'started',
  ]);
});

test('a link that exists cannot be asked for as a new one, whether it is this room’s or another’s', async () => {
  const server = await serving();
  const other = await seated(server);
  const { invite } = await createRoom(server.url, { factions: THREE });
  const guest = await visit(invite);
  for (const link of [invite, other.guild.link])
    expect(await codeOf(guest, { ...sitting('guild'), token: partsOf(link).token })).toBe('not-now');
});

test('chat takes no empty line and none to oneself or an empty seat, and muting one person leaves the others', async () => {
  const { guild, fremen, emperor } = await seated(await serving(), {}, THREE);
  const say = (text, to = null) => codeOf(guild, { type: 'say', text, to });
  expect([await say(' '), await say('Hi', 'guild'), await say('Hi', 'atreides'), await say('x'.repeat(500))]).toEqual([
    'not-now',
    'not-now',
    'not-now',
    undefined,
  ]);
  const [own, first, second] = guild.room.members.map(({ id }) => id);
  const mute = (member, isMuted = true) => codeOf(guild, { type: 'mute', member, isMuted });
  expect([await mute(own), await mute(99), await mute(first), await mute(second), await mute(first, false)]).toEqual([
    'not-now',
    'not-now',
    undefined,
    undefined,
    undefined,
  ]);
  await eventually(() => guild.room.muted).toEqual([second]);
  expect([fremen.room.muted, emperor.room.muted]).toEqual([[], []]);
});

test('a crowd of spectators keeps no player from their seat, and a rematch counts as a new room', async () => {
  const server = await serving('--limit', 'sockets-per-link=2', '--limit', 'rooms-per-hour=1');
  const { guild, watch } = await seated(server);
  await Promise.all([visit(watch), visit(watch)]);
  expect((await visit(guild.link)).status).toBe('online');
  expect([await codeOf(guild, { type: 'rematch', token: newToken() }), await codeOf(guild, { type: 'links' })]).toEqual(
    ['too-many-rooms', undefined],
  );
});

test('a private line and a muting send the others not even an empty frame, and a spectator reads only events', async () => {
  const { guild, emperor, watch } = await seated(await serving(), {}, THREE);
  const others = [emperor.link, watch].map((link) => wire(link));
  const heardSoFar = () => Promise.all(others.map(({ room }) => room({ type: 'pushKey' })));
  await Promise.all(others.map(({ admitted }) => admitted));
  await heardSoFar();
  expect(others[1].frames.join()).toContain('sat-down');
  for (const { frames } of others) frames.length = 0;
  await guild.request({ type: 'say', text: 'Between us', to: 'fremen' });
  await guild.request({ type: 'mute', member: guild.room.members[2].id, isMuted: true });
  await heardSoFar();
  expect(others.map(({ frames }) => frames.filter((frame) => !frame.includes('"key"')))).toEqual([[], []]);
});

test('a request that waits behind the replacing of its link is refused', async () => {
  const { guild, fremen } = await seated(await serving());
  const old = wire(guild.link);
  await old.admitted;
  old.socket.emit('room', { type: 'replaceLink', token: newToken() }, () => {});
  old.socket.emit('room', { type: 'say', text: 'Too late', to: null }, () => {});
  await eventually(() => old.socket.connected).toBe(false);
  await fremen.request({ type: 'say', text: 'Anyone?', to: null });
  await eventually(() => fremen.lines.flatMap(({ text }) => text ?? [])).toEqual(['Anyone?']);
});

test('a spectator of one person against bots is shown no clock, and one of two people is', async () => {
  const server = await serving();
  const clocksWith = async (people) => {
    const { watch, guild } = await seated(server, { factions: ['guild', 'fremen'], clock: { limit: 600 } }, people);
    return [guild, await visit(watch)].map(({ room }) => Boolean(room.clocks.guild?.endsAt));
  };
  expect([await clocksWith(['guild']), await clocksWith(['guild', 'fremen'])]).toEqual([
    [true, false],
    [true, true],
  ]);
});

test('a rematch is told of once, and whoever asks again gets the same link', async () => {
  const position = { turn: 10, storm: 1, phase: 'mentat', factions: { guild: { hand: [] }, fremen: { hand: [] } } };
  const { guild, fremen } = await seated(await serving(), { position });
  await eventually(() => guild.seats.isOver).toBe(true);
  const token = newToken();
  const replies = [await guild.request({ type: 'rematch', token }), await guild.request({ type: 'rematch', token })];
  await fremen.request({ type: 'rematch', token: newToken() });
  expect([replies.map((reply) => reply.token), fremen.room.hasRematch]).toEqual([[token, token], true]);
  expect(fremen.lines.filter(({ event }) => event === 'rematch')).toMatchObject([{ seat: 'guild' }]);
});
