import { expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../table.js';

const holder = { hand: ['weather-control'] };

/** The dials add up to 2. */
const dialed = (staging: Staging = {}) =>
  atPhase('storm', { factions: { emperor: holder, guild: { forces: at('cielago-north:1', 4) } }, ...staging })
    .play('emperor', 'storm-dial', { dial: 1 })
    .play('guild', 'storm-dial', { dial: 1 });

test('card.weather-control: its distance, up to 10, replaces the dials', () => {
  const table = dialed();
  expect(table.view().stormDistance).toBe(2);
  expect(table.refusal('emperor', 'weather-control', { distance: 11 }).rule).toBe('card.weather-control');
  expect(table.quote('emperor', 'weather-control', { distance: -1 }).ok).toBe(false);
  table.play('emperor', 'weather-control', { distance: 10 });
  expect([table.view().storm, table.hand('emperor')]).toEqual([11, []]);
});

test('card.weather-control: it replaces the storm card', () => {
  const table = atPhase('storm', { rules: 'advanced', stormCard: 6, factions: { emperor: holder, fremen: {} } });
  expect(table.play('emperor', 'weather-control', { distance: 1 }).view().storm).toBe(2);
});

test('card.weather-control: at 0 the storm stays and strikes nothing', () => {
  const table = dialed({ spice: { 'meridian:1': 3 } }).play('emperor', 'weather-control', { distance: 0 });
  expect(table.view()).toMatchObject({ storm: 1, spice: { 'meridian:1': 3 } });
  expect(table.forces('guild')['cielago-north:1']).toEqual({ normal: 4 });
});

test('card.weather-control: never before the dials, after the move or on turn 1', () => {
  expect(atPhase('storm', { factions: { emperor: holder, guild: {} } }).has('emperor', 'weather-control')).toBe(false);
  expect(dialed().pass().has('emperor', 'weather-control')).toBe(false);
  expect(dialed({ turn: 1 }).waiting).toEqual(['emperor pause']);
});
