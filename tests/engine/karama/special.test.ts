import { expect, test } from 'vitest';
import type { Answer, FactionId } from '../../../src/headless.js';
import { at, atPhase, shipment, type Staging, type Table } from '../../table.js';
import { battle, cancel, decline, declared, KARAMA, statesReached } from './windows.js';

type Staged = (rules: Staging['rules'], holder: object, rival: object) => Table;

const POWERS: [FactionId, string, Answer, Staged][] = [
  [
    'atreides',
    'see-plan',
    { side: 'guild' },
    (rules, atreides, guild) => battle({ atreides, guild }, { rules }).pass(),
  ],
  [
    'emperor',
    'karama-revival',
    { forces: at('tanks', 1) },
    (rules, holder, guild) =>
      atPhase('revival', { rules, factions: { emperor: { ...holder, tanks: { normal: 4 } }, guild } }),
  ],
  [
    'fremen',
    'call-worm',
    { to: 'basin' },
    (rules, fremen, guild) =>
      atPhase('blow', { rules, spiceDeck: ['old-gap', 'red-chasm'], factions: { fremen, guild } }),
  ],
  [
    'guild',
    'guild-stop',
    {},
    (rules, guild, emperor) =>
      atPhase('shipment', { rules, factions: { emperor, guild } })
        .skipTo('emperor', 'ship')
        .play('emperor', 'ship', shipment(2, 'carthag:11')),
  ],
  [
    'harkonnen',
    'exchange-cards',
    { with: 'guild', count: 1 },
    (rules, harkonnen, guild) => atPhase('bidding', { rules, factions: { harkonnen, guild } }),
  ],
];

test.each(POWERS)(
  'karama.special, karama.immune: the %s power costs a Karama, is public and has no window',
  (seat, kind, answer, staged) => {
    const table = staged('advanced', KARAMA, KARAMA).play(seat, kind, answer);
    expect(table.view().players[seat].specialKaramaUsed).toBe(true);
    expect(table.game.position.state.hidden.treacheryDiscards).toEqual(['karama']);
    expect(declared(table)).toEqual([]);
  },
);

test.each(POWERS)(
  'karama.special: the %s power is Advanced, once a game, and needs a real Karama',
  (seat, kind, _, staged) => {
    expect(staged('basic', KARAMA, KARAMA).has(seat, kind)).toBe(false);
    expect(staged('advanced', { ...KARAMA, specialKaramaUsed: true }, KARAMA).has(seat, kind)).toBe(false);
    expect(staged('advanced', { hand: ['kulon'] }, KARAMA).has(seat, kind)).toBe(false);
  },
);

test.each(POWERS)(
  'karama.special: the %s power is not offered out of its time, or to another faction',
  (seat, kind, _, staged) => {
    const rival = seat === 'guild' ? 'emperor' : 'guild';
    const factions = { [seat]: { ...KARAMA, tanks: { normal: 2 } }, [rival]: KARAMA };
    expect(atPhase('collection', { rules: 'advanced', factions }).has(seat, kind)).toBe(false);
    expect(staged('advanced', KARAMA, KARAMA).has(rival, kind)).toBe(false);
  },
);

test('karama.special: having used it does not stop ordinary Karama plays', () => {
  const factions = { atreides: {}, guild: { ...KARAMA, specialKaramaUsed: true } };
  const table = cancel(atPhase('bidding', { rules: 'advanced', factions }), 'guild', 'karama.atreides-bidding');
  expect(table.secrets('atreides').seen).toEqual({});
});

const declaring = (emperor = {}) =>
  atPhase('shipment', { rules: 'advanced', factions: { emperor, guild: KARAMA } }).skipTo('emperor', 'ship');

test('karama.window-closes: the Guild’s moment ends with its pass, and the shipment lands', () => {
  const table = declaring().play('emperor', 'ship', shipment(2, 'carthag:11'));
  expect(statesReached(() => decline(table, 'guild', 'guild-stop'))).toContain('interrupt.guildStop.allowed');
  expect(table.forces('emperor')['carthag:11']).toEqual({ normal: 2 });
});

test('karama.shipment-unused, guild.karama-effect: a stopped shipment gives back the Karama that halved it', () => {
  const table = declaring(KARAMA).play('emperor', 'karama-rate').play('emperor', 'ship', shipment(2, 'carthag:11'));
  expect(statesReached(() => table.play('guild', 'guild-stop'))).toContain('interrupt.guildStop.stopped');
  expect([table.hand('emperor'), table.spice('emperor'), table.forces('emperor')['carthag:11']]).toEqual([
    ['karama'],
    10,
    undefined,
  ]);
});
