import { expect, test } from 'vitest';
import { createGame } from '../../../src/headless.js';
import { Table } from '../../table.js';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  cancel,
  codes,
  fight,
  HMS,
  KARAMA,
  optionsOf,
  pieces,
  pointer,
  pointing,
  SISTERS,
  skilled,
  staged,
  tokens,
  totals,
} from './scenes.js';

const CREW = { forces: pieces(HMS, 2, 2), spice: 0 };
const PLAIN = 'funeral-plain:15';
const PATH = 'funeral-plain:15 great-flat:15 greater-flat:16 habbanya-erg:16';
const SPICE = { spice: { [PLAIN]: 6, 'great-flat:15': 10 } };
const storming = (players = {}, staging = {}) =>
  staged('storm', { ixians: CREW, guild: {}, ...players }, { storm: 9, ...pointing(PLAIN), ...SPICE, ...staging });
const shipping = (players, staging = {}) => staged('shipment', players, { ...pointing(PLAIN), ...staging });
const goes = (table, path: string, kind = 'move-stronghold') =>
  table.quote('ixians', kind, { to: path.split(' ').at(-1), path }).ok;
const inside = (staging = {}, guild = {}) =>
  staged('battle', { ixians: { forces: pieces(HMS, 1, 0) }, guild: { forces: at(HMS, 3), ...guild } }, staging);

test('ixians.hms.place, ixians.order.storm: after the first storm and the tokens, it points anywhere clear of storm and strongholds', () => {
  const table = staged(
    'storm',
    { ixians: CREW, guild: {} },
    { turn: 1, modules: ['tech-tokens'], spice: { [PLAIN]: 6 } },
  ).skipTo('ixians', 'place-stronghold');
  expect(codes(table, /storm\/placed|tech\/dealt/)).toEqual(['storm/placed', 'tech/dealt']);
  const fits = (to) => table.quote('ixians', 'place-stronghold', { to }).ok;
  expect([table.view().storm, fits('polar-sink'), fits('meridian:1'), fits('carthag:11'), fits(HMS)]).toEqual([
    1,
    true,
    false,
    false,
    false,
  ]);
  act(table, 'ixians', 'place-stronghold', { to: PLAIN });
  expect([pointer(table), table.spice('ixians')]).toEqual([PLAIN, 0]);
});

test('ixians.hms.place: without the Ixians there is no such place', () => {
  const table = staged('shipment', { emperor: {}, guild: {} });
  expect(table.refusal('emperor', 'ship', { forces: at('reserves', 1), to: HMS }).code).toBe('forces/off-board');
  expect(() => staged('shipment', { emperor: {}, guild: {} }, pointing(PLAIN))).toThrow('is not in this game');
  expect(() => staged('shipment', { ixians: {}, guild: {} }, pointing('carthag:11'))).toThrow('cannot be entered from');
});

test('ixians.hms.move.range, ixians.hms.move.collect: example 3 takes 14 spice and leaves 2', () => {
  const table = act(storming(), 'ixians', 'move-stronghold', { to: 'habbanya-erg:16', path: PATH });
  expect([pointer(table), table.spice('ixians'), table.view().spice]).toEqual([
    'habbanya-erg:16',
    14,
    { 'great-flat:15': 2 },
  ]);
  expect(table.forces('ixians')[HMS]).toEqual({ normal: 2, elite: 2 });
});

test('ixians.hms.move.collect: it takes nothing if it stays or declines, and without a path it goes the richest way', () => {
  const taken = (answer) => act(storming(), 'ixians', 'move-stronghold', answer).spice('ixians');
  expect([taken({}), taken({ to: 'great-flat:15', collect: false }), taken({ to: 'bight-of-the-cliff:15' })]).toEqual([
    0, 0, 14,
  ]);
});

test('ixians.hms.move.range: a path is unbroken, enters 3 territories at most and touches no place twice', () => {
  const table = storming();
  expect(goes(table, `${PATH} habbanya-erg:17`)).toBe(true);
  const illegal = [
    `${PATH} habbanya-ridge-flat:17`,
    `${PLAIN} greater-flat:16`,
    `${PLAIN} great-flat:15 ${PLAIN}`,
    'great-flat:15 greater-flat:16',
  ];
  expect(illegal.filter((path) => goes(table, path))).toEqual([]);
  expect(table.refusal('ixians', 'move-stronghold', { to: PLAIN, path: 'nowhere at all' }).rule).toBe(
    'ixians.hms.move.range',
  );
});

test('ixians.hms.move.through: it crosses a full stronghold, but does not stop there', () => {
  const there = { forces: at('sietch-tabr:14', 3) };
  const table = storming({ guild: there, emperor: there }, pointing('bight-of-the-cliff:14'));
  expect(goes(table, 'bight-of-the-cliff:14 sietch-tabr:14 plastic-basin:14')).toBe(true);
  expect(goes(table, 'bight-of-the-cliff:14 sietch-tabr:14')).toBe(false);
});

test('ixians.hms.move.storm: it neither starts in, crosses nor ends in the storm', () => {
  const table = storming({}, { storm: 16 });
  expect([
    goes(table, PATH),
    goes(table, `${PLAIN} great-flat:15 greater-flat:16`),
    goes(table, `${PLAIN} great-flat:15`),
  ]).toEqual([false, false, true]);
  expect(storming({}, { storm: 15 }).has('ixians', 'move-stronghold')).toBe(false);
});

test('ixians.hms.move.when, ixians.order.storm: with a force inside, it moves before the dials or the storm card', () => {
  expect(storming().waiting).toEqual(['ixians move-stronghold']);
  const withCard = storming({ fremen: {} }, { ...ADVANCED, stormCard: 3 });
  expect([withCard.waiting, withCard.view().stormDistance]).toEqual([['ixians move-stronghold'], null]);
  expect(askedUntilPause(storming({ ixians: {}, guild: { forces: at(HMS, 2) } })).join()).not.toContain(
    'move-stronghold',
  );
});

test('ixians.hms.territory: those inside neither fight nor collect outside, and an ally may stand there', () => {
  const players = { ixians: CREW, guild: { forces: at(PLAIN, 1) }, emperor: { forces: at('great-flat:15', 1) } };
  expect(askedUntilPause(staged('battle', players, pointing(PLAIN)))).toEqual([]);
  expect(staged('collection', players, { ...pointing(PLAIN), ...SPICE }).spice('ixians')).toBe(0);
  const table = act(shipping({ ...players, guild: {} }, allied('ixians', 'emperor')), 'emperor', 'move', {
    forces: at('great-flat:15', 1),
    to: PLAIN,
  });
  expect(table.finishPhase().forces('emperor')[PLAIN]).toEqual({ normal: 1 });
});

test('ixians.hms.stronghold: it holds two factions, counts for whoever controls it, and gives neither ornithopters nor income', () => {
  const full = shipping({ emperor: { forces: at(PLAIN, 1) }, ixians: CREW, guild: { forces: at(HMS, 1) } }).skipTo(
    'emperor',
    'move',
  );
  expect(full.refusal('emperor', 'move', { forces: at(PLAIN, 1), to: HMS }).rule).toBe('movement.occupancy');
  const holdings = { ...at(HMS, 1), ...at('sietch-tabr:14', 1), ...at('habbanya-sietch:17', 1) };
  const players = { guild: { forces: holdings }, ixians: {}, emperor: {} };
  expect(staged('mentat', players).view().result).toEqual({ winners: ['guild'], by: 'strongholds' });
  expect(staged('collection', players, ADVANCED).spice('guild')).toBe(5);
  expect(
    shipping(players)
      .skipTo('guild', 'move')
      .refusal('guild', 'move', { forces: at(HMS, 1), to: 'great-flat:15' }).rule,
  ).toBe('movement.range');
});

test('ixians.hms.shelter: storm, worm, explosion and Atomics outside leave it whole', () => {
  const outside = (place, more = {}) => ({ ixians: CREW, guild: { forces: at(place, 2), ...more } });
  const tables = [
    staged('storm', outside(PLAIN), { ...pointing(PLAIN), storm: 14 }),
    staged('blow', outside(PLAIN), {
      ...pointing(PLAIN),
      lastBlows: ['funeral-plain'],
      spiceDeck: ['worm', 'red-chasm'],
    }),
    act(
      staged('storm', outside('shield-wall:8', { hand: ['family-atomics'] }), pointing('shield-wall:8')),
      'guild',
      'family-atomics',
    ),
    fight(
      staged(
        'battle',
        { ...outside(PLAIN, { hand: ['lasgun', 'shield'] }), emperor: { forces: at(PLAIN, 1) } },
        pointing(PLAIN),
      ),
      {
        guild: { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' },
        emperor: { leader: 'caid' },
      },
    ),
  ];
  for (const table of tables)
    expect([table.finishPhase().forces('guild').tanks, table.forces('ixians').tanks]).toEqual([
      { normal: 2 },
      undefined,
    ]);
});

test('ixians.hms.enter: the step through the pointer costs one territory, and the storm closes it', () => {
  const moves = (from, to, staging = {}) => {
    const table = shipping({ emperor: { forces: { ...at(from, 1), ...at('polar-sink', 1) } }, ixians: {} }, staging);
    return table.skipTo('emperor', 'move').quote('emperor', 'move', { forces: at(from, 1), to }).ok;
  };
  expect([moves(PLAIN, HMS), moves(HMS, PLAIN), moves('great-flat:15', HMS), moves(HMS, 'great-flat:15')]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect([moves(PLAIN, HMS, { storm: 15 }), moves(HMS, PLAIN, { storm: 15 })]).toEqual([false, false]);
});

test('ixians.hms.ship: only the Ixians ship in, at the stronghold price', () => {
  const order = { forces: at('reserves', 3), to: HMS };
  expect(shipping({ ixians: {}, emperor: {} }).quote('ixians', 'ship', order)).toMatchObject({ price: 3 });
  for (const seat of ['emperor', 'guild', 'fremen'] as const)
    expect(
      shipping({ [seat]: {}, ixians: {}, atreides: {} }, allied(seat, 'ixians'))
        .skipTo(seat, 'ship')
        .quote(seat, 'ship', order).ok,
    ).toBe(false);
});

test('ixians.hms.ship: a worm ride may end inside, unless the pointer is in the storm', () => {
  const rides = (storm) => {
    const table = staged(
      'blow',
      { fremen: { forces: at('red-chasm:7', 3) }, ixians: {} },
      { ...pointing(PLAIN), storm, lastBlows: ['red-chasm'], spiceDeck: ['worm', 'old-gap'] },
    );
    return optionsOf(table.skipTo('fremen', 'ride'), 'fremen', 'ride', 'to', {
      forces: at('red-chasm:7', 3),
    })!.includes(HMS);
  };
  expect([rides(1), rides(15)]).toEqual([true, false]);
});

test('ixians.hms.advisor: an advisor follows a shipment in, but does not start there', () => {
  const table = act(shipping({ ixians: {}, [SISTERS]: {} }, ADVANCED), 'ixians', 'ship', {
    forces: at('reserves', 1),
    to: HMS,
  });
  expect(act(table, SISTERS, 'accompany', { to: HMS }).forces(SISTERS)[HMS]).toEqual({ advisor: 1 });
  const start = new Table(createGame({ seed: 1, factions: ['ixians', SISTERS], rules: 'advanced' })).skipTo(
    SISTERS,
    'place-advisor',
  );
  expect(start.refusal(SISTERS, 'place-advisor', { to: HMS }).code).toBe('advisor-start/off-map');
});

test('ixians.hms.storm.ship, homeworld.guild-transport.hms: with the pointer in the storm, shipments go in and out', () => {
  for (const modules of [[], ['homeworlds']]) {
    const table = shipping({ ixians: {}, guild: { forces: at(HMS, 2) } }, { storm: 15, modules });
    act(table, 'ixians', 'ship', { forces: at('reserves', 1), to: HMS });
    act(table, 'guild', 'ship', { forces: at(HMS, 2), to: 'carthag:11' });
    expect([table.forces('ixians')[HMS], table.forces('guild')['carthag:11']]).toEqual([{ normal: 1 }, { normal: 2 }]);
  }
});

test('homeworld.junction.hms: a Junction shipment leaves it in any storm, and only the Ixians’ enters it', () => {
  const offered = (seat) => {
    const table = shipping(
      {
        [seat]: { forces: { ...at(HMS, 2), ...at('polar-sink', 1) } },
        guild: {},
        [seat === 'ixians' ? 'emperor' : 'ixians']: {},
      },
      { storm: 15, modules: ['homeworlds'] },
    );
    act(table.skipTo(seat, 'ship'), 'guild', 'junction-offer', { rate: 'half' });
    return [
      [HMS, 'carthag:11'],
      ['polar-sink', HMS],
    ].map(([from, to]) => table.quote(seat, 'junction-shipment', { forces: at(from, 1), to }).ok);
  };
  expect([offered('emperor'), offered('ixians')]).toEqual([
    [true, false],
    [true, true],
  ]);
});

test('ixians.hms.storm.battle, ixians.hms.polar-sink: a battle inside is fought at the Polar Sink, and not in the storm', () => {
  expect(inside(pointing('polar-sink')).view().battle).toMatchObject({ territory: HMS });
  const table = inside({ ...pointing(PLAIN), storm: 15 });
  expect(askedUntilPause(table)).toEqual([]);
  table.finishPhase('mentat');
  expect(
    table.game.history.move.log.filter(({ code }) => code === 'mentat/standing').map(({ facts }) => facts.count),
  ).toEqual([0, 0]);
});

test('karama.ixians.hms-move: it stays put and takes nothing', () => {
  const table = cancel(
    act(storming({ guild: KARAMA }), 'ixians', 'move-stronghold', { to: 'great-flat:15' }),
    'guild',
    'karama.ixians.hms-move',
  );
  expect([pointer(table), table.spice('ixians'), table.waiting.join()]).toEqual([
    PLAIN,
    0,
    expect.stringContaining('storm-dial'),
  ]);
});

test('karama.ixians.special: once, on their turn, it goes two territories and uses up nothing', () => {
  const start = (staging = ADVANCED) =>
    shipping({ emperor: {}, ixians: { ...CREW, hand: ['karama', 'karama'] } }, { ...SPICE, ...staging });
  expect(start().has('ixians', 'karama-stronghold')).toBe(false);
  expect(start({}).skipTo('ixians', 'ship').has('ixians', 'karama-stronghold')).toBe(false);
  const table = start().skipTo('ixians', 'ship');
  expect(goes(table, PATH, 'karama-stronghold')).toBe(false);
  act(table, 'ixians', 'karama-stronghold', { to: 'greater-flat:16' });
  expect([pointer(table), table.spice('ixians'), table.waiting]).toEqual(['greater-flat:16', 14, ['ixians ship']]);
  expect(table.has('ixians', 'karama-stronghold')).toBe(false);
  const after = act(start(), 'ixians', 'move', { forces: at(HMS, 1), to: PLAIN });
  expect(after.waiting).toEqual(['ixians karama-stronghold']);
});

test('karama.ixians.special: it cannot move while a shipment is declared', () => {
  const table = shipping({ ixians: { ...CREW, spice: 5, ...KARAMA }, guild: KARAMA }, ADVANCED);
  act(table, 'ixians', 'ship', { forces: at('reserves', 1), to: HMS });
  expect([table.waiting, table.has('ixians', 'karama-stronghold')]).toEqual([['guild guild-stop'], false]);
});

test('skill.ix.hms-stronghold, skill.ix.tech-tokens: the Bureaucrat counts it, and does not count tokens', () => {
  const all = { 'spice-production': 'ixians', 'axlotl-tanks': 'ixians', heighliners: 'ixians' };
  const table = inside(tokens(all, ['leader-skills']), skilled('bureaucrat', 'guild-rep'));
  act(table, 'guild', 'posture', { posture: 'behind-shield' });
  expect(totals(fight(table, { ixians: { leader: 'ctair-pilru' }, guild: { leader: 'guild-rep' } }))).toEqual([4, 1]);
});

test('skill.ix.hms-stronghold: a retreat goes out to the pointer’s territory, and never in', () => {
  const retreats = (place) => {
    const players = {
      emperor: { forces: at(place, 2) },
      guild: { forces: at(place, 3), ...skilled('diplomat', 'esmar-tuek') },
      ixians: {},
    };
    const table = act(
      staged('battle', players, { modules: ['leader-skills'], ...pointing(PLAIN) }),
      'guild',
      'posture',
      { posture: 'behind-shield' },
    );
    act(act(table, 'emperor', 'battle-plan', { leader: 'hasimir-fenring', dial: 0 }), 'guild', 'battle-plan', {
      leader: 'esmar-tuek',
      dial: 0,
    });
    return optionsOf(table, 'guild', 'retreat', 'to', { forces: at(place, 1) });
  };
  expect(retreats(HMS)).toEqual([PLAIN]);
  expect(retreats(PLAIN)).not.toContain(HMS);
});

test('skill.ix.sandmaster: he takes 1 from each territory entered, before the stronghold collects', () => {
  const table = storming(
    { ixians: { ...CREW, ...skilled('sandmaster', 'cammar-pilru') } },
    { modules: ['leader-skills'], spice: { [PLAIN]: 6, 'great-flat:15': 8 } },
  );
  act(act(table, 'ixians', 'move-stronghold', { to: 'great-flat:15' }), 'ixians', 'pick-up-spice', {
    first: 'great-flat:15',
  });
  expect(table.log().flatMap(({ code, facts }) => (/took$/.test(code) ? [facts.amount ?? 1] : []))).toEqual([1, 6, 7]);
});
