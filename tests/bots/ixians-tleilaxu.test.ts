import { describe, expect, test } from 'vitest';
import {
  act,
  allied,
  at,
  fight,
  fighting,
  HMS,
  pieces,
  pointing,
  seal,
  staged,
} from '../engine/ixians-tleilaxu/scenes.js';
import { answerOf } from './ask.js';

describe.each(['medium', 'hard'] as const)('a %s bot', (level) => {
  const answer = (table, seat, kind) => answerOf(level, table.skipTo(seat, kind), seat, kind);

  test('takes the mobile stronghold over the spice', () => {
    const spice = { 'great-flat:15': 10 };
    const table = staged(
      'storm',
      { ixians: { forces: pieces(HMS, 2, 2), spice: 0 }, guild: {} },
      { storm: 3, spice, ...pointing('funeral-plain:15') },
    );
    act(table, 'ixians', 'move-stronghold', answer(table, 'ixians', 'move-stronghold'));
    expect(table.spice('ixians')).toBeGreaterThanOrEqual(8);
  });

  test('puts the worst card back, and swaps a worthless card but not a weapon', () => {
    const bidding = (hand) =>
      staged(
        'bidding',
        { ixians: { hand }, guild: {} },
        { rules: 'advanced', treacheryDeck: ['stunner', 'kulon', 'shield'] },
      );
    expect(answer(bidding([]), 'ixians', 'return-card')).toMatchObject({ card: 'kulon' });
    expect(answer(bidding(['baliset']), 'ixians', 'swap-card')).toMatchObject({ card: 'baliset' });
    expect(answer(bidding(['chaumas']), 'ixians', 'swap-card')).toMatchObject({ card: null });
  });

  test('reveals a Face Dancer against a rival, and not against its ally', () => {
    const won = (staging = {}) =>
      fight(fighting({ emperor: {}, guild: {}, tleilaxu: { traitors: ['caid'] } }, staging), {
        emperor: { leader: 'caid', dial: 1 },
        guild: { leader: 'guild-rep' },
      });
    expect(answer(won(), 'tleilaxu', 'face-dancer')).toMatchObject({ reply: 'play' });
    expect(answer(won(allied('emperor', 'tleilaxu')), 'tleilaxu', 'face-dancer')).not.toMatchObject({ reply: 'play' });
  });

  test('sells more revivals, except to a faction that is near a win', () => {
    const grant = (forces) =>
      answer(
        staged('revival', { atreides: { tanks: { normal: 6 }, forces }, tleilaxu: {}, guild: {} }),
        'tleilaxu',
        'raise-limit',
      );
    const nearWin = { ...at('arrakeen:10', 3), ...at('carthag:11', 3) };
    expect([grant({}), grant(nearWin)]).toMatchObject([{ grant: true }, { grant: false }]);
  });

  test('sets the Poison Tooth off only when that helps', () => {
    const against = (leader) =>
      answer(
        seal(fighting({ emperor: { hand: ['poison-tooth'] }, fremen: {} }, { modules: ['ix-treachery'] }), {
          emperor: { leader, dial: 2, weapon: 'poison-tooth' },
          fremen: { leader: leader === 'bashar' ? 'stilgar' : 'jamis', dial: 0 },
        }),
        'emperor',
        'poison-tooth',
      );
    expect([against('bashar'), against('hasimir-fenring')]).toMatchObject([{ use: true }, { use: false }]);
  });
});
