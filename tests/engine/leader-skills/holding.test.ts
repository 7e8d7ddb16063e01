import { describe, expect, test } from 'vitest';
import { leadersOf } from '../../../src/engine/leaders/discs.js';
import { createGame, type FactionId, load, prompts, save } from '../../../src/headless.js';
import { atPhase, type Table } from '../../table.js';
import { newGame, SIX } from '../core/staging.js';
import { ADVANCED, optionsOf, reportOf, seal, shownTo } from '../factions/scenes.js';
import { declared } from '../karama/windows.js';
import { allDeadBut, clash, deckOf, during, ghola, hide, MODULE, Reloading } from './reloading.js';
import { skilled, timesInDeck, totalOf } from './reloading.js';

const CARDS = `bureaucrat diplomat killer-medic master-of-assassins mentat planetologist prana-bindu-adept
  rihani-decipherer sandmaster smuggler spice-banker suk-graduate swordmaster-of-ginaz warmaster`.split(/\s+/);
const THREE: FactionId[] = ['emperor', 'guild', 'harkonnen'];

const dealt = (factions = THREE, seed = 1) => new Reloading(createGame({ factions, seed, ...MODULE }));
const offerTo = (table: Table, seat: FactionId) => table.secrets(seat).packs?.['leader-skills']?.offer?.skills ?? [];
const toStorm = (table: Table) => table.passUntil(() => table.view().phase === 'storm');
const everyCard = (table: Table) => {
  const { options, skills } = table.view();
  return [...deckOf(table), ...options.factions.flatMap((seat) => offerTo(table, seat)), ...Object.keys(skills)].sort();
};

describe('the module', () => {
  test.each(['basic', 'advanced'] as const)('skill.module.optional: 2 to 6 factions each get a skill (%s)', (rules) => {
    for (const count of [2, 3, 4, 5, 6]) {
      const table = toStorm(newGame({ factions: SIX.slice(0, count), rules, ...MODULE }));
      expect(Object.keys(table.view().skills)).toHaveLength(count);
    }
  });

  test('skill.module.deck, skill.module.conservation: each of the 14 is in one place all through setup', () => {
    for (const table = dealt(SIX); table.view().phase === 'setup'; table.pass())
      expect(everyCard(table)).toEqual(CARDS);
    const twice = { emperor: skilled('mentat', 'caid'), guild: skilled('mentat', 'guild-rep') };
    expect(() => during('storm', twice)).toThrow('mentat');
  });

  test('skill.module.off: without it nothing is dealt or offered, and a file cannot switch it', () => {
    const plain = toStorm(newGame({ factions: THREE }));
    expect(everyCard(plain)).toEqual([]);
    const factions = { emperor: { deadLeaders: ['caid'], hand: ['tleilaxu-ghola'] }, guild: {} };
    expect(ghola(atPhase('bidding', { factions }), 'emperor', 'caid').has('emperor', 'draw-skills')).toBe(false);
    expect(() => atPhase('storm', { factions: { emperor: skilled('mentat', 'caid'), guild: {} } })).toThrow('skill');
    for (const [table, modules] of [
      [plain, ['leader-skills']],
      [toStorm(dealt()), []],
    ] as const) {
      const file = JSON.parse(save(table.game));
      file.position.state.options.modules = modules;
      expect(() => load(JSON.stringify(file))).toThrow(/store "leader-skills"|packs\.leader-skills/);
    }
  });

  test('skill.module.unseated: a battle has no Voice, Prescience or capture without those factions', () => {
    const table = hide(clash({ emperor: skilled('warmaster', 'caid'), guild: {} }, ADVANCED), 'emperor');
    expect(table.waiting).toEqual(['emperor battle-plan', 'guild battle-plan']);
    seal(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
    expect(table.waiting).toEqual(['emperor pause']);
  });
});

describe('setup', () => {
  test('skill.setup.order: the prediction, treachery cards, skills, and then traitors', () => {
    const table = dealt(['bene-gesserit', 'harkonnen']);
    const held = () => [table.hand('harkonnen'), offerTo(table, 'harkonnen'), table.secrets('harkonnen').traitors];
    const counts = () => held().map(({ length }) => length);
    expect([table.waiting, counts()]).toEqual([['bene-gesserit prediction'], [0, 0, 0]]);
    table.pass();
    expect(counts()).toEqual([2, 2, 0]);
    expect(table.pass().secrets('harkonnen').traitors).toEqual([]);
    table.pass();
    expect(counts()).toEqual([2, 0, 4]);
    expect([toStorm(table).hand('bene-gesserit').length, counts()]).toEqual([1, [2, 0, 4]]);
  });

  test('skill.setup.deal: two cards each, by the luck of the shuffle, seen by nobody else', () => {
    const table = dealt();
    for (const seat of THREE) {
      expect(offerTo(table, seat)).toHaveLength(2);
      for (const other of [undefined, ...THREE.filter((each) => each !== seat)])
        for (const card of offerTo(table, seat)) expect(shownTo(table, other)).not.toContain(`"${card}"`);
    }
    expect(offerTo(dealt(THREE, 2), 'emperor')).not.toEqual(offerTo(table, 'emperor'));
  });

  test('skill.setup.keep: one of the two must be kept, and the other goes back unseen', () => {
    const table = dealt();
    const [other, skill] = offerTo(table, 'emperor');
    const refusal = table.refusal('emperor', 'choose-skill', { skill: deckOf(table)[0], leader: 'caid' });
    expect(refusal.rule).toBe('skill.setup.keep');
    expect(table.refusal('emperor', 'choose-skill', { skill: null, leader: 'caid' }).rule).toBe('play.actions');
    toStorm(table.play('emperor', 'choose-skill', { skill, leader: 'caid' }));
    expect([table.view().skills[skill], timesInDeck(table, other), deckOf(table).length]).toEqual(['caid', 1, 11]);
    expect(shownTo(table, 'guild')).not.toContain(`"${other}"`);
  });

  test('skill.setup.assign: on any of its own five leaders', () => {
    const table = newGame({ factions: ['atreides', 'guild'], ...ADVANCED, ...MODULE });
    const [skill] = offerTo(table, 'atreides');
    expect(optionsOf(table, 'atreides', 'choose-skill', 'leader')).toEqual(leadersOf('atreides'));
    for (const leader of ['guild-rep', 'kwisatz-haderach'])
      expect(table.refusal('atreides', 'choose-skill', { skill, leader }).rule).toBe('skill.setup.assign');
  });

  test('skill.setup.simultaneous, skill.setup.public: no choice shows before the last, and then all do', () => {
    const [one, other] = ['caid', 'bashar'].map((leader, pick) => {
      const table = dealt();
      return table.play('emperor', 'choose-skill', { skill: offerTo(table, 'emperor')[pick], leader }).pass();
    });
    for (const seat of [undefined, 'harkonnen'] as const) expect(shownTo(one, seat)).toBe(shownTo(other, seat));
    expect(one.view().skills).toEqual({});
    const [skill] = offerTo(one, 'emperor');
    expect(one.pass().view().skills[skill]).toBe('caid');
    expect([one.log(undefined, 'skills/assigned').length, one.view().marks]).toEqual([3, {}]);
  });

  test('skill.setup.traitor: a skilled leader’s card is dealt, and can be called', () => {
    const { hidden, secrets } = toStorm(dealt()).game.position.state;
    const cards = [...hidden.traitorDeck, ...THREE.flatMap((seat) => secrets[seat].traitors)];
    expect(cards.sort()).toEqual(THREE.flatMap(leadersOf).sort());
    const table = hide(clash({ emperor: skilled('warmaster', 'caid'), guild: { traitors: ['caid'] } }), 'emperor');
    seal(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }).play('guild', 'traitor');
    expect(reportOf(table)).toMatchObject({ outcome: 'traitor', winner: 'guild' });
  });
});

describe('holding a skill', () => {
  const WARMASTER = { ...skilled('warmaster', 'caid'), hand: ['kulon'] };
  const withKulon = (leader: string) => ({ emperor: { leader, weapon: 'kulon' }, guild: { leader: 'guild-rep' } });

  test('skill.hold.one, skill.revival.has-skill: a faction with a card is offered no second', () => {
    const emperor = { ...WARMASTER, deadLeaders: ['bashar'], hand: ['tleilaxu-ghola'] };
    const table = ghola(during('bidding', { emperor, guild: {} }), 'emperor', 'bashar');
    expect([table.waiting, table.view().skills]).toEqual([['emperor bid'], { warmaster: 'caid' }]);
  });

  test('skill.hold.fixed: holding a card adds no action by which to move it or give it up', () => {
    const [holder, plain] = [WARMASTER, { hand: ['kulon'] }].map((emperor) =>
      during('storm', { emperor, guild: {}, harkonnen: {} }, { alliances: [['emperor', 'guild']] }),
    );
    const kinds = (table: Table) => prompts(table.game).map(({ kind }) => kind);
    for (; holder.view().turn < 3; holder.pass(), plain.pass()) expect(kinds(holder)).toEqual(kinds(plain));
    expect(holder.view().skills).toEqual({ warmaster: 'caid' });
  });

  test('skill.hold.normal-band, skill.hold.battle-band: face up gives the first band, and fighting the second', () => {
    const facing = () => clash({ emperor: WARMASTER, guild: {} });
    expect(totalOf(seal(facing(), withKulon('burseg')), 'emperor')).toBe(3 + 1);
    expect(totalOf(seal(hide(facing(), 'emperor'), withKulon('caid')), 'emperor')).toBe(3 + 3);
  });

  test('skill.hold.not-shared: an ally’s Warmaster adds nothing', () => {
    const factions = { emperor: { hand: ['kulon'] }, guild: {}, fremen: skilled('warmaster', 'jamis') };
    const table = clash(factions, { alliances: [['emperor', 'fremen']] });
    expect(totalOf(seal(table, withKulon('burseg')), 'emperor')).toBe(3);
  });

  test('skill.hold.no-karama: no window opens on either band', () => {
    const facing = () => clash({ emperor: WARMASTER, guild: { hand: ['karama'] } });
    for (const table of [seal(facing(), withKulon('burseg')), seal(hide(facing(), 'emperor'), withKulon('caid'))])
      expect([totalOf(table, 'emperor') > 3, declared(table)]).toEqual([true, []]);
  });

  test('skill.hold.before-faction: the Decipherer looks before the capture is offered', () => {
    const table = clash({ harkonnen: skilled('rihani-decipherer', 'umman-kudu'), guild: {} }, ADVANCED);
    seal(table, { harkonnen: { leader: 'feyd-rautha' }, guild: { leader: 'guild-rep' } });
    expect([table.waiting, table.log('harkonnen', 'rihani-decipherer/saw').length]).toEqual([['harkonnen capture'], 1]);
  });
});

describe('death and a new skill', () => {
  const skillDeck = ['mentat', 'diplomat'];
  const reviving = (emperor = {}, guild = {}) =>
    during('revival', { emperor: { ...allDeadBut('emperor'), ...emperor }, guild }, { skillDeck });
  const revived = (...given: Parameters<typeof reviving>) =>
    reviving(...given).play('emperor', 'revive', { leader: 'caid' });
  const draw = (table: Table) => table.play('emperor', 'draw-skills', { draw: true });

  test.each([
    ['a weapon', { hand: ['stunner'] }, { weapon: 'stunner' }],
    ['treachery', { traitors: ['caid'] }, {}],
    ['an explosion', { hand: ['lasgun', 'shield'] }, { weapon: 'lasgun', defense: 'shield' }],
  ])('skill.death.return, skill.death.no-memory: killed by %s, the card is in the deck to stay', (_, guild, plan) => {
    const table = clash({ emperor: { ...skilled('warmaster', 'caid'), hand: ['tleilaxu-ghola'] }, guild });
    seal(hide(table, 'emperor'), { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep', ...plan } });
    if (table.has('guild', 'traitor')) table.play('guild', 'traitor');
    ghola(table.finishPhase(), 'emperor', 'caid').play('emperor', 'draw-skills', { draw: false });
    expect([table.view().skills, deckOf(table).toSorted()]).toEqual([{}, CARDS]);
    expect(table.log(undefined, 'skills/returned')).toHaveLength(1);
  });

  test('skill.revival.offer, skill.revival.keep: one of two cards must go on the leader just revived', () => {
    const table = draw(revived({ deadLeaders: leadersOf('emperor').slice(1), deaths: { 'hasimir-fenring': 1 } }));
    const ruleOf = (skill: string, leader: string) => table.refusal('emperor', 'choose-skill', { skill, leader }).rule;
    expect(optionsOf(table, 'emperor', 'choose-skill', 'skill')).toEqual(skillDeck);
    expect(ruleOf('warmaster', 'caid')).toBe('skill.setup.keep');
    expect(ruleOf('mentat', 'hasimir-fenring')).toBe('skill.setup.assign');
    table.play('emperor', 'choose-skill', { skill: 'diplomat', leader: 'caid' });
    expect([table.view().skills, timesInDeck(table, 'mentat')]).toEqual([{ diplomat: 'caid' }, 1]);
  });

  test('skill.revival.decline: the cards are unseen, and the next revival brings the same offer', () => {
    const table = revived({ hand: ['tleilaxu-ghola'] });
    expect(shownTo(table, 'emperor')).not.toContain('diplomat');
    table.play('emperor', 'draw-skills', { draw: false });
    expect([table.view().skills, deckOf(table).length]).toEqual([{}, 14]);
    expect(ghola(table, 'emperor', 'bashar').prompt('emperor', 'draw-skills').facts.leader).toBe('bashar');
  });

  test('skill.revival.any-source: after a Ghola and after the Emperor’s Karama, at once', () => {
    const emperor = { deadLeaders: ['caid'], hand: ['tleilaxu-ghola', 'karama'] };
    const byGhola = ghola(during('bidding', { emperor, guild: {} }), 'emperor', 'caid');
    const byKarama = during('revival', { emperor, guild: { tanks: { normal: 1 } } }, ADVANCED);
    byKarama.play('emperor', 'karama-revival', { leader: 'caid' });
    expect([byGhola.waiting, byKarama.waiting]).toEqual([['emperor draw-skills'], ['emperor draw-skills']]);
  });

  test('skill.revival.any-source, skill.module.conservation: no second revival comes between offer and choice', () => {
    const hand = ['tleilaxu-ghola'];
    const table = revived({ hand });
    expect(table.has('emperor', 'tleilaxu-ghola')).toBe(false);
    expect(draw(table).has('emperor', 'tleilaxu-ghola')).toBe(false);
    expect(table.pass().has('emperor', 'tleilaxu-ghola')).toBe(true);
  });

  test('skill.revival.not-kwisatz: it cannot be staged with a card, and its revival offers none', () => {
    const atreides = { deadLeaders: ['kwisatz-haderach'], battleLosses: 7, hand: ['tleilaxu-ghola'] };
    const table = ghola(during('bidding', { atreides, guild: {} }, ADVANCED), 'atreides', 'kwisatz-haderach');
    expect(table.waiting).toEqual(['atreides bid']);
    const holder = { atreides: skilled('mentat', 'kwisatz-haderach'), guild: {} };
    expect(() => during('bidding', holder, ADVANCED)).toThrow('cannot hold a skill');
  });

  test('skill.revival.private: others see only the card that is kept', () => {
    const table = draw(revived());
    expect(shownTo(table, 'guild')).not.toMatch(/"mentat"|"diplomat"/);
    table.play('emperor', 'choose-skill', { skill: 'mentat', leader: 'caid' });
    expect([table.view('guild').skills, shownTo(table, 'guild').includes('diplomat')]).toEqual([
      { mentat: 'caid' },
      false,
    ]);
  });
});
