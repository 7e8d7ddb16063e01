import { expect, onTestFinished, test, vi } from 'vitest';
import { published } from '../../src/engine/published.js';
import { movesOf } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { gameAt } from '../../src/engine/line.js';
import { questionOf } from '../../src/engine/prompts/question.js';
import { logOf } from '../../src/engine/view.js';
import { createBot, createGame, nextMove, play, view } from '../../src/headless.js';
import { gameAfter } from '../storage/games.js';
import { AUCTION, labelOf, openRoom, PAUSED, stagedRoom, topBid } from './room.js';

test('a host plays a whole game for its seats in plain Node, and each client ends with the engine’s own view', async () => {
  const game = createGame({ factions: [...CLASSIC_FACTIONS], seed: 3, lastTurn: 2 });
  const { clock, store, faults, join } = await openRoom({ game, label: labelOf(game, ['guild', 'fremen']) });
  const bot = createBot();
  const people = ['guild', 'fremen'].map(join);
  for (let minutes = 0; !store.hosted.game.position.state.result; minutes++) {
    expect(minutes).toBeLessThan(999);
    await clock.pass(60_000, () => people.some(({ asked }) => asked()));
    const { seats, asked } = people.find((person) => person.asked()) ?? {};
    if (!seats) continue;
    const { seat } = asked();
    expect(published({ ...seats.view(seat) })).toEqual(view(store.hosted.game, seat));
    let outcome;
    void seats.play(bot.choose(seats.view(seat), asked())!).then((played) => (outcome = played));
    await clock.pass(1000, () => outcome);
    expect(outcome).toEqual({ ok: true });
  }
  expect(faults).toEqual([]);
  expect(published({ ...people[0].seats.view() })).toEqual(view(store.hosted.game));
  expect(people[0].seats.log('guild', Infinity)).toEqual({
    entries: logOf(store.hosted.game, 'guild'),
    hasEarlier: false,
  });
});

test('bots at a host make the moves that `nextMove` gives', async () => {
  let game = createGame({ factions: [...CLASSIC_FACTIONS], seed: 5, lastTurn: 1 });
  const { clock, store } = await openRoom({ game, label: labelOf(game, []) });
  await clock.pass(3_600_000);
  const bots = Object.fromEntries(CLASSIC_FACTIONS.map((seat) => [seat, createBot()]));
  for (let action; (action = nextMove(game, bots));) game = play(game, action).game;
  expect(store.hosted.game).toEqual(game);
});

test('a viewer acts only for its own seat, and is sent no other’s secrets', async () => {
  const { store, join } = await stagedRoom(AUCTION, ['guild', 'fremen']);
  const action = { seat: 'guild', prompt: join('guild').asked()!.id, answer: { do: 'bid', amount: 1 } };
  for (const viewpoint of ['fremen', null, 'projector']) {
    const replies = [];
    const { host } = await openRoom(store.hosted, { store });
    const port = host.connect(viewpoint, (message) => replies.push(message));
    const requests = [
      { type: 'act', action },
      { type: 'reseat', seat: 'guild', level: 'easy' },
      { type: 'takeBack', seat: 'guild', sequence: 1 },
      { type: 'nonsense' },
    ];
    requests.forEach((request, id) => port.send({ ...request, id }));
    await expect.poll(() => replies.slice(1).map(({ outcome }) => outcome.ok)).toEqual(requests.map(() => false));
    const sent = replies[0].changes.find(({ at }) => at[0] === 'view').to;
    expect([Object.keys(sent.secrets), sent.hidden]).toEqual([viewpoint === 'fremen' ? ['fremen'] : [], null]);
  }
  expect(store.writes).toEqual([]);
});

test('a move sent twice is played once, and its reply follows the update that shows it', async () => {
  const { store, join } = await stagedRoom(AUCTION, ['guild', 'fremen']);
  const guild = join('guild');
  const outcomes = await Promise.all([1, 2].map(() => guild.answer('bid', { do: 'bid', amount: 2 })));
  expect(outcomes).toMatchObject([{ ok: true }, { ok: false, refusal: { code: 'action/stale' } }]);
  expect(guild.heard.map(([, text]) => JSON.parse(text).type)).toEqual(['update', 'update', 'reply', 'reply']);
  expect(store.writes).toHaveLength(1);
});

test('of two hosts on one store, one move is stored and the other host catches up', async () => {
  const one = await stagedRoom(AUCTION, ['guild', 'fremen']);
  const other = await openRoom(one.store.hosted, { store: one.store, clock: one.clock });
  const seats = [one.join('guild'), other.join('guild')];
  const outcomes = await Promise.all(seats.map(({ answer }, at) => answer('bid', { do: 'bid', amount: at + 1 })));
  expect(outcomes).toMatchObject([{ ok: true }, { ok: false, refusal: { code: 'action/stale' } }]);
  expect(seats.map(topBid)).toEqual([1, 1]);
});

test('two hosts on one store share a vote, and people who answer at once through both are both heard', async () => {
  const position = {
    factions: {
      guild: { forces: { 'carthag:11': { normal: 3 } } },
      fremen: { forces: { 'carthag:11': { normal: 3 } } },
    },
  };
  const battle = { territory: 'carthag', aggressor: 'guild', defender: 'fremen' };
  const one = await stagedRoom({ ...position, phase: 'battle', battle }, ['guild', 'fremen']);
  const other = await openRoom(one.store.hosted, { store: one.store, clock: one.clock });
  const [guild, fremen] = [one.join('guild'), other.join('fremen')];
  const caughtUp = () => Promise.all([one, other].map(({ host }) => (host.storeChanged(), host.idle())));
  await guild.answer('battle-plan');
  await guild.seats.takeBack('guild');
  await caughtUp();
  await fremen.seats.answerVote('fremen', true);
  await caughtUp();
  expect([guild.seats.vote!.outcome, guild.asked()!.kind]).toEqual(['done', 'battle-plan']);
  expect(await Promise.all([guild, fremen].map(({ answer }) => answer('battle-plan')))).toEqual([
    { ok: true },
    { ok: true },
  ]);
});

test('a move that cannot be stored is not shown, and can be made again', async () => {
  const { store, faults, join } = await stagedRoom(AUCTION, ['guild', 'fremen']);
  const [guild, save] = [join('guild'), store.save];
  store.save = () => Promise.reject(new Error('The disk is full.'));
  expect(await guild.answer('bid', { do: 'bid', amount: 1 })).toEqual({ ok: false, notice: { code: 'storage-lost' } });
  expect([topBid(guild), faults.length]).toEqual([undefined, 1]);
  store.save = save;
  await guild.answer('bid', { do: 'bid', amount: 1 });
  expect(topBid(guild)).toBe(1);
});

test('a move needs only the position, and does not wait for the history', async () => {
  const { position, history } = gameAfter(150);
  const game = { position, history: { ...history, earlier: null } };
  const { store, join } = await openRoom({ game, label: labelOf(game, position.state.options.factions) });
  store.readHistory = () => new Promise(() => {});
  const { seats, asked, answer } = position.state.options.factions.map(join).find((each) => each.asked());
  void seats.openHistory(asked().seat);
  expect(await answer(asked().kind)).toEqual({ ok: true });
});

async function askingToTakeBack() {
  const room = await stagedRoom(AUCTION, ['guild', 'fremen'], { pace: { delay: 1000, isPaused: false } });
  const [guild, fremen] = [room.join('guild'), room.join('fremen')];
  await guild.answer('bid', { do: 'bid', amount: 1 });
  await fremen.answer('bid', { do: 'bid', amount: 2 });
  expect(await fremen.seats.takeBack('fremen')).toEqual({ ok: true });
  expect(guild.seats.vote).toMatchObject({ deed: 'take-back', seat: 'fremen', agreed: ['fremen'], outcome: null });
  return { ...room, guild, fremen };
}

test('a take-back waits for the other people, and so do the bots', async () => {
  const { clock, guild, fremen } = await askingToTakeBack();
  await fremen.seats.answerVote('fremen', true);
  await clock.pass(60_000);
  expect(topBid(guild)).toBe(2);
  await guild.seats.answerVote('guild', true);
  expect([topBid(guild), fremen.seats.vote!.outcome]).toEqual([1, 'done']);
  expect(guild.seats.canUndoTakeBack, 'only one host would remember the move').toBe(false);
});

test('a refusal changes nothing, and the bots play on', async () => {
  const { clock, store, guild, fremen } = await askingToTakeBack();
  await guild.seats.answerVote('guild', false);
  expect([topBid(guild), fremen.seats.vote!.outcome]).toEqual([2, { refusedBy: 'guild' }]);
  await clock.pass(1000);
  expect(store.hosted.game.history.move.action!.seat).toBe('harkonnen');
});

test('a move that all can see withdraws the question', async () => {
  const { guild, fremen } = await askingToTakeBack();
  await guild.answer('pauses', { phase: true });
  expect(fremen.seats.vote).toBeNull();
  await guild.seats.answerVote('guild', true);
  expect(topBid(guild)).toBe(2);
});

test('a voter whose seat passes to a bot leaves no question open', async () => {
  const { host, fremen } = await askingToTakeBack();
  await host.command({ type: 'reseat', seat: 'guild', level: 'medium' });
  expect(fremen.seats.vote).toBeNull();
});

test('what is taken back is a person’s own move, and not a pass that was made for them', async () => {
  const factions = { guild: { spice: 9, hand: ['lasgun'] }, emperor: {} };
  const asking = { guild: { karama: 'skip', card: 'skip', traitor: 'skip', other: 'skip', callsTraitor: false } };
  const { store, join } = await stagedRoom({ phase: 'bidding', factions }, ['guild', 'emperor'], {}, { asking });
  const [guild, emperor] = [join('guild'), join('emperor')];
  await guild.answer('bid', { do: 'bid', amount: 3 });
  await emperor.answer('bid');
  expect(movesOf(store.hosted.game).at(-1)).toMatchObject({ action: { seat: 'guild' }, isAutomatic: true });
  await guild.seats.takeBack('guild');
  await emperor.seats.answerVote('emperor', true);
  expect(movesOf(store.hosted.game)).toHaveLength(1);
});

test('open hands end a vote, which a teacher could not answer', async () => {
  const { host, clock, store, fremen } = await askingToTakeBack();
  host.configure({ hasOpenHands: true });
  await clock.pass(1000);
  expect([fremen.seats.vote, store.hosted.game.history.move.action!.seat]).toEqual([null, 'harkonnen']);
});

test('at one screen, another person’s move ends the chance to undo a take-back', async () => {
  const { join } = await stagedRoom(AUCTION, ['guild', 'fremen'], { settings: { isOneScreen: true } }, {});
  const [guild, fremen] = [join('guild'), join('fremen')];
  await guild.answer('bid', { do: 'bid', amount: 1 });
  await guild.seats.takeBack('guild');
  for (const seat of ['guild', 'fremen']) await { guild, fremen }[seat].seats.answerVote(seat, true);
  expect(guild.seats.canUndoTakeBack).toBe(true);
  await fremen.answer('pauses', {});
  expect(guild.seats.canUndoTakeBack).toBe(false);
});

test('a rule that throws in a bot’s reply leaves the person’s move standing, and the bot then passes', async () => {
  const factions = { fremen: { spice: 5 }, emperor: {}, guild: { hand: ['karama'] } };
  const think = async (_, __, { seat, id, secret }) =>
    secret ? { seat, prompt: id, answer: { reply: 'play' } } : null;
  const { host, clock, faults, join } = await stagedRoom({ phase: 'bidding', factions }, ['fremen', 'emperor'], {
    think,
  });
  const [fremen, emperor] = [join('fremen'), join('emperor')];
  const broken = vi.spyOn(questionOf('karama'), 'apply').mockImplementation(() => expect.fail('Injected.'));
  onTestFinished(() => broken.mockRestore());
  await fremen.answer('bid', { do: 'bid', amount: 1 });
  await emperor.answer('bid');
  await clock.pass(5000);
  expect([fremen.seats.view().log.some(({ code }) => code === 'auction/sold'), faults.length]).toEqual([true, 1]);
  host.setPace({ delay: 1000, isPaused: false });
  await clock.pass(5000);
  expect(fremen.seats.view().auction!.number).toBe(2);
});

test('a step forward from a move that has been taken back closes the history', async () => {
  const game = gameAfter(30);
  const { host, store, join } = await openRoom({ game, label: labelOf(game, game.position.state.options.factions) });
  const { seats } = join(null);
  await seats.openHistory(null);
  await seats.step(-1);
  let link = game.history;
  while (link.move.number > 5) link = link.earlier!;
  store.hosted = { ...store.hosted, game: gameAt(game, link) };
  host.storeChanged();
  await host.idle();
  expect(await seats.step(-1), 'it can still be read backward').toBe(true);
  expect([await seats.step(1), seats.history]).toEqual([false, null]);
});

test('a fault names the game and the action, and a full disk is no reason for a bot to give up its move', async () => {
  const think = async (_, __, { seat, id, kind }) =>
    kind === 'bid' ? { seat, prompt: id, answer: { do: 'bid', amount: 3 } } : null;
  const reported = [];
  const { host, store, step, join } = await stagedRoom(AUCTION, ['fremen'], {
    ...PAUSED,
    think,
    onFault: (fault) => reported.push(fault),
  });
  const [{ save, hosted }, error] = [store, new Error('The disk is full.')];
  store.save = () => Promise.reject(error);
  expect(await step()).toBe(false);
  expect(reported).toMatchObject([{ hosted: { game: hosted.game }, action: { seat: 'guild' }, error }]);
  store.save = save;
  expect([await step(), topBid(join('fremen'))]).toEqual([true, 3]);
  host.stop();
});

test('a bot’s move that another host has overtaken is tried again, unless that host has moved for it', async () => {
  const [one, moved] = await Promise.all([0, 1].map(() => stagedRoom(AUCTION, ['harkonnen'], PAUSED)));
  one.store.hosted = { ...one.store.hosted, label: { ...one.store.hosted.label, name: 'Friday' } };
  expect([await one.step(), one.store.hosted.label.name]).toEqual([true, 'Friday']);
  const other = await openRoom(moved.store.hosted, { ...PAUSED, store: moved.store });
  await other.step();
  await moved.step();
  const seats = movesOf(moved.store.hosted.game).flatMap(({ action }) => action?.seat ?? []);
  expect([seats.filter((seat) => seat === 'guild'), moved.faults]).toEqual([['guild'], []]);
});
