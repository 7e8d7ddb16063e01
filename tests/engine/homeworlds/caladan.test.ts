import { expect, test } from 'vitest';
import { at, type Table } from '../../table.js';
import { askedInPhase } from '../core/staging.js';
import { ADVANCED, seal, shownTo } from '../factions/scenes.js';
import { cancel } from '../karama/windows.js';
import { act, allied, CITY, faceOf, home, on, purses, SAND, SISTERS, staged } from './worlds.js';

function won(place: string, { dial = 0, reserves = 6, players = {}, staging = {} } = {}) {
  const atreides = { ...on(place, 2), tanks: { normal: 18 - reserves }, traitors: ['guild-rep'] };
  const table = staged('battle', { atreides, guild: place === 'junction' ? {} : on(place, 1), ...players }, staging);
  return seal(table, { atreides: { leader: 'lady-jessica', dial }, guild: { leader: 'guild-rep' } });
}
const isOffered = (table: Table) => askedInPhase(table).includes('atreides reinforce');

test('homeworld.caladan.high, homeworld.place.free, homeworld.place.limits: 1 free force, to a sector of the battlefield out of the storm', () => {
  const table = won('imperial-basin:10', { staging: { storm: 9 } }).skipTo('atreides', 'reinforce');
  for (const to of ['imperial-basin:9', CITY])
    expect(table.refusal('atreides', 'reinforce', { to }).rule).toBe('homeworld.place.limits');
  table.play('atreides', 'reinforce', { to: 'imperial-basin:11' });
  expect(table.forces('atreides')).toMatchObject({ ...at('imperial-basin:11', 1), ...at('reserves', 5) });
  expect(purses(table)).toEqual([10, 5]);
});

test('homeworld.caladan.high: also on a foreign world, and never while low', () => {
  expect(act(won('junction'), 'atreides', 'reinforce', { to: 'junction' }).forces('atreides').junction).toEqual({
    normal: 3,
  });
  expect(isOffered(won(SAND, { reserves: 5 }))).toBe(false);
});

test('homeworld.caladan.survivor: a force must be left, as it is after a traitor', () => {
  expect([won(SAND, { dial: 2 }), won(SAND, { dial: 2 }).play('atreides', 'traitor')].map(isOffered)).toEqual([
    false,
    true,
  ]);
});

test('homeworld.caladan.at-home: a win on Caladan adds nothing', () => {
  const table = staged('battle', { atreides: {}, guild: on('caladan', 1) });
  expect(isOffered(seal(table, { atreides: { leader: 'lady-jessica' }, guild: { leader: 'guild-rep' } }))).toBe(false);
});

test('homeworld.place.intrusion, homeworld.place.entering: the reinforcement asks nothing of the Bene Gesserit', () => {
  const players = { [SISTERS]: on('imperial-basin:11', 1) };
  const table = act(
    won('imperial-basin:9', {
      players,
      staging: {
        ...ADVANCED,
        storm: 10,
        battle: { territory: 'imperial-basin', aggressor: 'atreides', defender: 'guild' },
      },
    }),
    'atreides',
    'reinforce',
    { to: 'imperial-basin:9' },
  );
  expect(askedInPhase(table)).toEqual([]);
});

test('homeworld.caladan.low: no look at the spice card, even after turning high', () => {
  const looking = (reserves: number) =>
    staged(
      'shipment',
      { atreides: { ...home(reserves), hand: ['tleilaxu-ghola'] }, guild: home(1) },
      { spiceDeck: ['old-gap'] },
    );
  expect(looking(6).secrets('atreides').seen.spiceCard).toBe('old-gap');
  const table = act(looking(5), 'atreides', 'tleilaxu-ghola', on('tanks', 2)).finishPhase();
  expect([faceOf(table, 'caladan'), table.secrets('atreides').seen.spiceCard]).toEqual(['high', undefined]);
});

test('homeworld.caladan.occupied, homeworld.caladan.occupied-karama: the occupier sees the card whatever Karama does, and its ally does not', () => {
  const auction = () =>
    staged(
      'bidding',
      { emperor: on('caladan', 1), atreides: {}, guild: { hand: ['karama'] } },
      { ...allied('emperor', 'guild'), occupiers: { caladan: 'emperor' }, treacheryDeck: ['lasgun'] },
    );
  const seers = (table: Table) =>
    table
      .skipTo('emperor', 'bid')
      .view()
      .options.factions.filter((seat) => shownTo(table, seat).includes('lasgun'));
  expect(seers(auction())).toEqual(['emperor', 'atreides']);
  expect(seers(cancel(auction(), 'guild', 'karama.atreides-bidding'))).toEqual(['emperor']);
});
