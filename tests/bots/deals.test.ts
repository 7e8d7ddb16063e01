// What the bots make of offers, and which they make.
import { describe, expect, test } from 'vitest';
import { journeysOf } from '../../src/bots/medium/journeys.js';
import { pursesKnownTo } from '../../src/engine/learned/purses.js';
import { logOf } from '../../src/engine/view.js';
import { createBot, createGame, nextMove, play } from '../../src/headless.js';
import { duel } from '../engine/core/staging.js';
import { accept, binding, go, lines, offer, pay, stayOut, strike, tell } from '../engine/deals/dealing.js';
import { at, atPhase, shipment, Table } from '../table.js';

const [SIETCH, GATE] = ['habbanya-sietch', 'habbanya-sietch:17'];

/** The Harkonnen are about to ship, and the Emperor's stronghold is theirs for the taking. */
const threatened = (harkonnen = {}, more = {}) =>
  atPhase('shipment', {
    turn: 4,
    factions: {
      harkonnen: { spice: 12, hand: ['crysknife', 'shield'], forces: at('carthag:11', 6), ...harkonnen },
      emperor: { spice: 25, forces: at(GATE, 2) },
      fremen: { forces: { ...at('sietch-tabr:14', 9), ...at('tueks-sietch:5', 9) } },
      atreides: { forces: at('arrakeen:10', 12) },
    },
    ...more,
  });

describe.each(['medium', 'hard', 'brutal'] as const)('%s', (level) => {
  const bot = createBot({ level, seed: 1 });
  const answerOf = (table, seat, kind = 'answer-deal') =>
    bot.choose(table.view(seat), table.prompt(seat, kind))?.answer;
  const replyTo = (table, ...terms) => answerOf(offer(table, 'emperor', 'harkonnen', ...terms), 'harkonnen');
  const playsOn = (table, seat, isDone) => {
    while (!isDone(table)) {
      const action = nextMove(table.game, { [seat]: bot });
      if (action) table.game = play(table.game, action).game;
      else table.pass();
    }
    return table;
  };

  test('prices a promise by what it gives up: takes a high price, counters a near one and declines a low one', () => {
    const replies = Array.from({ length: 25 }, (_, at) =>
      replyTo(threatened(), pay('emperor', at + 1), stayOut('harkonnen', SIETCH)),
    );
    const least = replies.findIndex((reply) => reply.accept) + 1;
    expect(least).toBeGreaterThan(1);
    expect(replies.slice(least).every((reply) => reply.accept)).toBe(true);
    expect(replies[least - 2].terms).toEqual([stayOut('harkonnen', SIETCH), pay('emperor', least)]);
    expect(replies.slice(0, Math.max(0, least - 7)).every(({ why }) => why === 'price')).toBe(true);
    expect(replyTo(threatened(), pay('emperor', 1), stayOut('harkonnen', 'meridian'))).toEqual({ accept: true });
  });

  test('keeps out when it has been paid to, and goes where it has promised', () => {
    const isDone = (table) => table.view().done.includes('harkonnen');
    const kept = playsOn(
      strike(threatened(), 'emperor', 'harkonnen', pay('emperor', 10), stayOut('harkonnen', SIETCH)),
      'harkonnen',
      isDone,
    );
    expect(kept.forces('harkonnen')[GATE]).toBeUndefined();
    const gone = playsOn(
      strike(threatened(), 'emperor', 'harkonnen', go('harkonnen', 'tueks-sietch', 4)),
      'harkonnen',
      isDone,
    );
    expect(gone.forces('harkonnen')['tueks-sietch:5'].normal).toBeGreaterThanOrEqual(4);
    expect([binding(gone), lines(gone, 'commitment/void')]).toEqual([[], []]);
  });

  test('pays nothing for a promise that changes nothing, or that it has bought already', () => {
    const sold = (table, term) =>
      answerOf(offer(table, 'harkonnen', 'emperor', pay('emperor', 1), term), 'emperor').accept;
    expect(sold(threatened(), stayOut('harkonnen', 'meridian'))).toBeUndefined();
    expect(sold(threatened(), stayOut('harkonnen', SIETCH))).toBe(true);
    expect(
      sold(strike(threatened(), 'harkonnen', 'emperor', stayOut('harkonnen', SIETCH)), stayOut('harkonnen', SIETCH)),
    ).toBeUndefined();
  });

  test('takes no spice for a promise in the last turn, when it could never be spent', () => {
    expect(replyTo(threatened({}, { turn: 10 }), pay('emperor', 20), stayOut('harkonnen', 'meridian'))).toEqual({
      why: 'price',
    });
  });

  test('does not sell a battle for a stronghold cheaply, and names the same price whatever it holds', () => {
    const fight = (hand) => duel({ forces: at(GATE, 6), hand }, { forces: at(GATE, 5), spice: 9 });
    const reply = (hand, term) =>
      answerOf(
        offer(fight(hand), 'guild', 'emperor', pay('guild', 1), { by: 'emperor', territory: SIETCH, ...term }),
        'emperor',
      );
    expect(reply([], { will: 'dial', atMost: 0 }).accept).toBeUndefined();
    const withheld = { will: 'withhold', kind: 'poison-weapon' };
    expect(reply(['kulon'], withheld)).toEqual(reply(['chaumas'], withheld));
  });

  test('bribe.words: says that it cannot read free words, with an offer or with a bribe', () => {
    const table = threatened().play('emperor', 'bribe', {
      to: 'harkonnen',
      amount: 10,
      text: 'Stay out of Habbanya Sietch.',
    });
    expect(lines(table.play('harkonnen', 'answer-deal', answerOf(table, 'harkonnen')), 'deal/unread')).toEqual([
      'Harkonnen declined the offer of Emperor: a bot cannot read free words.',
    ]);
  });

  test('offers to buy off a threat, once, and not to one who has muted it', () => {
    const table = threatened();
    const made = answerOf(table, 'emperor', 'offer-deal');
    const bought = accept(new Table(table.game).play('emperor', 'offer-deal', made), 'harkonnen');
    expect(bought.quote('harkonnen', 'ship', shipment(12, GATE))).toMatchObject({
      refusal: { rule: 'bribe.enforcement' },
    });
    table.play('emperor', 'offer-deal', made).play('harkonnen', 'answer-deal');
    expect(answerOf(table, 'emperor', 'offer-deal')).toBeUndefined();
    expect(
      answerOf(threatened().play('harkonnen', 'mute-offers', { muted: true }), 'emperor', 'offer-deal'),
    ).toBeUndefined();
  });

  test('rewards the one player who can still stop a win', () => {
    const table = atPhase('shipment', {
      turn: 5,
      factions: {
        atreides: { forces: { ...at('arrakeen:10', 8), ...at('carthag:11', 8), ...at(GATE, 2) } },
        emperor: { spice: 20, forces: {} },
        harkonnen: { spice: 10, forces: {} },
      },
    }).skipTo('harkonnen', 'ship');
    const { to, terms } = answerOf(table, 'emperor', 'offer-deal');
    expect([to, terms.map(({ by, will, territory }) => [by, will, territory])]).toEqual([
      'harkonnen',
      [
        ['harkonnen', 'go', SIETCH],
        ['emperor', 'pay', undefined],
      ],
    ]);
  });

  test('as the Atreides, sells its look to all, gives it to an ally, and a rich bot buys it', () => {
    const auction = (more = {}) =>
      atPhase('bidding', {
        factions: { atreides: {}, emperor: { spice: 15 }, guild: { spice: 1 }, fremen: {} },
        ...more,
      });
    const table = auction();
    const sale = answerOf(table, 'atreides', 'offer-deal');
    expect(sale).toEqual({ to: null, terms: [tell('atreides', 'auction-cards'), pay(null, 2)] });
    table.play('atreides', 'offer-deal', sale);
    expect([answerOf(table, 'emperor').accept, answerOf(table, 'guild').accept]).toEqual([true, undefined]);
    expect(answerOf(auction({ alliances: [['atreides', 'guild']] }), 'atreides', 'offer-deal')).toEqual({
      to: 'guild',
      terms: [tell('atreides', 'auction-cards')],
    });
  });

  test('bribe.cancel: holds another to a promise that it has paid for, and lets itself off', () => {
    const table = strike(threatened(), 'emperor', 'harkonnen', pay('emperor', 9), stayOut('harkonnen', SIETCH));
    expect(answerOf(table, 'emperor', 'cancel-deal')).toBeUndefined();
    const asking = (seat) => new Table(table.game).play(seat, 'cancel-deal', { cancel: true });
    expect(answerOf(asking('harkonnen'), 'emperor', 'cancel-deal')).toEqual({ cancel: false });
    expect(answerOf(asking('emperor'), 'harkonnen', 'cancel-deal')).toEqual({ cancel: true });
  });
});

test('a bot answers a counter before its maker, who is due to ship, takes it back', () => {
  const table = offer(threatened(), 'emperor', 'harkonnen', pay('emperor', 1), stayOut('harkonnen', SIETCH));
  table.play('harkonnen', 'answer-deal', { terms: [pay('emperor', 25), stayOut('harkonnen', SIETCH)] });
  const bot = createBot({ seed: 1 });
  expect(nextMove(table.game, { emperor: bot, harkonnen: bot }).prompt).toMatch(/answer-deal/);
  expect(nextMove(table.game, { harkonnen: bot }).prompt).toMatch(/withdraw-offer/);
});

test('medium with no spice offers to tell a traitor for a truce', () => {
  const table = atPhase('shipment', {
    turn: 4,
    factions: {
      harkonnen: { spice: 12, forces: at('carthag:11', 6) },
      emperor: { spice: 0, forces: at(GATE, 3), traitors: ['stilgar'] },
      fremen: { forces: { ...at('sietch-tabr:14', 3), ...at('tueks-sietch:5', 3) } },
      atreides: { forces: at('arrakeen:10', 12) },
    },
  });
  expect(
    createBot({ level: 'medium', seed: 1 }).choose(table.view('emperor'), table.prompt('emperor', 'offer-deal')).answer
      .terms,
  ).toContainEqual(tell('emperor', 'traitor'));
});

test('easy says that it makes no deals', () => {
  const table = offer(threatened(), 'emperor', 'harkonnen', pay('emperor', 1));
  expect(nextMove(table.game, { harkonnen: createBot({ level: 'easy' }) }).answer).toEqual({ why: 'no-deals' });
});

test('in a whole game, bots make deals, and nobody is approached more than twice a turn', () => {
  const factions = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];
  const bots = Object.fromEntries(factions.map((seat) => [seat, createBot({ seed: 2 })]));
  let game = createGame({ factions, seed: 2, lastTurn: 5 });
  for (let action; (action = nextMove(game, bots));) game = play(game, action).game;
  const log = logOf(game, null);
  const approaches = log.filter(({ code }) => code === 'offer/made').map(({ turn, facts }) => `${turn} ${facts.other}`);
  expect(Math.max(...approaches.map((one) => approaches.filter((other) => other === one).length))).toBeLessThanOrEqual(
    2,
  );
  expect(log.filter(({ code }) => code === 'deal/accepted').length).toBeGreaterThan(5);
});

test('each rival judges a mover by its own count of the mover’s spice, whoever judged it before', () => {
  const table = threatened();
  const [emperor, fremen] = ['emperor', 'fremen'].map((seat) => table.view(seat));
  const { harkonnen: open } = pursesKnownTo(fremen, 'fremen');
  const counting = (spice) => ({
    ...fremen,
    secrets: { fremen: { ...fremen.secrets.fremen, spiceCorrections: { harkonnen: spice - open } } },
  });
  const largest = (view) => Math.max(...journeysOf(view, 'harkonnen', [GATE])[0].map(({ count }) => count));
  const usual = largest(emperor);
  expect([counting(2), counting(3), fremen, emperor].map(largest)).toEqual([2, 3, usual, usual]);
  expect(usual).toBeGreaterThan(3);
});
