import { describe, expect, test } from 'vitest';
import { createGame, prompts } from '../../../src/headless.js';
import { atPhase, type Staging, Table } from '../../table.js';
import { ADVANCED, FIELD, inBattle, reportOf, seal, shownTo } from './scenes.js';

const seven = ['baliset', 'kulon', 'shield', 'shield', 'shield', 'snooper', 'snooper'];

test('harkonnen.traitors: they keep all four, unasked', () => {
  const table = new Table(createGame({ seed: 1, factions: ['harkonnen', 'guild'] }));
  expect(table.waiting).toEqual(['guild choose-traitor']);
  expect(new Set(table.secrets('harkonnen').traitors).size).toBe(4);
});

test.each(['caid', 'burseg', 'bashar', 'hasimir-fenring'])(
  'harkonnen.traitors: they may call %s, one of four',
  (leader) => {
    const table = inBattle({ harkonnen: { traitors: ['caid', 'burseg', 'bashar', 'hasimir-fenring'] }, emperor: {} });
    seal(table, { harkonnen: { leader: 'umman-kudu' }, emperor: { leader } }).play('harkonnen', 'traitor');
    expect(reportOf(table)).toMatchObject({ outcome: 'traitor', winner: 'harkonnen' });
  },
);

test('harkonnen.ally, harkonnen.capture: their call wins their ally’s battle and bounty, and brings no captive', () => {
  const fought = (staging: Staging) =>
    seal(
      inBattle({ guild: {}, emperor: {}, harkonnen: { traitors: ['hasimir-fenring'] } }, { ...ADVANCED, ...staging }),
      {
        guild: { leader: 'guild-rep', dial: 2, spice: 1 },
        emperor: { leader: 'hasimir-fenring' },
      },
    );
  expect(fought({}).has('harkonnen', 'traitor')).toBe(false);
  const table = fought({ alliances: [['guild', 'harkonnen']] }).play('harkonnen', 'traitor');
  expect([table.forces('guild')[FIELD], table.spice('guild'), table.spice('harkonnen')]).toEqual([
    { normal: 6 },
    11,
    10,
  ]);
  expect(table.waiting).toEqual(['guild pause']);
});

describe('cards', () => {
  const bidding = (hand: string[], staging: Staging = {}) =>
    atPhase('bidding', {
      treacheryDeck: ['lasgun', 'hajr', 'stunner'],
      factions: { harkonnen: { hand }, guild: {} },
      ...staging,
    });

  test('harkonnen.bonus-card: a win with spice or a Karama also draws the top of the deck, free and unseen', () => {
    const paid = bidding([]).play('harkonnen', 'bid', { do: 'bid', amount: 2 }).pass();
    expect([paid.hand('harkonnen'), paid.spice('harkonnen')]).toEqual([['lasgun', 'stunner'], 8]);
    expect(shownTo(paid, 'guild')).not.toContain('stunner');
    expect(bidding(['karama']).play('harkonnen', 'bid', { do: 'karama' }).hand('harkonnen')).toEqual([
      'lasgun',
      'stunner',
    ]);
  });

  test.each([6, 7])(
    'harkonnen.hand, harkonnen.bonus-card: from %i cards a win fills the hand at 8, and they bid no more',
    (held) => {
      const table = bidding(seven.slice(0, held)).play('harkonnen', 'bid', { do: 'bid', amount: 1 }).pass();
      expect(table.hand('harkonnen')).toHaveLength(8);
      expect(table.pass().waiting).toEqual(['harkonnen pause']);
    },
  );

  const exchanging = (taken: string[], staging: Staging = {}) =>
    bidding([], {
      ...ADVANCED,
      factions: {
        harkonnen: { hand: ['karama', ...seven] },
        guild: { hand: taken },
        emperor: { hand: ['truthtrance'] },
      },
      ...staging,
    });
  const take = { with: 'guild', count: 2 };

  test('harkonnen.karama: they take cards, and give back as many from the whole hand', () => {
    const table = exchanging(['chaumas', 'crysknife']);
    for (const wrong of [{ count: 0 }, { count: 3 }, { with: 'harkonnen' }, { with: 'fremen' }]) {
      expect(table.refusal('harkonnen', 'exchange-cards', { ...take, ...wrong }).rule).toBe('harkonnen.karama');
    }
    table.play('harkonnen', 'exchange-cards', take);
    for (const cards of [['kulon'], ['kulon', 'kulon'], ['kulon', 'karama']]) {
      expect(table.refusal('harkonnen', 'give-back', { cards }).rule).toBe('harkonnen.karama');
    }
    table.play('harkonnen', 'give-back', { cards: ['kulon', 'chaumas'] });
    expect(table.hand('guild')).toEqual(['chaumas', 'kulon']);
    expect(table.hand('harkonnen')).toContain('crysknife');
  });

  test('harkonnen.karama: the draw is random, and comes only in Advanced Bidding', () => {
    const left = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) =>
      exchanging(['chaumas', 'crysknife'], { seed })
        .play('harkonnen', 'exchange-cards', { ...take, count: 1 })
        .hand('guild'),
    );
    expect(new Set(left).size).toBe(2);
    for (const staging of [{ rules: 'basic' }, { phase: 'shipment' }] as const) {
      expect(exchanging(['chaumas'], staging).has('harkonnen', 'exchange-cards')).toBe(false);
    }
  });

  test('harkonnen.karama-limits: the limit waits, nothing else happens, and others learn only who and how many', () => {
    const [table, twin] = [
      ['chaumas', 'crysknife'],
      ['gom-jabbar', 'la-la-la'],
    ].map((taken) => exchanging(taken).play('harkonnen', 'exchange-cards', take));
    expect(table.hand('harkonnen')).toHaveLength(9);
    expect(
      prompts(table.game)
        .map(({ kind }) => kind)
        .filter((kind) => kind !== 'pauses' && kind !== 'mute-offers'),
    ).toEqual(['give-back']);
    table.play('harkonnen', 'give-back', { cards: ['chaumas', 'crysknife'] });
    twin.play('harkonnen', 'give-back', { cards: ['shield', 'shield'] });
    expect(shownTo(table, 'emperor')).toBe(shownTo(twin, 'emperor'));
    expect(table.log('emperor', 'exchange/begun')).toMatchObject([{ facts: { other: 'guild', count: 2 } }]);
  });
});
