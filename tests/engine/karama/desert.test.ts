// Cancelling in the Storm, Spice Blow, Charity and Revival phases.
import { expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../table.js';
import { cancel, decline, declared, KARAMA } from './windows.js';

const SISTERS = 'bene-gesserit';
const IN_OLD_GAP = { forces: at('old-gap:10', 4) };
const ALLIED: Staging = { alliances: [['fremen', 'emperor']] };

const worm = (factions: Staging['factions'], staging: Staging = {}) =>
  atPhase('blow', { factions, lastBlows: ['old-gap'], spiceDeck: ['worm', 'red-chasm'], ...staging });

test('karama.storm-losses: the storm kills every exposed Fremen force in its path', () => {
  const factions = { fremen: { forces: { ...at('meridian:2', 4), ...at('cielago-east:3', 2) } }, guild: KARAMA };
  const storm = () => atPhase('storm', { rules: 'advanced', stormCard: 3, factions });
  expect(cancel(storm(), 'guild', 'karama.storm-losses').forces('fremen').tanks).toEqual({ normal: 6 });
  expect(decline(storm(), 'guild').forces('fremen').tanks).toEqual({ normal: 3 });
});

test('karama.storm-foresight, karama.immune: the card goes unseen, and still sets the next distance', () => {
  const table = atPhase('storm', { rules: 'advanced', stormCard: 3, factions: { fremen: {}, guild: KARAMA } });
  expect([table.view().storm, declared(table)]).toEqual([4, ['karama.storm-foresight']]);
  const card = table.game.position.state.hidden.stormCard!;
  cancel(table, 'guild', 'karama.storm-foresight');
  expect([table.secrets('fremen').seen, table.log('fremen', 'storm-deck/seen')]).toEqual([{}, []]);
  expect(table.passUntil(() => table.view().turn === 3).view().storm).toBe(4 + card);
});

test('karama.fremen-worm: the Fremen there are devoured, and none can ride', () => {
  const table = cancel(worm({ fremen: IN_OLD_GAP, guild: KARAMA }), 'guild', 'karama.fremen-worm');
  expect([table.forces('fremen').tanks, table.waiting]).toEqual([{ normal: 4 }, ['fremen pause']]);
});

test('karama.immune: a ride by survivors cannot be cancelled', () => {
  const table = decline(worm({ fremen: IN_OLD_GAP, guild: KARAMA }), 'guild');
  table.play('fremen', 'ride', { ...IN_OLD_GAP, to: 'carthag:11' });
  expect([table.forces('fremen')['carthag:11'], declared(table)]).toEqual([{ normal: 4 }, ['karama.fremen-worm']]);
});

test('karama.fremen-ally-worm: the ally’s forces are devoured, and the Fremen’s are not', () => {
  const table = decline(worm({ fremen: IN_OLD_GAP, emperor: IN_OLD_GAP, guild: KARAMA }, ALLIED), 'guild');
  cancel(table.play('fremen', 'protect-ally', { protect: true }), 'guild', 'karama.fremen-ally-worm');
  expect([table.forces('emperor').tanks, table.forces('fremen').tanks]).toEqual([{ normal: 4 }, undefined]);
});

test('karama.place-worms: neither that worm nor a later one of the turn can be sent', () => {
  const spiceDeck = ['worm', 'worm', 'worm', 'red-chasm', 'worm', 'worm', 'great-flat'];
  const guild = { ...KARAMA, forces: at('basin:9', 3) };
  const table = worm({ fremen: {}, guild }, { rules: 'advanced', spiceDeck, lastBlows: ['old-gap', 'south-mesa'] });
  cancel(table.play('fremen', 'place-worm', { to: 'basin' }), 'guild', 'karama.place-worms');
  expect([table.waiting, table.forces('guild')['basin:9']]).toEqual([['fremen pause'], { normal: 3 }]);
  expect(table.view().spice).toEqual({ 'red-chasm:7': 8, 'great-flat:15': 10 });
});

test.each([
  [5, 5],
  [1, 2],
])('karama.charity: Bene Gesserit with %i spice end with %i, like anyone', (spice, after) => {
  const table = atPhase('charity', { rules: 'advanced', factions: { [SISTERS]: { spice }, guild: KARAMA } });
  expect(table.spice(SISTERS)).toBe(spice);
  expect(cancel(table, 'guild', 'karama.charity').finishPhase().spice(SISTERS)).toBe(after);
});

test('karama.fremen-ally-revival: the ally has only its own free revivals', () => {
  const table = atPhase('revival', {
    ...ALLIED,
    factions: { emperor: { tanks: { normal: 3 } }, fremen: {}, guild: KARAMA },
  });
  cancel(table.play('fremen', 'grant-revival', { grant: true }), 'guild', 'karama.fremen-ally-revival');
  expect(table.play('emperor', 'revive', { forces: at('tanks', 3) }).spice('emperor')).toBe(6);
});

test('karama.emperor-revival, karama.immune: the extra forces stay unpaid for, and the free ones stand', () => {
  const table = atPhase('revival', {
    ...ALLIED,
    factions: { fremen: { tanks: { normal: 6 } }, emperor: {}, guild: KARAMA },
  });
  expect(declared(table.play('fremen', 'revive', { forces: at('tanks', 3) }))).toEqual([]);
  cancel(table.play('emperor', 'ally-revival', { forces: at('tanks', 3) }), 'guild', 'karama.emperor-revival');
  expect([table.forces('fremen').tanks, table.waiting]).toEqual([{ normal: 3 }, ['fremen pause']]);
  expect(table.quote('emperor', 'bribe', { to: 'guild', amount: 10 }).ok).toBe(true);
});
