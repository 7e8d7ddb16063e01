import { expect, test } from 'vitest';
import { atPhase } from '../../table.js';
import { type Player } from './staging.js';

const charity = (guild: Player) => atPhase('charity', { factions: { guild, emperor: {} } });

test.each([0, 1])('charity.claim: %i spice is brought up to 2, openly, whatever waits in front', (spice) => {
  const table = charity({ spice, spiceInFront: 5 }).play('guild', 'charity');
  expect(table.spice('guild')).toBe(2);
  expect(table.log(undefined, 'charity/claimed')[0].facts).toEqual({ seat: 'guild', amount: 2 - spice });
});

test('charity.claim: it is optional, and not for those with 2', () => {
  expect(charity({ spice: 0 }).play('guild', 'charity', { reply: 'pass' }).spice('guild')).toBe(0);
  expect(charity({ spice: 2 }).has('guild', 'charity')).toBe(false);
});

test('charity.once: whoever gives it away must wait for the next turn’s phase', () => {
  const table = atPhase('charity', { factions: { guild: { spice: 0 }, emperor: { spice: 0 } } });
  table.play('guild', 'charity').play('guild', 'bribe', { to: 'emperor', amount: 2 });
  expect(table.waiting).toEqual(['emperor charity']);
  expect(table.skipTo('guild', 'charity').view()).toMatchObject({ turn: 3, phase: 'charity' });
});
