import { describe, expect, test } from 'vitest';
import { decide } from '../../src/bots/bot.js';
import { advise } from '../../src/bots/expert/advise.js';
import { BRUTAL } from '../../src/bots/expert/index.js';
import { finished } from '../../src/bots/tactic.js';
import { seeded } from '../../src/engine/chance.js';
import { act, at, bids, fighting, richeseHas, seal, sellFirst, staged, token } from '../engine/choam-richese/scenes.js';
import { answerOf } from './ask.js';

describe.each(['medium', 'hard', 'brutal'] as const)('a %s bot', (level) => {
  const answer = (table, seat, kind) => answerOf(level, table.skipTo(seat, kind), seat, kind);

  test('sells a worthless card, and shelters an army with the Jubba Cloak', () => {
    expect(answer(staged('collection', { choam: { hand: ['kulon'] }, guild: {} }), 'choam', 'sell-card')).toEqual({
      reply: 'play',
      card: 'kulon',
    });
    const storm = staged('storm', { choam: { hand: ['jubba-cloak'], forces: at('cielago-south:2', 5) }, guild: {} });
    expect(answer(storm, 'choam', 'jubba-cloak')).toEqual({ reply: 'play', territory: 'cielago-south' });
  });

  test('sends the lone force of a winning rival to Gamont', () => {
    const forces = { ...at('arrakeen:10', 4), ...at('carthag:11', 1), ...at('tueks-sietch:5', 3) };
    const table = staged('mentat', { choam: { spice: 9, hand: ['trip-to-gamont'] }, emperor: { forces }, guild: {} });
    expect(act(table, 'choam', 'trip-to-gamont', answer(table, 'choam', 'trip-to-gamont')).view().result).toBeNull();
  });

  test('bids more for a good cache card than for a poor one', () => {
    const bid = (card) =>
      answer(
        bids(sellFirst(staged('bidding', { richese: {}, guild: { spice: 20 } }), card, 'silent'), 'silent-bid', {
          richese: 0,
        }),
        'guild',
        'silent-bid',
      )!.amount as number;
    expect(bid('stone-burner')).toBeGreaterThan(bid('distrans'));
  });

  test('bids no fortune in silence against poor rivals', () => {
    const table = sellFirst(staged('bidding', { richese: {}, guild: { spice: 40 } }), 'stone-burner', 'silent');
    const { amount } = answer(bids(table, 'silent-bid', { richese: 0 }), 'guild', 'silent-bid');
    expect(amount).toBeGreaterThan(0);
    expect(amount).toBeLessThanOrEqual(table.spice('richese') + 1);
  });

  test('ships the largest token when it is poor, and dials with what a token will bring', () => {
    expect(answer(staged('shipment', { richese: { spice: 1 }, guild: {} }), 'richese', 'ship-no-field')).toMatchObject({
      token: 5,
    });
    const richese = { forces: token('carthag:11'), deadLeaders: ['ein-calimar', 'lady-helena', 'flinto-kinnis'] };
    const emperor = { forces: at('carthag:11', 1), deadLeaders: ['hasimir-fenring', 'caid', 'burseg', 'bashar'] };
    const battle = staged('battle', { richese, emperor }, richeseHas({ hidden: 5 }));
    expect(answer(battle, 'richese', 'battle-plan')!.dial).toBeGreaterThan(1);
  });

  test('weighs an offer to Richese while a token of theirs is face down', () => {
    const [richese, guild] = [{ forces: token('carthag:11') }, { forces: at('carthag:11', 2) }];
    const table = staged('shipment', { richese, guild }, richeseHas({ hidden: 5 })).skipTo('richese', 'ship');
    const { action, fault } = finished(decide(level, 1, table.view('guild'), table.prompt('guild', 'offer-deal')));
    expect([fault, action?.answer.to ?? 'richese']).toEqual([undefined, 'richese']);
  });

  test('adds the Portable Snooper only against poison', () => {
    const reply = (weapon) => {
      const table = fighting({ guild: { hand: ['portable-snooper'] }, emperor: { hand: [weapon] }, richese: {} });
      seal(table, { guild: { leader: 'staban-tuek' }, emperor: { leader: 'bashar', weapon } });
      return answer(table, 'guild', 'portable-snooper')!.reply;
    };
    expect([reply('chaumas'), reply('stunner')]).toEqual(['play', 'pass']);
  });
});

test('a trial leaves out a shipment that would have to part from an ally', () => {
  const factions = { guild: { spice: 1 }, richese: { forces: at('habbanya-sietch:17', 5) }, atreides: {} };
  const table = act(staged('shipment', factions, { alliances: [['guild', 'richese']] }), 'richese', 'lend-no-field', {
    token: 3,
  });
  const choices = finished(advise(BRUTAL, table.view('guild'), table.prompt('guild', 'ship-lent-no-field'), seeded(1)));
  const places = choices.map(({ answer }) => answer?.to);
  expect(places).toContain('carthag:11');
  expect(places).not.toContain('habbanya-sietch:17');
});
