import { describe, expect, test } from 'vitest';
import { createGame } from '../../../src/headless.js';
import { at, atPhase, shipment, type Staging, Table } from '../../table.js';
import { ADVANCED, FIELD, inBattle, march, optionsOf, seal, shownTo } from './scenes.js';

const FLAT = 'great-flat:15';
const alliances: Staging['alliances'] = [['fremen', 'emperor']];

test('fremen.start: ten forces are divided among three territories, Fedaykin too in the Advanced game', () => {
  const placing = (rules: 'basic' | 'advanced') =>
    new Table(createGame({ seed: 1, rules, factions: ['fremen', 'guild'] })).skipTo('fremen', 'place-fremen');
  const forces = { ...at('sietch-tabr:14', 4), ...at('false-wall-south:5', 3), 'false-wall-west:18': { elite: 3 } };
  for (const wrong of [forces, at('sietch-tabr:14', 9), at('sietch-tabr:14', 11), at(FLAT, 10)]) {
    expect(placing('basic').refusal('fremen', 'place-fremen', { forces: wrong }).rule).toBe('fremen.start');
  }
  expect(placing('advanced').play('fremen', 'place-fremen', { forces }).forces('fremen')).toEqual({
    ...forces,
    ...at('reserves', 10),
  });
});

describe('travel', () => {
  const shipping = (fremen = {}, staging: Staging = {}) =>
    atPhase('shipment', { factions: { fremen, emperor: {} }, ...staging }).skipTo('fremen', 'ship');

  test('fremen.shipment: any number come free, and they cannot pay to go farther', () => {
    const table = shipping({ spice: 9 });
    expect(table.refusal('fremen', 'ship', shipment(1, 'arrakeen:10')).rule).toBe('fremen.shipment-range');
    table.play('fremen', 'ship', shipment(20, 'sietch-tabr:14'));
    expect([table.forces('fremen'), table.spice('fremen')]).toEqual([at('sietch-tabr:14', 20), 9]);
  });

  test('fremen.shipment-range: the sixteen territories', () => {
    const places = optionsOf(shipping({}, { storm: 5 }), 'fremen', 'ship', 'to', { from: 'reserves' }) as string[];
    expect([...new Set(places.map((place) => place.split(':')[0]))].toSorted().join(' ')).toBe(
      'bight-of-the-cliff broken-land cielago-west false-wall-west funeral-plain great-flat greater-flat habbanya-erg ' +
        'hagga-basin plastic-basin polar-sink rock-outcroppings sietch-tabr tsimpo wind-pass wind-pass-north',
    );
  });

  test('fremen.shipment-range: the storm and a full stronghold matter only at the destination', () => {
    const table = shipping({}, { storm: 15 });
    expect(table.quote('fremen', 'ship', shipment(1, 'sietch-tabr:14')).ok).toBe(true);
    expect(table.refusal('fremen', 'ship', shipment(1, FLAT)).rule).toBe('storm.blocks');
    const held = { forces: at('sietch-tabr:14', 1) };
    const full = shipping({}, { factions: { fremen: {}, emperor: held, guild: held } });
    expect(full.refusal('fremen', 'ship', shipment(1, 'sietch-tabr:14')).rule).toBe('shipment.occupancy');
  });

  test('fremen.movement: they move 2, or 3 with a city', () => {
    const reaches = (forces: object) => {
      const table = shipping({ forces: { ...at(FLAT, 1), ...forces } }).pass();
      return ['polar-sink', 'harg-pass:4', 'false-wall-south:4'].map(
        (to) => table.quote('fremen', 'move', march(FLAT, 1, to)).ok,
      );
    };
    expect(reaches({})).toEqual([true, false, false]);
    expect(reaches(at('arrakeen:10', 1))).toEqual([true, true, false]);
  });

  test.each([FLAT, 'sietch-tabr:14'])(
    'fremen.storm-shipment: 3 of 5 that land in storm in %s die, and the rest are stuck',
    (to) => {
      const table = shipping(
        { forces: { ...at(to, 2), ...at('polar-sink', 1) } },
        { ...ADVANCED, storm: Number(to.slice(-2)) },
      );
      table.play('fremen', 'ship', shipment(5, to));
      expect(table.forces('fremen')).toMatchObject({ ...at(to, 4), ...at('tanks', 3) });
      expect(table.refusal('fremen', 'move', march(to, 1, 'plastic-basin:13')).rule).toBe('storm.blocks');
      expect(table.refusal('fremen', 'move', march('polar-sink', 1, to)).rule).toBe('storm.blocks');
    },
  );
});

describe('worms', () => {
  const riders = { forces: at(FIELD, 5) };
  const worm = (factions: Staging['factions'], staging: Staging = {}) =>
    atPhase('blow', {
      lastBlows: ['hagga-basin', 'funeral-plain'],
      spiceDeck: ['worm', 'old-gap', 'red-chasm'],
      factions,
      ...staging,
    });
  const twoWorms = { spiceDeck: ['worm', 'worm', 'old-gap', 'red-chasm'] };

  test('fremen.worm-safe: a worm takes the spice and the others, and not them', () => {
    const table = worm({ fremen: riders, emperor: riders }, { spice: { [FIELD]: 6 } }).finishPhase();
    expect([table.forces('fremen')[FIELD], table.forces('emperor')[FIELD], table.view().spice[FIELD]]).toEqual([
      { normal: 5 },
      undefined,
      undefined,
    ]);
  });

  test('fremen.ride: after the Nexus some ride anywhere, free, devouring nothing and keeping their move', () => {
    const table = worm({ fremen: riders, emperor: {}, guild: {} });
    expect(table.waiting).toEqual(['fremen nexus', 'emperor nexus', 'guild nexus']);
    table.skipTo('fremen', 'ride').play('fremen', 'ride', march(FIELD, 3, 'tueks-sietch:5'));
    expect(table.waiting).toEqual(['fremen pause']);
    expect(table.forces('fremen')).toMatchObject({ ...at(FIELD, 2), ...at('tueks-sietch:5', 3) });
    expect([table.forces('guild')['tueks-sietch:5'], table.spice('fremen')]).toEqual([{ normal: 5 }, 3]);
    expect(table.skipTo('fremen', 'move').view().turn).toBe(2);
  });

  test('fremen.ride: each worm gives a ride, to those in its territory alone', () => {
    const table = worm({ fremen: { forces: { ...riders.forces, ...at(FLAT, 1) } }, emperor: {} }, twoWorms);
    expect(table.refusal('fremen', 'ride', march(FLAT, 1, 'basin:9')).rule).toBe('movement.group');
    table.play('fremen', 'ride', march(FIELD, 1, 'basin:9')).play('fremen', 'ride', march(FIELD, 1, 'carthag:11'));
    expect(table.waiting).toEqual(['fremen pause']);
  });

  test.each(['basic', 'advanced'] as const)(
    'fremen.ride-limits: storm, a full stronghold and the ally stop a %s ride',
    (rules) => {
      const fremen = { forces: { ...riders.forces, ...at('hagga-basin:13', 1) } };
      const factions = {
        fremen,
        emperor: { forces: at('basin:9', 1) },
        harkonnen: {},
        guild: { forces: at('carthag:11', 1) },
      };
      const table = worm(factions, { rules, alliances, storm: 13 }).skipTo('fremen', 'ride');
      const orders = [
        march('hagga-basin:13', 1, FLAT),
        ...['tsimpo:13', 'carthag:11', 'basin:9'].map((to) => march(FIELD, 1, to)),
      ];
      expect(orders.map((order) => table.refusal('fremen', 'ride', order).rule)).toEqual([
        'storm.blocks',
        'storm.blocks',
        'movement.occupancy',
        'alliance.entry',
      ]);
      expect(table.quote('fremen', 'ride', march(FIELD, 5, 'sietch-tabr:14')).ok).toBe(true);
    },
  );

  test.each([
    [true, { normal: 5 }],
    [false, undefined],
  ])('fremen.ally-worm: answering %s to protecting the ally leaves %o, and the ally does not ride', (protect, left) => {
    const table = worm({ fremen: {}, emperor: riders, guild: {} }, { alliances }).play('fremen', 'protect-ally', {
      protect,
    });
    expect([table.pass().pass().pass().waiting, table.forces('emperor')[FIELD]]).toEqual([['fremen pause'], left]);
  });

  const onFlat = { fremen: { forces: at(FLAT, 2) }, emperor: { forces: at(FLAT, 4) } };

  test('fremen.place-worms: a further worm is sent to sand as it is drawn, devours there and is ridden from there', () => {
    const table = worm(onFlat, { ...ADVANCED, ...twoWorms, spice: { [FLAT]: 4 } });
    expect(table.view().spice).toEqual({ [FLAT]: 4 });
    for (const to of ['carthag', 'pasty-mesa', 'polar-sink'])
      expect(table.refusal('fremen', 'place-worm', { to }).rule).toBe('fremen.place-worms');
    table.play('fremen', 'place-worm', { to: 'great-flat' });
    expect([table.forces('emperor').tanks, table.view().spice[FLAT]]).toEqual([{ normal: 4 }, undefined]);
    expect(table.prompt('fremen', 'ride').facts.territory).toBe('great-flat');
  });

  test('fremen.place-worms: one that is not sent stays, and neither a pile’s first worm nor a Basic one is sent', () => {
    const table = worm({ fremen: riders, emperor: {} }, { ...ADVANCED, ...twoWorms }).play('fremen', 'place-worm');
    expect([table.waiting, table.pass().waiting]).toEqual([['fremen ride'], ['fremen ride']]);
    expect(worm(onFlat, twoWorms).waiting).toEqual(['fremen pause']);
    expect(worm(onFlat, { ...ADVANCED, spiceDeck: ['worm', 'old-gap', 'worm', 'red-chasm'] }).waiting).toEqual([
      'fremen pause',
    ]);
  });

  const calling = (spiceDeck: string[], staging: Staging = {}) =>
    worm(
      { ...onFlat, fremen: { ...onFlat.fremen, hand: ['karama'] }, guild: { forces: at('funeral-plain:15', 1) } },
      { ...ADVANCED, spiceDeck, ...staging },
    );
  /** What the Fremen are asked for the rest of the phase. */
  function restOfPhase(table: Table) {
    const asked = [];
    for (; !table.has('fremen', 'pause'); table.pass())
      if (table.waiting[0].startsWith('fremen')) asked.push(table.waiting[0].split(' ')[1]);
    return asked;
  }

  test('fremen.karama, fremen.karama-nexus: a called worm devours at once, draws no card, and brings a Nexus and a ride', () => {
    const table = calling(['old-gap', 'red-chasm']);
    const { spiceDiscards, lastBlows } = table.view();
    expect(table.refusal('fremen', 'call-worm', { to: 'carthag' }).rule).toBe('fremen.karama');
    table.play('fremen', 'call-worm', { to: 'great-flat' });
    expect([table.forces('emperor').tanks, table.hand('fremen')]).toEqual([{ normal: 4 }, []]);
    expect(restOfPhase(table)).toEqual(['nexus', 'ride']);
    expect(table.view()).toMatchObject({ spiceDiscards, lastBlows });
  });

  test('fremen.karama: not on turn 1, in another phase or in the Basic game', () => {
    for (const staging of [{ turn: 1 }, { phase: 'bidding' }, { rules: 'basic' }] as const) {
      expect(calling(['old-gap', 'red-chasm'], staging).has('fremen', 'call-worm')).toBe(false);
    }
  });

  test('fremen.karama-nexus: called in blow A’s Nexus, it shares blow B’s, and B still has its own first worm', () => {
    const table = calling(['worm', 'old-gap', 'worm', 'red-chasm']).play('fremen', 'call-worm', { to: 'great-flat' });
    expect(restOfPhase(table)).toEqual(['nexus', 'nexus', 'ride']);
    expect(table.forces('guild').tanks).toEqual({ normal: 1 });
  });

  test('fremen.karama-nexus: called in blow B’s Nexus it shares it, and called after it brings another', () => {
    const deck = ['old-gap', 'worm', 'red-chasm'];
    expect(restOfPhase(calling(deck).play('fremen', 'call-worm', { to: 'great-flat' }))).toEqual(['nexus', 'ride']);
    const late = calling(deck).pass().pass().pass();
    expect(late.waiting).toEqual(['fremen call-worm']);
    expect(restOfPhase(late.play('fremen', 'call-worm', { to: 'great-flat' }))).toEqual(['nexus', 'ride']);
  });
});

describe('the storm', () => {
  test('fremen.storm-foresight: they alone see the card that will move the next storm', () => {
    const table = atPhase('storm', { ...ADVANCED, stormCard: 1, factions: { fremen: {}, emperor: {} } }).finishPhase(
      'blow',
    );
    const card = table.secrets('fremen').seen.stormCard!;
    expect(shownTo(table, 'emperor')).not.toMatch(/stormCard|storm-deck\/seen/);
    expect(table.finishPhase('storm').view().storm).toBe(2 + card);
  });

  test('fremen.storm-losses: each location loses half, rounded up, and all in the Basic game', () => {
    const factions = {
      fremen: { forces: { ...at('cielago-north:2', 5), ...at('cielago-north:3', 1), ...at('meridian:2', 4) } },
      emperor: {},
    };
    const table = atPhase('storm', { ...ADVANCED, stormCard: 2, factions }).finishPhase();
    expect(table.forces('fremen')).toEqual({
      ...at('cielago-north:2', 2),
      ...at('meridian:2', 2),
      ...at('tanks', 6),
      reserves: { normal: 7, elite: 3 },
    });
    expect(atPhase('storm', { factions }).finishPhase().forces('fremen').tanks).toEqual({ normal: 10 });
  });

  test('fremen.storm-losses: they choose who dies, and a Fedaykin counts as one', () => {
    const factions = { fremen: { forces: { 'meridian:2': { normal: 3, elite: 2 } } }, emperor: {} };
    const table = atPhase('storm', { ...ADVANCED, stormCard: 1, factions });
    expect(table.refusal('fremen', 'storm-losses', { forces: { 'meridian:2': { elite: 2 } } }).rule).toBe(
      'fremen.storm-losses',
    );
    table.play('fremen', 'storm-losses', { forces: { 'meridian:2': { normal: 1, elite: 2 } } });
    expect(table.forces('fremen')['meridian:2']).toEqual({ normal: 2 });
  });
});

test('fremen.fedaykin, fremen.free-support: two forces and a Fedaykin dial 0 to 4 for no spice, even against the Emperor', () => {
  const table = inBattle({ fremen: { forces: { [FIELD]: { normal: 2, elite: 1 } } }, emperor: {} }, ADVANCED);
  expect(optionsOf(table, 'fremen', 'battle-plan', 'dial')).toEqual([0, 1, 2, 3, 4]);
  expect(table.refusal('fremen', 'battle-plan', { leader: 'jamis', dial: 1, spice: 1 }).rule).toBe(
    'battle.advanced-dial',
  );
  seal(table, { fremen: { leader: 'stilgar', dial: 3 }, emperor: { leader: 'caid' } });
  expect([table.forces('fremen').tanks, table.spice('fremen')]).toEqual([{ normal: 1, elite: 1 }, 3]);
});

test.each([
  [true, 0],
  [false, 4],
])('fremen.ally-revival: answering %s to the grant makes three cost %i, and the limit stays', (grant, cost) => {
  const table = atPhase('revival', {
    alliances,
    factions: { emperor: { tanks: { normal: 5 } }, fremen: {}, guild: {} },
  });
  table.play('fremen', 'grant-revival', { grant });
  expect(table.quote('emperor', 'revive', { forces: at('tanks', 3) })).toMatchObject({ cost });
  expect(table.refusal('emperor', 'revive', { forces: at('tanks', 4) }).rule).toBe('revival.limit');
});

test.each([
  ['guild', 'tueks-sietch:5', 'fremen'],
  ['bene-gesserit', 'tueks-sietch:5', 'fremen'],
  ['fremen', 'habbanya-sietch:17', 'fremen'],
  ['atreides', 'arrakeen:10', 'fremen'],
  ['guild', 'sietch-tabr:14', 'guild'],
  ['emperor', 'habbanya-sietch:17', 'guild'],
  ['emperor', 'tueks-sietch:5', 'guild'],
  ['atreides', 'tueks-sietch:5', 'guild'],
  ['harkonnen', 'tueks-sietch:5', 'guild'],
])(
  'fremen.victory, guild.victory: with %s in %s, the last turn goes to the %s and their ally',
  (seat, place, winner) => {
    const factions = { fremen: {}, emperor: {}, guild: {}, harkonnen: {}, [seat]: { forces: at(place, 1) } };
    const ended = (lastTurn: number) =>
      atPhase('mentat', { lastTurn, factions, alliances: [...alliances, ['guild', 'harkonnen']] })
        .finishPhase('storm')
        .view().result;
    expect(ended(2)).toEqual({
      winners: winner === 'fremen' ? ['emperor', 'fremen'] : ['guild', 'harkonnen'],
      by: `${winner}-special`,
    });
    expect(ended(3)).toBeNull();
  },
);
