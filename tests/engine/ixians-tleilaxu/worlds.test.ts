import { expect, test } from 'vitest';
import { cardOf } from '../homeworlds/worlds.js';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  FIELD,
  fight,
  fighting,
  fromTanks,
  HMS,
  KARAMA,
  pieces,
  pointer,
  seal,
  shownTo,
  SISTERS,
  staged,
} from './scenes.js';

const WORLDS = { modules: ['homeworlds'] };
const on = (phase, players, staging = {}) => staged(phase, players, { ...WORLDS, ...staging });
/** With so many at home and so many dead. The rest stand in the Polar Sink. */
const ixians = (home: number, tanks = { normal: 0, elite: 0 }, more = {}) => {
  const elite = 7 - tanks.elite;
  const homeElites = Math.max(0, home - (13 - tanks.normal));
  return {
    tanks,
    forces: { ...pieces('polar-sink', elite - homeElites, 13 - tanks.normal - (home - homeElites)) },
    ...more,
  };
};
const tleilaxu = (home: number, dead = 20 - home, more = {}) => ({
  tanks: { normal: dead },
  forces: at('polar-sink', 20 - home - dead),
  ...more,
});
const invading = (world: string) => ({ guild: { forces: at(world, 2) } });
const occupied = (world: string) => ({ occupiers: { [world]: 'guild' } });

test('homeworld.ix.threshold, homeworld.tleilax.threshold: Ix is high from 5 and Tleilax from 9, with strength 2 and spice 2', () => {
  const faces = (ix, tleilax) =>
    ['ix', 'tleilax'].flatMap((world) =>
      cardOf(on('charity', { ixians: ixians(ix), tleilaxu: tleilaxu(tleilax) }), world),
    );
  expect([faces(5, 9), faces(4, 8)]).toEqual([
    ['high', 2, 'high', 2],
    ['low', 2, 'low', 2],
  ]);
  const table = on('collection', {
    guild: { forces: { ...at('ix', 1), ...at('tleilax', 1) } },
    ixians: ixians(0),
    tleilaxu: tleilaxu(0),
  });
  expect(table.spice('guild')).toBe(5 + 4);
});

test('homeworld.ix.high, homeworld.ix.extra: example 20, where three Suboids come on top of the limit', () => {
  const table = act(on('revival', { ixians: ixians(6, { normal: 4, elite: 2 }), guild: {} }), 'ixians', 'revive', {
    ...fromTanks(1, 2),
    freeElites: 0,
  });
  expect([table.forces('ixians').reserves, table.spice('ixians')]).toEqual([{ normal: 10, elite: 2 }, 4]);
});

test('homeworld.ix.high, homeworld.ix.paid-only: a low Ix, a free Cyborg and a card bring no Suboids', () => {
  const left = (home, kind, answer) =>
    act(
      on('revival', { ixians: ixians(home, { normal: 6, elite: 3 }, { hand: ['tleilaxu-ghola'] }), guild: {} }),
      'ixians',
      kind,
      answer,
    ).forces('ixians').tanks.normal;
  expect([left(5, 'revive', fromTanks(0, 3)), left(4, 'revive', fromTanks(0, 3))]).toEqual([2, 6]);
  expect([left(5, 'revive', fromTanks(0, 1)), left(5, 'tleilaxu-ghola', fromTanks(0, 3))]).toEqual([6, 6]);
});

test('homeworld.ix.low: the stronghold cannot move, but is placed, entered and left', () => {
  const low = { forces: pieces(HMS, 7, 9), ...KARAMA };
  expect(on('storm', { ixians: low, guild: {} }).has('ixians', 'move-stronghold')).toBe(false);
  expect(on('storm', { ixians: { forces: pieces(HMS, 7, 8) }, guild: {} }).has('ixians', 'move-stronghold')).toBe(true);
  expect(pointer(on('storm', { ixians: low, guild: {} }, { turn: 1 }).finishPhase())).toBe('polar-sink');
  const table = on('shipment', { ixians: low, guild: {} }, ADVANCED).skipTo('ixians', 'move');
  expect([
    table.has('ixians', 'karama-stronghold'),
    table.quote('ixians', 'move', { forces: at(HMS, 1), to: 'polar-sink' }).ok,
  ]).toEqual([false, true]);
});

test('homeworld.ix.occupied, homeworld.ix.occupied-scope: the occupier sees the row, and the Ixians keep the swap and the alliance', () => {
  const table = on(
    'bidding',
    { emperor: {}, ixians: ixians(0, undefined, { hand: ['kulon'] }), ...invading('ix') },
    { ...ADVANCED, ...allied('emperor', 'ixians'), treacheryDeck: ['lasgun'] },
  );
  expect([
    table.waiting,
    shownTo(table, 'guild').includes('lasgun'),
    shownTo(table, 'ixians').includes('lasgun'),
  ]).toEqual([['guild return-card'], true, false]);
  expect(table.pass().waiting).toEqual(['ixians swap-card']);
  expect(askedUntilPause(act(table, 'emperor', 'bid', { do: 'bid', amount: 1 }))).toContain('emperor replace-card');
});

test('homeworld.ix.substitute: on a world, only its own Suboids are exchanged', () => {
  const table = on('battle', {
    ixians: { forces: { ...pieces('junction', 2, 1), ...at('polar-sink', 3) } },
    guild: {},
  });
  seal(table, { ixians: { leader: 'ctair-pilru', dial: 4 }, guild: { leader: 'guild-rep' } }).skipTo(
    'ixians',
    'exchange-suboids',
  );
  for (const place of ['reserves', 'polar-sink'])
    expect(table.quote('ixians', 'exchange-suboids', { suboids: at(place, 1) }).ok).toBe(false);
  expect(table.pass().forces('ixians').junction).toEqual({ elite: 1 });
  const home = seal(on('battle', { ixians: {}, ...invading('ix') }), {
    ixians: { leader: 'ctair-pilru', dial: 2 },
    guild: { leader: 'guild-rep' },
  });
  expect(
    act(home, 'ixians', 'battle-losses', { forces: pieces('ix', 1, 0) })
      .finishPhase()
      .forces('ixians'),
  ).toEqual({ reserves: { normal: 12, elite: 7 }, tanks: { normal: 1 } });
});

test('homeworld.tleilax.high, homeworld.tleilax.whole-group: once Tleilax is high, the free forces go together, and the paid stay', () => {
  const revived = (home) =>
    act(on('revival', { tleilaxu: tleilaxu(home), guild: {} }), 'tleilaxu', 'revive', fromTanks(4));
  for (const to of ['carthag:11', 'junction'])
    expect(act(revived(9), 'tleilaxu', 'send-revived', { to }).forces('tleilaxu')).toMatchObject({
      [to]: { normal: 2 },
      reserves: { normal: 11 },
    });
  expect([revived(5).waiting, askedUntilPause(revived(4))]).toEqual([['tleilaxu send-revived'], []]);
  const byCard = act(
    on('revival', { tleilaxu: tleilaxu(9, 4, { hand: ['tleilaxu-ghola'] }), guild: {} }),
    'tleilaxu',
    'tleilaxu-ghola',
    fromTanks(2),
  );
  expect(byCard.has('tleilaxu', 'send-revived')).toBe(false);
});

test('homeworld.tleilax.no-hms: they go neither into the mobile stronghold nor into the storm, and may meet Bene Gesserit', () => {
  const table = act(
    on('revival', { tleilaxu: tleilaxu(9), ixians: {}, [SISTERS]: { forces: at(FIELD, 1) } }, ADVANCED),
    'tleilaxu',
    'revive',
    fromTanks(2),
  );
  expect([HMS, 'meridian:1', 'tleilax'].filter((to) => table.quote('tleilaxu', 'send-revived', { to }).ok)).toEqual([]);
  expect(act(table, 'tleilaxu', 'send-revived', { to: FIELD }).waiting).toEqual([`${SISTERS} intrusion`]);
});

test('homeworld.tleilax.low, homeworld.tleilax.low-scope: low at the start, they lose only the reward for others’ free revivals', () => {
  const table = on('revival', { tleilaxu: tleilaxu(8), guild: { tanks: { normal: 5 }, hand: ['tleilaxu-ghola'] } });
  expect(act(table, 'tleilaxu', 'revive', fromTanks(3)).skipTo('guild', 'revive').spice('tleilaxu')).toBe(6);
  expect(cardOf(table, 'tleilax')[0]).toBe('high');
  expect(act(table, 'guild', 'tleilaxu-ghola', fromTanks(1)).spice('tleilaxu')).toBe(7);
  expect(act(table, 'guild', 'revive', fromTanks(2)).spice('tleilaxu')).toBe(9);
});

const PLANS = { emperor: { leader: 'caid', dial: 3 }, atreides: { leader: 'dr-wellington-yueh' } };
const dancer = (more = {}) => ({ traitors: ['caid'], ...more });
const isOffered = (table) => askedUntilPause(table).includes('tleilaxu face-dancer');

test('homeworld.tleilax.occupied: no Face Dancer works on the occupier’s ally', () => {
  const won = (staging) =>
    fight(
      fighting(
        { emperor: {}, atreides: {}, tleilaxu: tleilaxu(0, 20, dancer()), ...invading('tleilax') },
        { ...WORLDS, ...occupied('tleilax'), ...staging },
      ),
      PLANS,
    );
  expect([isOffered(won({})), isOffered(won(allied('guild', 'emperor')))]).toEqual([true, false]);
});

test('homeworld.tleilax.face-dancers, homeworld.tleilax.garrisons: among worlds it works on Tleilax alone, with forces from Arrakis', () => {
  expect(
    isOffered(fight(on('battle', { emperor: { forces: at('caladan', 5) }, atreides: {}, tleilaxu: dancer() }), PLANS)),
  ).toBe(false);
  const table = on('battle', {
    emperor: { forces: at('tleilax', 5) },
    tleilaxu: dancer({ forces: { ...at('polar-sink', 4), ...at('caladan', 2) } }),
    atreides: { tanks: { normal: 20 } },
  });
  act(fight(table, { emperor: PLANS.emperor, tleilaxu: { leader: 'blin' } }), 'tleilaxu', 'face-dancer');
  expect(table.prompt('tleilaxu', 'replace-forces').form().fields[0]).toMatchObject({ max: 2 });
  expect(table.quote('tleilaxu', 'replace-forces', { forces: at('caladan', 1) }).ok).toBe(false);
  act(table, 'tleilaxu', 'replace-forces', { forces: at('polar-sink', 2) });
  expect([table.forces('tleilaxu').reserves, table.view().occupiers.tleilax]).toEqual([{ normal: 2 }, undefined]);
});

test('homeworld.tleilax.stop-revival: the special Karama stops a low world’s extra free revival too', () => {
  const table = on('revival', { guild: { tanks: { normal: 18 } }, tleilaxu: KARAMA }, ADVANCED);
  act(act(table, 'guild', 'revive', fromTanks(2)), 'tleilaxu', 'stop-revival');
  expect(table.finishPhase().forces('guild').tanks).toEqual({ normal: 18 });
});

test('homeworld.caladan.face-dancer: the reinforcement arrives first, and is replaced with the rest', () => {
  const table = fighting({ atreides: {}, guild: {}, tleilaxu: { traitors: ['lady-jessica'] } }, WORLDS);
  act(fight(table, { atreides: { leader: 'lady-jessica' }, guild: { leader: 'guild-rep' } }), 'atreides', 'reinforce', {
    to: FIELD,
  });
  expect(act(table, 'tleilaxu', 'face-dancer').prompt('tleilaxu', 'replace-forces').facts.limit).toBe(7);
});
