// The checks that need no running server.
import { hostname } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readArguments } from '../../server/src/config.js';
import { addressOf, checkOrigin, checkProtocol, refusalOf } from '../../server/src/guards.js';
import { Overload } from '../../server/src/overload.js';
import { answerHandover, askForBot, handoverDueAt, settledHandover } from '../../server/src/rooms/handover.js';
import { tablePort } from '../../server/src/rooms/table-port.js';
import { gameAfter } from '../storage/games.js';

const { config } = readArguments(['--proxy', '10.0.0.1', '--public-url', 'https://dune.example']);

test.each([
  ['127.0.0.1', '10.9.9.9, 10.0.0.7', '10.0.0.7'],
  ['::ffff:127.0.0.1', '10.0.0.7', '10.0.0.7'],
  ['::1', '10.0.0.7', '10.0.0.7'],
  ['::ffff:10.0.0.1', '10.0.0.7', '10.0.0.7'],
  ['127.0.0.1', undefined, '127.0.0.1'],
  ['10.0.0.2', '10.0.0.7', '10.0.0.2'],
  ['10.127.0.1', '10.0.0.7', '10.127.0.1'],
  ['fd00::1', '10.0.0.7', 'fd00::1'],
  ['::12', '10.0.0.7', '::12'],
])('a request from %s, forwarded for %s, counts as from %s', (remoteAddress, forwarded, counted) => {
  expect(addressOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }, config)).toBe(counted);
});

test('a page is the server’s own under its public address, its machine’s name or an IP address, and on the same port', () => {
  const isTaken = (origin: string, host = new URL(origin).host) => {
    try {
      return (checkOrigin({ headers: { origin, host } }, config), true);
    } catch {
      return false;
    }
  };
  const own = ['localhost', hostname(), `${hostname()}.local`, '[::1]', '10.0.0.5'].map(
    (name) => `http://${name}:8080`,
  );
  expect(own.filter((origin) => !isTaken(origin))).toEqual([]);
  expect([
    isTaken('https://dune.example', '127.0.0.1:8080'),
    isTaken('https://other.example', '127.0.0.1:8080'),
    isTaken('http://localhost:3000', 'localhost:8080'),
  ]).toEqual([true, false, false]);
});

test('a message that is nothing has no protocol, and a failure of the server’s own is logged and not told', () => {
  expect(() => checkProtocol(null)).toThrow(expect.objectContaining({ code: 'protocol' }));
  const [log, err] = [{ error: vi.fn() }, Object.assign(new Error('A secret.'), { code: 'XX000', detail: 'A row.' })];
  expect(refusalOf(err, log)).toEqual({ ok: false, code: 'not-stored' });
  expect(log.error).toHaveBeenCalledWith({ err }, expect.any(String));
});

test('a node refuses moves once it has been behind for two seconds, and not for one long pause', () => {
  let now = 10_000;
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => void (clock.mockRestore(), vi.useRealTimers()));
  const overload = new Overload(100);
  /** Whether a move is taken at the end of the last of these gaps between pulses. */
  const takesAfter = (...gaps: number[]) =>
    gaps
      .map((gap) => {
        now += gap;
        const isTaken = overload.admit() !== null;
        vi.advanceTimersToNextTimer();
        return isTaken;
      })
      .at(-1);
  expect([takesAfter(60_000), takesAfter(500), takesAfter(50)]).toEqual([true, true, true]);
  expect([takesAfter(500, 500, 500), takesAfter(500, 500), takesAfter(50), takesAfter(500)]).toEqual([
    true,
    false,
    true,
    true,
  ]);
  overload.close();
  expect(vi.getTimerCount()).toBe(0);
});

test('a seat passes only after the notice, and a request that is not answered lapses after ten', () => {
  const members = [
    { id: 1, seat: 'fremen', name: 'Chani' },
    { id: 2, seat: 'guild', name: 'Edric' },
  ];
  const asked = (agreed, claimant = null) => ({
    members,
    handover: { seat: 'guild', people: ['fremen'], agreed, askedAt: 5000, claimant },
  });
  const [carried, open, timing] = [asked(['fremen']), asked([]), { notice: 60 }];
  expect([settledHandover(carried, timing, 64_999), settledHandover(carried, timing, 65_000)!.toBot]).toEqual([
    null,
    'guild',
  ]);
  expect(settledHandover(open, timing, 604_999)).toBeNull();
  expect(settledHandover(open, timing, 605_000)).toMatchObject({
    state: { handover: null },
    lines: [{ line: { seat: 'guild', event: 'seat-kept' } }],
  });
  expect([
    handoverDueAt(open, timing, 6000),
    handoverDueAt(open, timing, 65_000),
    handoverDueAt(carried, timing, 70_000),
  ]).toEqual([65_000, 605_000, 65_000]);
  const claimed = asked(['fremen'], { id: 3, seat: 'guild', name: 'Eve' });
  expect(settledHandover(claimed, timing, 65_000)!.ended).toEqual({ member: 2, why: 'seat-passed' });
});

test('whoever asks for a seat has a vote, its holder has none, and nor has anyone who is away', () => {
  const members = ['guild', 'fremen', 'emperor', 'harkonnen'].map((seat, id) => ({ id: id + 1, seat, name: seat }));
  const from = (member) => ({ link: { role: 'seat', member } });
  const presence = { now: 0, isAbsent: () => true, isBot: () => false, mayVote: ({ id }) => id === 1 || id === 3 };
  const { state } = askForBot({ isStarted: true, members }, from(2), 'guild', presence);
  expect(state.handover.people).toEqual(['fremen', 'emperor']);
  for (const agrees of [true, false]) expect(() => answerHandover(state, from(4), agrees)).toThrow();
});

test.each([
  ['storage-lost', true, ['dropped']],
  ['storage-lost', false, ['storage-lost']],
  ['rule-fault', true, ['rule-fault']],
])('a move that fails with %s, in an outage: %s, gives %j', (code, isInOutage, expected) => {
  const [game, overload, heard] = [gameAfter(5), new Overload(1), []];
  onTestFinished(() => overload.close());
  const connect = (deliver) => ({
    send: ({ id }) => deliver({ type: 'reply', id, outcome: { ok: false, notice: { code } } }),
  });
  const port = tablePort(
    { viewpoint: 'guild', connect, game: () => game, isInOutage: () => isInOutage, isClosed: () => false },
    overload,
    { deliver: ({ outcome }) => heard.push(outcome.notice.code), drop: () => heard.push('dropped') },
  );
  port.send({ type: 'act', id: 1, action: { seat: 'guild', prompt: 'guild/bid/1', answer: {} } });
  expect(heard).toEqual(expected);
});

test('a move that comes again is acknowledged, though others have followed it', () => {
  const [game, overload, heard] = [gameAfter(30), new Overload(0), []];
  onTestFinished(() => overload.close());
  const { action } = game.history.earlier.earlier.move;
  const table = { viewpoint: action.seat, connect: () => ({}), game: () => game, isClosed: () => false };
  tablePort(table, overload, { deliver: ({ outcome }) => heard.push(outcome) }).send({ type: 'act', id: 1, action });
  expect(heard).toEqual([{ ok: true }]);
});
