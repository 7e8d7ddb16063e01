import { describe, expect, test } from 'vitest';
import { postureOf } from '../../../src/packs/leader-skills/rules/bands.js';
import { at, type Table } from '../../table.js';
import { codesAmong } from '../core/staging.js';
import { ADVANCED, FIELD, optionsOf, reportOf, seal } from '../factions/scenes.js';
import { allDeadBut, clash, ghola, hide, sideOf, skilled, totalOf } from './reloading.js';

const WARMASTER = { ...skilled('warmaster', 'caid'), hand: ['kulon'] };
const REP = { leader: 'guild-rep' };
const twoFronts = { forces: { ...at(FIELD, 6), ...at('basin:9', 2) } };
const faceUp = { posture: 'face-up' };

/** Passes up to the plans, and lists who was asked what. */
function askedBeforePlans(table: Table) {
  const asked: string[] = [];
  for (; !table.waiting[0].endsWith('battle-plan'); table.pass()) asked.push(table.waiting[0]);
  return asked;
}

describe('face up or behind the shield', () => {
  test('skill.battle.posture: only a combatant with a skill chooses, and everyone sees the choice', () => {
    const table = clash({ emperor: WARMASTER, guild: {}, fremen: skilled('diplomat', 'jamis') });
    expect(optionsOf(table, 'emperor', 'posture', 'posture')).toEqual(['face-up', 'behind-shield']);
    expect(askedBeforePlans(hide(table, 'emperor'))).toEqual([]);
    expect(postureOf(table.view(), 'caid')).toBe('behind-shield');
    expect(table.log(undefined, 'posture/behind-shield')).toMatchObject([{ facts: { leader: 'caid' } }]);
  });

  test('skill.battle.posture-timing: after the Mentat, the aggressor first, once, before Voice and Prescience', () => {
    const table = clash({
      atreides: { ...skilled('warmaster', 'duncan-idaho'), hand: ['kulon'] },
      'bene-gesserit': skilled('mentat', 'alia'),
    });
    table.play('bene-gesserit', 'mentat-ask', { card: 'lasgun' });
    expect(askedBeforePlans(table)).toEqual([
      'atreides mentat-show',
      'atreides posture',
      'bene-gesserit posture',
      'bene-gesserit voice',
      'atreides prescience',
    ]);
    expect(table.has('atreides', 'posture')).toBe(false);
  });

  test('skill.battle.posture: a leader who gains a skill before its side has sealed chooses then', () => {
    const emperor = { deadLeaders: ['caid'], hand: ['tleilaxu-ghola'] };
    const table = ghola(clash({ emperor, guild: {} }, { skillDeck: ['warmaster', 'diplomat'] }), 'emperor', 'caid');
    expect(askedBeforePlans(table)).toEqual(['emperor draw-skills', 'emperor choose-skill', 'emperor posture']);
  });

  test('skill.battle.face-up: the leader cannot be fielded', () => {
    const table = clash({ emperor: WARMASTER, guild: {} }).play('emperor', 'posture', faceUp);
    expect(table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 0 }).rule).toBe('skill.battle.face-up');
    expect(optionsOf(table, 'emperor', 'battle-plan', 'leader')).not.toContain('caid');
  });

  test.each([
    ['face-up', 'chani', 7],
    ['behind-shield', 'stilgar', 10],
    ['behind-shield', 'chani', 6],
    ['face-up', 'cheap-hero', 0],
    ['behind-shield', 'cheap-hero', 0],
  ])(
    'skill.battle.face-up, skill.battle.hidden-used, skill.battle.bluff: example 9, Stilgar %s and %s used make %i',
    (posture, leader, total) => {
      const fremen = { ...skilled('swordmaster-of-ginaz', 'stilgar'), hand: ['crysknife', 'cheap-hero'] };
      const table = clash({ fremen, guild: {} }).play('fremen', 'posture', { posture });
      expect(totalOf(seal(table, { fremen: { leader, weapon: 'crysknife' }, guild: REP }), 'fremen')).toBe(total);
    },
  );

  test.each([
    ['caid', 1, true],
    ['burseg', 0, false],
  ])('skill.battle.hidden-used, skill.battle.bluff: with %s used, both bands or neither', (leader, looks, draws) => {
    const table = clash({ emperor: { ...skilled('rihani-decipherer', 'caid'), traitors: ['bashar'] }, guild: {} });
    seal(hide(table, 'emperor'), { emperor: { leader }, guild: REP });
    expect(table.log(undefined, 'rihani-decipherer/looked')).toHaveLength(looks);
    expect(table.has('emperor', 'draw-traitors')).toBe(draws);
  });

  test('skill.battle.forced: the only leader must hide and fight, unless a Cheap Hero is in hand', () => {
    const alone = { ...WARMASTER, ...allDeadBut('emperor', 'caid') };
    const table = clash({ emperor: alone, guild: {} });
    expect(table.refusal('emperor', 'posture', faceUp).rule).toBe('skill.battle.forced');
    expect(optionsOf(table.pass(), 'emperor', 'battle-plan', 'leader')).toEqual(['caid']);
    const withHero = clash({ emperor: { ...alone, hand: ['cheap-hero'] }, guild: {} });
    withHero.play('emperor', 'posture', faceUp);
    expect(optionsOf(withHero, 'emperor', 'battle-plan', 'leader')).toEqual(['cheap-hero']);
  });

  test('skill.battle.voice-hero: denied the Cheap Hero, the side fights without a leader', () => {
    const emperor = { ...WARMASTER, ...allDeadBut('emperor', 'caid'), hand: ['cheap-hero'] };
    const table = clash({ emperor, 'bene-gesserit': {} }).play('emperor', 'posture', faceUp);
    table.play('bene-gesserit', 'voice', { order: 'must-not', kind: 'cheap-hero' }).skipTo('emperor', 'battle-plan');
    expect(optionsOf(table, 'emperor', 'battle-plan', 'leader')).toEqual([null]);
    expect(totalOf(seal(table, { emperor: { dial: 2 }, 'bene-gesserit': { leader: 'alia' } }), 'emperor')).toBe(2);
  });

  test('skill.battle.return, skill.battle.unavailable: after one battle it is face up for the next, unasked', () => {
    const table = hide(clash({ emperor: { ...WARMASTER, ...twoFronts }, guild: twoFronts }), 'emperor');
    seal(table, { emperor: { leader: 'caid' }, guild: REP });
    expect([postureOf(table.view(), 'caid'), table.view().fought.caid]).toEqual(['face-up', 'hagga-basin']);
    expect(askedBeforePlans(table)).not.toContain('emperor posture');
    expect(optionsOf(table, 'emperor', 'battle-plan', 'leader')).not.toContain('caid');
    seal(table, { emperor: { leader: 'burseg', weapon: 'kulon' }, guild: { leader: 'esmar-tuek' } }).finishPhase();
    expect(sideOf(table, 'emperor').total).toBe(3 + 1);
  });

  test('skill.battle.return: after a bluff it has not fought, and chooses again', () => {
    const table = hide(clash({ emperor: { ...WARMASTER, ...twoFronts }, guild: twoFronts }), 'emperor');
    seal(table, { emperor: { leader: 'burseg' }, guild: REP });
    expect([table.view().fought.caid, table.waiting]).toEqual([undefined, ['emperor posture']]);
  });
});

describe('skills in the result', () => {
  const armed = { hand: ['stunner'] };
  const shot = { ...REP, weapon: 'stunner' };

  test.each(['warmaster', 'suk-graduate', 'rihani-decipherer', 'sandmaster', 'smuggler', 'bureaucrat'])(
    'skill.battle.must-survive: a %s who wins but is killed changes nothing',
    (card) => {
      const guild = { ...armed, forces: { ...at(FIELD, 6), ...at('tueks-sietch:5', 1) } };
      const emperor = { ...skilled(card, 'caid'), hand: ['kulon'], traitors: ['bashar'] };
      const table = hide(clash({ emperor, guild }, { spice: { 'hagga-basin:13': 6 } }), 'emperor');
      seal(table, { emperor: { leader: 'caid', weapon: 'kulon', dial: 4 }, guild: shot });
      expect([table.waiting, table.log(undefined, 'rihani-decipherer/looked')]).toEqual([['emperor battle-cards'], []]);
      expect([totalOf(table, 'emperor'), totalOf(table, 'guild')]).toEqual([4, 1]);
      expect([table.forces('emperor').tanks, table.view().spice]).toEqual([{ normal: 4 }, { 'hagga-basin:13': 6 }]);
    },
  );

  test('skill.battle.other-dies, skill.battle.bonus: a face-up skill outlives the leader used, but not its bonus', () => {
    const fought = (card: string) =>
      seal(clash({ emperor: { ...skilled(card, 'caid'), hand: ['kulon'] }, guild: armed }), {
        emperor: { leader: 'burseg', weapon: 'kulon', dial: 4 },
        guild: shot,
      });
    expect(fought('suk-graduate').forces('emperor').tanks).toEqual({ normal: 3 });
    expect(totalOf(fought('warmaster'), 'emperor')).toBe(4);
  });

  test('skill.battle.printed-value: bounty and revival go by the printed 3', () => {
    const table = hide(clash({ emperor: { ...WARMASTER, ...allDeadBut('emperor', 'caid') }, guild: armed }), 'emperor');
    seal(table, { emperor: { leader: 'caid', weapon: 'kulon' }, guild: shot }).finishPhase();
    expect(table.spice('guild')).toBe(5 + 3);
    expect(table.skipTo('emperor', 'revive').quote('emperor', 'revive', { leader: 'caid' })).toMatchObject({ cost: 3 });
  });

  test('skill.battle.kwisatz, skill.battle.bonus, skill.battle.breakdown: each part is a line of its own', () => {
    const forces = { ...at(FIELD, 6), ...at('arrakeen:10', 1) };
    const atreides = { ...skilled('warmaster', 'gurney-halleck'), hand: ['kulon'], battleLosses: 7, forces };
    const table = clash({ atreides, guild: skilled('bureaucrat', 'guild-rep') }, ADVANCED);
    seal(hide(hide(table, 'atreides'), 'guild'), {
      atreides: { leader: 'gurney-halleck', companion: 'kwisatz-haderach', weapon: 'kulon', dial: 1 },
      guild: REP,
    });
    expect(totalOf(table, 'atreides')).toBe(1 + 4 + 2 + 3 - 1);
    expect(sideOf(table, 'atreides').lines.map(({ amount, skill, leader }) => [skill ?? leader, amount])).toEqual([
      [undefined, 1],
      ['gurney-halleck', 4],
      ['kwisatz-haderach', 2],
      ['warmaster', 3],
      ['bureaucrat', -1],
    ]);
  });

  test.each([
    ['one call', ['emperor'], {}, 1],
    ['two calls', ['emperor', 'guild'], {}, 0],
    ['an explosion', [], { weapon: 'lasgun', defense: 'shield' }, 0],
  ] as const)('skill.battle.traitor-win: after %s the Decipherer looks only as a winner', (_, callers, plan, looks) => {
    const table = clash({
      emperor: { ...skilled('rihani-decipherer', 'caid'), traitors: ['guild-rep'] },
      guild: { traitors: ['burseg'], hand: ['lasgun', 'shield'] },
    });
    seal(table, { emperor: { leader: 'burseg' }, guild: { ...REP, ...plan } });
    for (const seat of callers) table.play(seat, 'traitor');
    expect(table.finishPhase().log(undefined, 'rihani-decipherer/looked')).toHaveLength(looks);
    expect(reportOf(table).winner).toBe(looks ? 'emperor' : null);
  });

  test('skill.battle.order: copy, traitors, Smuggler, retreat, losses, and then cards and capture', () => {
    const table = clash(
      {
        harkonnen: {
          ...skilled('suk-graduate', 'umman-kudu'),
          captives: ['stilgar'],
          hand: ['snooper'],
          traitors: ['caid'],
        },
        emperor: { ...skilled('diplomat', 'caid'), hand: ['kulon'] },
        fremen: skilled('smuggler', 'stilgar'),
      },
      { ...ADVANCED, spice: { 'hagga-basin:12': 5, 'hagga-basin:13': 6 } },
    );
    seal(hide(table, 'emperor'), {
      harkonnen: { leader: 'stilgar', defense: 'snooper', dial: 1 },
      emperor: { leader: 'caid', weapon: 'kulon' },
    });
    const asked: string[] = [];
    for (; !table.has('harkonnen', 'capture'); table.pass()) asked.push(table.waiting[0].split(' ')[1]);
    expect(asked).toEqual(['copy-defense', 'traitor', 'smuggle', 'retreat', 'battle-cards']);
    const order = ['battle/strength', 'smuggler/took', 'battle/spent', 'suk-graduate/saved', 'battle/over'];
    expect([...new Set(codesAmong(table, order))]).toEqual(order);
  });

  test.each([
    ['suk-graduate', 'save-three', 'suk-graduate/saved'],
    ['sandmaster', 'add-spice', 'sandmaster/added'],
  ])('skill.battle.order: a captive %s has finished before the Decipherer looks', (card, question, code) => {
    const harkonnen = { ...skilled('rihani-decipherer', 'umman-kudu'), captives: ['stilgar'] };
    const spice = { 'hagga-basin:12': 5, 'hagga-basin:13': 6 };
    const table = clash({ harkonnen, guild: {}, fremen: skilled(card, 'stilgar') }, { ...ADVANCED, spice });
    seal(table, { harkonnen: { leader: 'stilgar', dial: 1 }, guild: REP }).play('harkonnen', question, {
      ...table.prompt('harkonnen', question).default,
    });
    expect([...new Set(codesAmong(table, [code, 'rihani-decipherer/looked']))]).toEqual([
      code,
      'rihani-decipherer/looked',
    ]);
  });
});
