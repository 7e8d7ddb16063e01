import { describe, expect, test } from 'vitest';
import { postureOf } from '../../../src/packs/leader-skills/rules/bands.js';
import { prompts } from '../../../src/headless.js';
import { at, type Staging, type Table } from '../../table.js';
import { ADVANCED, FIELD, optionsOf, seal, shownTo } from '../factions/scenes.js';
import { cancel } from '../karama/windows.js';
import { allDeadBut, clash, deckOf, during, ghola, hide, sideOf, skilled, timesInDeck, totalOf } from './reloading.js';

const GURNEY = 'gurney-halleck';
const WARMASTER = skilled('warmaster', GURNEY);
const ONLY_GURNEY = allDeadBut('atreides', GURNEY);
const SEEDS = Array.from({ length: 10 }, (_, seed) => seed);
const REP = { leader: 'guild-rep' };
const secondFront = at('basin:9', 4);

/** Feyd-Rautha has beaten the Atreides, and the capture is on offer. */
function beaten(atreides: object, leader = GURNEY, staging: Staging = {}, posture = 'behind-shield') {
  const harkonnen = { hand: ['kulon'], forces: { ...at(FIELD, 6), ...secondFront } };
  const factions = { harkonnen, atreides: { ...WARMASTER, ...atreides }, guild: { forces: secondFront } };
  const table = clash(factions, { ...ADVANCED, ...staging });
  table.skipTo('atreides', 'posture').play('atreides', 'posture', { posture });
  return seal(table, { harkonnen: { leader: 'feyd-rautha' }, atreides: { leader } }).skipTo('harkonnen', 'capture');
}
const draw = (table: Table) => table.play('harkonnen', 'capture', { capture: true });
const drawn = (table: Table) => table.prompt('harkonnen', 'captive').facts.leader;
const settle = (table: Table, fate: string) =>
  draw(table).skipTo('harkonnen', 'captive').play('harkonnen', 'captive', { fate });

/** The Harkonnen, who hold Gurney, face the Guild. */
const holding = (harkonnen = {}, guild = {}, atreides = {}) =>
  clash(
    {
      harkonnen: { captives: [GURNEY], hand: ['kulon'], ...harkonnen },
      guild,
      atreides: { ...WARMASTER, ...atreides },
    },
    ADVANCED,
  );
const withKulon = (leader: string, guild = {}) => ({
  harkonnen: { leader, weapon: 'kulon' },
  guild: { ...REP, ...guild },
});

describe('taking a skilled leader', () => {
  test.each(['face-up', 'behind-shield'])('skill.capture.pool: %s, it is drawn like any other', (posture) => {
    const two = allDeadBut('atreides', GURNEY, 'duncan-idaho');
    const tables = SEEDS.map((seed) => draw(beaten(two, 'duncan-idaho', { seed }, posture)));
    expect(new Set(tables.map(drawn))).toEqual(new Set([GURNEY, 'duncan-idaho']));
    const swap = { fate: 'keep', leader: GURNEY };
    expect(tables[0].refusal('harkonnen', 'captive', swap).rule).toBe('play.actions');
  });

  test('skill.capture.karama-first: nothing is drawn before the window, or after a cancellation', () => {
    const table = beaten({ ...ONLY_GURNEY, hand: ['karama'] });
    const { random } = table.game.position.state.hidden;
    expect(draw(table).waiting).toEqual(['atreides karama']);
    expect(table.log('harkonnen', 'capture/drawn')).toEqual([]);
    cancel(table, 'atreides', 'karama.capture');
    expect([table.view().skills, postureOf(table.view(), GURNEY)]).toEqual([{ warmaster: GURNEY }, 'face-up']);
    expect(table.game.position.state.hidden.random).toEqual(random);
  });

  test('skill.capture.card-follows, skill.capture.public, skill.capture.choice: all see it, and Harkonnen choose', () => {
    const table = draw(beaten(ONLY_GURNEY));
    expect(table.log(undefined, 'skills/captured').map(({ facts }) => facts)).toEqual([
      { seat: 'harkonnen', other: 'atreides', leader: GURNEY, skill: 'warmaster' },
    ]);
    expect(optionsOf(table, 'harkonnen', 'captive', 'fate')).toEqual(['keep', 'execute']);
    const { skills, leaders, players } = table.play('harkonnen', 'captive', { fate: 'keep' }).view('guild');
    expect([skills, leaders[GURNEY].holder]).toEqual([{ warmaster: GURNEY }, 'harkonnen']);
    expect([players.atreides.unnamedLeaders, table.spice('harkonnen')]).toEqual([{ captive: 0, dead: 0 }, 10]);
  });

  test.each(['keep', 'execute'])('skill.capture.unskilled-private: others cannot tell whom they %s', (fate) => {
    const staging = { spiceDeck: ['old-gap', 'red-chasm'] };
    const all = SEEDS.map((seed) => draw(beaten({}, 'duncan-idaho', { ...staging, seed })));
    const tables = [...new Map(all.map((table) => [drawn(table), table]))].flatMap(([id, table]) =>
      id === GURNEY ? [] : [table],
    );
    const outside = (table: Table) => [shownTo(table), JSON.stringify(prompts(table.game, 'guild'))];
    const versions = () => new Set(tables.map((table) => outside(table).join())).size;
    expect([tables.length > 2, versions()]).toEqual([true, 1]);
    for (const table of tables) table.play('harkonnen', 'captive', { fate });
    expect([versions(), tables[0].view().skills]).toEqual([1, { warmaster: GURNEY }]);
  });

  test('skill.capture.execute, skill.capture.execute-view: 2 spice, a face-down leader, and the card back in public', () => {
    const table = settle(beaten(ONLY_GURNEY), 'execute');
    expect([table.spice('harkonnen'), table.view().skills, timesInDeck(table, 'warmaster')]).toEqual([12, {}, 1]);
    for (const seat of ['harkonnen', 'atreides'] as const)
      expect(table.view(seat).leaders[GURNEY]).toEqual({ holder: 'atreides', dead: true, deaths: 2 });
    expect(table.log('guild', 'skills/returned')).toMatchObject([{ facts: { skill: 'warmaster' } }]);
    expect(table.log('guild', 'capture/drawn')).toEqual([]);
    table.skipTo('atreides', 'revive');
    expect(table.refusal('atreides', 'revive', { leader: GURNEY }).rule).toBe('revival.leader-cycle');
  });
});

describe('a skilled captive', () => {
  test('skill.capture.battle-band, skill.capture.survivor-returns: example 7, taken, used for 9, and home again', () => {
    const two = allDeadBut('atreides', GURNEY, 'duncan-idaho');
    const tables = SEEDS.map((seed) => draw(beaten(two, 'duncan-idaho', { seed }, 'face-up')));
    const table = tables.find((each) => drawn(each) === GURNEY)!.play('harkonnen', 'captive', { fate: 'keep' });
    expect(postureOf(table.view(), GURNEY)).toBe('captive');
    seal(table, { harkonnen: { leader: GURNEY, weapon: 'kulon', dial: 2, spice: 2 }, guild: REP });
    table.skipTo('harkonnen', 'capture').play('harkonnen', 'capture', { capture: false });
    expect(sideOf(table, 'harkonnen').total).toBe(9);
    expect([table.view().skills, postureOf(table.view(), GURNEY)]).toEqual([{ warmaster: GURNEY }, 'face-up']);
  });

  test('skill.capture.no-normal-band, skill.capture.battle-band: example 7, neither side’s other leaders gain 1', () => {
    const factions = {
      harkonnen: { captives: [GURNEY], hand: ['kulon'] },
      atreides: { ...WARMASTER, hand: ['baliset'] },
    };
    const table = seal(clash(factions, ADVANCED), {
      harkonnen: { leader: 'feyd-rautha', weapon: 'kulon' },
      atreides: { leader: 'duncan-idaho', weapon: 'baliset' },
    });
    expect([totalOf(table, 'harkonnen'), totalOf(table, 'atreides')]).toEqual([6, 2]);
    expect(table.log(undefined, 'posture/face-up')).toEqual([]);
  });

  test('skill.capture.no-normal-band, skill.capture.survivor-returns: a Decipherer draws before going home, without a look', () => {
    const table = holding({ traitors: ['esmar-tuek'] }, {}, skilled('rihani-decipherer', GURNEY));
    seal(table, withKulon(GURNEY)).play('harkonnen', 'draw-traitors', { draw: true });
    expect([postureOf(table.view(), GURNEY), table.waiting]).toEqual(['captive', ['harkonnen exchange-traitor']]);
    expect(table.finishPhase().log(undefined, 'rihani-decipherer/looked')).toEqual([]);
    expect(postureOf(table.view(), GURNEY)).toBe('face-up');
  });

  test('skill.capture.survivor-returns: after a defeat too', () => {
    const table = seal(holding(), withKulon(GURNEY, { leader: 'staban-tuek', dial: 3 })).finishPhase();
    expect([table.forces('harkonnen').tanks, postureOf(table.view(), GURNEY)]).toEqual([{ normal: 6 }, 'face-up']);
  });

  test('skill.capture.no-posture: it can be fielded without a choice', () => {
    const table = holding();
    expect(table.waiting).toEqual(['harkonnen battle-plan', 'guild battle-plan']);
    expect(optionsOf(table, 'harkonnen', 'battle-plan', 'leader')).toContain(GURNEY);
  });

  test('skill.capture.own-skill: their own skill helps the captive if it is face up', () => {
    const facing = () => holding({ ...skilled('killer-medic', 'umman-kudu'), hand: ['kulon', 'snooper'] });
    const plans = { harkonnen: { leader: GURNEY, weapon: 'kulon', defense: 'snooper' }, guild: REP };
    expect(totalOf(seal(facing(), plans), 'harkonnen')).toBe(4 + 3 + 1);
    expect(totalOf(seal(hide(facing(), 'harkonnen'), plans), 'harkonnen')).toBe(4 + 3);
  });

  test('skill.capture.several: with two skilled captives they may still draw a skill of their own', () => {
    const harkonnen = { captives: [GURNEY, 'caid'], deadLeaders: ['umman-kudu'], hand: ['tleilaxu-ghola'] };
    const factions = { harkonnen, atreides: WARMASTER, emperor: skilled('mentat', 'caid') };
    const table = during('shipment', factions, { ...ADVANCED, skillDeck: ['diplomat', 'smuggler'] });
    ghola(table, 'harkonnen', 'umman-kudu').pass().pass();
    expect(table.view().skills).toEqual({ warmaster: GURNEY, mentat: 'caid', diplomat: 'umman-kudu' });
  });

  test('skill.capture.early-return: released by the death of their last leader, it takes the card home', () => {
    const table = holding(allDeadBut('harkonnen', 'feyd-rautha'), { hand: ['stunner'] });
    seal(table, withKulon('feyd-rautha', { weapon: 'stunner' }));
    expect([table.view().skills, postureOf(table.view(), GURNEY)]).toEqual([{ warmaster: GURNEY }, 'face-up']);
  });

  test('skill.capture.captive-dies: the card returns once, and the owner may draw again', () => {
    const table = holding({}, { hand: ['stunner'] }, { hand: ['tleilaxu-ghola'] });
    seal(table, withKulon(GURNEY, { weapon: 'stunner' })).finishPhase();
    expect([table.view().skills, timesInDeck(table, 'warmaster')]).toEqual([{}, 1]);
    expect(ghola(table, 'atreides', GURNEY).waiting).toEqual(['atreides draw-skills']);
  });
});

describe('revival during captivity', () => {
  const atreides = { ...ONLY_GURNEY, hand: ['tleilaxu-ghola'] };

  test('skill.capture.still-assigned, skill.capture.revival-legal, skill.capture.revival-no-draw: example 8, kept', () => {
    const table = settle(beaten(atreides), 'keep').skipTo('harkonnen', 'battle-plan');
    const deck = deckOf(table);
    expect(ghola(table, 'atreides', 'duncan-idaho').has('atreides', 'draw-skills')).toBe(false);
    expect(table.view().leaders['duncan-idaho'].dead).toBe(false);
    expect([deckOf(table), table.view().skills]).toEqual([deck, { warmaster: GURNEY }]);
  });

  test('skill.capture.execute, skill.revival.offer: example 8, executed', () => {
    const table = settle(beaten(atreides), 'execute').skipTo('harkonnen', 'battle-plan');
    ghola(table, 'atreides', 'duncan-idaho').play('atreides', 'draw-skills', { draw: true });
    expect([table.spice('harkonnen'), optionsOf(table, 'atreides', 'choose-skill', 'skill')?.length]).toEqual([12, 2]);
  });

  test('skill.capture.revival-legal, skill.capture.revival-no-draw: a paid revival', () => {
    const factions = { atreides: { ...WARMASTER, ...ONLY_GURNEY }, harkonnen: { captives: [GURNEY] } };
    const table = during('revival', factions, ADVANCED).play('atreides', 'revive', { leader: 'duncan-idaho' });
    expect([table.waiting, table.spice('atreides'), deckOf(table).length]).toEqual([['atreides pause'], 8, 13]);
  });
});
