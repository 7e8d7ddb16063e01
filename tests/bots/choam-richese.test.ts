import { describe, expect, test } from 'vitest';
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

  test('ships the largest token when it is poor, and dials with what a token will bring', () => {
    expect(answer(staged('shipment', { richese: { spice: 1 }, guild: {} }), 'richese', 'ship-no-field')).toMatchObject({
      token: 5,
    });
    const richese = { forces: token('carthag:11'), deadLeaders: ['ein-calimar', 'lady-helena', 'flinto-kinnis'] };
    const emperor = { forces: at('carthag:11', 1), deadLeaders: ['hasimir-fenring', 'caid', 'burseg', 'bashar'] };
    const battle = staged('battle', { richese, emperor }, richeseHas({ hidden: 5 }));
    expect(answer(battle, 'richese', 'battle-plan')!.dial).toBeGreaterThan(1);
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
