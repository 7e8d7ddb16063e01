// The search for a way to keep a promise to go somewhere.
import { expect, test } from 'vitest';
import { take } from '../../../src/engine/board/groups.js';
import { territoryOf } from '../../../src/engine/board/map.js';
import { roll, seeded, shuffled } from '../../../src/engine/chance.js';
import { canKeep } from '../../../src/engine/commitments/commitments.js';
import { refuseBrokenShipment } from '../../../src/engine/commitments/journeys.js';
import { havingAgreed } from '../../../src/engine/deals/checks.js';
import { countIn } from '../../../src/engine/deals/in-force.js';
import { range } from '../../../src/engine/lists.js';
import { destinationsIn, quoteShipment, shipmentSources, shippableFrom } from '../../../src/engine/shipment/quote.js';
import { at, atPhase } from '../../table.js';
import { go, strike } from './dealing.js';

const GATE = 'habbanya-sietch:17';
const SOUTH = ['habbanya-ridge-flat:17', 'false-wall-west:17', 'cielago-west:18', 'habbanya-erg:16', 'wind-pass:15'];
const NORTH = ['pasty-mesa:5', 'shield-wall:8', 'red-chasm:7', 'old-gap:10', 'arsunt:11', 'tsimpo:12', 'basin:9'];

const shipping = (seat, own) => atPhase('shipment', { factions: { [seat]: own, harkonnen: { forces: {} } } });
const afterDefaults = (table, goal) =>
  strike(table, 'harkonnen', 'emperor', go('emperor', goal, 6))
    .pass()
    .pass();

test('bribe.term.go: a shipment can fill up a party that then marches there', () => {
  const table = afterDefaults(shipping('emperor', { spice: 2, forces: at(GATE, 4) }), 'habbanya-ridge-flat');
  expect([table.forces('emperor')[GATE], countIn(table.view(), 'emperor', 'habbanya-ridge-flat')]).toEqual([
    undefined,
    6,
  ]);
});

test('bribe.term.go, movement.ornithopters: one force in a city can give the others their ride', () => {
  const table = afterDefaults(shipping('emperor', { spice: 1, forces: at('wind-pass:15', 6) }), 'habbanya-sietch');
  expect(table.forces('emperor')[GATE]).toEqual({ normal: 6 });
});

function hasAnyWay(known, seat) {
  const orders = shipmentSources(known, seat).flatMap((from) =>
    range(1, 12).flatMap((count) =>
      destinationsIn(known).map((to) => ({ forces: take(shippableFrom(known, seat, from), count), to })),
    ),
  );
  return [null, ...orders].some(
    (order) => (!order || quoteShipment(known, seat, order).ok) && !refuseBrokenShipment(known, seat, order),
  );
}

test('it finds a way wherever trying every shipment does', () => {
  const found = range(1, 90).map((seed) => {
    const chance = seeded(seed);
    const seat = ['emperor', 'fremen', 'guild'][seed % 3];
    const [one, two, ...goals] = shuffled(chance, [...SOUTH, GATE]);
    const forces = { ...at(one, roll(chance, 1, 4)), ...at(two, roll(chance, 1, 4)) };
    const view = shipping(seat, { spice: roll(chance, 0, 5), forces }).view(seat);
    const terms = goals.slice(0, roll(chance, 1, 2)).map((to) => go(seat, territoryOf(to), roll(chance, 1, 6)));
    const known = havingAgreed(view, seat, terms);
    expect(canKeep(known, seat), `seed ${seed}`).toBe(hasAnyWay(known, seat));
    return canKeep(known, seat);
  });
  expect(new Set(found)).toEqual(new Set([true, false]));
});

test('it soon gives up on the impossible, though the Guild could ship from everywhere', () => {
  const forces = Object.assign({}, ...NORTH.map((place) => at(place, 2)));
  const view = shipping('guild', { spice: 40, forces }).view('guild');
  const terms = ['habbanya-sietch', 'sietch-tabr', 'cielago-south'].map((territory) => go('guild', territory, 2));
  let steps = 0;
  // Every step of a walk over the map looks for annexes.
  const annexes = new Proxy({}, { ownKeys: () => (steps++, []), get: () => void steps++ });
  expect(canKeep({ ...havingAgreed(view, 'guild', terms), annexes }, 'guild')).toBe(false);
  expect(steps).toBeLessThan(200_000);
});
