import { expect, test } from 'vitest';
import { at, type Staging } from '../../table.js';
import { askedInPhase } from '../core/staging.js';
import { ADVANCED } from '../factions/scenes.js';
import { cancel } from '../karama/windows.js';
import { act, allied, CITY, home, on, SAND, send, SISTERS, staged } from './worlds.js';

const SINK = 'polar-sink';
const shipped = (to: string, staging: Staging = {}, emperor = {}) =>
  act(
    staged('shipment', { atreides: {}, emperor, [SISTERS]: home(11) }, staging),
    'atreides',
    'ship',
    send(1, 'reserves', to),
  );

test('homeworld.wallach-ix.high, homeworld.wallach-ix.low, homeworld.face.when-used: example 17', () => {
  const table = shipped(CITY);
  expect(table.quote(SISTERS, 'accompany', { to: SINK, count: 3 }).ok).toBe(false);
  table.play(SISTERS, 'accompany', { to: SINK, count: 2 });
  expect(table.forces(SISTERS)).toMatchObject({ ...at(SINK, 2), ...at('reserves', 9) });
  expect(act(table, 'emperor', 'ship', send(1, 'reserves', SAND)).waiting).toEqual(['emperor move']);
  expect(act(table, SISTERS, 'ship', send(1, 'reserves', CITY)).forces(SISTERS)[CITY]).toEqual({ normal: 1 });
  expect(askedInPhase(shipped('kaitain'))).not.toContain(`${SISTERS} accompany`);
});

test('homeworld.wallach-ix.sink-only: only 1 joins the shipper, and nothing follows it', () => {
  const table = shipped(CITY, ADVANCED);
  expect(table.quote(SISTERS, 'accompany', { to: CITY, count: 2 }).ok).toBe(false);
  expect(table.play(SISTERS, 'accompany', { to: CITY }).waiting).toEqual(['atreides move']);
});

test('homeworld.wallach-ix.karama: one Karama stops both', () => {
  const table = act(shipped(CITY, {}, { hand: ['karama'] }), SISTERS, 'accompany', { to: SINK, count: 2 });
  expect(cancel(table, 'emperor', 'karama.accompany').forces(SISTERS)).toEqual({
    ...at('reserves', 11),
    ...at('tanks', 9),
  });
});

test.each([
  ['emperor', false],
  ['guild', false],
  ['harkonnen', true],
] as const)('homeworld.wallach-ix.occupied: the Voice on %s is %s', (foe, isVoiced) => {
  const players = {
    [SISTERS]: { ...on(SAND, 1), tanks: { normal: 19 } },
    emperor: on('wallach-ix', 1),
    guild: {},
    harkonnen: {},
  };
  const forces = { ...at(SAND, 1), ...(foe === 'emperor' && at('wallach-ix', 1)) };
  const table = staged(
    'battle',
    { ...players, [foe]: { forces } },
    { ...allied('emperor', 'guild'), occupiers: { 'wallach-ix': 'emperor' } },
  );
  expect(table.has(SISTERS, 'voice')).toBe(isVoiced);
});
