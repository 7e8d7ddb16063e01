import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  fight,
  found,
  fromTanks,
  hidden,
  KARAMA,
  march,
  MESA,
  packOf,
  purses,
  seal,
  shipment,
  SISTERS,
  skilled,
  SKILLS,
  staged,
  TABR,
  totals,
  TUEKS,
  withSite,
} from './scenes.js';

const JACURUTU = 'jacurutu-sietch';
const ORGIZ = 'orgiz-processing-station';
const STATION = 'ecological-testing-station';
const inside = (site: string, normal = 1, more = {}) => ({ forces: at(site, normal), ...more });

describe('as territories', () => {
  test('discovery.site.adjacent, discovery.site.shipping: one step from its parent’s sector, and shipped to at 1 a force', () => {
    const table = staged(
      'shipment',
      { emperor: { forces: { ...at('pasty-mesa:5', 1), ...at('red-chasm:7', 1) } }, fremen: {} },
      withSite('cistern'),
    );
    expect(table.quote('emperor', 'ship', shipment(3, 'cistern'))['price']).toBe(3);
    expect(table.refusal('emperor', 'ship', shipment(3, 'shrine')).rule).toBe('movement.group');
    expect(
      ['pasty-mesa:5', 'red-chasm:7'].map(
        (from) => table.skipTo('emperor', 'move').quote('emperor', 'move', march(from, 1, 'cistern')).ok,
      ),
    ).toEqual([true, false]);
  });

  test('discovery.site.fremen: their reserves reach only a site in Plastic Basin', () => {
    const reaches = (place: string) =>
      staged('shipment', { fremen: {}, emperor: {} }, found({ annexes: { [ORGIZ]: place } })).quote(
        'fremen',
        'ship',
        shipment(1, ORGIZ),
      ).ok;
    expect([reaches('plastic-basin:13'), reaches('false-wall-west:17')]).toEqual([true, false]);
  });

  test('discovery.site.free-entry, discovery.site.free-entry.order, discovery.site.limit: in storm order, once, and for two factions', () => {
    const beside = { forces: at('pasty-mesa:5', 2) };
    const scene = (storm: number) =>
      staged(
        'storm',
        { emperor: beside, guild: beside, fremen: beside, ixians: inside('hidden-mobile-stronghold') },
        withSite('shrine', { storm, packs: { discoveries: { fresh: ['shrine'] } } }),
      );
    const table = scene(1)
      .play('emperor', 'enter-site', march('pasty-mesa:5', 1, 'shrine'))
      .play('guild', 'enter-site', march('pasty-mesa:5', 2, 'shrine'));
    expect([table.waiting, packOf(table, 'discoveries').fresh]).toEqual([['ixians move-stronghold'], []]);
    expect([scene(6).waiting, scene(7).waiting]).toEqual([['ixians move-stronghold'], ['ixians move-stronghold']]);
  });

  test('discovery.site.shelter, discovery.site.storm: the storm closes it and kills nobody inside', () => {
    const players = { emperor: { forces: { ...at('shrine', 2), ...at('meridian:1', 1) } }, fremen: {} };
    const table = staged(
      'storm',
      players,
      found({ ...ADVANCED, annexes: { shrine: 'meridian:1' }, storm: 18, stormCard: 1 }),
    ).skipTo('emperor', 'ship');
    expect([table.forces('emperor').shrine, table.forces('emperor')['meridian:1']]).toEqual([{ normal: 2 }, undefined]);
    expect(table.refusal('emperor', 'ship', shipment(1, 'shrine')).rule).toBe('storm.blocks');
    expect(table.pass().has('emperor', 'move')).toBe(false);
  });

  test('discovery.site.separate: those inside neither fight nor collect outside', () => {
    const table = staged(
      'battle',
      { emperor: inside('shrine'), guild: { forces: at('meridian:1', 1), spice: 0 } },
      found({ annexes: { shrine: 'meridian:1' }, storm: 5, spice: { 'meridian:1': 5 } }),
    );
    expect([askedUntilPause(table), purses(table.finishPhase('collection'))]).toEqual([[], [10, 2]]);
  });

  test('discovery.site.not-stronghold, discovery.jacurutu-sietch.stronghold: only Jacurutu Sietch counts for victory and takes tokens', () => {
    const holding = (site: string) =>
      staged(
        'mentat',
        { emperor: { forces: { ...at(site, 1), ...at(TABR, 1), ...at(TUEKS, 1) } }, moritani: {}, guild: {} },
        withSite(site),
      );
    expect(
      [JACURUTU, 'shrine'].map(
        (territory) => holding(territory).quote('moritani', 'place-terror', { token: 'atomics', territory }).ok,
      ),
    ).toEqual([true, false]);
    expect([JACURUTU, 'shrine'].map((site) => holding(site).finishPhase().view().result?.winners)).toEqual([
      ['emperor'],
      undefined,
    ]);
  });

  test('discovery.site.occupant, discovery.site.karama: two enemies have no benefit, Ecaz has it beside its ally, and no Karama is asked', () => {
    const gains = (seat: string, staging = {}) =>
      staged(
        'collection',
        { guild: inside('cistern'), [seat]: inside('cistern'), fremen: KARAMA },
        withSite('cistern', staging),
      );
    expect([
      purses(gains('emperor')),
      purses(gains('ecaz', allied('ecaz', 'guild'))),
      gains('ecaz', allied('ecaz', 'guild')).waiting,
    ]).toEqual([[5, 10, 3], [5, 14, 3], ['guild pause']]);
  });

  test('skill.discovery.jacurutu: the Bureaucrat counts it, and the Diplomat retreats only to another site', () => {
    const led = (site: string, skill: string, emperor = {}) => {
      const players = {
        guild: { forces: at(MESA, 3), ...skilled(skill, 'master-bewt') },
        emperor: { forces: { ...at(MESA, 3), ...emperor } },
      };
      const table = act(staged('battle', players, withSite(site, SKILLS)), 'guild', 'posture', {
        posture: 'behind-shield',
      });
      return seal(table, { guild: { leader: 'master-bewt' }, emperor: { leader: 'caid', dial: 2 } });
    };
    expect([JACURUTU, 'shrine'].map((site) => totals(led(site, 'bureaucrat', at(site, 1)))[1])).toEqual([4, 5]);
    expect(
      [JACURUTU, 'shrine'].map((site) => led(site, 'diplomat').quote('guild', 'retreat', march(MESA, 1, site)).ok),
    ).toEqual([false, true]);
  });
});

describe('Jacurutu Sietch', () => {
  const won = (seat: string, loser: object, plan: object, staging = {}) =>
    fight(staged('battle', { guild: inside(JACURUTU, 6), [seat]: loser }, withSite(JACURUTU, staging)), {
      guild: { leader: 'staban-tuek', dial: 2 },
      [seat]: plan,
    }).spice('guild') - 5;

  test('discovery.jacurutu-sietch.spice: example 8, and nothing for those that withdraw', () => {
    expect(won('harkonnen', inside(JACURUTU, 8), { leader: 'umman-kudu', dial: 3 })).toBe(5);
    expect(
      won(
        'harkonnen',
        inside(JACURUTU, 8, { hand: ['harass-and-withdraw'] }),
        { leader: 'umman-kudu', weapon: 'harass-and-withdraw', dial: 3 },
        { modules: ['ecaz-treachery'] },
      ),
    ).toBe(0);
  });

  test('discovery.jacurutu-sietch.count: the set that leaves the fewest undialed', () => {
    expect(
      won('emperor', { forces: { [JACURUTU]: { normal: 4, elite: 2 } } }, { leader: 'bashar', dial: 2 }, ADVANCED),
    ).toBe(2);
  });
});

test('discovery.ecological-testing-station, discovery.ecological-testing-station.weather-control: example 10', () => {
  const scene = () =>
    staged(
      'storm',
      { emperor: inside(STATION), fremen: { hand: ['weather-control'] } },
      withSite(STATION, { ...ADVANCED, storm: 6, stormCard: 3 }),
    );
  expect(
    [2, 3, 4].map((distance) => act(scene(), 'emperor', 'steer-storm', { distance }).finishPhase().view().storm),
  ).toEqual([8, 9, 10]);
  expect(scene().refusal('emperor', 'steer-storm', { distance: 5 }).rule).toBe('discovery.ecological-testing-station');
  const table = scene()
    .play('emperor', 'steer-storm', { distance: 4 })
    .play('fremen', 'weather-control', { distance: 0 });
  expect([askedUntilPause(table), table.view().storm]).toEqual([[], 6]);
});

test('discovery.orgiz-processing-station: example 9', () => {
  const players = {
    atreides: { forces: { ...at(ORGIZ, 1), ...at('red-chasm:7', 2) }, spice: 0 },
    fremen: { forces: { ...at('great-flat:15', 4), ...at('old-gap:10', 1) }, spice: 0 },
  };
  expect(
    purses(
      staged(
        'collection',
        players,
        withSite(ORGIZ, { spice: { 'red-chasm:7': 8, 'great-flat:15': 10, 'old-gap:10': 6 } }),
      ),
    ),
  ).toEqual([6, 8]);
});

test('discovery.orgiz-processing-station.count: 1 a territory, before Ecaz and its ally divide it, and none from themselves', () => {
  const spice = { 'old-gap:10': 6, 'old-gap:11': 6 };
  const two = { forces: { ...at('old-gap:10', 1), ...at('old-gap:11', 1) }, spice: 0 };
  expect(purses(staged('collection', { emperor: inside(ORGIZ), guild: two }, withSite(ORGIZ, { spice })))).toEqual([
    11, 3,
  ]);
  const shared = (seat: string) => {
    const players = {
      ecaz: { forces: at('old-gap:10', 1) },
      guild: { forces: at('old-gap:10', 1) },
      emperor: { forces: {} },
    };
    Object.assign(players[seat].forces, at(ORGIZ, 1));
    return staged('collection', players, withSite(ORGIZ, { spice, ...allied('ecaz', 'guild') })).prompt(
      'ecaz',
      'propose-split',
    ).facts.amount;
  };
  expect([shared('emperor'), shared('guild')]).toEqual([3, 4]);
});

test('discovery.shrine, discovery.shrine.identity: each of the two cards serves as the other, and is discarded as itself', () => {
  const scene = (seat: string, card: string, site = 'shrine') =>
    staged(
      'revival',
      { [seat]: inside(site, 1, { hand: [card], tanks: { normal: 3 } }), guild: inside(site) },
      withSite(site, ADVANCED),
    );
  const revived = act(scene('emperor', 'truthtrance'), 'emperor', 'karama-revival', fromTanks(3));
  const asked = act(scene('emperor', 'karama'), 'emperor', 'truthtrance', {
    of: 'guild',
    claim: { is: 'spice', atLeast: 1 },
  });
  expect([hidden(revived).treacheryDiscards, hidden(asked).treacheryDiscards]).toEqual([['truthtrance'], ['karama']]);
  expect([
    scene('emperor', 'karama', 'cistern').has('emperor', 'truthtrance'),
    scene(SISTERS, 'kulon').has(SISTERS, 'truthtrance'),
  ]).toEqual([false, false]);
  const table = staged(
    'bidding',
    { atreides: {}, guild: inside('shrine', 1, { hand: ['truthtrance'] }) },
    withSite('shrine'),
  );
  expect(act(table, 'guild', 'karama', { card: 'truthtrance' }).secrets('atreides').seen).toEqual({});
});
