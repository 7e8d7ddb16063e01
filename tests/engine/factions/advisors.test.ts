import { describe, expect, test } from 'vitest';
import { createGame } from '../../../src/headless.js';
import { at, atPhase, shipment, type Staging, Table } from '../../table.js';
import { ADVANCED, advisorsAt, FIELD, inBattle, march, seal } from './scenes.js';

const SISTERS = 'bene-gesserit';
const [HERE, NEXT, CARTHAG] = [FIELD, 'arsunt:12', 'carthag:11'];

const staged = (phase: Staging['phase'], factions: Staging['factions'], staging: Staging = {}) =>
  atPhase(phase, { ...ADVANCED, ...staging, factions });
const on = (...forces: object[]) => ({ forces: Object.assign({}, ...forces) });
const sistersAt = (table: Table, place: string) => table.forces(SISTERS)[place];
const advise = (place: string, count: number, to: string) => ({ forces: advisorsAt(place, count), to });
/** The Bene Gesserit, about to move. */
const moving = (sisters: object, others: Staging['factions'], staging: Staging = {}) =>
  staged('shipment', { [SISTERS]: sisters, ...others }, staging).skipTo(SISTERS, 'move');

describe('what advisors are', () => {
  test.each([
    ['sietch-tabr:14', { advisor: 1 }],
    [CARTHAG, { advisor: 1 }],
    ['arrakeen:10', { normal: 1 }],
    ['polar-sink', { normal: 1 }],
  ])('bene-gesserit.start: placed after the Fremen, the force in %s is %o', (to, group) => {
    const table = new Table(createGame({ seed: 1, ...ADVANCED, factions: [SISTERS, 'harkonnen', 'fremen'] }));
    expect(table.skipTo('fremen', 'place-fremen').waiting).toEqual(['fremen place-fremen']);
    table.pass().play(SISTERS, 'place-advisor', { to });
    expect(table.forces(SISTERS)).toEqual({ [to]: group, ...at('reserves', 19) });
  });

  test('bene-gesserit.advisors: they fight no battle, and collect neither spice nor income', () => {
    const sisters = on(advisorsAt(HERE, 3), advisorsAt(CARTHAG, 1), at('basin:9', 1));
    const spice = { [HERE]: 9, 'basin:9': 9 };
    const table = staged('battle', { [SISTERS]: sisters, guild: on(at(HERE, 1), at(CARTHAG, 1)) }, { spice });
    expect(table.waiting).toEqual([`${SISTERS} pause`]);
    // The fighter in the Basin collects 2: the advisor in Carthag gives no city rate.
    expect(table.finishPhase('collection').spice(SISTERS)).toBe(7);
    expect(table.view().spice).toEqual({ [HERE]: 6, 'basin:9': 7 });
  });

  test('bene-gesserit.advisors: they count neither for a victory nor against one', () => {
    const three = ['arrakeen:10', CARTHAG, 'sietch-tabr:14'];
    const factions = {
      [SISTERS]: on(...three.map((place) => advisorsAt(place, 1))),
      guild: on(...three.map((place) => at(place, 1))),
      emperor: {},
    };
    expect(staged('mentat', factions).finishPhase('storm').view().result?.winners).toEqual(['guild']);
    const sietch = { [SISTERS]: on(advisorsAt(three[2], 1)), fremen: on(at(three[2], 1)), guild: {} };
    expect(staged('mentat', sietch, { lastTurn: 2 }).finishPhase('storm').view().result?.by).toBe('fremen-special');
  });

  test('bene-gesserit.advisors: they give no ornithopters, and do not enable Family Atomics', () => {
    const table = moving(on(advisorsAt(CARTHAG, 1), at(HERE, 1)), { harkonnen: {} });
    expect(table.refusal(SISTERS, 'move', march(HERE, 1, 'imperial-basin:10')).rule).toBe('movement.range');
    const mayBlast = (forces: object) =>
      staged('storm', { [SISTERS]: { ...on(forces), hand: ['family-atomics'] }, guild: on(at('shield-wall:8', 1)) })
        .pass()
        .pass()
        .has(SISTERS, 'family-atomics');
    expect([mayBlast(at('shield-wall:8', 1)), mayBlast(advisorsAt('shield-wall:8', 1))]).toEqual([true, false]);
  });

  test('bene-gesserit.advisor-occupancy: they leave room in a stronghold', () => {
    const table = staged('shipment', { emperor: {}, harkonnen: {}, [SISTERS]: on(advisorsAt(CARTHAG, 1)) });
    expect(table.skipTo('emperor', 'ship').quote('emperor', 'ship', shipment(1, CARTHAG)).ok).toBe(true);
  });

  test('bene-gesserit.advisor-occupancy, bene-gesserit.flip-limits: they enter a full stronghold, and cannot flip there', () => {
    const others = { harkonnen: {}, emperor: on(at(CARTHAG, 1), at(HERE, 1)) };
    const table = moving(on(advisorsAt(HERE, 2), at('tsimpo:11', 1)), others);
    expect(table.refusal(SISTERS, 'move', march('tsimpo:11', 1, CARTHAG)).rule).toBe('movement.occupancy');
    expect(table.play(SISTERS, 'move', advise(HERE, 2, CARTHAG)).waiting).toEqual(['harkonnen ship']);
    expect(sistersAt(table, CARTHAG)).toEqual({ advisor: 2 });
  });

  test('bene-gesserit.advisor-range: they move 1 while fighters fly 3', () => {
    const table = moving(on(advisorsAt(HERE, 1), at('arrakeen:10', 1)), { guild: on(at(HERE, 1)) });
    expect(table.refusal(SISTERS, 'move', advise(HERE, 1, 'imperial-basin:10')).rule).toBe('movement.range');
    expect(table.quote(SISTERS, 'move', advise(HERE, 1, NEXT)).ok).toBe(true);
    expect(table.quote(SISTERS, 'move', march('arrakeen:10', 1, HERE)).ok).toBe(true);
  });

  test('bene-gesserit.advisor-harm: the storm, a worm, Family Atomics and an explosion kill them', () => {
    const beside = (place: string, hand: string[] = []) => ({
      guild: { ...on(at(place, 1)), hand },
      [SISTERS]: on(advisorsAt(place, 2)),
    });
    const storm = staged('storm', beside('meridian:2'));
    const worm = staged('blow', beside(HERE), {
      lastBlows: ['hagga-basin'],
      spiceDeck: ['worm', 'old-gap', 'red-chasm'],
    });
    const atomics = staged('storm', beside('shield-wall:8', ['family-atomics']))
      .skipTo('guild', 'family-atomics')
      .play('guild', 'family-atomics');
    const blast = inBattle(
      { guild: { hand: ['lasgun', 'shield'] }, emperor: {}, [SISTERS]: on(advisorsAt('hagga-basin:13', 2)) },
      ADVANCED,
    );
    seal(blast, { guild: { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' } });
    for (const table of [storm, worm, atomics, blast]) {
      expect(table.finishPhase().forces(SISTERS)).toEqual({ ...at('reserves', 18), ...at('tanks', 2) });
    }
  });
});

describe('the free advisor', () => {
  /** The Emperor ships to the Hagga Basin. */
  const shipped = (sisters: object, staging: Staging = {}) =>
    staged('shipment', { emperor: {}, [SISTERS]: sisters, guild: on(at(NEXT, 1)) }, { done: ['guild'], ...staging })
      .skipTo('emperor', 'ship')
      .play('emperor', 'ship', shipment(1, HERE));
  const accompanied = (sisters: object) =>
    shipped(sisters).play(SISTERS, 'accompany', { to: HERE }).skipTo(SISTERS, 'move');

  test('bene-gesserit.accompany-advisor: it goes to the very location as an advisor, or to the Polar Sink as a fighter', () => {
    expect(shipped({}).refusal(SISTERS, 'accompany', { to: 'hagga-basin:13' }).rule).toBe(
      'bene-gesserit.accompany-advisor',
    );
    expect(sistersAt(accompanied({}), HERE)).toEqual({ advisor: 1 });
    expect(sistersAt(shipped({}).play(SISTERS, 'accompany', { to: 'polar-sink' }), 'polar-sink')).toEqual({
      normal: 2,
    });
  });

  test('bene-gesserit.accompany-advisor: in the Polar Sink it joins advisors as one', () => {
    const table = staged('shipment', { emperor: on(at('polar-sink', 1)), [SISTERS]: on(advisorsAt('polar-sink', 1)) });
    table
      .skipTo('emperor', 'ship')
      .play('emperor', 'ship', shipment(1, HERE))
      .play(SISTERS, 'accompany', { to: 'polar-sink' });
    expect(sistersAt(table, 'polar-sink')).toEqual({ advisor: 2 });
  });

  test('bene-gesserit.accompany-advisor: it cannot join their fighters or their ally, but can follow an intrusion’s flip', () => {
    const fighters = () => shipped(on(at('hagga-basin:13', 2)));
    for (const table of [fighters().pass(), shipped({}, { alliances: [['emperor', SISTERS]] })]) {
      expect(table.refusal(SISTERS, 'accompany', { to: HERE }).rule).toBe('bene-gesserit.accompany-advisor');
    }
    const table = fighters().play(SISTERS, 'intrusion', { flip: true }).play(SISTERS, 'accompany', { to: HERE });
    expect(table.forces(SISTERS)).toMatchObject({ [HERE]: { advisor: 1 }, 'hagga-basin:13': { advisor: 2 } });
  });

  test('bene-gesserit.advisor-lock: it cannot flip where it moves this turn, and can on the next', () => {
    const table = accompanied({}).play(SISTERS, 'move', advise(HERE, 1, NEXT));
    expect([table.waiting, sistersAt(table, NEXT)]).toEqual([['emperor pause'], { advisor: 1 }]);
    table.passUntil(() => table.view().turn === 3 && table.view().phase === 'shipment');
    expect(table.prompt(SISTERS, 'take-up-arms').facts.territory).toBe('arsunt');
  });

  test('bene-gesserit.advisor-lock: the lock follows it through a second move', () => {
    const table = accompanied({ hand: ['hajr'] })
      .play(SISTERS, 'move', advise(HERE, 1, NEXT))
      .play(SISTERS, 'hajr');
    expect(table.play(SISTERS, 'move', advise(NEXT, 1, HERE)).waiting).toEqual(['emperor pause']);
  });

  test('bene-gesserit.advisor-lock, bene-gesserit.alone: once alone it becomes a fighter all the same', () => {
    const left = shipped({})
      .play(SISTERS, 'accompany', { to: HERE })
      .play('emperor', 'move', march(HERE, 1, NEXT));
    expect(sistersAt(left, HERE)).toEqual({ normal: 1 });
    expect(sistersAt(accompanied({}).play(SISTERS, 'move', advise(HERE, 1, CARTHAG)), CARTHAG)).toEqual({ normal: 1 });
  });

  test('bene-gesserit.advisor-lock: it lasts the turn, through being left alone and a later intrusion', () => {
    const table = staged('shipment', { emperor: {}, fremen: {}, [SISTERS]: {} }).play(
      'emperor',
      'ship',
      shipment(1, HERE),
    );
    table.play(SISTERS, 'accompany', { to: HERE }).play('emperor', 'move', march(HERE, 1, NEXT));
    table.play('fremen', 'ship', shipment(1, HERE)).play(SISTERS, 'intrusion', { flip: true }).skipTo(SISTERS, 'move');
    expect(table.play(SISTERS, 'move', advise(HERE, 1, NEXT)).waiting).toEqual(['emperor pause']);
  });

  test('bene-gesserit.match: it can join fighters only where no other faction is', () => {
    const table = accompanied(on(at(NEXT, 1), at(CARTHAG, 1)));
    expect(table.refusal(SISTERS, 'move', advise(HERE, 1, NEXT)).rule).toBe('bene-gesserit.match');
    expect(sistersAt(table.play(SISTERS, 'move', advise(HERE, 1, CARTHAG)), CARTHAG)).toEqual({ normal: 2 });
  });
});

describe('arriving', () => {
  const guild = on(at(HERE, 1), at(NEXT, 1));

  test('bene-gesserit.ship: their shipment lands as fighters, unless it joins advisors, even in a full stronghold', () => {
    const landed = (to: string) => {
      const others = { guild: on(guild.forces, at(CARTHAG, 1)), harkonnen: {} };
      const table = staged('shipment', { [SISTERS]: on(advisorsAt(HERE, 1), advisorsAt(CARTHAG, 1)), ...others });
      table.skipTo(SISTERS, 'ship').play(SISTERS, 'ship', shipment(2, to));
      expect(table.waiting).toEqual([`${SISTERS} move`]);
      return sistersAt(table, to);
    };
    expect([NEXT, 'hagga-basin:13', CARTHAG].map(landed)).toEqual([{ normal: 2 }, { advisor: 2 }, { advisor: 3 }]);
  });

  test('bene-gesserit.match: movers take the kind of those that they join, with no choice', () => {
    const table = () => moving(on(advisorsAt(HERE, 2), at(NEXT, 3)), { guild });
    const [advisors, fighters] = [march(NEXT, 3, HERE), advise(HERE, 2, NEXT)].map((order) =>
      table().play(SISTERS, 'move', order),
    );
    expect([sistersAt(advisors, HERE), sistersAt(fighters, NEXT)]).toEqual([{ advisor: 5 }, { normal: 5 }]);
    expect([...advisors.waiting, ...fighters.waiting]).toEqual(['guild ship', 'guild ship']);
  });

  test('bene-gesserit.move: fighters stay fighters, by a move or a cross-shipment', () => {
    const table = moving(on(at(HERE, 2)), { guild }).play(SISTERS, 'move', march(HERE, 2, NEXT));
    expect([table.waiting, sistersAt(table, NEXT)]).toEqual([['guild ship'], { normal: 2 }]);
    const allied = staged(
      'shipment',
      { [SISTERS]: on(at(HERE, 2)), guild: {}, harkonnen: {} },
      { alliances: [['guild', SISTERS]] },
    );
    allied.skipTo(SISTERS, 'ship').play(SISTERS, 'ship', march(HERE, 2, CARTHAG));
    expect([allied.waiting, sistersAt(allied, CARTHAG)]).toEqual([[`${SISTERS} move`], { normal: 2 }]);
  });

  test.each([
    [true, { normal: 2 }],
    [false, { advisor: 2 }],
  ])('bene-gesserit.move: advisors who arrive and answer %s to a flip are %o', (flip, group) => {
    const table = moving(on(advisorsAt(HERE, 3)), { guild }).play(SISTERS, 'move', advise(HERE, 2, NEXT));
    table.play(SISTERS, 'take-up-arms', { flip });
    expect([sistersAt(table, NEXT), sistersAt(table, HERE)]).toEqual([group, { advisor: 1 }]);
  });

  test('bene-gesserit.move: a shift inside the territory gives no flip', () => {
    const table = moving(on(advisorsAt(HERE, 2)), { guild }).play(SISTERS, 'move', advise(HERE, 2, 'hagga-basin:13'));
    expect(table.waiting).toEqual(['guild ship']);
  });
});

describe('being left alone', () => {
  test('bene-gesserit.alone: advisors flip when the storm takes their company', () => {
    const factions = { guild: on(at('cielago-north:2', 1)), [SISTERS]: on(advisorsAt('cielago-north:1', 2)) };
    expect(sistersAt(staged('storm', factions).finishPhase(), 'cielago-north:1')).toEqual({ normal: 2 });
  });

  test('bene-gesserit.alone: they flip when their company is shipped away, even in the storm', () => {
    const factions = { guild: on(at(HERE, 1)), [SISTERS]: on(advisorsAt('hagga-basin:13', 2)) };
    const table = staged('shipment', factions, { storm: 13 }).skipTo('guild', 'ship');
    expect(sistersAt(table.play('guild', 'ship', march(HERE, 1, 'reserves')), 'hagga-basin:13')).toEqual({ normal: 2 });
  });

  test.each([
    [6, { normal: 2 }],
    [5, { advisor: 2 }],
  ])('bene-gesserit.alone: after a battle whose winner spends %i of 6 forces they are %o', (dial, group) => {
    const table = inBattle({ emperor: {}, guild: {}, [SISTERS]: on(advisorsAt(HERE, 2)) }, ADVANCED);
    seal(table, { emperor: { leader: 'caid', dial, spice: dial }, guild: { leader: 'guild-rep' } });
    expect([table.waiting, sistersAt(table, HERE)]).toEqual([['emperor pause'], group]);
  });
});

describe('chosen flips', () => {
  const fighters = on(at(HERE, 2), at('hagga-basin:13', 1));
  const intruding = (emperor: object, staging: Staging = {}) =>
    staged('shipment', { emperor, [SISTERS]: fighters, guild: {} }, { done: ['guild'], ...staging });

  test('bene-gesserit.intrusion, bene-gesserit.sides: each entry is a chance, and the whole territory flips in public', () => {
    const table = intruding(on(at(NEXT, 1))).play('emperor', 'ship', shipment(1, HERE));
    table
      .play(SISTERS, 'intrusion', { flip: false })
      .pass()
      .play('emperor', 'move', march(NEXT, 1, HERE));
    table.play(SISTERS, 'intrusion', { flip: true });
    expect(table.view().players[SISTERS].forces).toEqual({
      ...advisorsAt(HERE, 2),
      ...advisorsAt('hagga-basin:13', 1),
      ...at('reserves', 17),
    });
  });

  test('bene-gesserit.intrusion: a Fremen arrival and a worm ride are intrusions', () => {
    const factions = { fremen: on(at('old-gap:10', 2)), [SISTERS]: fighters };
    expect(staged('shipment', factions).play('fremen', 'ship', shipment(1, HERE)).waiting).toEqual([
      `${SISTERS} intrusion`,
    ]);
    const table = staged('blow', factions, { lastBlows: ['old-gap'], spiceDeck: ['worm', 'red-chasm'] });
    table.play('fremen', 'ride', march('old-gap:10', 2, HERE)).play(SISTERS, 'intrusion', { flip: true });
    expect(sistersAt(table, HERE)).toEqual({ advisor: 2 });
  });

  test('bene-gesserit.intrusion: passing through, a shift inside, the ally and the Basic game give no chance', () => {
    const through = intruding(on(at(CARTHAG, 1)))
      .pass()
      .play('emperor', 'move', march(CARTHAG, 1, 'wind-pass:14'));
    const shift = intruding(on(at(HERE, 1)))
      .pass()
      .play('emperor', 'move', march(HERE, 1, 'hagga-basin:13'));
    const ally = intruding({}, { alliances: [['emperor', SISTERS]] }).play('emperor', 'ship', shipment(1, HERE));
    const basic = intruding({}, { rules: 'basic' }).play('emperor', 'ship', shipment(1, HERE));
    expect([through, shift, ally, basic].map((table) => table.has(SISTERS, 'intrusion'))).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });

  test('bene-gesserit.declare: before any shipment they flip the territories that they choose, and then fight there', () => {
    const table = staged('shipment', {
      guild: on(at(HERE, 1), at(NEXT, 1)),
      [SISTERS]: on(advisorsAt(HERE, 2), advisorsAt(NEXT, 1)),
    });
    for (let asked = 0; asked < 2; asked++) {
      expect(table.waiting).toEqual([`${SISTERS} take-up-arms`]);
      table.play(SISTERS, 'take-up-arms', {
        flip: table.prompt(SISTERS, 'take-up-arms').facts.territory === 'hagga-basin',
      });
    }
    expect([sistersAt(table, HERE), sistersAt(table, NEXT)]).toEqual([{ normal: 2 }, { advisor: 1 }]);
    expect(table.skipTo(SISTERS, 'voice').view().battle?.territory).toBe('hagga-basin');
  });

  test('bene-gesserit.flip-limits: not in storm, beside their ally, or in a full stronghold', () => {
    const mayFlip = (place: string, staging: Staging = {}) =>
      staged(
        'shipment',
        { emperor: on(at(place, 1)), harkonnen: {}, [SISTERS]: on(advisorsAt(place, 1)) },
        staging,
      ).has(SISTERS, 'take-up-arms');
    const allied: Staging = { alliances: [['emperor', SISTERS]] };
    expect([mayFlip(HERE), mayFlip('polar-sink'), mayFlip('arrakeen:10')]).toEqual([true, true, true]);
    expect([
      mayFlip(HERE, { storm: 12 }),
      mayFlip(HERE, allied),
      mayFlip('polar-sink', allied),
      mayFlip(CARTHAG),
    ]).toEqual([false, false, false, false]);
  });
});
