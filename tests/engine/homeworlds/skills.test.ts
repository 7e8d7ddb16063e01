import { describe, expect, test } from 'vitest';
import { at, type Staging, type Table } from '../../table.js';
import { askedInPhase } from '../core/staging.js';
import { ADVANCED, seal } from '../factions/scenes.js';
import { cancel, KARAMA } from '../karama/windows.js';
import { hide, skilled, waitingSpice } from '../leader-skills/reloading.js';
import { act, allied, buy, CITY, fought, home, on, purses, SALUSA, SAND, send, staged, totals } from './worlds.js';

const BOTH = { modules: ['homeworlds', 'leader-skills'] };
const BANKER = skilled('spice-banker', 'jamis');

test('skill.homeworld.battle: a battle band counts on a world, where there is no spice to take or add', () => {
  for (const [card, total] of [
    ['smuggler', 3],
    ['sandmaster', 3],
    ['warmaster', 6],
  ] as const) {
    const table = staged(
      'battle',
      { emperor: { ...on('junction', 2), ...skilled(card, 'caid'), hand: ['kulon'] }, guild: {} },
      BOTH,
    );
    fought(hide(table, 'emperor'), { emperor: { leader: 'caid', weapon: 'kulon' }, guild: { leader: 'guild-rep' } });
    expect([totals(table), table.spice('emperor'), table.view().spice]).toEqual([[total, 3], 10, {}]);
  }
});

test('skill.homeworld.battle: a Diplomat has nowhere to retreat', () => {
  const table = staged(
    'battle',
    { emperor: { ...on('junction', 2), ...skilled('diplomat', 'caid') }, guild: {} },
    BOTH,
  );
  seal(hide(table, 'emperor'), { emperor: { leader: 'caid' }, guild: { leader: 'staban-tuek' } });
  expect([askedInPhase(table).includes('emperor retreat'), table.forces('emperor').tanks]).toEqual([
    false,
    { normal: 2 },
  ]);
});

test('skill.homeworld.not-stronghold: only Arrakeen counts against the opponent', () => {
  const table = staged(
    'battle',
    { emperor: skilled('bureaucrat', 'caid'), guild: { forces: { ...at('kaitain', 1), ...at(CITY, 1) } } },
    BOTH,
  );
  expect(
    totals(fought(hide(table, 'emperor'), { emperor: { leader: 'caid' }, guild: { leader: 'master-bewt' } })),
  ).toEqual([5, 2]);
});

describe('the Suk Graduate', () => {
  const SUK = skilled('suk-graduate', 'caid');
  const won = (forces: object, place: string, dial: number, staging: Staging = {}) =>
    fought(
      staged(
        'battle',
        { emperor: { ...SUK, forces: { ...forces } }, guild: place === 'junction' ? {} : on(place, 1) },
        { ...BOTH, ...staging },
      ),
      { emperor: { leader: 'hasimir-fenring', dial }, guild: { leader: 'guild-rep' } },
    ).forces('emperor');

  test('skill.homeworld.suk: an invader goes home, and a native stays', () => {
    expect(won(at('junction', 3), 'junction', 2)).toEqual({
      ...at('junction', 1),
      ...at('reserves', 18),
      ...at('tanks', 1),
    });
    expect(won({}, 'kaitain', 2)).toEqual({ ...at('reserves', 19), ...at('tanks', 1) });
  });

  test('skill.homeworld.suk, homeworld.emperor.returns: a Sardaukar goes to Salusa Secundus', () => {
    expect(won({ [SAND]: { elite: 1 } }, SAND, 2, ADVANCED)).toEqual({ ...at('reserves', 15), [SALUSA]: { elite: 5 } });
  });

  test('skill.homeworld.suk: a force saved on either of the Emperor’s worlds stays on that one', () => {
    expect(won(at(SALUSA, 2), SALUSA, 0.5, ADVANCED)).toEqual({ reserves: { normal: 13, elite: 5 }, ...at(SALUSA, 2) });
    expect(won({ [SALUSA]: { normal: 15, elite: 3 } }, 'kaitain', 2, ADVANCED)).toEqual({
      reserves: { elite: 2 },
      [SALUSA]: { normal: 15, elite: 3 },
    });
  });
});

test('skill.homeworld.smuggler: a free force from a world to an empty territory, and none to a world', () => {
  const shipping = () =>
    staged(
      'shipment',
      { emperor: { ...skilled('smuggler', 'caid'), ...on('junction', 3) }, guild: {}, atreides: home(0) },
      BOTH,
    );
  const paid = (table: Table) => 10 - table.finishPhase().spice('emperor');
  expect(['caladan', CITY].map((to) => paid(shipping().play('emperor', 'ship', send(3, 'kaitain', to))))).toEqual([
    3, 2,
  ]);
  const byJunction = (from: string) =>
    shipping()
      .play('guild', 'junction-offer', { rate: 'full' })
      .play('emperor', 'junction-shipment', send(3, from, CITY));
  expect(['kaitain', 'junction'].map(byJunction).map(paid)).toEqual([2, 2]);
});

test.each([
  [true, [2, 13, 8, 3]],
  [false, [2, 14, 9, 3]],
])('skill.homeworld.bureaucrat-first: example 20, diverting %s', (divert, expected) => {
  const table = staged(
    'bidding',
    { harkonnen: {}, emperor: {}, guild: on('kaitain', 1), fremen: skilled('bureaucrat', 'jamis') },
    { ...BOTH, occupiers: { kaitain: 'guild' } },
  );
  act(table.play('harkonnen', 'bid', { do: 'bid', amount: 8 }), 'fremen', 'divert', { divert });
  expect(purses(table.finishPhase())).toEqual(expected);
});

test.each([
  [8, 0, 1],
  [7, 0, 0],
  [8, 1, 1],
  [8, 7, 0],
  [9, 8, 1],
  [12, 6, 0],
])('skill.homeworld.banker-remainder: a price of %i, %i of it the ally’s, earns %i', (price, allyPays, earned) => {
  const table = staged(
    'bidding',
    { harkonnen: {}, atreides: {}, emperor: home(4), fremen: BANKER },
    { ...BOTH, ...allied('harkonnen', 'atreides') },
  );
  buy(table.play('atreides', 'pledge', { amount: 8 }), 'harkonnen', price, allyPays).finishPhase();
  expect(waitingSpice(table, 'fremen')).toBe(earned);
});

test('skill.homeworld.banker-remainder: the half that a low Junction leaves counts too', () => {
  const table = staged('shipment', { harkonnen: {}, guild: home(4), fremen: BANKER }, BOTH);
  expect(waitingSpice(table.play('harkonnen', 'ship', send(8, 'reserves', CITY)), 'fremen')).toBe(1);
});

test('skill.homeworld.banker-remainder: that half and a cancelled income reach the bank as one payment', () => {
  const table = staged('bidding', { harkonnen: {}, guild: KARAMA, emperor: home(4), fremen: BANKER }, BOTH);
  act(table, 'harkonnen', 'bid', { do: 'bid', amount: 6 }).skipTo('guild', 'karama');
  cancel(table, 'guild', 'karama.emperor-income').finishPhase();
  expect([table.spice('emperor'), waitingSpice(table, 'fremen')]).toEqual([10, 1]);
});

test('skill.homeworld.banker-kaitain: two discards are one payment of 4', () => {
  const discarding = (cards: string[]) =>
    act(
      staged('bidding', { emperor: { hand: ['hajr', 'kulon'] }, fremen: BANKER }, BOTH),
      'emperor',
      'pay-to-discard',
      { cards },
    );
  expect([['hajr'], ['hajr', 'kulon']].map((cards) => waitingSpice(discarding(cards), 'fremen'))).toEqual([0, 1]);
});

test.each(['emperor', 'guild'] as const)(
  'skill.homeworld.bureaucrat-first, homeworld.kaitain.low: a bribe to a low %s is not halved',
  (to) => {
    const table = staged('bidding', { harkonnen: {}, [to]: home(4), fremen: skilled('bureaucrat', 'jamis') }, BOTH);
    table.play('harkonnen', 'bribe', { to, amount: 8 }).play('fremen', 'divert', { divert: true });
    expect(waitingSpice(table, to)).toBe(6);
  },
);
