import { expect, test } from 'vitest';
import { statusByLink } from '../../server/src/rooms/status.js';
import { joinRoom } from '../../src/online.js';
import { newToken } from '../../src/online/links.js';
import { answer, bid, eventually, seated, serving, visit } from './serving.js';

const THREE = ['guild', 'fremen', 'emperor'];

/** The Guild, whose turn it is, has gone. */
async function withAbsentGuild(people = THREE) {
  const server = await serving('--absence', '1', '--notice', '1');
  const room = await seated(server, {}, people);
  room.guild.close();
  await eventually(() => room.fremen.room.members[0].isAbsent).toBe(true);
  return { ...room, server };
}

const eventsOf = ({ lines }) => lines.flatMap(({ event }) => (event && event !== 'sat-down' ? event : []));

test('no seat can be asked for before the stated absence', async () => {
  const { guild, fremen, invite } = await seated(await serving());
  guild.close();
  expect(fremen.room).toMatchObject({ absence: 300, notice: 60 });
  expect(await fremen.request({ type: 'askForBot', seat: 'guild' })).toMatchObject({ code: 'not-absent' });
  const newcomer = await visit(invite);
  expect(await newcomer.requestLink({ type: 'askForSeat', seat: 'guild', name: 'Eve' })).toMatchObject({
    code: 'not-absent',
  });
});

test('a bot takes an absent seat once all agree and the notice is over, and its owner can take it back', async () => {
  const { guild, fremen, emperor } = await withAbsentGuild();
  await fremen.request({ type: 'askForBot', seat: 'guild' });
  await eventually(() => emperor.room.handover).toMatchObject({
    deed: 'to-bot',
    people: ['fremen', 'emperor'],
    agreed: ['fremen'],
  });
  await new Promise((resolve) => setTimeout(resolve, 2100));
  expect(fremen.seats.bots).toEqual({});
  await emperor.request({ type: 'answerHandover', agrees: true });
  await eventually(() => [fremen.seats.bots, eventsOf(fremen)]).toEqual([{ guild: 'medium' }, ['to-bot']]);

  const back = await visit(guild.link);
  expect(await back.seats!.handBack('guild')).toEqual({ ok: true });
  await eventually(() => eventsOf(fremen)).toEqual(['to-bot', 'from-bot']);
});

test('a newcomer sees nothing until the others agree, and then the old link opens nothing', async () => {
  const { guild, fremen, invite, server } = await withAbsentGuild(['guild', 'fremen']);
  await fremen.request({ type: 'say', to: 'guild', text: 'For the first player' });
  const newcomer = await visit(invite);
  await newcomer.requestLink({ type: 'askForSeat', seat: 'guild', name: 'Eve' });
  expect([newcomer.room!.role, newcomer.seats]).toEqual(['claimant', null]);
  expect(await newcomer.request({ type: 'answerHandover', agrees: true })).toMatchObject({ code: 'not-now' });
  await server.restart();
  await eventually(() => fremen.request({ type: 'answerHandover', agrees: true })).toEqual({ ok: true });

  await eventually(() => newcomer.seats?.isReady).toBe(true);
  expect(await answer(newcomer, 'bid', bid(1))).toEqual({ ok: true });
  expect([eventsOf(fremen), newcomer.lines.some((line) => 'text' in line)]).toEqual([['to-newcomer'], false]);
  await expect(joinRoom(guild.link)).rejects.toMatchObject({ code: 'seat-passed' });
});

test('whoever holds the link gets notice, and can refuse though all the others agree', async () => {
  const server = await serving('--absence', '1', '--notice', '600');
  const { guild, fremen, invite } = await seated(server);
  const newcomer = await visit(invite);
  // The Guild is connected, but keeps the game waiting.
  await eventually(() => newcomer.room!.members.map(({ isAbsent }) => isAbsent)).toEqual([true, false]);
  await newcomer.requestLink({ type: 'askForSeat', seat: 'guild', name: 'Eve' });
  await fremen.request({ type: 'answerHandover', agrees: true });
  await eventually(() => guild.room.handover).toMatchObject({ seat: 'guild', name: 'Eve', agreed: ['fremen'] });
  expect(await statusByLink(server.running!.rooms.services.store, guild.link.split('=')[1])).toMatchObject({
    isSeatAskedFor: true,
  });
  await guild.request({ type: 'answerHandover', agrees: false });
  await eventually(() => [newcomer.failure, eventsOf(fremen)]).toEqual(['claim-refused', ['seat-kept']]);
  expect([newcomer.seats, await answer(guild, 'bid', bid(1))]).toEqual([null, { ok: true }]);
});

test('with everyone away, the invitation alone gets no seat, and nor does the owner’s link', async () => {
  const { fremen, invite, owner } = await withAbsentGuild(['guild', 'fremen']);
  fremen.close();
  for (const link of [invite, owner]) {
    const stranger = await visit(link);
    await eventually(() => stranger.room!.members.every(({ isAbsent }) => isAbsent)).toBe(true);
    expect(await stranger.requestLink({ type: 'askForSeat', seat: 'guild', name: 'Eve' })).toMatchObject({
      code: 'no-voters',
    });
  }
});

test('only a player asks for a bot and only a guest for the seat, one at a time, and no stranger has a say', async () => {
  const { fremen, emperor, invite, watch } = await withAbsentGuild();
  const [guest, stranger, watcher] = await Promise.all([invite, invite, watch].map(visit));
  const codeOf = async (visitor, request) => (await visitor.request(request)).code;
  const [forBot, no] = [
    { type: 'askForBot', seat: 'guild' },
    { type: 'answerHandover', agrees: false },
  ];
  const forSeat = () => ({ type: 'askForSeat', seat: 'guild', name: 'Eve', token: newToken() });
  expect([
    await codeOf(guest, forBot),
    await codeOf(fremen, { ...forBot, seat: 'fremen' }),
    await codeOf(fremen, { ...forBot, seat: 'atreides' }),
    await codeOf(watcher, forSeat()),
    await codeOf(fremen, forSeat()),
    await codeOf(fremen, no),
  ]).toEqual(Array(6).fill('not-now'));

  await guest.requestLink({ type: 'askForSeat', seat: 'guild', name: 'Eve' });
  await eventually(() => guest.room.role).toBe('claimant');
  expect([await codeOf(fremen, forBot), await codeOf(stranger, no), await codeOf(watcher, no)]).toEqual([
    'handover-open',
    'not-now',
    'not-now',
  ]);
  expect(await codeOf(guest, { ...no, agrees: true }), 'the newcomer has no vote').toBe('not-now');
  expect(await codeOf(guest, no), 'but can withdraw').toBeUndefined();
  await eventually(() => emperor.room.handover).toBeNull();
});
