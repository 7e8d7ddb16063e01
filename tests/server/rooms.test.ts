import { expect, test } from 'vitest';
import { playOut } from '../../scripts/server/playing.js';
import { statusByLink } from '../../server/src/rooms/status.js';
import { load, view } from '../../src/headless.js';
import { createRoom, joinRoom } from '../../src/online.js';
import { linkTo, newToken } from '../../src/online/links.js';
import { answer, AUCTION, bid, eventually, seated, serving, sit, topBid, visit } from './serving.js';

const FACTIONS = ['atreides', 'guild', 'ixians'];

test('two people and a bot play a whole game, which is then open to all, and can be played again', async () => {
  const server = await serving();
  const options = { factions: FACTIONS, rules: 'advanced', modules: ['homeworlds'], lastTurn: 2, botDelay: 0 };
  const { invite, watch } = await createRoom(server.url, { ...options, people: ['atreides', 'guild'] });
  const paul = await sit(invite, { seat: 'atreides', name: 'Paul' });
  const spectator = await sit(watch);
  expect([paul.view(), paul.prompts(), spectator.view()]).toEqual([null, [], null]);
  const edric = await sit(invite, { name: 'Edric' });
  expect([edric.seat, Object.keys(edric.view()!.secrets)]).toEqual(['guild', ['guild']]);
  await eventually(() => spectator.view()).toMatchObject({ seat: null, secrets: {} });
  const [guest, watcher] = [await visit(paul.link), await visit(watch)];
  expect(await guest.request({ type: 'export' })).toMatchObject({ code: 'not-over' });

  const [result] = await Promise.all([paul, edric].map((seat) => playOut(seat)));
  await eventually(() => spectator.view()!.result).toEqual(result);
  const { text } = await watcher.request({ type: 'export' });
  expect(view(load(text))).toEqual(spectator.view());
  expect(view(load(text)).hidden!.seed, 'a room is dealt from a key').toBeNull();

  const first = await guest.request({ type: 'rematch', token: newToken() });
  const second = await (await visit(edric.link)).request({ type: 'rematch', token: newToken() });
  await sit(linkTo(server.url, first.token), { seat: 'ixians', name: 'Paul' });
  const again = await sit(linkTo(server.url, second.token), { seat: 'atreides', name: 'Edric' });
  expect(again.view()).toMatchObject({ turn: 1, options: { factions: FACTIONS, lastTurn: 2 } });
});

test.each([
  [{ factions: ['atreides', 'ordos'] }, /factions\.1/],
  [{ factions: FACTIONS, people: ['fremen'] }, /people: "fremen" is not among/],
  [{ factions: FACTIONS, people: [] }, /people: This game seats/],
  [{ factions: FACTIONS, people: 4 }, /people: This game seats/],
  [{ factions: FACTIONS, bots: 'sly' }, /bots/],
  [{ factions: FACTIONS, pace: 'brisk' }, /pace/],
  [{ factions: FACTIONS, colour: 'red' }, /colour/],
  [null, /options/],
])('a room is refused with the field and the cause: %j', async (options, cause) => {
  const { url } = await serving();
  await expect(createRoom(url, options)).rejects.toMatchObject({
    code: 'room-invalid',
    message: expect.stringMatching(cause),
  });
});

test('of two who want one faction, one gets it; and a bad name, a late comer or a cut link is told why not', async () => {
  const { url } = await serving();
  const { invite } = await createRoom(url, { factions: FACTIONS, people: 2 });
  const race = await Promise.allSettled(['A', 'B'].map((name) => sit(invite, { seat: 'guild', name })));
  expect(race.map((each) => each.reason?.code).sort()).toEqual(['seat-taken', undefined]);
  for (const name of ['', ' \n', 'x'.repeat(31)])
    await expect(sit(invite, { name })).rejects.toMatchObject({ code: 'name-invalid' });
  await expect(sit(invite.slice(0, -3))).rejects.toMatchObject({ code: 'link-invalid' });
  await expect(sit(linkTo(url, newToken()))).rejects.toMatchObject({ code: 'link-unknown' });
  await sit(`  ${invite}.\n`, { name: 'Pasted' });
  await expect(sit(invite, { name: 'Late' })).rejects.toMatchObject({ code: 'started' });
});

test('the room’s owner can remove a person and start early, and nobody else can', async () => {
  const { url } = await serving();
  const { invite, owner } = await createRoom(url, { factions: FACTIONS, people: 3, seed: 4 });
  const [stranger, friend] = [
    await sit(invite, { seat: 'guild', name: 'Stranger' }),
    await sit(invite, { seat: 'ixians', name: 'Friend' }),
  ];
  const [maker, guest] = [await visit(owner), await visit(friend.link)];
  expect(guest.room!.game).toMatchObject({ isSeeded: true, isStaged: false });
  for (const request of [{ type: 'remove', seat: 'guild' }, { type: 'start' }, { type: 'delete' }])
    expect(await guest.request(request)).toMatchObject({ code: 'not-now' });
  await maker.request({ type: 'remove', seat: 'guild' });
  await eventually(() => stranger.status).toBe('ended');
  await expect(joinRoom(stranger.link)).rejects.toMatchObject({ code: 'removed' });

  await maker.request({ type: 'start' });
  await eventually(() => guest.seats?.bots).toEqual({ atreides: 'medium', guild: 'medium' });
  expect([maker.seats, await maker.request({ type: 'remove', seat: 'ixians' })]).toMatchObject([
    null,
    { code: 'started' },
  ]);
});

test('a restart heals by itself, and a move that was made meanwhile is played once', async () => {
  const server = await serving();
  const { guild, fremen } = await seated(server);
  await answer(guild, 'bid', bid(1));
  await eventually(() => topBid(fremen)).toBe(1);
  const known = fremen.seats.view().log.at(-1);
  await server.stop();
  await eventually(() => [guild.status, fremen.status]).toEqual(['offline', 'offline']);
  const played = answer(fremen, 'bid', bid(2));
  await server.restart();
  expect(await played).toEqual({ ok: true });
  await eventually(() => topBid(guild)).toBe(2);
  const { log } = fremen.seats.view();
  expect([log.filter(({ code }) => code === 'bid/made').length, log.includes(known)]).toEqual([2, true]);
});

test('a move that reaches a room which has already stopped is sent again, and played', async () => {
  const server = await serving();
  const { guild } = await seated(server);
  await server.running!.rooms.close();
  expect([await answer(guild, 'bid', bid(2)), topBid(guild)]).toEqual([{ ok: true }, 2]);
});

test('a repeated move gets its first outcome again, and another answer to its prompt is refused', async () => {
  const server = await serving();
  const { guild } = await seated(server);
  const seat = await sit(guild.link);
  const action = { seat: 'guild', prompt: seat.prompts()[0].id, answer: bid(1) };
  expect(await Promise.all([seat.play(action), seat.play(action)])).toEqual([{ ok: true }, { ok: true }]);
  await server.restart();
  expect(await seat.play(action)).toEqual({ ok: true });
  expect(await seat.play({ ...action, answer: bid(2) })).toMatchObject({ refusal: { code: 'action/stale' } });
  expect(seat.view()!.log.filter(({ code }) => code === 'bid/made')).toHaveLength(1);
});

test('each sees who is connected, and a status says whose turn it is without opening the room', async () => {
  const server = await serving();
  const { guild, fremen, watch } = await seated(server);
  fremen.close();
  await eventually(() => guild.room.members.map(({ isConnected }) => isConnected)).toEqual([true, false]);
  const [own, other, spectator] = await Promise.all(
    [guild.link, fremen.link, watch].map((link) =>
      statusByLink(server.running!.rooms.services.store, link.split('=')[1]),
    ),
  );
  expect(own).toMatchObject({ turn: 2, phase: 'bidding', isAsked: true, awaited: [{ name: 'guild’s player' }] });
  expect([other, spectator]).toEqual([1, 2].map(() => ({ ...own, isAsked: false })));
});

test('a spectator’s status of one person against bots is the same whether or not that person could answer a window', async () => {
  const server = await serving();
  const statuses = [['karama'], ['kulon']].map(async (hand) => {
    const position = { ...AUCTION, factions: { guild: { hand } } };
    const { watch } = await seated(server, { factions: ['guild', 'atreides'], position, clock: { limit: 600 } }, [
      'guild',
    ]);
    return [
      (await visit(watch)).room!.clocks,
      await statusByLink(server.running!.rooms.services.store, watch.split('=')[1]),
    ];
  });
  expect(await statuses[0]).toEqual(await statuses[1]);
});

test('secrecy.telling: chat reaches the table or one player, is stored, stays text, and can be muted', async () => {
  const server = await serving();
  const room = await seated(server, {}, ['guild', 'fremen', 'emperor']);
  const { guild, fremen, emperor } = room;
  const outsiders = [await visit(room.watch), await visit(room.invite)];
  const heardBy = ({ lines }) => lines.flatMap((line) => line.text ?? []);
  await guild.request({ type: 'say', to: null, text: ' <b>{seat}</b>\n\u202eHello ' });
  await guild.request({ type: 'say', to: 'fremen', text: 'Psst' });
  const expected = [['<b>{seat}</b> Hello', 'Psst'], ['<b>{seat}</b> Hello', 'Psst'], ['<b>{seat}</b> Hello'], [], []];
  await eventually(() => [guild, fremen, emperor, ...outsiders].map(heardBy)).toEqual(expected);
  expect(await outsiders[0].request({ type: 'say', to: null, text: 'Hi' })).toMatchObject({ code: 'not-now' });
  expect(await guild.request({ type: 'say', to: null, text: 'x'.repeat(501) })).toMatchObject({ code: 'too-large' });

  await server.restart();
  const again = await Promise.all([guild.link, fremen.link, emperor.link, room.watch, room.invite].map(visit));
  expect(again.map(heardBy)).toEqual(expected);
  await again[1].request({ type: 'mute', member: 1, isMuted: true });
  await again[0].request({ type: 'say', to: null, text: 'More' });
  await eventually(() => heardBy(again[2])).toContain('More');
  expect(heardBy(again[1])).toEqual([]);
  expect(
    guild.seats
      .view()
      .log.map(({ code }) => code)
      .join(),
  ).not.toMatch(/chat|say/);
});

test('a take-back needs the other’s consent, and is put on record', async () => {
  const { guild, fremen } = await seated(await serving());
  await answer(guild, 'bid', bid(3));
  await guild.seats.takeBack('guild');
  await eventually(() => fremen.seats.vote).toMatchObject({ deed: 'take-back', agreed: ['guild'] });
  expect(topBid(guild)).toBe(3);
  await fremen.seats.answerVote('fremen', true);
  await eventually(() => [topBid(guild), guild.lines.at(-1)]).toEqual([
    undefined,
    { event: 'took-back', seat: 'guild', name: 'guild’s player' },
  ]);
});

test('in a slow room nobody is timed', async () => {
  const position = { ...AUCTION, factions: { guild: { hand: ['karama'] } } };
  const { guild } = await seated(await serving(), { pace: 'slow', position }, ['guild', 'atreides']);
  expect([guild.seats.prompts('guild')[0].kind, guild.seats.asking('guild').isOnBeat]).toEqual(['karama', false]);
});

test('a room tells its guests of its house rules, and plays by them', async () => {
  const server = await serving();
  const terms = { houseRules: ['no-bribes'], handicaps: { guild: { spice: 9 } }, strongholdsToWin: 4 };
  const { invite } = await createRoom(server.url, { factions: FACTIONS, ...terms, people: ['guild'] });
  expect((await visit(invite)).room.game).toMatchObject(terms);
  const edric = await sit(invite, { name: 'Edric' });
  expect(edric.view()).toMatchObject({ options: terms, secrets: { guild: { spice: 9 } } });
  await expect(createRoom(server.url, { factions: FACTIONS, houseRules: ['harkonnen-mulligan'] })).rejects.toThrow(
    'needs "harkonnen"',
  );
});
