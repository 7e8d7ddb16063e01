import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  codes,
  fight,
  fighting,
  fromTanks,
  HMS,
  KARAMA,
  seal,
  SISTERS,
  skilled,
  staged,
  techOf,
  tokens,
} from './scenes.js';

const ship = (table, seat, to = 'carthag:11', from = 'reserves') =>
  act(table, seat, 'ship', { forces: at(from, 1), to });
const waiting = (table) => techOf(table).spice;
const shipping = (players, staging = {}, modules: string[] = []) =>
  staged('shipment', players, { ...tokens({ heighliners: 'atreides' }, modules), ...staging });
const ALL = (seat) => ({ 'spice-production': seat, 'axlotl-tanks': seat, heighliners: seat });
const holding = (...places: string[]) => ({ forces: Object.assign({}, ...places.map((place) => at(place, 1))) });
const PLANS = { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } };

test('tech.setup: each starts with its faction, and after the first storm the rest go to those without, in storm order', () => {
  const first = (players) => staged('storm', players, { turn: 1, modules: ['tech-tokens'] });
  expect(techOf(first({ fremen: {}, tleilaxu: {}, ixians: {} })).holders).toEqual({
    'spice-production': 'fremen',
    'axlotl-tanks': 'tleilaxu',
    heighliners: 'ixians',
  });
  const table = first({ fremen: {}, guild: {}, emperor: {}, atreides: {} });
  expect(techOf(table).holders).toEqual({ 'spice-production': 'fremen' });
  expect(Object.values(techOf(table.finishPhase()).holders)).toEqual(['fremen', 'guild', 'emperor']);
  expect(Object.values(techOf(first({ guild: {}, emperor: {} }).finishPhase()).holders)).toEqual(['guild', 'emperor']);
});

test('tech.income.trigger, tech.income.amount, tech.income.delay, tech.public, card.amal.effect: example 10', () => {
  const table = staged(
    'shipment',
    { guild: { hand: ['amal'] }, emperor: {}, atreides: {}, fremen: { spice: 5 } },
    tokens({ heighliners: 'fremen', 'axlotl-tanks': 'fremen' }, ['ix-treachery']),
  );
  expect(
    ['guild', 'emperor', 'atreides'].map((seat) =>
      waiting(ship(table, seat, seat === 'atreides' ? 'arrakeen:10' : 'carthag:11')),
    ),
  ).toEqual([0, 2, 2]);
  expect(table.spice('fremen')).toBe(5);
  expect([table.finishPhase().spice('fremen'), waiting(table)]).toEqual([7, 0]);
  expect(act(table, 'guild', 'amal').spice('fremen')).toBe(3);
});

test('tech.income.trigger, tech.order.income: charity pays unless it is the Bene Gesserit’s, the holder’s own too, as the phase closes', () => {
  const earned = (players) =>
    codes(
      staged('charity', players, { ...ADVANCED, ...tokens({ 'spice-production': 'guild' }) }).finishPhase(),
      /^(charity|tech)\//,
    );
  expect(earned({ guild: {}, [SISTERS]: { spice: 0 } })).toEqual(['charity/claimed']);
  expect(earned({ guild: { spice: 0 }, emperor: { spice: 1 } })).toEqual([
    'charity/claimed',
    'tech/loaded',
    'charity/claimed',
    'tech/emptied',
  ]);
});

test('tech.axlotl.ignores: only another faction’s own free revival counts', () => {
  const dead = { tanks: { normal: 9 } };
  const table = staged(
    'revival',
    { tleilaxu: dead, guild: { ...dead, hand: ['tleilaxu-ghola'] }, emperor: { ...dead, ...KARAMA } },
    { ...ADVANCED, ...allied('guild', 'emperor'), ...tokens({ 'axlotl-tanks': 'guild' }) },
  );
  act(act(table, 'guild', 'tleilaxu-ghola', fromTanks(2)), 'emperor', 'karama-revival', fromTanks(2));
  act(
    act(act(table, 'tleilaxu', 'revive', fromTanks(2)), 'guild', 'revive', {}),
    'emperor',
    'ally-revival',
    fromTanks(1),
  );
  expect(waiting(table)).toBe(0);
  expect(codes(act(table, 'emperor', 'revive', fromTanks(1)), /^tech/)).toContain('tech/loaded');
});

test('tech.heighliners.counts: an advisor counts even behind the Guild', () => {
  const table = ship(shipping({ guild: {}, [SISTERS]: {}, atreides: {} }), 'guild');
  expect([waiting(table), waiting(act(table, SISTERS, 'accompany', { to: 'polar-sink' }))]).toEqual([0, 1]);
});

test('tech.heighliners.ignores: Fremen arrivals, cross-shipments and stopped shipments do not count', () => {
  expect(waiting(ship(shipping({ fremen: {}, atreides: {} }), 'fremen', 'sietch-tabr:14'))).toBe(0);
  expect(
    waiting(
      ship(
        shipping({ emperor: holding('polar-sink'), guild: {}, atreides: {} }, allied('emperor', 'guild')),
        'emperor',
        'carthag:11',
        'polar-sink',
      ),
    ),
  ).toBe(0);
  expect(
    waiting(
      act(ship(shipping({ emperor: {}, guild: KARAMA, atreides: {} }, ADVANCED), 'emperor'), 'guild', 'guild-stop'),
    ),
  ).toBe(0);
});

test('homeworld.tech.heighliners, homeworld.guild-transport.heighliners: a shipment to or from a world counts, but never the Guild’s', () => {
  const loaded = (seat, to, from = 'reserves') =>
    waiting(ship(shipping({ [seat]: holding('polar-sink'), atreides: {} }, {}, ['homeworlds']), seat, to, from));
  expect([loaded('fremen', 'caladan'), loaded('emperor', 'carthag:11')]).toEqual([1, 1]);
  expect([loaded('guild', 'caladan', 'polar-sink'), loaded('guild', 'carthag:11')]).toEqual([0, 0]);
});

test('homeworld.junction.heighliners: it counts as the recipient’s, unless it stays on Arrakis', () => {
  const loaded = (seat, from, to) => {
    const table = shipping({ [seat]: holding('polar-sink', 'caladan'), guild: {}, atreides: {} }, {}, [
      'homeworlds',
    ]).skipTo(seat, 'ship');
    return waiting(
      act(act(table, 'guild', 'junction-offer', { rate: 'half' }), seat, 'junction-shipment', {
        forces: at(from, 1),
        to,
      }),
    );
  };
  expect([loaded('emperor', 'caladan', 'carthag:11'), loaded('emperor', 'polar-sink', 'caladan')]).toEqual([1, 1]);
  expect([loaded('emperor', 'polar-sink', 'carthag:11'), loaded('fremen', 'reserves', 'carthag:11')]).toEqual([0, 0]);
});

test('tech.capture: the winner picks one, even by treachery or with no survivors, and nobody takes one after an explosion', () => {
  const duel = (emperor = {}, holders: object = { heighliners: 'guild' }) =>
    fighting({ emperor, guild: {} }, tokens(holders));
  const chosen = act(
    fight(duel({}, ALL('guild')), { ...PLANS, emperor: { leader: 'caid', dial: 6 } }),
    'emperor',
    'take-token',
    { token: 'axlotl-tanks' },
  );
  expect(techOf(chosen).holders).toEqual({ ...ALL('guild'), 'axlotl-tanks': 'emperor' });
  expect(techOf(act(seal(duel({ traitors: ['guild-rep'] }), PLANS), 'emperor', 'traitor')).holders).toEqual({
    heighliners: 'emperor',
  });
  const blast = fight(duel({ hand: ['lasgun', 'shield'] }), {
    ...PLANS,
    emperor: { leader: 'caid', weapon: 'lasgun', defense: 'shield' },
  });
  expect(techOf(blast).holders).toEqual({ heighliners: 'guild' });
});

test('homeworld.tech.battle: a token changes hands on a world too', () => {
  const table = staged(
    'battle',
    { emperor: { forces: at('junction', 5) }, guild: {} },
    tokens({ heighliners: 'guild' }, ['homeworlds']),
  );
  expect(techOf(fight(table, { ...PLANS, emperor: { leader: 'caid', dial: 4 } })).holders).toEqual({
    heighliners: 'emperor',
  });
});

test('skill.ix.tech-tokens: the token moves after the winner’s skills', () => {
  const table = fighting(
    { emperor: skilled('rihani-decipherer', 'bashar'), guild: {} },
    tokens({ heighliners: 'guild' }, ['leader-skills']),
  );
  expect(codes(fight(table, PLANS), /^(rihani|tech)/)).toEqual(['rihani-decipherer/looked', 'tech/taken']);
});

test('tech.stronghold: one faction’s set of three counts, alone, allied and at the last turn, and allies cannot pool them', () => {
  const winners = (holders, emperor, staging = {}) =>
    staged(
      'mentat',
      { atreides: holding('carthag:11', 'arrakeen:10'), emperor, harkonnen: {} },
      { ...tokens(holders), ...staging },
    ).view().result?.winners;
  const pair = allied('atreides', 'emperor');
  expect([winners(ALL('atreides'), {}), winners({ ...ALL('atreides'), heighliners: 'emperor' }, {})]).toEqual([
    ['atreides'],
    undefined,
  ]);
  expect(winners(ALL('emperor'), holding('sietch-tabr:14'), pair)).toEqual(['atreides', 'emperor']);
  expect(winners({ ...ALL('emperor'), heighliners: 'atreides' }, holding('sietch-tabr:14'), pair)).toBeUndefined();
  expect(winners(ALL('emperor'), holding('sietch-tabr:14'), { lastTurn: 2 })).toEqual(['atreides', 'emperor']);
});

test('tech.shared-victory: two sides can win together, and a prediction of either takes it all', () => {
  const players = {
    atreides: holding('carthag:11', 'arrakeen:10'),
    ixians: holding(HMS, 'sietch-tabr:14', 'tueks-sietch:5'),
  };
  const result = (faction, turn) =>
    staged('mentat', { ...players, [SISTERS]: { prediction: { faction, turn } } }, tokens(ALL('atreides'))).view()
      .result;
  expect(result('ixians', 5)).toEqual({ winners: ['atreides', 'ixians'], by: 'strongholds' });
  expect(result('ixians', 2)).toEqual({ winners: [SISTERS], by: 'prediction' });
});

test('tech.public: no prompt offers a token, and a stranger cannot be staged with one', () => {
  expect(askedUntilPause(staged('mentat', { emperor: {}, guild: {} }, tokens(ALL('guild'))))).toEqual([]);
  expect(() => staged('mentat', { emperor: {}, guild: {} }, tokens(ALL('fremen')))).toThrow(
    'fremen holds a Tech Token',
  );
});
