import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  cancel,
  codes,
  FIELD,
  fight,
  fighting,
  KARAMA,
  march,
  optionsOf,
  purses,
  report,
  richeseHas,
  richeseOf,
  seal,
  shipment,
  shownTo,
  SISTERS,
  staged,
  token,
} from './scenes.js';

const SIETCH = 'habbanya-sietch:17';
const shipping = (players = {}, staging = {}) => staged('shipment', { richese: {}, emperor: {}, ...players }, staging);
const flown = (table, value = 5, to = SIETCH) => act(table, 'richese', 'ship-no-field', { token: value, to });
const tokens = (table, kind = 'ship-no-field') => optionsOf(table.skipTo('richese', kind), 'richese', kind, 'token');
const hiding = (value: number, more = {}) => ({ ...richeseHas({ hidden: value }), ...more });
const ambush = (value: number, richese = {}, foe = 'guild', staging = {}) =>
  fighting({ richese: { forces: token(FIELD), ...richese }, [foe]: {} }, hiding(value, staging));
const dials = (table) => optionsOf(table.skipTo('richese', 'battle-plan'), 'richese', 'battle-plan', 'dial');

test('richese.no-field.ship, richese.no-field.secret: it costs as one force, takes none from reserves, and looks the same whatever it is', () => {
  const [five, zero] = [5, 0].map((value) => flown(shipping(), value));
  expect([five.spice('richese'), five.forces('richese')]).toEqual([4, { ...at('reserves', 20), ...token(SIETCH) }]);
  expect(shownTo(five.finishPhase(), 'emperor')).toBe(shownTo(zero.finishPhase(), 'emperor'));
  expect(flown(shipping({ richese: { tanks: { normal: 20 } } }), 5, FIELD).spice('richese')).toBe(3);
  expect(shipping().refusal('richese', 'ship', { forces: token('reserves'), to: SIETCH }).rule).toBe('movement.group');
  expect(shipping().refusal('richese', 'ship-no-field', { token: 5, beside: 1, to: SIETCH }).rule).toBe(
    'richese.no-field.ship',
  );
});

test('richese.no-field.shipment, richese.order.shipment: the Guild’s stop, the Karamas, the income and the advisor all apply, even to the 0', () => {
  const table = shipping({ guild: KARAMA, [SISTERS]: {} }, { ...ADVANCED, storm: 1 });
  expect(
    table.skipTo('richese', 'ship-no-field').refusal('richese', 'ship-no-field', { token: 0, to: 'meridian:1' }).rule,
  ).toBe('storm.blocks');
  expect(askedUntilPause(flown(table, 0)).slice(0, 3)).toEqual([
    'guild guild-stop',
    'guild karama',
    `${SISTERS} accompany`,
  ]);
  expect(table.spice('guild')).toBe(6);
  const stopped = act(flown(shipping({ guild: KARAMA }, ADVANCED)), 'guild', 'guild-stop');
  expect([stopped.forces('richese'), stopped.spice('richese')]).toEqual([at('reserves', 20), 5]);
});

test('karama.richese.no-field: nothing is paid or used up, and only ordinary forces can be shipped', () => {
  const table = cancel(flown(shipping({ emperor: KARAMA })), 'emperor', 'karama.richese.no-field');
  expect([
    table.forces('richese'),
    table.spice('richese'),
    table.has('richese', 'ship-no-field'),
    table.waiting,
  ]).toEqual([at('reserves', 20), 5, false, ['richese ship']]);
  expect(tokens(table)).toEqual([0, 3, 5]);
});

test('richese.no-field.one, richese.no-field.no-repeat, richese.no-field.reveal: it must be revealed, free, before a different one is shipped', () => {
  const table = shipping({ richese: { forces: token(SIETCH), tanks: { normal: 16 } } }, hiding(5));
  expect(table.has('richese', 'ship-no-field')).toBe(false);
  table.play('richese', 'reveal-no-field');
  expect([table.forces('richese'), table.spice('richese'), richeseOf(table).faceUp, tokens(table)]).toEqual([
    { ...at(SIETCH, 4), ...at('tanks', 16) },
    5,
    5,
    [0, 3],
  ]);
  expect(table.refusal('richese', 'ship-no-field', { token: 5, to: FIELD }).rule).toBe('richese.no-field.no-repeat');
});

test('richese.no-field.reveal.choice: from the Storm phase until the Battle phase begins', () => {
  const may = (phase) =>
    staged(phase, { richese: { forces: token(SIETCH) }, guild: {} }, hiding(3)).has('richese', 'reveal-no-field');
  expect(['storm', 'shipment', 'battle', 'mentat'].map(may)).toEqual([true, true, false, false]);
});

test('richese.no-field.one-force: even the 0 collects, gives ornithopters and holds a stronghold', () => {
  const collecting = staged(
    'collection',
    { richese: { forces: token(FIELD) }, guild: {} },
    hiding(0, { spice: { [FIELD]: 9 } }),
  );
  const flying = shipping({ richese: { forces: { ...token('carthag:11'), ...at(FIELD, 1) } } }, hiding(0)).skipTo(
    'richese',
    'move',
  );
  const forces = { ...token('carthag:11'), ...at(SIETCH, 1), ...at('arrakeen:10', 1) };
  const winning = staged('mentat', { richese: { forces }, guild: {}, emperor: {} }, hiding(0)).finishPhase();
  expect([
    collecting.spice('richese'),
    flying.quote('richese', 'move', march(FIELD, 1, 'arrakeen:10')).ok,
    winning.view().result!.winners,
  ]).toEqual([7, true, ['richese']]);
});

test('richese.no-field.move: it moves and cross-ships as one force, and stays hidden', () => {
  const table = shipping({ richese: { forces: token(FIELD, 2) }, guild: {} }, hiding(3, allied('richese', 'guild')));
  act(table, 'richese', 'ship', { forces: token(FIELD, 1), to: 'polar-sink' });
  act(table, 'richese', 'move', { forces: token('polar-sink'), to: FIELD });
  expect([table.spice('richese'), table.forces('richese')[FIELD], codes(table, /no-field/)]).toEqual([
    3,
    { normal: 1, token: 1 },
    [],
  ]);
});

test('richese.no-field.destroyed, choam.order.storm: a storm, a worm and Atomics reveal and kill it, and shelter keeps it hidden', () => {
  const start = (phase, place, more = {}, guild = {}) =>
    staged(phase, { richese: { forces: token(place) }, guild }, hiding(3, more));
  const tanks = (table) => table.finishPhase().forces('richese').tanks?.normal;
  const atomics = start('storm', 'shield-wall:8', {}, { hand: ['family-atomics'], forces: at('shield-wall:9', 1) });
  const worm = start('blow', FIELD, { lastBlows: ['hagga-basin'], spiceDeck: ['worm', 'red-chasm'] });
  expect([
    tanks(start('storm', 'cielago-south:2')),
    tanks(worm),
    tanks(act(atomics, 'guild', 'family-atomics')),
  ]).toEqual([3, 3, 3]);
  expect(start('storm', 'tueks-sietch:5', { storm: 4 }).finishPhase().forces('richese')['tueks-sietch:5']).toEqual({
    token: 1,
  });
  const blast = fighting(
    { emperor: { hand: ['lasgun', 'shield'] }, guild: {}, richese: { forces: token(FIELD) } },
    hiding(5),
  );
  expect(
    tanks(
      fight(blast, {
        emperor: { leader: 'caid', weapon: 'lasgun', defense: 'shield' },
        guild: { leader: 'guild-rep' },
      }),
    ),
  ).toBe(5);
});

test('richese.no-field.battle.reveal, richese.no-field.battle.dial: example 6, with the forces that it will bring and any beside it', () => {
  const table = ambush(5, { tanks: { normal: 16 } });
  expect([dials(table), dials(ambush(3, { forces: token(FIELD, 2) }))!.at(-1)]).toEqual([[0, 1, 2, 3, 4], 5]);
  expect(seal(table, { richese: { leader: 'ein-calimar', dial: 3 } }).forces('richese')[FIELD]).toEqual({ token: 1 });
  expect(fight(table, { guild: { leader: 'guild-rep' } }).forces('richese')[FIELD]).toEqual({ normal: 1 });
});

test('richese.no-field.battle.zero: a lone 0 fights, can win, and holds nothing', () => {
  const table = ambush(0);
  expect(dials(table)).toEqual([0]);
  fight(table, { richese: { leader: 'ein-calimar' }, guild: { leader: 'guild-rep', dial: 1 } });
  expect([report(table).winner, table.forces('richese')]).toEqual(['richese', at('reserves', 20)]);
});

test('richese.no-field.prescience: the dial cannot be asked for, but the special Karama shows it', () => {
  const table = fighting({ richese: { forces: token(FIELD) }, atreides: KARAMA }, hiding(5, ADVANCED)).skipTo(
    'atreides',
    'prescience',
  );
  expect(table.refusal('atreides', 'prescience', { element: 'dial' }).rule).toBe('richese.no-field.prescience');
  seal(act(table, 'atreides', 'see-plan', { side: 'richese' }), { richese: { leader: 'ein-calimar', dial: 1 } });
  expect([table.secrets('atreides').seen.plan!.plan.dial, table.forces('richese')[FIELD]]).toEqual([1, { token: 1 }]);
});

test('richese.no-field.gamont: Trip to Gamont reveals it, and returns a force if there is one', () => {
  const left = (value) => {
    const table = staged(
      'mentat',
      { choam: { hand: ['trip-to-gamont'] }, richese: { forces: token(SIETCH) } },
      hiding(value),
    );
    act(table, 'choam', 'trip-to-gamont', { faction: 'richese', place: SIETCH, piece: 'token' });
    return [table.forces('richese')[SIETCH], table.hand('choam')];
  };
  expect([left(3), left(0)]).toEqual([
    [{ normal: 2 }, []],
    [undefined, []],
  ]);
});

const lent = (ally: string, value = 3, richese = {}, staging = {}) =>
  act(
    staged('shipment', { [ally]: {}, richese, atreides: {} }, { ...allied(ally as never, 'richese'), ...staging }),
    'richese',
    'lend-no-field',
    { token: value },
  );

test('richese.alliance.no-field, richese.alliance.no-field.price, richese.alliance.no-field.own-token: example 6, the ally’s landing', () => {
  const table = lent('emperor', 3, { forces: token(SIETCH) }, hiding(5, ADVANCED));
  expect([
    tokens(table, 'lend-no-field'),
    table.refusal('emperor', 'ship-lent-no-field', shipment(2, FIELD)).rule,
  ]).toEqual([[0, 3], 'richese.alliance.no-field']);
  act(table, 'emperor', 'ship-lent-no-field', { forces: { reserves: { normal: 1, elite: 2 } }, to: FIELD });
  expect([table.forces('emperor')[FIELD], table.spice('emperor'), table.forces('richese')[SIETCH]]).toEqual([
    { normal: 1, elite: 2 },
    8,
    { normal: 5 },
  ]);
  expect(tokens(table)).toEqual([0, 5]);
});

test('richese.alliance.no-field.price, richese.alliance.no-field.fremen: the Guild pays half and Richese may help, and the Fremen cannot use it', () => {
  const table = lent('guild', 5).play('richese', 'pledge', { amount: 1 });
  expect(purses(act(table, 'guild', 'ship-lent-no-field', { ...shipment(5, FIELD), allyPays: 1 })).slice(0, 2)).toEqual(
    [6, 4],
  );
  expect(
    staged('shipment', { fremen: {}, richese: {}, guild: {} }, allied('fremen', 'richese')).has(
      'richese',
      'lend-no-field',
    ),
  ).toBe(false);
  expect(
    staged('shipment', { emperor: {}, richese: {}, guild: {} }, allied('emperor', 'richese')).has(
      'emperor',
      'ship-lent-no-field',
    ),
  ).toBe(false);
});
