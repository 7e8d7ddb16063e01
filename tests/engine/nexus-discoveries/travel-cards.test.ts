import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  ARRAKEEN,
  askedUntilPause,
  at,
  blowing,
  cancel,
  CARTHAG,
  holding,
  KARAMA,
  lurking,
  march,
  MESA,
  nexusCardOf,
  optionsOf,
  packOf,
  purses,
  shipment,
  shipTo,
  shownTo,
  SISTERS,
  skilled,
  staged,
  TABR,
  TUEKS,
  WORLDS,
} from './scenes.js';

const shipping = (players, cards: object, staging = {}) => staged('shipment', players, holding(cards, staging));

describe('the Guild card', () => {
  const take = (table, seat = 'harkonnen') => act(table, seat, 'nexus-guild-betrayal');

  test('nexus-card.guild.betrayal, nexus-card.guild.betrayal.deferred: example 2', () => {
    const table = shipTo(
      shipping({ atreides: {}, harkonnen: {}, guild: {} }, { harkonnen: 'guild' }),
      'atreides',
      4,
      MESA,
    );
    expect([purses(table), table.forces('atreides')[MESA]]).toEqual([[10, 10, 5], undefined]);
    expect([purses(take(table)), table.forces('atreides')[MESA]]).toEqual([[2, 18, 5], { normal: 4 }]);
    expect(purses(shipTo(table, 'harkonnen', 1, MESA))).toEqual([2, 16, 7]);
  });

  test('nexus-card.guild.betrayal.own, nexus-card.guild.betrayal.karama-price: its own bought price comes back, and a free shipment offers nothing', () => {
    const table = shipping({ harkonnen: KARAMA, guild: {} }, { harkonnen: 'guild' }).play('harkonnen', 'karama-rate');
    expect(shipTo(table, 'harkonnen', 4, MESA).view().shipping).toMatchObject({
      shipment: { price: 4 },
      karamaRate: { seat: 'harkonnen' },
    });
    expect([purses(take(table)), table.view().shipping!.karamaRate]).toEqual([[10, 5], null]);
    expect(
      shipTo(shipping({ fremen: {}, harkonnen: {}, guild: {} }, { harkonnen: 'guild' }), 'fremen', 4, TABR).waiting,
    ).toEqual(['fremen move']);
  });

  test('homeworld.nexus.guild-betrayal, skill.nexus.guild-betrayal: Junction’s occupier gets none, and the Bureaucrat can divert from the holder', () => {
    const players = {
      atreides: {},
      harkonnen: {},
      guild: {},
      emperor: { forces: at('junction', 1), ...skilled('bureaucrat', 'caid') },
    };
    const table = shipping(
      players,
      { harkonnen: 'guild' },
      { modules: ['homeworlds', 'leader-skills'], occupiers: { junction: 'emperor' } },
    );
    expect(purses(act(take(shipTo(table, 'atreides', 4, MESA)), 'emperor', 'divert', { divert: true }))).toEqual([
      2, 16, 5, 10,
    ]);
  });

  test('homeworld.junction.betrayal-fee, homeworld.junction.betrayal-forfeit: the offered price is taken, and a bought one ends only on delivery', () => {
    const table = shipping({ atreides: KARAMA, harkonnen: {}, guild: {} }, { harkonnen: 'guild' }, WORLDS).skipTo(
      'atreides',
      'ship',
    );
    table
      .play('atreides', 'karama-rate')
      .play('guild', 'junction-offer', { rate: 'full' })
      .play('atreides', 'junction-shipment', { ...shipment(3, MESA), forfeitPurchasedRate: true });
    expect(table.view().shipping!.karamaRate).not.toBeNull();
    expect([purses(take(table)), table.view().shipping!.karamaRate]).toEqual([[4, 16, 5], null]);
  });

  test('nexus-card.guild.cunning, nexus-card.guild.cunning.no-move, homeworld.nexus.guild-cunning: one more shipment, and a move only by Hajr', () => {
    const again = (guild = {}, staging = {}) =>
      act(
        shipTo(shipping({ guild, emperor: {} }, { guild: 'guild' }, staging), 'guild', 2, TUEKS),
        'guild',
        'nexus-guild-cunning',
      );
    const table = act(again({}, WORLDS), 'guild', 'ship', march(TUEKS, 2, 'kaitain'));
    expect([table.waiting, table.spice('guild'), table.forces('guild').kaitain]).toEqual([
      ['emperor ship'],
      3,
      { normal: 2 },
    ]);
    expect(act(shipTo(again({ hand: ['hajr'] }), 'guild', 1, TABR), 'guild', 'hajr').waiting).toEqual(['guild move']);
  });

  test('nexus-card.guild.secret-ally: it waits while a Truthtrance is being answered', () => {
    const table = shipping({ emperor: {}, harkonnen: { hand: ['truthtrance'] } }, { emperor: 'guild' });
    expect(table.has('emperor', 'nexus-guild-secret-ally')).toBe(true);
    table.play('harkonnen', 'truthtrance', { of: 'emperor', text: 'Will you ship?' });
    expect(table.has('emperor', 'nexus-guild-secret-ally')).toBe(false);
  });

  test('nexus-card.guild.secret-ally, nexus-card.guild.secret-ally.homeworlds, homeworld.nexus.guild-secret-ally: half price, across Arrakis and home', () => {
    const hired = (staging = {}) =>
      shipping({ emperor: { forces: at(TABR, 5) }, fremen: {} }, { emperor: 'guild' }, staging).play(
        'emperor',
        'nexus-guild-secret-ally',
      );
    const priceOf = (table, order) => table.quote('emperor', 'ship', order).price;
    expect(
      [shipment(3, MESA), march(TABR, 5, TUEKS), march(TABR, 5, 'reserves')].map((order) => priceOf(hired(), order)),
    ).toEqual([3, 3, 3]);
    expect(
      [shipment(4, 'southern-hemisphere'), march(TABR, 4, 'kaitain'), march(TABR, 4, 'southern-hemisphere')].map(
        (order) => priceOf(hired(WORLDS), order),
      ),
    ).toEqual([2, 2, undefined]);
  });
});

describe('the Richese card', () => {
  test('nexus-card.richese.secret-ally: example 3', () => {
    const table = shipping({ emperor: {}, guild: {} }, { emperor: 'richese' }).play(
      'emperor',
      'nexus-richese-secret-ally',
    );
    expect(
      [shipment(5, ARRAKEEN), shipment(6, ARRAKEEN)].map((order) => table.quote('emperor', 'ship', order)['price']),
    ).toEqual([1, 6]);
    expect([purses(shipTo(table, 'emperor', 5, 'old-gap:10')), table.forces('emperor')['old-gap:10']]).toEqual([
      [8, 7],
      { normal: 5 },
    ]);
  });

  test('nexus-card.richese.cunning, nexus-card.richese.cunning.tokens, nexus-card.karama: two tokens for the price of one force', () => {
    const scene = (guild = {}) =>
      shipping({ richese: {}, guild }, { richese: 'richese' }, { packs: { richese: { faceUp: 0 } } });
    const flight = { token: 3, second: 5, to: TABR };
    for (const second of [0, 3])
      expect(scene().refusal('richese', 'nexus-richese-cunning', { ...flight, second }).rule).toBe(
        'nexus-card.richese.cunning.tokens',
      );
    const table = act(scene(), 'richese', 'nexus-richese-cunning', flight);
    expect([
      table.forces('richese')[TABR],
      table.spice('richese'),
      table.secrets('richese').packs!.richese['hidden'],
    ]).toEqual([{ normal: 5, token: 1 }, 4, 3]);
    const stopped = shipTo(
      cancel(scene(KARAMA).play('richese', 'nexus-richese-cunning', flight), 'guild', 'karama.richese.no-field'),
      'richese',
      1,
      TABR,
    );
    expect([stopped.forces('richese')[TABR], nexusCardOf(stopped, 'richese')]).toEqual([{ normal: 1 }, null]);
  });
});

describe('the Fremen card', () => {
  const GAP = 'old-gap:10';

  test('nexus-card.fremen.betrayal.ride: no ride for the rest of the turn, not even on the Great Maker', () => {
    const staging = {
      ...ADVANCED,
      modules: ['discoveries'],
      lastBlows: ['old-gap', 'great-flat'],
      spiceDeck: ['worm', 'red-chasm', 'great-maker', 'south-mesa'],
    };
    const table = act(
      blowing({ fremen: { forces: at(GAP, 3) }, guild: {} }, holding({ guild: 'fremen' }, staging as never)),
      'fremen',
      'ride',
      march(GAP, 3, TABR),
    );
    expect([askedUntilPause(act(table, 'guild', 'nexus-fremen-betrayal-ride')), table.forces('fremen')[GAP]]).toEqual([
      [],
      { normal: 3 },
    ]);
  });

  test('nexus-card.fremen.betrayal.move: their range is 1 for the turn, a Hajr move included', () => {
    const far = march(TABR, 1, 'great-flat:15');
    const table = act(
      shipping({ fremen: { forces: at(TABR, 2), hand: ['hajr'] }, guild: {} }, { guild: 'fremen' }),
      'fremen',
      'move',
      far,
    );
    act(table, 'guild', 'nexus-fremen-betrayal-move')
      .play('fremen', 'move', march(TABR, 1, 'plastic-basin:14'))
      .play('fremen', 'hajr');
    expect(table.refusal('fremen', 'move', far).rule).toBe('movement.range');
  });

  test('nexus-card.fremen.cunning, nexus-card.fremen.cunning.ride: a worm in an empty territory is ridden from any sand, but not the Great Maker', () => {
    const scene = (guild = {}, staging = {}) =>
      blowing(
        { fremen: { forces: { ...at('great-flat:15', 4), ...at(TABR, 1) } }, guild },
        holding({ fremen: 'fremen' }, staging),
      );
    const table = act(scene(), 'fremen', 'nexus-fremen-cunning');
    expect(optionsOf(table, 'fremen', 'pick-riders', 'territory')).toEqual(['great-flat']);
    expect(act(table, 'fremen', 'ride', march('great-flat:15', 4, TUEKS)).forces('fremen')[TUEKS]).toEqual({
      normal: 4,
    });
    for (const other of [
      scene({ forces: at(GAP, 1) }),
      scene({}, { modules: ['discoveries'], spiceDeck: ['great-maker', 'red-chasm'] }),
    ])
      expect(askedUntilPause(other)).not.toContain('fremen nexus-fremen-cunning');
  });

  test('nexus-card.fremen.secret-ally.worm: the holder’s forces alone survive', () => {
    const there = { forces: at(GAP, 2) };
    const table = act(
      blowing({ emperor: there, guild: there }, holding({ guild: 'fremen' }, { spice: { [GAP]: 6 } })),
      'guild',
      'nexus-fremen-secret-ally-worm',
    );
    expect([
      table.forces('guild')[GAP],
      table.forces('emperor')[GAP],
      table.view().spice[GAP],
      askedUntilPause(table),
    ]).toEqual([{ normal: 2 }, undefined, undefined, []]);
  });
});

test('nexus-card.bene-gesserit.cunning, nexus-card.bene-gesserit.cunning.limits: locked or stormbound advisors flip, but not into a full stronghold', () => {
  const advising = (...places: string[]) => Object.fromEntries(places.map((place) => [place, { advisor: 2 }]));
  const players = {
    emperor: { forces: { ...at(TABR, 1), ...at(TUEKS, 1) } },
    [SISTERS]: { forces: advising(TABR, TUEKS) },
    fremen: { forces: at(TABR, 1) },
  };
  const table = shipping(
    players,
    { [SISTERS]: SISTERS },
    { ...ADVANCED, storm: 5, done: ['fremen'], seats: { emperor: 8, [SISTERS]: 11, fremen: 14 } },
  );
  act(
    act(shipTo(table, 'emperor', 1, CARTHAG), SISTERS, 'accompany', { to: CARTHAG }),
    SISTERS,
    'nexus-bene-gesserit-cunning',
  );
  expect(optionsOf(table, SISTERS, 'flip-advisors', 'territory')).toEqual([null, 'carthag', 'tueks-sietch']);
  for (const territory of ['carthag', 'tueks-sietch']) act(table, SISTERS, 'flip-advisors', { territory });
  expect([CARTHAG, TUEKS, TABR].map((place) => table.forces(SISTERS)[place])).toEqual([
    { normal: 1 },
    { normal: 2 },
    { advisor: 2 },
  ]);
});

test('nexus-card.ecaz.betrayal: before Shipment, the ally’s forces leave one shared territory', () => {
  const scene = (phase) =>
    staged(
      phase,
      { ecaz: { forces: at(TABR, 1) }, guild: { forces: at(TABR, 4) }, emperor: {} },
      holding({ emperor: 'ecaz' }, allied('ecaz', 'guild')),
    );
  const table = act(scene('bidding'), 'emperor', 'nexus-ecaz-betrayal', { territory: 'sietch-tabr' });
  expect([
    table.forces('guild'),
    table.forces('ecaz')[TABR],
    scene('shipment').has('emperor', 'nexus-ecaz-betrayal'),
  ]).toEqual([at('reserves', 20), { normal: 1 }, false]);
});

describe('the Moritani card', () => {
  const packs = lurking({ robbery: 'carthag' });

  test('nexus-card.moritani.betrayal: a token goes back unseen', () => {
    const table = act(
      shipping({ emperor: {}, moritani: {} }, { emperor: 'moritani' }, { packs }),
      'emperor',
      'nexus-moritani-betrayal',
      { territory: 'carthag' },
    );
    expect([packOf(table, 'moritani'), shownTo(table, 'emperor').includes('robbery')]).toMatchObject([
      { lurking: [], revealed: [] },
      false,
    ]);
  });

  test('nexus-card.moritani.cunning, nexus-card.moritani.cunning.trigger: a token from the supply goes anywhere, and any sector sets it off', () => {
    const table = act(
      staged('mentat', { moritani: {}, emperor: {}, ixians: {} }, holding({ moritani: 'moritani' }, { packs })),
      'moritani',
      'nexus-moritani-cunning',
    );
    const mayGo = (token: string, territory: string) =>
      table.quote('moritani', 'place-terror', { token, territory }).ok;
    expect([
      mayGo('atomics', 'carthag'),
      mayGo('atomics', 'hidden-mobile-stronghold'),
      mayGo('robbery', 'basin'),
    ]).toEqual([true, false, false]);
    expect(
      shipTo(table.play('moritani', 'place-terror', { token: 'atomics', territory: 'pasty-mesa' }), 'emperor', 1, MESA)
        .waiting,
    ).toEqual(['moritani trigger-terror']);
  });
});
