import { describe, expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../table.js';
import { ADVANCED, FIELD, inBattle, optionsOf, seal, shownTo } from './scenes.js';

const alliances: Staging['alliances'] = [['emperor', 'atreides']];

describe('income', () => {
  const bidding = (staging: Staging) =>
    atPhase('bidding', { factions: { atreides: {}, emperor: {}, guild: {} }, ...staging });

  test('emperor.income: he receives the whole price, the share of the buyer’s ally too', () => {
    const table = bidding({ alliances: [['atreides', 'guild']] }).play('guild', 'pledge', { amount: 2 });
    table.play('atreides', 'bid', { do: 'bid', amount: 5, allyPays: 2 }).pass().pass();
    expect([table.spice('atreides'), table.spice('guild'), table.spice('emperor')]).toEqual([7, 3, 15]);
  });

  test('emperor.own-purchase: his own card is paid to the bank, his ally’s share too', () => {
    const table = bidding({ alliances }).play('atreides', 'pledge', { amount: 2 }).pass();
    table.play('emperor', 'bid', { do: 'bid', amount: 5, allyPays: 2 }).pass().pass();
    expect([table.spice('atreides'), table.spice('emperor')]).toEqual([8, 7]);
  });

  test('emperor.ally-purchase: he pays 4 toward a card of 6 and receives 6, but must have the 4 first', () => {
    const table = bidding({ alliances, factions: { atreides: { spice: 2 }, emperor: { spice: 4 }, guild: {} } });
    expect(table.refusal('emperor', 'pledge', { amount: 5 }).rule).toBe('alliance.pledge');
    table.play('emperor', 'pledge', { amount: 4 });
    expect(table.refusal('atreides', 'bid', { do: 'bid', amount: 7 }).rule).toBe('bidding.funds');
    table.play('atreides', 'bid', { do: 'bid', amount: 6 }).pass().pass();
    expect([table.spice('atreides'), table.spice('emperor')]).toEqual([0, 6]);
  });

  test('emperor.gift: his ally can spend it at once, and only the two know how much', () => {
    const [table, twin] = [7, 1].map((amount) => bidding({ alliances }).play('emperor', 'gift', { amount }));
    expect([table.spice('atreides'), table.spice('emperor')]).toEqual([17, 3]);
    expect(table.quote('atreides', 'bid', { do: 'bid', amount: 17 }).ok).toBe(true);
    expect(shownTo(table, 'guild')).toBe(shownTo(twin, 'guild'));
  });

  test('emperor.gift: only he gives, only to an ally, and only uncommitted spice', () => {
    expect([bidding({}).has('emperor', 'gift'), bidding({ alliances }).has('atreides', 'gift')]).toEqual([
      false,
      false,
    ]);
    const table = bidding({ alliances }).pass().play('emperor', 'bid', { do: 'bid', amount: 8 });
    expect(table.refusal('emperor', 'gift', { amount: 3 }).rule).toBe('play.spending');
    expect(table.quote('emperor', 'gift', { amount: 2 }).ok).toBe(true);
  });

  test('emperor.gift: none is given once the plans are revealed', () => {
    const table = inBattle({ emperor: {}, guild: { traitors: ['caid'] }, atreides: {} }, { alliances });
    expect(table.has('emperor', 'gift')).toBe(true);
    expect(seal(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }).has('emperor', 'gift')).toBe(
      false,
    );
  });
});

describe('revival', () => {
  const revived = (emperor = {}, staging: Staging = { alliances }) =>
    atPhase('revival', { ...staging, factions: { atreides: { tanks: { normal: 9 } }, emperor, guild: {} } }).play(
      'atreides',
      'revive',
      { forces: at('tanks', 3) },
    );

  test('emperor.ally-revival: he pays the bank 2 each for up to 3 more of his ally’s forces', () => {
    const table = revived();
    expect(table.refusal('emperor', 'ally-revival', { forces: at('tanks', 4) }).rule).toBe('emperor.ally-revival');
    table.play('emperor', 'ally-revival', { forces: at('tanks', 3) });
    expect([table.forces('atreides').tanks, table.spice('atreides'), table.spice('emperor')]).toEqual([
      { normal: 3 },
      8,
      4,
    ]);
    expect(revived({ spice: 3 }).refusal('emperor', 'ally-revival', { forces: at('tanks', 2) }).rule).toBe(
      'play.spending',
    );
    expect(revived({}, {}).has('emperor', 'ally-revival')).toBe(false);
  });

  const emperor = { hand: ['karama'], tanks: { normal: 6, elite: 3 }, deadLeaders: ['hasimir-fenring'] };
  const withKarama = (phase: Staging['phase'] = 'revival') =>
    atPhase(phase, { ...ADVANCED, factions: { emperor, guild: {} } });

  test('emperor.karama: 3 forces come back free on top of his own, with one Sardaukar in all', () => {
    const table = withKarama();
    expect(table.refusal('emperor', 'karama-revival', { forces: at('tanks', 4) }).rule).toBe('emperor.karama');
    table.play('emperor', 'karama-revival', { forces: { tanks: { normal: 2, elite: 1 } } });
    expect([table.spice('emperor'), table.hand('emperor')]).toEqual([10, []]);
    expect(table.refusal('emperor', 'revive', { forces: { tanks: { elite: 1 } } }).rule).toBe('revival.elite');
    expect(table.play('emperor', 'revive', { forces: at('tanks', 3) }).forces('emperor').tanks).toEqual({
      normal: 1,
      elite: 2,
    });
  });

  test('emperor.karama: or one leader, eligible or not, and only in Revival', () => {
    const table = withKarama().pass();
    const leader = 'hasimir-fenring';
    expect(table.refusal('emperor', 'karama-revival', { leader, forces: at('tanks', 1) }).rule).toBe('emperor.karama');
    table.play('emperor', 'karama-revival', { leader });
    expect([table.view().leaders[leader].dead, table.spice('emperor')]).toEqual([false, 10]);
    expect(withKarama('bidding').has('emperor', 'karama-revival')).toBe(false);
  });
});

describe('Sardaukar', () => {
  const emperor = { forces: { [FIELD]: { normal: 1, elite: 2 } } };

  test('emperor.sardaukar: each counts double on the dial and in losses', () => {
    const table = inBattle({ emperor, guild: {} }, ADVANCED);
    expect(optionsOf(table, 'emperor', 'battle-plan', 'dial')?.at(-1)).toBe(5);
    seal(table, { emperor: { leader: 'caid', dial: 4, spice: 2 }, guild: { leader: 'guild-rep' } });
    table.play('emperor', 'battle-losses', { forces: { [FIELD]: { elite: 2 } } });
    expect(table.forces('emperor')).toMatchObject({ ...at(FIELD, 1), tanks: { elite: 2 } });
  });

  test('emperor.sardaukar-fremen: against the Fremen they are ordinary', () => {
    expect(optionsOf(inBattle({ emperor, fremen: {} }, ADVANCED), 'emperor', 'battle-plan', 'dial')?.at(-1)).toBe(3);
  });
});
