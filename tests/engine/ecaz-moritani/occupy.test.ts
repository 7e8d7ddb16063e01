import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  ARRAKEEN,
  at,
  cancel,
  CARTHAG,
  codes,
  fight,
  fighting,
  KARAMA,
  ledBy,
  march,
  optionsOf,
  packOf,
  purses,
  report,
  seal,
  shipment,
  shipTo,
  SISTERS,
  skilled,
  SKILLS,
  staged,
  TABR,
  totals,
} from './scenes.js';

const ALLIES = allied('ecaz', 'guild');
const EMPEROR = { leader: 'captain-aramsham', dial: 3, spice: 0 };
const leftIn = (table, ...seats) => seats.map((seat) => table.forces(seat)[ARRAKEEN]?.normal ?? 0);

describe('sharing', () => {
  test('ecaz.occupy.share, ecaz.occupy.limit: the two stay together, and count as one in a stronghold', () => {
    const players = {
      guild: { forces: at('imperial-basin:10', 2) },
      emperor: {},
      fremen: { forces: at('old-gap:10', 1) },
      ecaz: { forces: at(ARRAKEEN, 1) },
    };
    const table = staged('shipment', players, ALLIES);
    shipTo(act(table, 'guild', 'move', march('imperial-basin:10', 2, ARRAKEEN)), 'emperor', 1, ARRAKEEN).skipTo(
      'fremen',
      'move',
    );
    expect(table.refusal('fremen', 'move', march('old-gap:10', 1, ARRAKEEN)).rule).toBe('movement.occupancy');
    expect(leftIn(table.finishPhase(), 'guild', 'ecaz', 'emperor')).toEqual([2, 1, 1]);
  });

  test('ecaz.occupy.advisors: the allied Bene Gesserit intrude, accompany and take up arms beside Ecaz', () => {
    const table = staged(
      'shipment',
      { ecaz: {}, [SISTERS]: { forces: at(CARTHAG, 1) }, guild: {} },
      { ...ADVANCED, ...allied('ecaz', SISTERS) },
    );
    shipTo(table, 'ecaz', 1, CARTHAG)
      .play(SISTERS, 'intrusion', { flip: true })
      .play(SISTERS, 'accompany', { to: CARTHAG });
    expect(table.finishPhase().forces(SISTERS)[CARTHAG]).toEqual({ advisor: 2 });
    expect(act(table, SISTERS, 'take-up-arms', { flip: true }).forces(SISTERS)[CARTHAG]).toEqual({ normal: 2 });
  });

  test('ecaz.occupy.alliance-ends: three factions stay, keep others out and fight each other', () => {
    const there = { forces: at(ARRAKEEN, 1) };
    const table = staged(
      'blow',
      { ecaz: there, guild: there, emperor: there, atreides: {} },
      { ...ALLIES, lastBlows: ['old-gap'], spiceDeck: ['worm', 'red-chasm'] },
    );
    shipTo(act(table, 'ecaz', 'nexus', { do: 'break' }), 'guild', 1, ARRAKEEN).skipTo('atreides', 'ship');
    expect(table.refusal('atreides', 'ship', shipment(1, ARRAKEEN)).rule).toBe('shipment.occupancy');
    expect(optionsOf(table.skipTo('ecaz', 'choose-battle'), 'ecaz', 'choose-battle', 'opponent')).toEqual([
      'guild',
      'emperor',
    ]);
  });

  test('ecaz.occupy.collection: example 5', () => {
    const there = { forces: at('red-chasm:7', 2), spice: 0 };
    const proposed = () =>
      act(
        staged('collection', { ecaz: there, guild: there, fremen: {} }, { ...ALLIES, spice: { 'red-chasm:7': 7 } }),
        'ecaz',
        'propose-split',
        { share: 6 },
      );
    expect(purses(act(proposed(), 'guild', 'answer-split', { accept: false }))).toEqual([3, 4, 3]);
    expect(purses(proposed().play('guild', 'answer-split', { accept: true }))).toEqual([6, 1, 3]);
  });

  test('ecaz.occupy.ornithopters, ecaz.occupy.income, karama.ecaz.income: both have the city, and a Karama takes only Ecaz’s income', () => {
    const holding = (place: string) => ({ forces: { ...at(ARRAKEEN, 1), ...at(place, 1) }, spice: 0 });
    const scene = (fremen = {}) =>
      staged(
        'collection',
        { ecaz: holding('red-chasm:7'), guild: holding('old-gap:10'), fremen },
        { ...ADVANCED, ...ALLIES, spice: { 'red-chasm:7': 7, 'old-gap:10': 7 } },
      );
    expect(purses(scene().finishPhase())).toEqual([5, 5, 3]);
    expect(purses(cancel(scene(KARAMA), 'fremen', 'karama.ecaz.income').finishPhase())).toEqual([3, 5, 3]);
  });

  test('ecaz.occupy.control, ecaz.occupy.victory: three shared strongholds win, and each counts once and is Ecaz’s', () => {
    const three = { ...at(ARRAKEEN, 1), ...at(CARTHAG, 1), ...at(TABR, 1) };
    const scene = (guild: object, fremen = {}) =>
      staged('mentat', { guild: { forces: guild }, ecaz: { forces: three }, fremen: { forces: fremen } } as never, {
        ...ADVANCED,
        ...ALLIES,
        modules: ['stronghold-cards'],
      }).finishPhase();
    expect(scene(three).view().result).toEqual({ winners: ['ecaz', 'guild'], by: 'strongholds' });
    expect(scene(three, at(TABR, 1)).view().result).toBeNull();
    const two = scene({ ...at(ARRAKEEN, 1), ...at(CARTHAG, 1) });
    expect([two.view().result, packOf(two, 'stronghold-cards').holders]).toEqual([
      null,
      { arrakeen: 'ecaz', carthag: 'ecaz', 'sietch-tabr': 'ecaz' },
    ]);
  });

  test('ecaz.occupy.fremen-victory: Ecaz spoils it only where the Fremen are not with it', () => {
    const by = (forces: object) =>
      staged('mentat', { ecaz: { forces: at(TABR, 1) }, fremen: { forces }, guild: {} } as never, {
        turn: 10,
        ...allied('ecaz', 'fremen'),
      }).view().result?.by;
    expect([by(at(TABR, 1)), by({})]).toEqual(['fremen-special', 'guild-special']);
  });
});

describe('battles', () => {
  test('ecaz.occupy.one-side, ecaz.occupy.dial, ecaz.occupy.bonus, ecaz.occupy.support, ecaz.occupy.win: example 4', () => {
    const table = ledBy('ecaz', {}, ADVANCED).skipTo('ecaz', 'battle-plan');
    expect(table.refusal('ecaz', 'battle-plan', { leader: 'sanya-ecaz', dial: 5, spice: 5 }).rule).toBe(
      'battle.advanced-dial',
    );
    fight(table, { ecaz: { leader: 'sanya-ecaz', dial: 2, spice: 2 }, emperor: EMPEROR });
    expect([totals(table), leftIn(table, 'ecaz', 'guild'), purses(table)]).toEqual([
      [9, 8],
      [2, 2],
      [10, 10, 5],
    ]);
    expect([purses(table.finishPhase('collection')), codes(table, /battle\/opened/).length]).toEqual([[12, 10, 7], 1]);
  });

  test('ecaz.occupy.loss: example 4, lost', () => {
    const table = fight(ledBy('ecaz', {}, ADVANCED), {
      ecaz: { leader: 'sanya-ecaz', dial: 2, spice: 2 },
      emperor: { ...EMPEROR, dial: 5, spice: 4 },
    });
    expect([leftIn(table, 'ecaz', 'guild'), report(table).sides[0]]).toMatchObject([
      [0, 0],
      { lost: { normal: 5 }, partner: { seat: 'guild', lost: { normal: 4 } } },
    ]);
  });

  test('ecaz.occupy.lead, ecaz.occupy.tie: the lead plans and calls alone, and its place in storm order settles a tie', () => {
    const table = seal(ledBy('guild', { ecaz: { traitors: ['captain-aramsham'] } }), {
      guild: { leader: 'staban-tuek' },
      emperor: { leader: 'captain-aramsham', dial: 3 },
    });
    expect(table.has('ecaz', 'traitor')).toBe(false);
    expect([totals(table), report(table).winner]).toEqual([[8, 8], 'emperor']);
  });

  test('ecaz.occupy.win: a win by traitor costs neither', () => {
    const table = seal(ledBy('guild', { guild: { traitors: ['caid'] } }), {
      guild: { leader: 'staban-tuek', dial: 4 },
      emperor: { leader: 'caid' },
    });
    expect(leftIn(act(table, 'guild', 'traitor').finishPhase(), 'ecaz', 'guild', 'emperor')).toEqual([5, 4, 0]);
  });

  test('ecaz.occupy.support, ecaz.occupy.dial: Fremen forces keep their strength, and need no spice under Ecaz', () => {
    const table = ledBy(
      'ecaz',
      { fremen: { forces: { [ARRAKEEN]: { normal: 1, elite: 1 } } } },
      ADVANCED,
      'fremen',
    ).skipTo('ecaz', 'battle-plan');
    expect(optionsOf(table, 'ecaz', 'battle-plan', 'dial')).toEqual([0, 1, 2, 3]);
    expect(table.quote('ecaz', 'battle-plan', { leader: 'sanya-ecaz', dial: 3 }).ok).toBe(true);
  });

  test('ecaz.occupy.lead: a No-Field token is revealed when Ecaz has to dial it', () => {
    const table = ledBy(
      'ecaz',
      { richese: { forces: { [ARRAKEEN]: { token: 1 } } } },
      { packs: { richese: { secrets: { richese: { hidden: 3 } } } } },
      'richese',
    );
    expect(optionsOf(table.skipTo('ecaz', 'battle-plan'), 'ecaz', 'battle-plan', 'dial')).toEqual([0, 1, 2, 3]);
  });

  test('ecaz.occupy.storm: forces beyond the storm fight, if the ally reaches the enemy', () => {
    const players = {
      ecaz: { forces: at('pasty-mesa:8', 4) },
      emperor: { forces: at('pasty-mesa:5', 1) },
      guild: { forces: at('pasty-mesa:5', 1) },
    };
    const table = act(staged('battle', players, { ...ALLIES, storm: 7 }), 'ecaz', 'name-lead', { lead: 'ecaz' });
    expect(
      report(fight(table, { ecaz: { leader: 'sanya-ecaz' }, emperor: { leader: 'caid' } })).sides.find(
        ({ seat }) => seat === 'ecaz',
      )!.total,
    ).toBe(6);
  });

  test('karama.ecaz.occupy, karama.ecaz.occupy.losses: the lead dials its own, and the other loses nothing or all', () => {
    const fought = (dial: number) =>
      fight(cancel(ledBy('ecaz', { emperor: KARAMA }), 'emperor', 'karama.ecaz.occupy'), {
        ecaz: { leader: 'sanya-ecaz', dial },
        emperor: EMPEROR,
      });
    expect([totals(fought(5)), leftIn(fought(5), 'ecaz', 'guild'), leftIn(fought(3), 'ecaz', 'guild')]).toEqual([
      [9, 8],
      [0, 4],
      [0, 0],
    ]);
  });

  test('ecaz.occupy.undialed: under the Stone Burner the side has the ally’s undialed forces and half of Ecaz’s', () => {
    const table = ledBy('ecaz', { ecaz: { hand: ['stone-burner'] }, richese: {} });
    expect(
      totals(fight(table, { ecaz: { leader: 'sanya-ecaz', weapon: 'stone-burner', dial: 1 }, emperor: EMPEROR })),
    ).toEqual([5, 3]);
  });

  test('ecaz.occupy.face-dancer: both go home, and the Tleilaxu replace their sum', () => {
    const table = fight(ledBy('ecaz', { tleilaxu: { traitors: ['sanya-ecaz'] } }), {
      ecaz: { leader: 'sanya-ecaz', dial: 2 },
      emperor: EMPEROR,
    });
    expect(act(table, 'tleilaxu', 'face-dancer').prompt('tleilaxu', 'replace-forces').facts.limit).toBe(4);
    expect(leftIn(table, 'ecaz', 'guild')).toEqual([0, 0]);
  });

  test('skill.ecaz.joint-battle: only the lead’s skill works, and on its own forces', () => {
    const saved = (seat: string, leader: string) => {
      const table = fight(ledBy('ecaz', { [seat]: skilled('suk-graduate', leader) }, SKILLS), {
        ecaz: { leader: 'sanya-ecaz', dial: 2 },
        emperor: EMPEROR,
      });
      return ['ecaz', 'guild'].map((each) => table.forces(each as never).tanks.normal);
    };
    expect([saved('ecaz', 'ilesa-ecaz'), saved('guild', 'master-bewt')]).toEqual([
      [2, 2],
      [3, 2],
    ]);
  });

  test('card.harass-and-withdraw.occupy: only the lead’s own undialed forces leave', () => {
    const left = (lead: string, leader: string) => {
      const table = ledBy(lead, { [lead]: { hand: ['harass-and-withdraw'] } });
      fight(table, { [lead]: { leader, weapon: 'harass-and-withdraw', dial: 3 }, emperor: EMPEROR });
      return [report(table).winner, leftIn(table, 'ecaz', 'guild'), table.forces('ecaz').tanks.normal];
    };
    expect([left('ecaz', 'sanya-ecaz'), left('guild', 'staban-tuek')]).toEqual([
      ['ecaz', [0, 1], 3],
      ['guild', [2, 0], 3],
    ]);
  });
});

describe('the special Karama', () => {
  const duel = (plan = {}, foe = 'emperor', leader = 'hasimir-fenring') =>
    seal(fighting({ ecaz: { hand: ['karama', 'kulon', 'shield'] }, [foe]: {} }, ADVANCED), {
      ecaz: { leader: 'bindikk-narvi', dial: 3, spice: 3, ...plan },
      [foe]: { leader, dial: 2, spice: 2 },
    });

  test('karama.ecaz.special, karama.ecaz.special.gap: example 9', () => {
    const table = act(duel({ weapon: 'kulon' }), 'ecaz', 'karama-gap');
    expect([totals(table), table.forces('ecaz').tanks]).toEqual([[9, 8], { normal: 3 }]);
    expect(
      [duel({ defense: 'shield' }), duel({}, 'tleilaxu', 'zoal')].map((each) => each.has('ecaz', 'karama-gap')),
    ).toEqual([false, false]);
  });
});
