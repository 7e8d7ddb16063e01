import { describe, expect, test } from 'vitest';
import type { FactionId } from '../../../src/headless.js';
import { at, atPhase, shipment, type Staging, type Table } from '../../table.js';
import { ADVANCED, march } from './scenes.js';

const [SAND, STRONGHOLD, TUEKS] = ['basin:9', 'sietch-tabr:14', 'tueks-sietch:5'];
const SEATS = ['atreides', 'emperor', 'guild', 'harkonnen'] as const;

interface Payment {
  shipper: FactionId;
  order: object;
  ally?: FactionId;
  allyPays?: number;
  karama?: boolean;
  seats?: readonly FactionId[];
}

/** What each player, and so the bank, gains from one shipment. */
function gainsFrom({ shipper, order, ally, allyPays = 0, karama, seats = SEATS }: Payment) {
  const players = [shipper, ...seats].map((seat) => [
    seat,
    { spice: 10, hand: karama && seat === shipper ? ['karama'] : [] },
  ]);
  const table = atPhase('shipment', {
    factions: Object.fromEntries(players),
    alliances: ally ? [[shipper, ally]] : [],
  });
  table.skipTo(shipper, 'ship');
  if (ally) table.play(ally, 'pledge', { amount: allyPays });
  if (karama) table.play(shipper, 'karama-rate');
  table.play(shipper, 'ship', { ...order, allyPays });
  const gains = seats.map((seat) => [seat, table.spice(seat) - 10] as const);
  const bank = gains.reduce((sum, [, gain]) => sum - gain, 0);
  return Object.fromEntries([...gains, ['bank', bank]].filter(([, gain]) => gain !== 0));
}

describe('who pays whom', () => {
  const five = (to: string) => shipment(5, to);

  test.each<[string, Payment, object]>([
    ['guild.income: 5 to sand', { shipper: 'atreides', order: five(SAND) }, { atreides: -10, guild: 10 }],
    [
      'guild.income, guild.contribution: 5 to a stronghold, helped by the Emperor',
      { shipper: 'atreides', order: five(STRONGHOLD), ally: 'emperor', allyPays: 2 },
      { atreides: -3, emperor: -2, guild: 5 },
    ],
    [
      'guild.ally-rate, guild.own-payment: 5 to a stronghold, helped by the Guild',
      { shipper: 'atreides', order: five(STRONGHOLD), ally: 'guild', allyPays: 2 },
      { atreides: -1, guild: 1 - 2, bank: 2 },
    ],
    [
      'guild.half-price, guild.own-payment: its own 5 to a stronghold',
      { shipper: 'guild', order: five(STRONGHOLD) },
      { guild: -3, bank: 3 },
    ],
    ['guild.half-price: its own 5 to sand', { shipper: 'guild', order: five(SAND) }, { guild: -5, bank: 5 }],
    [
      'guild.return, guild.contribution: 5 back to reserves, helped by the Emperor',
      { shipper: 'guild', order: march(TUEKS, 5, 'reserves'), ally: 'emperor', allyPays: 2 },
      { guild: 2 - 1, emperor: -2, bank: 1 },
    ],
    [
      'guild.ally-cross-ship: its ally takes 3 across to sand',
      { shipper: 'atreides', order: march('arrakeen:10', 3, SAND), ally: 'guild' },
      { atreides: -3, bank: 3 },
    ],
    [
      'guild.contribution: 5 to sand at the Karama price, helped by the Emperor',
      { shipper: 'harkonnen', order: five(SAND), ally: 'emperor', allyPays: 2, karama: true },
      { harkonnen: -3, emperor: -2, bank: 5 },
    ],
    [
      'guild.contribution: with no Guild in the game',
      {
        shipper: 'atreides',
        order: five(STRONGHOLD),
        ally: 'emperor',
        allyPays: 2,
        seats: ['atreides', 'emperor', 'harkonnen'],
      },
      { atreides: -3, emperor: -2, bank: 5 },
    ],
    [
      'guild.ally-fremen: allied Fremen bring 5 to Arrakeen',
      { shipper: 'fremen', order: five('arrakeen:10'), ally: 'guild', seats: [...SEATS, 'fremen'] },
      { fremen: -3, bank: 3 },
    ],
    [
      'guild.ally-fremen: allied Fremen keep their free shipment',
      { shipper: 'fremen', order: five(STRONGHOLD), ally: 'guild', seats: [...SEATS, 'fremen'] },
      {},
    ],
  ])('%s', (_, payment, gains) => {
    expect(gainsFrom(payment)).toEqual(gains);
  });
});

describe('routes', () => {
  const forces = { ...at('pasty-mesa:5', 2), ...at('pasty-mesa:6', 1), ...at('pasty-mesa:7', 3), ...at(SAND, 1) };
  const split = { ...at('pasty-mesa:5', 2), ...at('pasty-mesa:7', 3) };
  const shipping = () =>
    atPhase('shipment', {
      storm: 6,
      factions: { guild: { forces }, harkonnen: {}, emperor: { forces: at('carthag:11', 1) } },
    }).skipTo('guild', 'ship');

  test('guild.cross-ship: forces on both sides of the storm go to one place, as its one shipment', () => {
    const table = shipping().play('guild', 'ship', { forces: split, to: STRONGHOLD });
    expect([table.forces('guild')[STRONGHOLD], table.spice('guild'), table.waiting]).toEqual([
      { normal: 5 },
      2,
      ['guild move'],
    ]);
  });

  test.each([
    ['storm.blocks', march('pasty-mesa:6', 1, STRONGHOLD)],
    ['storm.blocks', march('pasty-mesa:6', 1, 'reserves')],
    ['storm.blocks', march(SAND, 1, 'south-mesa:6')],
    ['shipment.occupancy', march(SAND, 1, 'carthag:11')],
    ['guild.cross-ship', march('pasty-mesa:5', 1, 'pasty-mesa:8')],
    ['movement.group', { forces: { ...split, ...at(SAND, 1) }, to: 'reserves' }],
  ])('guild.cross-ship, guild.return: %s refuses %j', (rule, order) => {
    expect(shipping().refusal('guild', 'ship', order).rule).toBe(rule);
  });

  test('guild.return: 1 spice for every 2 forces, rounded up', () => {
    expect(shipping().quote('guild', 'ship', march(SAND, 1, 'reserves'))).toMatchObject({ cost: 1 });
    const table = shipping().play('guild', 'ship', { forces: split, to: 'reserves' });
    expect([table.forces('guild').reserves, table.spice('guild')]).toEqual([{ normal: 18 }, 2]);
  });

  test('guild.ally-cross-ship: its ally cannot return forces, and a stranger cannot cross-ship', () => {
    const factions = { atreides: {}, guild: {}, emperor: {} };
    const allied = atPhase('shipment', { factions, alliances: [['atreides', 'guild']] });
    expect(allied.refusal('atreides', 'ship', march('arrakeen:10', 2, 'reserves')).rule).toBe('guild.ally-cross-ship');
    expect(atPhase('shipment', { factions }).refusal('atreides', 'ship', march('arrakeen:10', 2, SAND)).rule).toBe(
      'shipment.one-way',
    );
  });

  test('guild.ally-fremen: it cannot land in storm, and is not from off-planet', () => {
    const factions = { fremen: {}, guild: { hand: ['karama'] }, 'bene-gesserit': {} };
    const table = atPhase('shipment', { ...ADVANCED, factions, alliances: [['fremen', 'guild']] }).skipTo(
      'fremen',
      'ship',
    );
    expect(table.refusal('fremen', 'ship', shipment(1, 'meridian:1')).rule).toBe('storm.blocks');
    expect(table.play('fremen', 'ship', shipment(2, SAND)).waiting).toEqual(['fremen move']);
  });
});

describe('timing', () => {
  const factions = { atreides: {}, guild: {}, emperor: { forces: at(SAND, 1) }, harkonnen: {} };

  /** Who ships and moves in what order, when the Guild waits so many times. */
  function turnsOf(table: Table, waits: number) {
    const turns = [];
    while (!table.has('atreides', 'pause')) {
      if (table.has('guild', 'guild-timing'))
        table.play('guild', 'guild-timing', { when: waits-- > 0 ? 'wait' : 'now' });
      else {
        turns.push(table.waiting[0]);
        table.pass();
      }
    }
    return turns;
  }

  test.each([0, 1, 2, 3])('guild.timing: after waiting %i times it ships and moves together', (waits) => {
    const order = ['atreides', 'emperor', 'harkonnen'].toSpliced(waits, 0, 'guild');
    expect(turnsOf(atPhase('shipment', { ...ADVANCED, factions }), waits)).toEqual(
      order.flatMap((seat) => [`${seat} ship`, `${seat} move`]),
    );
  });

  test('guild.timing: still waiting after the last player, it goes unasked', () => {
    expect(turnsOf(atPhase('shipment', { ...ADVANCED, factions }), Infinity).slice(-2)).toEqual([
      'guild ship',
      'guild move',
    ]);
  });

  test('guild.timing: it keeps its place in the Basic game, and as aggressor in the Advanced', () => {
    expect(turnsOf(atPhase('shipment', { factions }), 0)[2]).toBe('guild ship');
    const table = atPhase('shipment', {
      ...ADVANCED,
      factions: { ...factions, guild: { forces: at('arrakeen:10', 1) } },
    });
    turnsOf(table, 0);
    expect(table.pass().view().battle).toMatchObject({ aggressor: 'atreides', defender: 'guild' });
  });

  test.each([
    [0, 'emperor'],
    [3, 'guild'],
  ] as const)('guild.timing, alliance.separation: after %i waits the later ally is the %s', (waits, later) => {
    const table = atPhase('shipment', {
      ...ADVANCED,
      alliances: [['guild', 'emperor']],
      factions: { ...factions, guild: factions.emperor },
    });
    turnsOf(table, waits);
    expect(SEATS.filter((seat) => table.forces(seat).tanks)).toEqual([later]);
  });
});

describe('the stop', () => {
  const shipping = (seat: FactionId, player = {}, staging: Staging = {}) =>
    atPhase('shipment', {
      ...ADVANCED,
      ...staging,
      factions: { [seat]: player, guild: { hand: ['karama'] }, 'bene-gesserit': {} },
    }).skipTo(seat, 'ship');

  test('guild.karama, guild.karama-effect, bene-gesserit.accompany: nothing is paid or lands, and the shipper may only move', () => {
    const table = shipping('harkonnen').play('harkonnen', 'ship', shipment(3, SAND));
    expect([table.waiting, table.spice('harkonnen')]).toEqual([['guild guild-stop'], 10]);
    expect(table.play('guild', 'guild-stop').waiting).toEqual(['harkonnen move']);
    expect([table.forces('harkonnen').reserves, table.spice('harkonnen'), table.spice('guild')]).toEqual([
      { normal: 10 },
      10,
      5,
    ]);
    expect([table.hand('guild'), table.view().players.guild.specialKaramaUsed]).toEqual([[], true]);
  });

  test('guild.karama: its own shipment qualifies; a cross-shipment, a return, the Fremen and the free force do not', () => {
    const canStop = (seat: FactionId, order: object, staging: Staging = {}) =>
      shipping(seat, {}, staging)
        .play(seat, 'ship', { ...order })
        .has('guild', 'guild-stop');
    expect(canStop('guild', shipment(1, SAND))).toBe(true);
    expect(canStop('guild', march(TUEKS, 1, SAND))).toBe(false);
    expect(canStop('guild', march(TUEKS, 1, 'reserves'))).toBe(false);
    expect(canStop('fremen', shipment(1, STRONGHOLD))).toBe(false);
    expect(canStop('emperor', shipment(1, SAND), { rules: 'basic' })).toBe(false);
    const table = shipping('emperor').play('emperor', 'ship', shipment(1, SAND)).pass();
    expect(table.play('bene-gesserit', 'accompany', { to: SAND }).has('guild', 'guild-stop')).toBe(false);
  });

  test('guild.karama-effect: a Karama that bought the price goes back to its hand', () => {
    const table = shipping('emperor', { hand: ['karama'] }).play('emperor', 'karama-rate');
    table.play('emperor', 'ship', shipment(3, SAND)).play('guild', 'guild-stop');
    expect([table.hand('emperor'), table.hand('guild')]).toEqual([['karama'], []]);
  });
});
