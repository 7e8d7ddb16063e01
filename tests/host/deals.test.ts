import { expect, test } from 'vitest';
import { MOMENT } from '../../src/host/bots.js';
import { stagedRoom } from './room.js';

/** The Atreides, a bot, open the bidding, and first offer to sell their look. */
async function auction(people = ['emperor'], delay = 1000) {
  const position = { phase: 'bidding', factions: { atreides: {}, guild: {}, emperor: { hand: [] } } };
  const room = await stagedRoom(position, people, { pace: { delay, isPaused: false } });
  const emperor = room.join('emperor');
  const hasBid = () => emperor.seats.view().auction!.last !== null;
  return { ...room, emperor, hasBid };
}

test('the bots give a person a moment to answer an offer, once, and the offer then still stands', async () => {
  const { clock, emperor, hasBid } = await auction();
  await clock.pass(2000 + MOMENT - 1);
  expect([Object.values(emperor.seats.view().offers).map(({ openTo }) => openTo), hasBid()]).toEqual([
    [['emperor']],
    false,
  ]);
  await clock.pass(1);
  expect(hasBid()).toBe(true);
  await clock.pass(1000);
  expect([emperor.asked()?.kind, emperor.asked('answer-deal')?.facts.other]).toEqual(['bid', 'atreides']);
});

test.each([
  ['answer-deal', { accept: true }],
  ['answer-deal', { accept: false }],
  ['mute-offers', { muted: true }],
])('they go on as soon as it has %s %j', async (kind, answer) => {
  const { clock, emperor, hasBid } = await auction();
  await clock.pass(2500);
  await emperor.answer(kind, answer);
  await clock.pass(1000);
  expect(hasBid()).toBe(true);
});

test('a person’s offer holds nothing up, and a bot answers it before it does anything else', async () => {
  const { clock, emperor, join, store } = await stagedRoom(
    { phase: 'shipment', factions: { guild: {}, emperor: {}, fremen: {} } },
    ['emperor', 'fremen'],
  ).then((room) => ({ ...room, emperor: room.join('emperor') }));
  await emperor.answer('offer-deal', {
    to: null,
    terms: [
      { by: 'emperor', will: 'pay', amount: 1 },
      { by: null, will: 'stay-out', territory: 'arrakeen' },
    ],
  });
  await clock.pass(1000);
  expect(store.hosted.game.history.move.action!.prompt).toMatch(/^guild\/answer-deal/);
  await clock.pass(4000);
  expect(join('fremen').seats.view().done).toContain('guild');
});

test('instant bots wait for nobody', async () => {
  const { clock, emperor } = await auction(['emperor'], 0);
  await clock.pass(1);
  expect(emperor.asked()?.kind).toBe('bid');
});

test('the moment is counted from the offer, whatever the person does in private', async () => {
  const { clock, host, emperor, hasBid } = await auction();
  await clock.pass(2000 + MOMENT / 2);
  host.setPace({ delay: 1000, isPaused: false });
  await emperor.seats.setOrders('emperor', { usual: {}, journey: [] });
  await clock.pass(MOMENT / 2 - 1);
  expect(hasBid()).toBe(false);
  await clock.pass(2);
  expect(hasBid()).toBe(true);
});
