import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  ambush,
  ARRAKEEN,
  askedUntilPause,
  at,
  CARTHAG,
  DUKE,
  fight,
  fighting,
  holderOfDuke,
  lurking,
  march,
  packOf,
  seal,
  sharing,
  shipment,
  shipTo,
  shownTo,
  SISTERS,
  staged,
  TABR,
  triggered,
  TUEKS,
  WORLDS,
} from './scenes.js';

const leaving = (atHome: number) => ({ tanks: { normal: 20 - atHome } });
const OCCUPIED = (world: string, seat: string) => ({ ...WORLDS, occupiers: { [world]: seat } }) as never as object;

describe('Ecaz', () => {
  const poisoned = (atHome: number, guild: object, plan: object, emperor = {}, theirs = {}, more = {}) => {
    const table = fighting(
      { emperor, guild, ecaz: leaving(atHome), ...more },
      { modules: ['homeworlds', 'ix-treachery'] },
    );
    return (
      fight(table, { emperor: { leader: 'caid', dial: 6, ...theirs }, guild: { leader: 'guild-rep', ...plan } }).spice(
        'ecaz',
      ) - 12
    );
  };

  test('homeworld.ecaz.threshold, homeworld.ecaz.poison: from 7 at home, a discarded poison weapon pays 3', () => {
    expect([7, 6].map((atHome) => poisoned(atHome, { hand: ['chaumas'] }, { weapon: 'chaumas' }))).toEqual([3, 0]);
    expect(poisoned(7, { hand: ['stunner'] }, { weapon: 'stunner' })).toBe(0);
  });

  test('homeworld.ecaz.poison-cards: Poison Blade always counts, and Chemistry and the Mirror when they were poison', () => {
    expect(poisoned(7, { hand: ['poison-blade'] }, { weapon: 'poison-blade' })).toBe(3);
    expect(
      [{ weapon: 'chemistry', defense: 'shield' }, { defense: 'chemistry' }].map((plan) =>
        poisoned(7, { hand: ['chemistry', 'shield'] }, plan),
      ),
    ).toEqual([3, 0]);
    expect(
      ['chaumas', 'stunner'].map((weapon) =>
        poisoned(
          7,
          { hand: ['mirror-weapon'] },
          { weapon: 'mirror-weapon' },
          { hand: [weapon] },
          { weapon },
          { richese: {} },
        ),
      ),
    ).toEqual([3, 0]);
  });

  test('homeworld.ecaz.poison-order: the loser’s card pays before the winner’s losses make the world low, and the winner’s does not', () => {
    const table = staged(
      'battle',
      { ecaz: { ...leaving(7), hand: ['chaumurky'] }, guild: { forces: at('ecaz', 1), hand: ['chaumas'] } },
      WORLDS,
    );
    seal(table, {
      ecaz: { leader: 'sanya-ecaz', weapon: 'chaumurky', dial: 2 },
      guild: { leader: 'guild-rep', weapon: 'chaumas' },
    });
    expect(
      act(table, 'ecaz', 'battle-cards', { discard: ['chaumurky'] })
        .log(undefined, 'ecaz-world/income')
        .map(({ facts }) => facts.card),
    ).toEqual(['chaumas']);
  });

  test('homeworld.ecaz.victory, homeworld.ecaz.victory-emperor, homeworld.ecaz.victory-rank: a shared stronghold and two factions’ worlds', () => {
    const result = (worlds: string[], ecaz = {}, sisters = {}) => {
      const forces = Object.assign(at(TABR, 1), ...worlds.map((world) => at(world, 1)));
      const occupiers = Object.fromEntries(worlds.map((world) => [world, 'guild']));
      const players = { ecaz: { forces: at(TABR, 1), ...ecaz }, guild: { forces }, emperor: {}, [SISTERS]: sisters };
      return staged('mentat', players, {
        ...ADVANCED,
        ...WORLDS,
        ...allied('ecaz', 'guild'),
        occupiers,
      } as never).view().result;
    };
    const two = ['kaitain', 'wallach-ix'];
    expect(result(two)).toEqual({ winners: ['ecaz', 'guild'], by: 'strongholds' });
    expect([result(['kaitain', 'salusa-secundus']), result(two, leaving(6)), result(two, { forces: {} })]).toEqual([
      null,
      null,
      null,
    ]);
    expect(result(two, {}, { prediction: { faction: 'ecaz', turn: 2 } })?.by).toBe('prediction');
  });

  test('homeworld.ecaz.low: the opponent names the lead', () => {
    expect(
      [sharing({}, WORLDS), sharing({ ecaz: { tanks: { normal: 9 } } }, WORLDS)].map(({ waiting }) => waiting),
    ).toEqual([['ecaz name-lead'], ['emperor name-lead']]);
  });

  test('homeworld.ecaz.occupied, homeworld.ecaz.duke-tenure: the occupier has the Duke at once and each turn, until it leaves', () => {
    const table = shipTo(
      staged('shipment', { guild: {}, fremen: {}, ecaz: leaving(0) }, { ...WORLDS, ...allied('guild', 'fremen') }),
      'guild',
      1,
      'ecaz',
    );
    expect(holderOfDuke(act(table, 'guild', 'assign-duke', { to: 'fremen' }))).toBe('fremen');
    expect(holderOfDuke(table.finishPhase('mentat'))).toBeNull();
    expect(holderOfDuke(act(table, 'guild', 'assign-duke', { to: 'guild' }))).toBe('guild');
    expect(holderOfDuke(act(table, 'guild', 'ship', march('ecaz', 1, TUEKS)))).toBeNull();
  });

  test('homeworld.ecaz.duke-override: neither the Ambassador nor two battles take him from the occupier', () => {
    const two = { ...at(ARRAKEEN, 1), ...at(TABR, 1) };
    const table = triggered(
      'ecaz',
      { emperor: { forces: { ...two, ...at('ecaz', 1) } }, moritani: { forces: two } },
      OCCUPIED('ecaz', 'emperor'),
    );
    expect([askedUntilPause(table).includes('ecaz ambassador-favour'), holderOfDuke(table)]).toEqual([
      false,
      'emperor',
    ]);
  });

  test('homeworld.ecaz.duke-revival: the occupier revives him for 5, and holds him', () => {
    const table = act(
      staged(
        'revival',
        { emperor: { forces: at('ecaz', 1) }, ecaz: { deadLeaders: [DUKE] } },
        OCCUPIED('ecaz', 'emperor'),
      ),
      'emperor',
      'revive',
      { leader: DUKE },
    );
    expect([holderOfDuke(table), table.spice('emperor')]).toEqual(['emperor', 5]);
  });

  test('homeworld.ecaz.no-joint: Ecaz cannot go to its ally’s world, and each fights alone on another', () => {
    const staging = { ...WORLDS, ...allied('ecaz', 'guild') };
    expect(
      staged('shipment', { ecaz: {}, guild: {}, emperor: {} }, staging).refusal('ecaz', 'ship', shipment(1, 'junction'))
        .rule,
    ).toBe('homeworld.ship.not-ally');
    const there = { forces: at('kaitain', 2) };
    expect(staged('battle', { ecaz: there, guild: there, emperor: {} }, staging).view().battle).toMatchObject({
      aggressor: 'ecaz',
      joint: null,
    });
  });
});

describe('Grumman', () => {
  const collecting = (atHome: number, tokens = { robbery: 'carthag' }) =>
    staged('collection', { moritani: leaving(atHome), guild: {} }, { ...WORLDS, packs: lurking(tokens) });
  const isNoticed = (count: number, players, staging = WORLDS) =>
    shipTo(
      staged('shipment', players, { ...staging, packs: lurking({ robbery: 'carthag' }) }),
      Object.keys(players)[0],
      count,
      CARTHAG,
    ).has('moritani', 'trigger-terror');

  test('homeworld.grumman.threshold, homeworld.grumman.high, homeworld.grumman.needs-change: from 8 at home, a change pays 4', () => {
    expect([askedUntilPause(collecting(7)), collecting(8).finishPhase().spice('moritani')]).toEqual([[], 12]);
    const table = collecting(8);
    expect(table.refusal('moritani', 'shift-terror', { token: 'atomics', territory: 'arrakeen' }).rule).toBe(
      'homeworld.grumman.high',
    );
    act(table, 'moritani', 'shift-terror', { token: 'atomics', territory: 'carthag' });
    expect([packOf(table, 'moritani').lurking, table.spice('moritani')]).toEqual([['carthag', 'carthag'], 16]);
  });

  test('homeworld.grumman.removed: a token taken off can be placed again', () => {
    const table = act(
      act(collecting(8), 'moritani', 'shift-terror', { token: 'robbery' }),
      'moritani',
      'place-terror',
      { token: 'robbery', territory: 'arrakeen' },
    );
    expect([
      packOf(table, 'moritani').lurking,
      table.spice('moritani'),
      shownTo(table, 'guild').includes('robbery'),
    ]).toEqual([['arrakeen'], 16, false]);
  });

  test('homeworld.grumman.stack: one token of Moritani’s choice for each entry', () => {
    const table = ambush(
      'robbery',
      { emperor: {} },
      { ...WORLDS, packs: lurking({ robbery: 'carthag', extortion: 'carthag' }) },
    );
    expect(act(table, 'moritani', 'trigger-terror', { do: 'reveal', token: 'extortion' }).waiting).toEqual([
      'emperor move',
    ]);
    expect(packOf(table, 'moritani')).toMatchObject({ lurking: ['carthag'], revealed: ['extortion'] });
  });

  test('homeworld.grumman.low, homeworld.grumman.low-count, homeworld.grumman.no-offer: fewer than 3 newcomers pass unasked', () => {
    const players = { emperor: { forces: at(CARTHAG, 5) }, guild: {}, moritani: leaving(7) };
    expect([isNoticed(2, players), isNoticed(3, players), isNoticed(2, { ...players, moritani: leaving(8) })]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('homeworld.grumman.occupied: the occupier and its ally pass unasked', () => {
    const players = { emperor: {}, guild: { forces: at('grumman', 1) }, moritani: {} };
    expect(
      [{}, allied('emperor', 'guild')].map((more) =>
        isNoticed(3, players, { ...OCCUPIED('grumman', 'guild'), ...more }),
      ),
    ).toEqual([true, false]);
  });
});
