// The bots' replies to a window that a person's move has opened.
import { expect, test } from 'vitest';
import { movesOf } from '../../src/engine/game.js';
import { REPLY_DELAY } from '../../src/host/bots.js';
import { bid, stagedRoom } from './room.js';

/** The Emperor lets the Fremen buy a card, and the Guild, a bot, could cancel the Emperor's income. */
async function afterSale(people, reply, { hand = ['karama'], isPaused = false } = {}) {
  const thoughts = [];
  const think = async (bot, _, { seat, id, kind, secret }) => {
    if (secret) thoughts.push({ ...bot, kind });
    return secret ? reply({ seat, prompt: id }) : null;
  };
  const factions = { fremen: { spice: 5 }, guild: { hand, spice: 0 }, emperor: { spice: 0 } };
  const room = await stagedRoom({ phase: 'bidding', factions }, people, { think, pace: { delay: 1000, isPaused } });
  const [fremen, emperor] = ['fremen', 'emperor'].map(room.join);
  const replies = ({ game }) =>
    movesOf(game).flatMap(({ action }) => (action?.prompt.startsWith('guild/karama') ? action.answer.reply : []));
  const isSold = () => fremen.seats.view().log.some(({ code }) => code === 'auction/sold');
  await fremen.answer('bid', bid(1));
  await room.step();
  if (people.includes('emperor')) {
    void emperor.answer('bid');
    await room.clock.pass(REPLY_DELAY);
  } else await room.step();
  const withSale = room.store.writes.find(([, { game }]) =>
    movesOf(game).some(({ log }) => log.some(({ code }) => code === 'auction/sold')),
  );
  expect(isSold()).toBe(true);
  return { ...room, thoughts, withSale: replies(withSale[1]), replies: () => replies(room.store.hosted) };
}

const saying = (reply) => (action) => ({ ...action, answer: { reply } });
const [ALONE, SEVERAL] = [['fremen'], ['fremen', 'emperor']];

test.each([[ALONE], [SEVERAL]])(
  'a bot’s secret pass is stored with the move that opened its window: %j',
  async (people) => {
    const { withSale, thoughts } = await afterSale(people, saying('pass'));
    expect([withSale, thoughts]).toEqual([['pass'], [{ level: 'medium', seed: 1, kind: 'karama' }]]);
  },
);

test('against bots alone, a card that all will see waits for the bots’ pace', async () => {
  const { withSale, replies, clock } = await afterSale(ALONE, saying('play'));
  await clock.pass(999);
  expect([withSale, replies()]).toEqual([[], []]);
  await clock.pass(1);
  expect(replies()).toEqual(['play']);
});

test('among several people it is played at once, since they could time the wait', async () => {
  expect((await afterSale(SEVERAL, saying('play'))).withSale).toEqual(['play']);
});

test('paused bots play no card, among several people too', async () => {
  const { replies, clock } = await afterSale(SEVERAL, saying('play'), { isPaused: true });
  await clock.pass(60_000);
  expect(replies()).toEqual([]);
});

test('a bot that can only pass is not made to think', async () => {
  const { withSale, thoughts } = await afterSale(SEVERAL, saying('play'), { hand: ['lasgun'] });
  expect([withSale, thoughts]).toEqual([['pass'], []]);
});
