import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startOf } from '../../src/lessons/starting.js';
import { joinRoom } from '../../src/online.js';
import { linkTo, newToken } from '../../src/online/links.js';
import { requestOfClass } from '../../src/online/requests.js';
import { answer, AUCTION, bid, eventually, serving, sit, visit } from './serving.js';

const FACTIONS = ['guild', 'fremen', 'emperor'];

async function makeClass({ file, ...options } = {}, ...args: string[]) {
  const server = await serving(...args);
  const game = { factions: FACTIONS, position: AUCTION, seed: 1, botDelay: 5000 };
  const ask = (request) => requestOfClass(server.url, request, request.options && file);
  const { token } = await ask({ type: 'create', options: { game, people: 2, hasOpenHands: false, ...options } });
  const teach = (request) => ask({ type: 'teach', token, request });
  const { code } = await teach({ type: 'overview' });
  async function join(name: string, own = newToken()) {
    await ask({ type: 'join', code, name, token: own });
    return linkTo(server.url, own);
  }
  const set = (changes) => teach({ type: 'set', changes });
  const names = async () =>
    (await teach({ type: 'overview' })).tables.map(({ pupils }) => pupils.map(({ name }) => name));
  return { server, ask, teach, code, join, set, names };
}

test('thirty pupils who join at once fill as many tables as they need, and bots the gaps', async () => {
  const { join, set, names } = await makeClass({
    game: { factions: [...FACTIONS, 'atreides', 'harkonnen'] },
    people: 4,
  });
  const links = await Promise.all(Array.from({ length: 30 }, (_, at) => join(`Pupil ${at}`)));
  expect((await names()).map(({ length }) => length)).toEqual([4, 4, 4, 4, 4, 4, 4, 2]);
  const pupil = await visit(links[0]);
  expect([pupil.room!.isStarted, pupil.room!.class!.hasOpenHands]).toEqual([false, false]);
  const { tables } = await set({ isStarted: true });
  expect(tables.map(({ status }) => [status.turn, status.phase])).toEqual(Array(8).fill([1, 'setup']));
  await eventually(() => pupil.seats?.isReady).toBe(true);
  expect(Object.keys(pupil.seats!.bots)).toHaveLength(5 - pupil.room!.members.length);
});

test('a code is taken as it is typed, and a wrong one, a bad name or a closed class is told why not', async () => {
  const { ask, code, join, set, names } = await makeClass({}, '--limit', 'wrong-codes-per-minute=2');
  const typed = ` ${code.slice(0, 4)} - ${code.slice(4)} `.toLowerCase();
  for (let tries = 0; tries < 3; tries++)
    expect(await ask({ type: 'about', code: typed })).toMatchObject({ hasOpenHands: false });
  await expect(join(' ')).rejects.toMatchObject({ code: 'name-invalid' });
  const token = newToken();
  await join('Paul', token);
  await join('Paul', token);
  await set({ isOpen: false });
  await expect(join('Late')).rejects.toMatchObject({ code: 'class-closed' });
  expect(await names()).toEqual([['Paul']]);
  await expect(ask({ type: 'teach', token: code, request: { type: 'overview' } })).rejects.toMatchObject({
    code: 'class-ended',
  });
  for (const expected of ['class-unknown', 'class-unknown', 'too-fast'])
    await expect(ask({ type: 'about', code: 'AAAAAAAA' })).rejects.toMatchObject({ code: expected });
});

test('a latecomer takes a seat from its bot, or gets a new table that starts at once', async () => {
  const { join, set, names } = await makeClass();
  await join('A');
  await set({ isStarted: true });
  for (const late of [await sit(await join('B')), await sit(await join('C'))])
    await eventually(() => late.prompts().length).toBeGreaterThan(0);
  expect(await names()).toEqual([['A', 'B'], ['C']]);
});

test('a pause stops every table, also a new one, until the teacher lets them play on', async () => {
  const { join, set } = await makeClass({ people: ['guild'] });
  const first = await visit(await join('A'));
  await set({ isStarted: true });
  await eventually(() => first.seats?.isReady).toBe(true);
  const [{ id }] = first.seats!.prompts('guild');
  await set({ isPaused: true });
  const second = await visit(await join('B'));
  for (const pupil of [first, second]) {
    await eventually(() => pupil.room!.class!.isPaused).toBe(true);
    expect(await pupil.seats!.play({ seat: 'guild', prompt: id, answer: bid(1) })).toMatchObject({ ok: false });
  }
  await set({ isPaused: false });
  for (const pupil of [first, second]) expect(await answer(pupil, 'bid', bid(1))).toEqual({ ok: true });
});

test('a program in a seat is told when a pause takes its prompts, and when they come back', async () => {
  const { join, set } = await makeClass({ people: ['guild'] });
  const seat = await joinRoom(await join('A'));
  onTestFinished(() => seat.close());
  let isAsked = false;
  seat.subscribe(() => (isAsked = seat.prompts().some(({ kind }) => kind === 'bid')));
  for (const changes of [{ isStarted: true }, { isPaused: true }, { isPaused: false }]) {
    await set(changes);
    await eventually(() => isAsked).toBe(!changes.isPaused);
  }
});

test('a pupil who is moved keeps their link, a bot takes the old seat, and two pupils can change places', async () => {
  const { join, set, teach, names } = await makeClass();
  const links = [await join('A'), await join('B'), await join('C')];
  const [a, b] = [await visit(links[0]), await visit(links[1])];
  const { tables } = await set({ isStarted: true });
  const [one, other] = [tables[0].pupils[0], tables[1].pupils[0]];
  const move = {
    type: 'move',
    from: { table: 1, seat: one.seat },
    member: one.member,
    to: { table: 2, seat: FACTIONS.find((seat) => seat !== other.seat) },
  };
  await teach(move);
  await expect(teach(move)).rejects.toMatchObject({ code: 'class-changed' });
  await eventually(() => [a.failure, b.seats?.isReady && b.seats.bots[one.seat]]).toEqual(['moved', 'medium']);
  const moved = await sit(links[0]);
  await eventually(() => [moved.seat, moved.prompts().length > 0]).toEqual([move.to.seat, true]);
  await teach({
    type: 'move',
    from: { table: 2, seat: other.seat },
    member: other.member,
    to: { table: 1, seat: b.room!.seat },
  });
  expect(await names()).toEqual([['C'], ['A', 'B']]);
  expect((await sit(links[1])).seat).toBe(other.seat);
});

test('a teacher sees hands only in a class that was made so, can play no seat, and sees none once it has ended', async () => {
  const closed = await makeClass();
  await closed.join('A');
  await closed.set({ isStarted: true });
  await expect(closed.teach({ type: 'watch', table: 1, showsHands: true })).rejects.toMatchObject({ code: 'not-now' });
  const { token } = await closed.teach({ type: 'watch', table: 1, showsHands: false });
  expect((await sit(linkTo(closed.server.url, token))).view()!.secrets).toEqual({});

  const open = await makeClass({ hasOpenHands: true, people: ['guild'] });
  const pupil = await visit(await open.join('A'));
  await open.set({ isStarted: true });
  const link = linkTo(open.server.url, (await open.teach({ type: 'watch', table: 1, showsHands: true })).token);
  const teacher = await visit(link);
  await eventually(() => pupil.seats?.isReady).toBe(true);
  expect([pupil.room!.class!.hasOpenHands, Object.keys(teacher.seats!.view('guild').secrets)]).toEqual([
    true,
    FACTIONS,
  ]);
  const action = { seat: 'guild', prompt: pupil.seats!.prompts('guild')[0].id, answer: bid(1) };
  const tries = [teacher.seats!.play(action), teacher.seats!.takeOver('guild'), pupil.seats!.takeOver('guild')];
  expect((await Promise.all(tries)).map(({ ok }) => ok)).toEqual([false, false, false]);
  await open.teach({ type: 'end', isDeleted: false });
  await eventually(() => teacher.failure).toBe('class-ended');
  await expect(sit(link)).rejects.toMatchObject({ code: 'class-ended' });
  expect(await pupil.seats!.play(action)).toEqual({ ok: true });
});

test('a pupil gets none of the orders of whoever had the seat before', async () => {
  const { join, set, teach } = await makeClass({ people: ['fremen'] });
  const first = await visit(await join('A'));
  const { tables } = await set({ isStarted: true });
  await eventually(() => first.seats?.isReady).toBe(true);
  await first.seats!.setOrders('fremen', { usual: { revive: 'most' }, journey: [] });
  await teach({ type: 'remove', from: { table: 1, seat: 'fremen' }, member: tables[0].pupils[0].member });
  const second = await visit(await join('B'));
  await eventually(() => [second.seats!.asking('fremen')!.orders, second.seats!.bots.fremen]).toEqual([
    null,
    undefined,
  ]);
});

test('a table that is kept after its class can pass an absent pupil’s seat to a bot', async () => {
  const { join, set, teach } = await makeClass({ people: ['guild', 'fremen'] }, '--absence', '1', '--notice', '1');
  const [stays, leaves] = [await visit(await join('A')), await visit(await join('B'))];
  await set({ isStarted: true });
  await teach({ type: 'end', isDeleted: false });
  leaves.close();
  await eventually(() => stays.room!.members[1].isAbsent).toBe(true);
  await stays.request({ type: 'askForBot', seat: leaves.room!.seat! });
  await eventually(() => stays.seats!.bots[leaves.room!.seat!]).toBe('medium');
});

test('ending a class can delete its games and names', async () => {
  const { server, join, set, teach } = await makeClass();
  const pupil = await visit(await join('A'));
  await set({ isStarted: true });
  await teach({ type: 'end', isDeleted: true });
  await eventually(() => pupil.failure).toBe('link-unknown');
  await expect(join('B')).rejects.toMatchObject({ code: 'class-unknown' });
  const { database } = server.running!.rooms.services.store;
  for (const table of ['classes', 'rooms', 'links', 'games', 'moves', 'lines'])
    expect(await database.selectFrom(table).selectAll().execute()).toEqual([]);
});

test('every table of a class starts from its scenario, and a file that is no game is refused', async () => {
  const { file } = await startOf(readFileSync('lessons/junction.json'));
  const { join, set } = await makeClass({ file, people: 3 });
  const pupil = await sit(await join('A'));
  await set({ isStarted: true });
  await eventually(() => pupil.view()).toMatchObject({ turn: 3, options: { modules: ['homeworlds'] } });
  await expect(makeClass({ file: '{}' })).rejects.toMatchObject({ code: 'room-invalid' });
});
