import { describe, expect, test } from 'vitest';
import { at, atPhase, shipment, type Staging } from '../../../table.js';
import { FIELD, march, type Player } from '../../core/staging.js';
import { optionsOf } from '../../factions/scenes.js';
import { caidAs, faceUp, isAsked, skilled, SKILLS, travelling, used } from './scenes.js';

const [CHASM, SOUTH, MESA] = ['red-chasm:7', 'south-mesa:5', 'pasty-mesa:6'];
const CAID = skilled('sandmaster', 'caid');
const JAMIS = skilled('sandmaster', 'jamis');
const FLYING = { forces: { ...at(CHASM, 3), ...at('carthag:11', 1) } };

const moved = (spice: Staging['spice'], order: object, emperor: Player = FLYING, staging: Staging = {}) =>
  travelling({ emperor: { spice: 0, ...CAID, ...emperor }, guild: {}, ...staging.factions }, { ...staging, spice })
    .skipTo('emperor', 'move')
    .play('emperor', 'move', { ...order });

test('skill.sandmaster.collect, skill.sandmaster.not-origin, skill.sandmaster.add: example 15', () => {
  const forces = { ...FLYING.forces, ...at('south-mesa:4', 1) };
  const table = moved(
    { [CHASM]: 8, [SOUTH]: 10 },
    march(3, CHASM, MESA),
    { forces },
    { factions: { guild: { forces: at('south-mesa:4', 1) } } },
  );
  expect(table.refusal('emperor', 'pick-up-spice', { first: CHASM }).rule).toBe('skill.sandmaster.route');
  table.reload().play('emperor', 'pick-up-spice', { first: SOUTH });
  expect([table.spice('emperor'), table.view().spice]).toEqual([1, { [CHASM]: 8, [SOUTH]: 9 }]);
  expect(used(table).finishPhase().view().spice).toEqual({ [CHASM]: 8, [SOUTH]: 12 });
  expect(table.spice('emperor')).toBe(1);
});

describe('picking up spice', () => {
  const WALKING = { forces: at(CHASM, 3) };

  test('skill.sandmaster.once, skill.sandmaster.any-sector: 1 a territory, from the sector that the player picks', () => {
    const table = moved({ [SOUTH]: 4, 'south-mesa:4': 4 }, march(3, CHASM, 'south-mesa:6'), WALKING);
    for (const second of [SOUTH, 'south-mesa:4'])
      expect(table.refusal('emperor', 'pick-up-spice', { first: SOUTH, second }).rule).toBe('skill.sandmaster.route');
    expect(table.play('emperor', 'pick-up-spice', { first: 'south-mesa:4' }).view().spice).toEqual({
      [SOUTH]: 4,
      'south-mesa:4': 3,
    });
  });

  test('skill.sandmaster.once: a Hajr move takes from the same territory again', () => {
    const table = moved({ [SOUTH]: 4 }, march(1, CHASM, SOUTH), { ...WALKING, hand: ['hajr'] });
    table.play('emperor', 'pick-up-spice', { first: SOUTH }).skipTo('emperor', 'hajr').play('emperor', 'hajr');
    table.skipTo('emperor', 'move').play('emperor', 'move', march(1, CHASM, SOUTH));
    expect(table.play('emperor', 'pick-up-spice', { first: SOUTH }).spice('emperor')).toBe(2);
  });

  test('skill.sandmaster.not-origin: a change of sector takes nothing', () => {
    const table = moved({ [SOUTH]: 4 }, march(1, 'south-mesa:4', SOUTH), {
      forces: { ...at('south-mesa:4', 1), ...at('carthag:11', 1) },
    });
    expect(isAsked(table, 'pick-up-spice')).toBe(false);
  });

  test('skill.sandmaster.route: the piles must lie on one route within range, and each may be declined', () => {
    const spice = { [SOUTH]: 4, [MESA]: 4, 'minor-erg:8': 4, 'false-wall-south:4': 4 };
    const table = () => moved(spice, march(3, CHASM, 'false-wall-south:5'));
    expect(table().refusal('emperor', 'pick-up-spice', { first: SOUTH, second: 'minor-erg:8' }).rule).toBe(
      'skill.sandmaster.route',
    );
    const all = { first: MESA, second: 'minor-erg:8', third: 'false-wall-south:4' };
    expect(table().play('emperor', 'pick-up-spice', all).spice('emperor')).toBe(3);
    expect(table().play('emperor', 'pick-up-spice', { first: 'minor-erg:8' }).spice('emperor')).toBe(1);
    const declined = table().play('emperor', 'pick-up-spice');
    expect([declined.spice('emperor'), declined.forces('emperor')]).toMatchObject([0, at('false-wall-south:5', 3)]);
  });

  test('skill.sandmaster.route: no detour beyond the range or through the storm', () => {
    expect(isAsked(moved({ [SOUTH]: 4 }, march(3, CHASM, MESA), WALKING), 'pick-up-spice')).toBe(false);
    expect(isAsked(moved({ [SOUTH]: 4 }, march(3, CHASM, 'pasty-mesa:7'), FLYING, { storm: 6 }), 'pick-up-spice')).toBe(
      false,
    );
  });

  test('skill.sandmaster.spendable: the spice is behind the shield before anyone reacts to the arrival', () => {
    const staging = {
      rules: 'advanced',
      factions: { 'bene-gesserit': { forces: at(SOUTH, 1) } },
      done: ['guild'],
    } satisfies Staging;
    const table = moved({ [SOUTH]: 4 }, march(3, CHASM, SOUTH), WALKING, staging);
    expect(table.waiting).toEqual(['emperor pick-up-spice']);
    expect(table.play('emperor', 'pick-up-spice', { first: SOUTH }).waiting).toEqual(['bene-gesserit intrusion']);
    expect([table.spice('emperor'), table.view().players.emperor.spiceInFront]).toEqual([1, 0]);
  });

  const fremenSetOut = (to: string) =>
    travelling({ fremen: { ...WALKING, ...JAMIS }, emperor: { hand: ['karama'] } }, { spice: { [SOUTH]: 4 } })
      .skipTo('fremen', 'move')
      .play('fremen', 'move', march(3, CHASM, to));

  test('skill.sandmaster.spendable: a cancelled move takes nothing', () => {
    const table = fremenSetOut('tueks-sietch:5').play('emperor', 'karama', { advantage: 'karama.fremen-movement' });
    expect(isAsked(table, 'pick-up-spice')).toBe(false);
    expect(table.view().spice).toEqual({ [SOUTH]: 4 });
  });

  test('skill.sandmaster.route, karama.fremen-movement: a detour needs the second territory, and can be cancelled', () => {
    expect(isAsked(fremenSetOut(MESA), 'pick-up-spice')).toBe(true);
    const table = fremenSetOut(MESA).play('emperor', 'karama', { advantage: 'karama.fremen-movement' });
    expect(isAsked(table, 'pick-up-spice')).toBe(false);
    expect(table.forces('fremen')).toMatchObject(at(MESA, 3));
    expect(fremenSetOut(SOUTH).waiting).toEqual(['fremen pick-up-spice']);
  });

  test('skill.sandmaster.not-shipment, skill.sandmaster.collect: not for a shipment, nor for another’s move', () => {
    const table = travelling({ emperor: CAID, guild: WALKING }, { spice: { [SOUTH]: 4 } });
    table
      .play('emperor', 'ship', shipment(1, SOUTH))
      .skipTo('guild', 'move')
      .play('guild', 'move', march(3, CHASM, SOUTH));
    expect(isAsked(table, 'pick-up-spice')).toBe(false);
    expect(table.view().spice).toEqual({ [SOUTH]: 4 });
  });

  test('skill.sandmaster.worm: a ride takes 1 at its destination only', () => {
    const table = atPhase('blow', {
      ...SKILLS,
      spice: { [SOUTH]: 4, [MESA]: 4 },
      lastBlows: ['red-chasm'],
      spiceDeck: ['worm', 'old-gap'],
      factions: { fremen: { spice: 0, ...WALKING, ...JAMIS }, emperor: {} },
    });
    table
      .skipTo('fremen', 'ride')
      .play('fremen', 'ride', march(3, CHASM, 'south-mesa:4'))
      .reload();
    expect(optionsOf(table, 'fremen', 'pick-up-spice', 'first')).toEqual([SOUTH, null]);
    expect(table.play('fremen', 'pick-up-spice', { first: SOUTH }).spice('fremen')).toBe(1);
  });
});

describe('adding spice', () => {
  const onSpice = (spice: Staging['spice'] = { [FIELD]: 2 }) =>
    caidAs('sandmaster', {}, { hand: ['stunner'] }, { spice });
  const after = (table: ReturnType<typeof onSpice>) => table.finishPhase().view().spice;

  test('skill.sandmaster.add: 3 are added unasked, though no force is left', () => {
    const table = used(onSpice(), { dial: 6 });
    expect(isAsked(table, 'add-spice')).toBe(false);
    expect(after(table)).toEqual({ [FIELD]: 5 });
  });

  test('skill.sandmaster.add: none after a defeat, or from a face-up or dead Sandmaster', () => {
    for (const table of [
      used(onSpice(), {}, { dial: 1 }),
      faceUp(onSpice()),
      used(onSpice(), { dial: 6 }, { weapon: 'stunner' }),
    ])
      expect(after(table)).toEqual({ [FIELD]: 2 });
  });

  test('skill.sandmaster.add-where: the winner picks among the piles, and is paid nothing', () => {
    const table = used(onSpice({ [FIELD]: 2, 'pasty-mesa:8': 1 }))
      .skipTo('emperor', 'add-spice')
      .reload();
    expect(table.refusal('emperor', 'add-spice', { pile: 'pasty-mesa:5' }).rule).toBe('skill.sandmaster.add-where');
    expect(after(table.play('emperor', 'add-spice', { pile: 'pasty-mesa:8' }))).toEqual({
      [FIELD]: 2,
      'pasty-mesa:8': 4,
    });
    expect(table.spice('emperor')).toBe(10);
  });

  test('skill.sandmaster.add-none: nothing where there is no spice', () => {
    expect(after(used(onSpice({ [SOUTH]: 2 })))).toEqual({ [SOUTH]: 2 });
  });
});
