import { describe, expect, test } from 'vitest';
import type { FactionId } from '../../../../src/headless.js';
import { at, shipment, type Staging, type Table } from '../../../table.js';
import { FIELD, march } from '../../core/staging.js';
import { advisorsAt, inBattle, seal } from '../../factions/scenes.js';
import {
  caidAs,
  callTraitor,
  captiveCaid,
  faceUp,
  hide,
  isAsked,
  skilled,
  SKILLS,
  travelling,
  used,
} from './scenes.js';

const SIETCH = 'habbanya-sietch:17';
const CAID = skilled('smuggler', 'caid');
const STABAN = skilled('smuggler', 'staban-tuek');

/** What a shipment really takes from its shipper. */
function priceOf(table: Table, seat: FactionId, order: object) {
  const before = table.skipTo(seat, 'ship').spice(seat);
  return (
    before -
    table
      .play(seat, 'ship', { ...order })
      .skipTo(seat, 'move')
      .spice(seat)
  );
}

describe('the free force', () => {
  const emperorPays = (order: object, staging: Staging = {}) =>
    priceOf(travelling({ emperor: CAID, harkonnen: {}, ...staging.factions }, staging), 'emperor', order);
  const guildPays = (order: object, forces = {}) =>
    priceOf(travelling({ guild: { ...STABAN, forces }, emperor: {} }), 'guild', order);

  test('skill.smuggler.free-force, skill.smuggler.price, skill.smuggler.empty: example 16', () => {
    expect(emperorPays(shipment(3, SIETCH))).toBe(2);
    expect(emperorPays(shipment(3, 'red-chasm:7'))).toBe(4);
    expect(guildPays(shipment(5, SIETCH))).toBe(2);
    const factions = { harkonnen: { forces: at(SIETCH, 1) }, 'bene-gesserit': { forces: advisorsAt(SIETCH, 1) } };
    expect(emperorPays(shipment(3, SIETCH), { rules: 'advanced', factions })).toBe(3);
  });

  test('skill.smuggler.price: the Guild’s half is rounded up after the force is taken off', () => {
    expect(guildPays(shipment(4, SIETCH))).toBe(2);
  });

  test('skill.smuggler.minimum: a single force is paid for', () => {
    expect([1, 2].map((count) => emperorPays(shipment(count, SIETCH)))).toEqual([1, 1]);
  });

  test('skill.smuggler.empty: any force in any sector spoils it, and spice does not', () => {
    const there = { forces: at('pasty-mesa:8', 1) };
    expect(emperorPays(shipment(2, FIELD), { factions: { harkonnen: there } })).toBe(4);
    expect(emperorPays(shipment(2, FIELD), { factions: { emperor: { ...CAID, ...there } } })).toBe(4);
    expect(emperorPays(shipment(2, FIELD), { spice: { [FIELD]: 6 } })).toBe(2);
  });

  test('skill.smuggler.real-force: it leaves the reserves, and may be an elite', () => {
    const table = travelling({ emperor: CAID, harkonnen: {} }, { rules: 'advanced' });
    expect(priceOf(table, 'emperor', { forces: { reserves: { elite: 2 } }, to: SIETCH })).toBe(1);
    expect(table.forces('emperor')).toEqual({ [SIETCH]: { elite: 2 }, reserves: { normal: 15, elite: 3 } });
  });

  test('skill.smuggler.on-planet: none across the planet, for Fremen reserves or with a spiritual advisor', () => {
    expect(guildPays(march(5, FIELD, SIETCH), at(FIELD, 5))).toBe(3);
    const fremen = travelling({ fremen: skilled('smuggler', 'jamis'), emperor: {} });
    expect(JSON.stringify(fremen.quote('fremen', 'ship', shipment(3, 'great-flat:15')))).not.toContain('smuggler');
    expect(fremen.play('fremen', 'ship', shipment(3, 'great-flat:15')).forces('fremen')).toMatchObject(
      at('great-flat:15', 3),
    );
    const table = travelling({ emperor: {}, 'bene-gesserit': skilled('smuggler', 'alia') });
    table.play('emperor', 'ship', shipment(2, SIETCH)).skipTo('bene-gesserit', 'accompany');
    table.play('bene-gesserit', 'accompany', { to: 'polar-sink' }).finishPhase();
    expect([table.spice('emperor'), table.forces('bene-gesserit')['polar-sink']]).toEqual([8, { normal: 1 }]);
  });
});

describe('the haul', () => {
  const FLAT = 'great-flat:15';
  const onSpice = (emperor = {}, staging: Staging = {}) =>
    caidAs('smuggler', { spice: 0, ...emperor }, {}, { spice: { [FIELD]: 8 }, ...staging });

  test.each([
    [4, null, 4, undefined],
    [10, null, 5, 8],
    [10, 'stunner', 0, 13],
  ])(
    'skill.smuggler.collect, skill.smuggler.settle, skill.sandmaster.add-none: example 17, %i spice, against %s',
    (pile, weapon, taken, left) => {
      const emperor = { forces: at(FLAT, 5), hand: ['stunner'], ...skilled('sandmaster', 'hasimir-fenring') };
      const table = inBattle(
        { emperor, guild: { forces: at(FLAT, 1), spice: 0, ...STABAN } },
        { ...SKILLS, spice: { [FLAT]: pile } },
      );
      seal(hide(hide(table), 'guild'), {
        emperor: { leader: 'hasimir-fenring', weapon },
        guild: { leader: 'staban-tuek' },
      }).finishPhase();
      expect([table.spice('guild'), table.view().spice[FLAT]]).toEqual([taken, left]);
    },
  );

  test('skill.smuggler.collect: a winner takes it too, even by traitor, but not while face up', () => {
    expect(used(onSpice()).finishPhase().spice('emperor')).toBe(3);
    expect(
      callTraitor(used(onSpice({ traitors: ['master-bewt'] })), 'emperor')
        .finishPhase()
        .view().spice,
    ).toEqual({ [FIELD]: 5 });
    expect(faceUp(onSpice()).finishPhase().spice('emperor')).toBe(0);
  });

  test('skill.smuggler.settle: it cannot pay for this battle’s support', () => {
    const table = hide(onSpice({}, { rules: 'advanced' })).skipTo('emperor', 'battle-plan');
    expect(table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 1, spice: 1 }).rule).toBe('play.spending');
  });

  test('skill.smuggler.strength: the Kwisatz Haderach adds 2', () => {
    const atreides = { forces: at(FLAT, 1), spice: 0, battleLosses: 7, ...skilled('smuggler', 'duncan-idaho') };
    const table = inBattle(
      { atreides, emperor: { forces: at(FLAT, 1) } },
      { ...SKILLS, rules: 'advanced', spice: { [FLAT]: 10 } },
    );
    seal(hide(table, 'atreides'), {
      atreides: { leader: 'duncan-idaho', companion: 'kwisatz-haderach' },
      emperor: { leader: 'caid' },
    });
    expect(table.finishPhase().spice('atreides')).toBe(4);
  });

  test('skill.smuggler.captive, skill.smuggler.strength: a captive’s haul, with the captor’s bonus, goes to the Harkonnen', () => {
    const harkonnen = { spice: 0, hand: ['kulon'], ...skilled('warmaster', 'umman-kudu') };
    const table = captiveCaid('smuggler', FLAT, harkonnen, {}, { spice: { [FLAT]: 10 } });
    seal(table, { harkonnen: { leader: 'caid', weapon: 'kulon' }, guild: { leader: 'staban-tuek' } }).finishPhase();
    expect([table.spice('harkonnen'), table.spice('emperor')]).toEqual([4, 10]);
  });

  test('skill.smuggler.piles: the player picks the piles, unless all the spice is taken', () => {
    const table = used(onSpice({}, { spice: { [FIELD]: 4, 'pasty-mesa:8': 2 } }))
      .skipTo('emperor', 'smuggle')
      .reload();
    expect(table.refusal('emperor', 'smuggle', { pile: 'pasty-mesa:5' }).rule).toBe('skill.smuggler.piles');
    expect(table.play('emperor', 'smuggle', { pile: 'pasty-mesa:8' }).view().spice).toEqual({ [FIELD]: 3 });
    const all = used(onSpice({}, { spice: { [FIELD]: 1, 'pasty-mesa:8': 2 } }));
    expect([isAsked(all, 'smuggle'), all.spice('emperor')]).toEqual([false, 3]);
  });
});
