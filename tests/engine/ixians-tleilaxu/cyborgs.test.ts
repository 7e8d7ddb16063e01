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
  fighting,
  fromTanks,
  KARAMA,
  optionsOf,
  pieces,
  seal,
  skilled,
  staged,
  totals,
} from './scenes.js';

const army = (elite: number, normal: number, staging = {}, others = {}) =>
  fighting({ ixians: { forces: pieces(FIELD, elite, normal) }, guild: {}, ...others }, staging);
const win = (table, dial: number, spice = 0) =>
  seal(table, { ixians: { leader: 'ctair-pilru', dial, spice }, guild: { leader: 'guild-rep' } });
const dials = (table) => optionsOf(table.skipTo('ixians', 'battle-plan'), 'ixians', 'battle-plan', 'dial');
const marching = (forces, others = {}, staging = {}) =>
  staged('shipment', { ixians: { forces }, guild: {}, ...others }, staging).skipTo('ixians', 'move');

test('ixians.cyborg.strength, ixians.suboid.strength: in the Basic game a Cyborg is 2 and a Suboid a half', () => {
  expect(dials(army(1, 1))).toEqual([0, 0.5, 2, 2.5]);
  expect(totals(win(army(1, 1), 2.5))).toEqual([7.5, 1]);
});

test('ixians.battle.losses, ixians.suboid.exchange: example 1, where six Suboids end in the Tanks', () => {
  const table = win(army(2, 6), 6).skipTo('ixians', 'exchange-suboids');
  expect(table.forces('ixians').tanks).toEqual({ normal: 4, elite: 2 });
  expect(table.refusal('ixians', 'exchange-suboids', { suboids: at(FIELD, 3) }).rule).toBe('ixians.suboid.exchange');
  act(table, 'ixians', 'exchange-suboids', { suboids: at(FIELD, 2) });
  expect(table.forces('ixians')).toMatchObject({ [FIELD]: { elite: 2 }, tanks: { normal: 6 } });
  expect(table.log(undefined, 'battle/over')[0].facts.report!.sides[0].lost).toEqual({ normal: 6 });
});

test('ixians.suboid.exchange: some or none may be exchanged, and a Cyborg comes back where it fell', () => {
  const forces = { ...pieces(FIELD, 2, 0), ...pieces('hagga-basin:13', 0, 2) };
  const won = () => win(fighting({ ixians: { forces }, guild: {} }), 4);
  const one = act(won(), 'ixians', 'exchange-suboids', { suboids: at('hagga-basin:13', 1) });
  expect(one.forces('ixians')).toMatchObject({
    [FIELD]: { elite: 1 },
    'hagga-basin:13': { normal: 1 },
    tanks: { normal: 1, elite: 1 },
  });
  expect(act(won(), 'ixians', 'exchange-suboids', {}).forces('ixians').tanks).toEqual({ elite: 2 });
});

test('ixians.cyborg.support, ixians.suboid.strength, ixians.battle.losses: example 2, with two ways to lose', () => {
  const table = army(3, 4, ADVANCED).skipTo('ixians', 'battle-plan');
  const plan = (dial, spice) => table.quote('ixians', 'battle-plan', { leader: 'ctair-pilru', dial, spice }).ok;
  expect([plan(7, 2), plan(7.5, 2), plan(5, 0), plan(5.5, 0), plan(8, 3), plan(8, 4)]).toEqual([
    true,
    false,
    true,
    false,
    true,
    false,
  ]);
  win(table, 5, 2).skipTo('ixians', 'battle-losses');
  const lose = (elite, normal) => table.quote('ixians', 'battle-losses', { forces: pieces(FIELD, elite, normal) }).ok;
  expect([lose(3, 0), lose(2, 2), lose(1, 4), lose(2, 1)]).toEqual([true, true, false, false]);
});

test('ixians.force.count: a Cyborg is one force to ship and to revive', () => {
  const table = staged('shipment', { ixians: {}, emperor: {} });
  expect(table.quote('ixians', 'ship', { forces: pieces('reserves', 2, 1), to: 'carthag:11' })).toMatchObject({
    price: 3,
  });
  const reviving = staged('revival', { ixians: { tanks: { normal: 2, elite: 3 } }, emperor: {} });
  expect(reviving.refusal('ixians', 'revive', fromTanks(2, 2)).rule).toBe('revival.limit');
});

test('ixians.cyborg.move: a Cyborg takes its group two territories, Suboids alone go one, and ornithopters three', () => {
  const reaches = (table, forces, to) => table.quote('ixians', 'move', { forces, to }).ok;
  const table = marching(pieces('funeral-plain:15', 1, 2));
  expect(reaches(table, pieces('funeral-plain:15', 1, 2), 'greater-flat:16')).toBe(true);
  expect(reaches(table, pieces('funeral-plain:15', 1, 2), 'habbanya-erg:16')).toBe(false);
  expect(reaches(table, pieces('funeral-plain:15', 0, 2), 'greater-flat:16')).toBe(false);
  const flying = marching({ ...pieces('funeral-plain:15', 0, 2), ...at('carthag:11', 1) });
  expect(reaches(flying, pieces('funeral-plain:15', 0, 2), 'habbanya-erg:16')).toBe(true);
});

test('ixians.cyborg.move: the form offers the longer range whichever sector the Cyborg is in', () => {
  const forces = { ...pieces(FIELD, 0, 1), ...pieces('hagga-basin:13', 1, 0) };
  expect(optionsOf(marching(forces), 'ixians', 'move', 'to', { from: 'hagga-basin', forces })).toContain(
    'sietch-tabr:14',
  );
});

test('ixians.cyborg.collect: a Cyborg takes 3 with or without a city, and a Suboid 2 or 3', () => {
  const collected = (more) =>
    staged(
      'collection',
      { ixians: { spice: 0, forces: { ...pieces(FIELD, 1, 1), ...more } }, guild: {} },
      { spice: { [FIELD]: 12 } },
    ).spice('ixians');
  expect([collected({}), collected(at('carthag:11', 1))]).toEqual([5, 6]);
});

test('ixians.cyborg.revive: Cyborgs cost 3, have no limit of their own, and either piece can be the free one', () => {
  const table = staged(
    'revival',
    { ixians: { tanks: { normal: 3, elite: 6 } }, emperor: {}, guild: {} },
    { ...ADVANCED, ...allied('ixians', 'emperor') },
  );
  const price = (answer) => table.quote('ixians', 'revive', answer).cost;
  expect([price(fromTanks(0, 3)), price(fromTanks(1, 1)), price({ ...fromTanks(1, 1), freeElites: 0 })]).toEqual([
    6, 2, 3,
  ]);
  expect(table.refusal('ixians', 'revive', { ...fromTanks(1, 0), freeElites: 1 }).rule).toBe('revival.cost');
  act(act(table, 'ixians', 'revive', fromTanks(0, 3)), 'emperor', 'ally-revival', fromTanks(1, 2));
  expect([table.spice('emperor'), table.forces('ixians').tanks]).toEqual([2, { normal: 2, elite: 1 }]);
});

test('karama.ixians.cyborg-move: the move is chosen afresh at range 1, and a Hajr move is not touched', () => {
  const forces = pieces('funeral-plain:15', 1, 0);
  const table = staged('shipment', { ixians: { forces, hand: ['hajr'] }, guild: KARAMA });
  cancel(act(table, 'ixians', 'move', { forces, to: 'greater-flat:16' }), 'guild', 'karama.ixians.cyborg-move');
  expect(table.refusal('ixians', 'move', { forces, to: 'greater-flat:16' }).rule).toBe('movement.range');
  act(act(table, 'ixians', 'move', { forces, to: 'great-flat:15' }), 'ixians', 'hajr');
  act(table, 'ixians', 'move', { forces: pieces('great-flat:15', 1, 0), to: 'habbanya-erg:16' });
  expect(table.forces('ixians')['habbanya-erg:16']).toEqual({ elite: 1 });
});

test('karama.ixians.cyborg-strength: Cyborgs fight as ordinary forces, in both games', () => {
  const weakened = (staging) =>
    dials(cancel(army(1, 0, staging, { fremen: KARAMA }), 'fremen', 'karama.ixians.cyborg-strength'));
  expect([weakened({}), weakened(ADVANCED)]).toEqual([
    [0, 1],
    [0, 0.5, 1],
  ]);
});

test('karama.ixians.suboid-exchange: the first losses stand', () => {
  const table = act(win(army(2, 6, {}, { fremen: KARAMA }), 6), 'ixians', 'exchange-suboids', {
    suboids: at(FIELD, 2),
  });
  expect(cancel(table, 'fremen', 'karama.ixians.suboid-exchange').forces('ixians').tanks).toEqual({
    normal: 4,
    elite: 2,
  });
});

test('karama.ixians.immune: no window opens for Suboids, collection or the price of Cyborgs', () => {
  const tables = [
    win(army(0, 4, {}, { fremen: KARAMA }), 1),
    staged('collection', { ixians: { forces: pieces(FIELD, 2, 0) }, fremen: KARAMA }, { spice: { [FIELD]: 6 } }),
    act(staged('revival', { ixians: { tanks: { elite: 3 } }, fremen: KARAMA }), 'ixians', 'revive', fromTanks(0, 3)),
    staged('storm', { ixians: {}, guild: KARAMA }, { turn: 1 }),
  ];
  expect(tables.flatMap((table) => codes(table.finishPhase(), /^declared/))).toEqual([]);
});

test('skill.ix.suk: a Cyborg that the Suk Graduate has saved cannot be exchanged', () => {
  const table = fighting(
    { ixians: { forces: pieces(FIELD, 2, 2), ...skilled('suk-graduate', 'cammar-pilru') }, guild: {} },
    { modules: ['leader-skills'] },
  );
  win(table, 4).skipTo('ixians', 'exchange-suboids');
  expect(table.refusal('ixians', 'exchange-suboids', { suboids: at(FIELD, 2) }).facts.limit).toBe(1);
  expect(table.pass().forces('ixians').tanks).toEqual({ normal: 1 });
});

test('skill.ix.planetologist: of two groups, only the one with a Cyborg goes two territories', () => {
  const moves = (far) => {
    const [forces, alsoForces] = [far, pieces('habbanya-erg:16', 1, 0)];
    const table = staged(
      'shipment',
      { ixians: { forces: { ...forces, ...alsoForces }, ...skilled('planetologist', 'cammar-pilru') }, guild: {} },
      { modules: ['leader-skills'] },
    );
    return table.skipTo('ixians', 'move').quote('ixians', 'move', { forces, alsoForces, to: 'greater-flat:16' }).ok;
  };
  expect([moves(pieces('funeral-plain:15', 1, 1)), moves(pieces('funeral-plain:15', 0, 2))]).toEqual([true, false]);
});

test('ixians.suboid.exchange: nothing is asked where no Cyborg fell', () => {
  expect(askedUntilPause(win(army(1, 2), 0.5))).not.toContain('ixians exchange-suboids');
});
