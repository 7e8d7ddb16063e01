import { expect, test } from 'vitest';
import { load, save } from '../../../../src/headless.js';
import { at, type Staging } from '../../../table.js';
import { decline, KARAMA } from '../../karama/windows.js';
import {
  ADVANCED,
  allied,
  ARRAKEEN,
  bank,
  delivered,
  due,
  fateOf,
  order,
  pledge,
  purses,
  SAND,
  TUEKS,
} from './lanes.js';

const WIND_PASS = { ...at('wind-pass:14', 2), ...at('wind-pass:15', 3) };
const INVASION = order(TUEKS, 5, 'caladan');

const guildWith = (forces: object, staging: Staging = {}, guild = {}) =>
  due({ guild: { forces, ...guild }, atreides: {}, emperor: {} }, staging);

test('homeworld.guild-transport.invade, homeworld.guild-transport.stop-self, homeworld.guild-transport.stop-allow: example 2', () => {
  const table = guildWith(at(TUEKS, 5), ADVANCED, { spice: 5, ...KARAMA });
  expect(table.refusal('guild', 'ship', order(TUEKS, 6, 'caladan')).code).toBe('forces/too-many');
  expect(table.quote('guild', 'ship', INVASION)).toMatchObject({ price: 3 });
  expect(table.play('guild', 'ship', INVASION).waiting).toEqual(['guild guild-stop']);
  decline(table, 'guild', 'guild-stop');
  expect(table.forces('guild')).toEqual({ ...at('caladan', 5), ...at('reserves', 15) });
  expect([table.spice('guild'), table.hand('guild')]).toEqual([2, ['karama']]);
  expect(table.view().players.guild.specialKaramaUsed).toBe(false);
});

test('homeworld.guild-transport.return, homeworld.guild-transport.sectors, homeworld.guild-transport.payment, homeworld.guild-transport.storm: example 3', () => {
  const staged = (spice: number, storm = 1) =>
    pledge(guildWith(WIND_PASS, { storm, ...allied('guild', 'emperor') }, { spice }), 'emperor', 2);
  const all = { forces: WIND_PASS, to: 'junction' };
  const table = staged(1);
  const before = bank(table);
  table.play('guild', 'ship', all);
  expect([...purses(table, 'guild', 'emperor'), bank(table) - before]).toEqual([2, 8, 1]);
  expect(table.forces('guild')).toEqual(at('reserves', 20));
  expect(staged(0).refusal('guild', 'ship', all).rule).toBe('shipment.funds');
  const stormy = staged(1, 15);
  expect(stormy.refusal('guild', 'ship', all).rule).toBe('storm.blocks');
  stormy.play('guild', 'ship', order('wind-pass:14', 2, 'junction'));
  expect([stormy.spice('guild'), stormy.forces('guild')]).toEqual([
    0,
    { ...at('reserves', 17), ...at('wind-pass:15', 3) },
  ]);
});

test.each([
  ['high', 5, {}],
  ['low', 18, {}],
  ['occupied', 20, at('junction', 2)],
])(
  'homeworld.guild-transport.any-face, homeworld.junction.low-keeps-advantages: both routes at half price while Junction is %s',
  (face, away, forces) => {
    for (const to of ['caladan', 'junction']) {
      const table = due({ guild: { forces: at(TUEKS, away) }, atreides: {}, emperor: { forces } });
      expect(table.view().occupiers.junction).toBe(face === 'occupied' ? 'emperor' : undefined);
      expect(table.play('guild', 'ship', order(TUEKS, 5, to)).spice('guild')).toBe(7);
    }
  },
);

test('homeworld.guild-transport.uses-shipment: the move is left, and nothing else', () => {
  const table = guildWith(at(TUEKS, 6)).play('guild', 'ship', INVASION);
  expect(table.waiting).toEqual(['guild move']);
  expect(table.play('guild', 'move', order(TUEKS, 1, 'pasty-mesa:5')).waiting).toEqual(['atreides ship']);
});

test('homeworld.guild-transport.not-ally: not to the world of the Guild’s ally', () => {
  const table = guildWith(at(TUEKS, 5), allied('guild', 'atreides'));
  expect(table.refusal('guild', 'ship', INVASION).rule).toBe('homeworld.ship.not-ally');
});

test.each([
  [{ forces: { ...at('wind-pass:14', 1), ...at(TUEKS, 1) } }, 'forces/one-territory'],
  [{ forces: { ...at('wind-pass:14', 1), ...at('reserves', 1) } }, 'forces/one-territory'],
  [{ forces: at(TUEKS, 1), from: 'wind-pass' }, 'forces/one-territory'],
  [{ forces: at('wind-pass:14', 1), from: 'wind-pass:3' }, 'forces/one-territory'],
  ...['wind-pass:3', 'wind-pass:014', 'wind-pass:14.0', 'wind-pass: 14', 'wind-pass', 'Wind-Pass:14'].map(
    (place) => [{ forces: at(place, 1) }, 'action/malformed'] as [object, string],
  ),
  [{ forces: {} }, 'forces/none'],
  [{ forces: at('wind-pass:14', 0) }, 'forces/none'],
  [{ forces: at('wind-pass:14', -1) }, 'action/malformed'],
  [{ forces: at('wind-pass:14', 1.5) }, 'action/malformed'],
  [{ forces: at('wind-pass:14', 3) }, 'forces/too-many'],
  [{ forces: at('wind-pass:16', 1) }, 'forces/too-many'],
  [{ forces: { 'wind-pass:14': { elite: 1 } } }, 'forces/too-many'],
  [{ forces: at(TUEKS, 1), to: 'caladan:1' }, 'action/malformed'],
])(
  'homeworld.guild-transport.one-territory, homeworld.guild-transport.real-sector, homeworld.guild-transport.available, homeworld.guild-transport.no-sector: %j is rejected',
  (answer, code) => {
    const table = guildWith({ ...WIND_PASS, ...at(TUEKS, 5) });
    for (const to of ['caladan', 'junction']) expect(table.refusal('guild', 'ship', { to, ...answer }).code).toBe(code);
  },
);

test('homeworld.guild-transport.price: 1 spice for every 2 forces, rounded up, either way', () => {
  const table = guildWith(at(SAND, 6));
  for (const to of ['caladan', 'junction']) {
    const quotes = [1, 2, 3, 4, 5, 6].map((count) => table.quote('guild', 'ship', order(SAND, count, to)));
    expect(quotes).toMatchObject([1, 1, 2, 2, 3, 3].map((price) => ({ price })));
  }
});

test('homeworld.guild-transport.to-reserves, homeworld.ship.arrival: a return makes Junction high again', () => {
  const table = guildWith(at(TUEKS, 16)).play('guild', 'ship', order(TUEKS, 1, 'junction'));
  expect(table.forces('guild')).toEqual({ ...at(TUEKS, 15), ...at('reserves', 5) });
  expect(table.skipTo('atreides', 'ship').has('guild', 'junction-offer')).toBe(true);
});

test('homeworld.guild-transport.to-garrison, homeworld.guild-transport.exact: only the chosen forces join the garrison', () => {
  const table = guildWith({ ...WIND_PASS, ...at(TUEKS, 4), ...at('caladan', 1) }, {}, { tanks: { normal: 2 } });
  const before = table.forces('guild');
  table.play('guild', 'ship', { forces: { ...at('wind-pass:14', 1), ...at('wind-pass:15', 2) }, to: 'caladan' });
  expect(table.forces('guild')).toEqual({
    ...before,
    ...at('wind-pass:14', 1),
    ...at('wind-pass:15', 1),
    ...at('caladan', 4),
  });
  expect(table.forces('atreides')).toEqual(at('reserves', 20));
});

test('homeworld.guild-transport.no-sector: landing among Bene Gesserit sets nothing off', () => {
  const table = due({ guild: { forces: at(TUEKS, 6) }, 'bene-gesserit': {} }, ADVANCED);
  expect(table.play('guild', 'ship', order(TUEKS, 5, 'wallach-ix')).waiting).toEqual(['guild move']);
});

test('homeworld.guild-transport.same-as-return: a return to reserves can be stopped only with the module', () => {
  const returning = (modules: string[]) =>
    guildWith(at(TUEKS, 6), { ...ADVANCED, modules }, KARAMA).play('guild', 'ship', order(TUEKS, 5, 'reserves'));
  expect(returning(['homeworlds']).waiting).toEqual(['guild guild-stop']);
  expect(returning([]).waiting).toEqual(['guild move']);
  for (const table of [delivered(returning(['homeworlds'])), returning([])])
    expect([table.spice('guild'), table.forces('guild')]).toEqual([7, { ...at(TUEKS, 1), ...at('reserves', 19) }]);
});

test.each([
  ['junction', 8, at('reserves', 20)],
  [ARRAKEEN, 8, at(ARRAKEEN, 3)],
  [SAND, 7, at(SAND, 3)],
])('homeworld.guild-transport.from-garrison: a garrison goes to %s', (to, spice, forces) => {
  const table = guildWith(at('caladan', 3)).play('guild', 'ship', order('caladan', 3, to));
  expect([table.spice('guild'), table.forces('guild')]).toEqual([spice, { ...at('reserves', 17), ...forces }]);
});

test('homeworld.guild-transport.from-garrison: as a cross-shipment it brings no spiritual advisor', () => {
  const table = due({ guild: { forces: at('caladan', 3) }, atreides: {}, 'bene-gesserit': {} });
  expect(table.play('guild', 'ship', order('caladan', 3, ARRAKEEN)).waiting).toEqual(['guild move']);
});

test.each([
  ['caladan', 2],
  ['southern-hemisphere', 3],
])(
  'homeworld.guild-transport.from-garrison, skill.homeworld.smuggler: a Smuggler brings 3 from %s to empty sand for %i',
  (from, price) => {
    const guild = { forces: at(from, 3), skill: { card: 'smuggler', leader: 'staban-tuek' } };
    const table = due({ guild, atreides: {}, fremen: {} }, { modules: ['homeworlds', 'leader-skills'] });
    expect(table.quote('guild', 'ship', order(from, 3, SAND))).toMatchObject({ price });
  },
);

/** The Guild has declared an invasion, with 1 spice from its ally, and a rival is asked about the route. */
function awaitingRival() {
  const atreides = { hand: ['karama', 'tleilaxu-ghola'], tanks: { normal: 2 } };
  const table = due({ guild: { forces: at(TUEKS, 5) }, atreides, emperor: {} }, allied('guild', 'emperor'));
  const request = pledge(table, 'emperor', 1).action('guild', 'ship', { ...INVASION, allyPays: 1 });
  return { table: table.play('guild', 'ship', request.answer), request };
}

test('homeworld.guild-transport.declared, homeworld.guild-transport.frozen: the terms stand in public, and nothing moves until the last response', () => {
  const { table } = awaitingRival();
  for (let window = 0; window < 2; window++) {
    expect(table.view().shipping!.shipment).toMatchObject({ ...INVASION, price: 3 });
    expect(table.secrets('guild').bill).toEqual({ own: 2, ally: 1 });
    expect([purses(table, 'guild', 'emperor'), table.forces('guild')[TUEKS]]).toEqual([[10, 10], { normal: 5 }]);
    decline(table, 'atreides');
  }
  expect(purses(delivered(table), 'guild', 'emperor')).toEqual([9, 9]);
});

test('homeworld.guild-transport.stale: a Ghola that changes the defence withdraws it, unpaid and unused', () => {
  const table = awaitingRival().table.play('atreides', 'tleilaxu-ghola', { forces: at('tanks', 2) });
  expect(delivered(table).waiting).toEqual(['guild ship']);
  expect([purses(table, 'guild', 'emperor'), table.forces('guild')[TUEKS]]).toEqual([[10, 10], { normal: 5 }]);
  expect(delivered(table.play('guild', 'ship', INVASION)).forces('guild').caladan).toEqual({ normal: 5 });
});

test('homeworld.guild-transport.stale: a Ghola does not withdraw an ordinary shipment from home', () => {
  const atreides = { hand: ['karama', 'tleilaxu-ghola'], tanks: { normal: 2 } };
  const table = due({ guild: {}, atreides }).play('guild', 'ship', order('reserves', 2, SAND));
  table.play('atreides', 'tleilaxu-ghola', { forces: at('tanks', 2) });
  expect(delivered(table).forces('guild')[SAND]).toEqual({ normal: 2 });
});

// No card can change these inside a window, so the position is edited.
test.each([
  ['turn', (state) => state.turn++],
  ['storm', (state) => state.storm++],
  [
    'source group',
    (state) => (state.players.guild.forces = { ...at(TUEKS, 4), ...at(SAND, 1), ...at('reserves', 15) }),
  ],
])(
  'homeworld.guild-transport.frozen, homeworld.guild-transport.stale: a change of the %s withdraws it',
  (_, change) => {
    const { table } = awaitingRival();
    decline(table, 'atreides');
    const position = structuredClone(table.game.position);
    change(position.state);
    table.game = { ...table.game, position };
    expect(decline(table, 'atreides').waiting).toEqual(['guild ship']);
    expect([purses(table, 'guild', 'emperor'), table.forces('guild').caladan]).toEqual([[10, 10], undefined]);
  },
);

test('homeworld.guild-transport.once: a repeated or competing request is rejected', () => {
  const { table, request } = awaitingRival();
  const competing = { ...request, answer: order(TUEKS, 1, 'junction') };
  expect([fateOf(table, request), fateOf(table, competing)]).toEqual(['action/stale', 'action/stale']);
  expect(fateOf(delivered(table.reload()), request)).toBe('action/stale');
  expect(table.forces('guild').caladan).toEqual({ normal: 5 });
});

test('homeworld.guild-transport.once: a withdrawn request is out of date', () => {
  const { table, request } = awaitingRival();
  decline(table, 'atreides').play('atreides', 'karama');
  expect([table.waiting, fateOf(table, request)]).toEqual([['guild ship'], 'action/stale']);
});

test.each([
  { forces: at(TUEKS, 6) },
  { forces: at(TUEKS, 4) },
  { forces: {} },
  { price: 1 },
  { rate: 'half' },
  { to: 'caladan:1' },
  { to: 'kaitain' },
  { to: 'junction' },
])('homeworld.guild-transport.once: a saved declaration damaged with %j is not loaded', (damage) => {
  const file = JSON.parse(save(awaitingRival().table.game));
  Object.assign(file.position.state.shipping.shipment, damage);
  expect(() => load(JSON.stringify(file))).toThrow(/shipment/);
});
