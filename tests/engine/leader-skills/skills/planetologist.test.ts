import { describe, expect, test } from 'vitest';
import type { FactionId } from '../../../../src/headless.js';
import { at, type Staging } from '../../../table.js';
import { deadLeaders, march, type Player } from '../../core/staging.js';
import { advisorsAt, inBattle, optionsOf, seal } from '../../factions/scenes.js';
import { offered } from '../../karama/windows.js';
import { caidAs, callTraitor, hide, isAsked, skilled, SKILLS, totals, travelling, used } from './scenes.js';

const STABAN = skilled('planetologist', 'staban-tuek');
const [TUEKS, CHASM, MESA] = ['tueks-sietch:5', 'red-chasm:7', 'pasty-mesa:6'];
const BOTH = { ...at(TUEKS, 3), ...at(CHASM, 2) };
const JOINT = { forces: at(TUEKS, 3), alsoForces: at(CHASM, 2), to: MESA };

const guildToMove = (guild: Player = {}, staging: Staging = {}) =>
  travelling({ guild: { forces: BOTH, ...STABAN, ...guild }, emperor: {}, ...staging.factions }, staging).skipTo(
    'guild',
    'move',
  );

describe('moves', () => {
  test('skill.planetologist.range, skill.planetologist.two-origins: example 14, the moves', () => {
    expect(
      guildToMove()
        .play('guild', 'move', march(3, TUEKS, CHASM))
        .forces('guild'),
    ).toMatchObject(at(CHASM, 5));
    const table = guildToMove()
      .reload()
      .play('guild', 'move', { ...JOINT, from: 'tueks-sietch', alsoFrom: 'red-chasm' });
    expect(table.forces('guild')).toEqual({ ...at(MESA, 5), ...at('reserves', 15) });
    expect(table.has('guild', 'move')).toBe(false);
  });

  test('skill.planetologist.range: 1 becomes 2 and no more, 3 stays 3, and others gain nothing', () => {
    expect(guildToMove().refusal('guild', 'move', march(3, TUEKS, 'sihaya-ridge:9')).rule).toBe('movement.range');
    const flying = guildToMove({ forces: { ...BOTH, ...at('carthag:11', 1) } });
    expect(flying.quote('guild', 'move', march(3, TUEKS, 'sihaya-ridge:9')).ok).toBe(true);
    expect(flying.refusal('guild', 'move', march(3, TUEKS, 'basin:9')).rule).toBe('movement.range');
    const other = travelling({ emperor: { forces: BOTH }, guild: STABAN }).skipTo('emperor', 'move');
    expect(other.refusal('emperor', 'move', march(3, TUEKS, CHASM)).rule).toBe('movement.range');
    expect(other.refusal('emperor', 'move', JOINT).rule).toBe('movement.group');
  });

  test('skill.planetologist.choice, skill.planetologist.two-origins: two origins go no farther, and three are refused', () => {
    const table = guildToMove({ forces: { ...BOTH, ...at('gara-kulon:8', 1) } });
    expect(table.refusal('guild', 'move', { ...JOINT, to: 'false-wall-south:5' }).rule).toBe('movement.range');
    const three = { ...JOINT, alsoForces: { ...at(CHASM, 2), ...at('gara-kulon:8', 1) } };
    expect(table.refusal('guild', 'move', three).rule).toBe('movement.group');
  });

  test('skill.planetologist.each-legal: each group obeys the storm, full strongholds and the ally', () => {
    const refusal = (staging: Staging, to: string) =>
      guildToMove({}, staging).refusal('guild', 'move', { ...JOINT, to }).rule;
    expect(refusal({ storm: 7 }, MESA)).toBe('storm.blocks');
    expect(refusal({ storm: 6 }, 'pasty-mesa:5')).toMatch(/^movement\.(path|range)$/);
    expect(refusal({ alliances: [['guild', 'fremen']], factions: { fremen: { forces: at(MESA, 1) } } }, MESA)).toBe(
      'alliance.entry',
    );
    const factions = { emperor: { forces: at(TUEKS, 1) }, fremen: { forces: at(TUEKS, 1) } };
    const table = guildToMove({ forces: { ...at(MESA, 1), ...at('south-mesa:5', 1) } }, { factions });
    const both = { forces: at(MESA, 1), alsoForces: at('south-mesa:5', 1), to: TUEKS };
    expect(table.refusal('guild', 'move', both).rule).toBe('movement.occupancy');
  });

  test('skill.planetologist.hajr: the extra move has its own option', () => {
    const table = guildToMove({ hand: ['hajr'] })
      .play('guild', 'move', JOINT)
      .skipTo('guild', 'hajr')
      .play('guild', 'hajr');
    table.skipTo('guild', 'move').play('guild', 'move', march(5, MESA, 'sihaya-ridge:9'));
    expect(table.forces('guild')).toMatchObject(at('sihaya-ridge:9', 5));
  });

  test('skill.planetologist.range, skill.planetologist.fremen-karama: the Fremen go 3, and 2 after a Karama', () => {
    const setOut = () =>
      travelling({
        fremen: { forces: at(TUEKS, 3), ...skilled('planetologist', 'jamis') },
        emperor: { hand: ['karama'] },
      })
        .skipTo('fremen', 'move')
        .play('fremen', 'move', march(3, TUEKS, 'sihaya-ridge:9'));
    expect(setOut().finishPhase().forces('fremen')).toMatchObject(at('sihaya-ridge:9', 3));
    const table = setOut().play('emperor', 'karama', { advantage: 'karama.fremen-movement' });
    expect(table.refusal('fremen', 'move', march(3, TUEKS, 'sihaya-ridge:9')).rule).toBe('movement.range');
    expect(table.play('fremen', 'move', march(3, TUEKS, CHASM)).forces('fremen')).toMatchObject(at(CHASM, 3));
  });
});

describe('Bene Gesserit from two origins', () => {
  const SISTERS: FactionId = 'bene-gesserit';
  const ALIA = skilled('planetologist', 'alia');
  const company = { forces: { ...BOTH, ...at(MESA, 1) } };

  test.each([
    ['a mix arrives as fighters', at(CHASM, 1), {}, { normal: 3 }],
    ['a mix joins advisors as advisors', at(CHASM, 1), advisorsAt(MESA, 1), { advisor: 4 }],
    ['advisors stay advisors', advisorsAt(CHASM, 1), {}, { advisor: 3 }],
    ['advisors join fighters as fighters', advisorsAt(CHASM, 1), at(MESA, 1), { normal: 4 }],
  ])('skill.planetologist.advisors: %s', (_, alsoForces, there, arrived) => {
    const forces = advisorsAt(TUEKS, 2);
    const table = travelling(
      { [SISTERS]: { forces: { ...forces, ...alsoForces, ...there }, ...ALIA }, emperor: company },
      { rules: 'advanced' },
    );
    table.skipTo(SISTERS, 'move').play(SISTERS, 'move', { forces, alsoForces, to: MESA });
    expect(table.forces(SISTERS)[MESA]).toEqual(arrived);
  });

  test('skill.planetologist.advisors: an advisor that may not flip cannot be part of a mix', () => {
    const table = travelling({ emperor: company, [SISTERS]: { forces: at(CHASM, 1), ...ALIA } }, { rules: 'advanced' });
    table.play('emperor', 'ship', { forces: at('reserves', 1), to: TUEKS });
    table.skipTo(SISTERS, 'accompany').play(SISTERS, 'accompany', { to: TUEKS }).skipTo(SISTERS, 'move');
    const mix = { forces: at(CHASM, 1), alsoForces: advisorsAt(TUEKS, 1), to: MESA };
    expect(table.refusal(SISTERS, 'move', mix).rule).toBe('bene-gesserit.match');
  });
});

describe('a special card as the weapon', () => {
  const holding = (hand: string[], more: Player = {}) => caidAs('planetologist', { hand, ...more });

  test('skill.planetologist.special, skill.planetologist.no-effect, skill.planetologist.discard: example 14, the battle', () => {
    const table = inBattle({ guild: { hand: ['family-atomics'], ...STABAN }, emperor: {} }, SKILLS);
    seal(hide(table, 'guild'), {
      guild: { leader: 'staban-tuek', weapon: 'family-atomics' },
      emperor: { leader: 'caid' },
    });
    expect(totals(table.reload())).toEqual([7, 3]);
    expect(table.view().shieldWallDestroyed).toBe(false);
    expect(table.hand('guild')).toEqual([]);
    expect(table.game.position.state.hidden.treacheryDiscards).toEqual(['family-atomics']);
  });

  test.each(['family-atomics', 'hajr', 'karama', 'tleilaxu-ghola', 'truthtrance', 'weather-control'])(
    'skill.planetologist.cards, skill.planetologist.not-weapon: %s adds 2 and kills nobody',
    (weapon) => {
      const table = used(holding([weapon]), { weapon });
      expect(totals(table)).toEqual([5, 3]);
      expect(deadLeaders(table)).toEqual([]);
    },
  );

  test('skill.planetologist.cards, skill.planetologist.only-this-leader: no Cheap Hero, no defense slot, no other leader', () => {
    const table = hide(holding(['hajr', 'cheap-hero'])).skipTo('emperor', 'battle-plan');
    for (const plan of [
      { leader: 'caid', weapon: 'cheap-hero' },
      { leader: 'caid', defense: 'hajr' },
      { leader: 'burseg', weapon: 'hajr' },
      { leader: 'cheap-hero', weapon: 'hajr' },
    ])
      expect(table.refusal('emperor', 'battle-plan', { dial: 0, ...plan }).rule).toBe('battle.cards');
  });

  test.each(['truthtrance', 'tleilaxu-ghola'])(
    'skill.planetologist.no-effect: %s cannot be played from a plan',
    (weapon) => {
      const table = hide(holding([weapon], { tanks: { normal: 2 } })).skipTo('emperor', 'battle-plan');
      expect(table.has('emperor', weapon)).toBe(true);
      seal(table, { emperor: { leader: 'caid', weapon } });
      expect(table.has('emperor', weapon)).toBe(false);
      seal(table, { guild: { leader: 'master-bewt' } }).passUntil(() => {
        expect(table.has('emperor', weapon)).toBe(false);
        return table.view().battle === null;
      });
    },
  );

  test('skill.planetologist.no-effect: a sealed Karama buys nothing, but a second one does', () => {
    const canCancel = (hand: string[]) => {
      const table = caidAs(
        'planetologist',
        { hand },
        {},
        { alliances: [['guild', 'harkonnen']], factions: { harkonnen: { traitors: ['caid'] } } },
      );
      callTraitor(used(table, { weapon: 'karama' }), 'harkonnen');
      return isAsked(table, 'karama') && offered(table, 'emperor').length > 0;
    };
    expect([canCancel(['karama']), canCancel(['karama', 'karama'])]).toEqual([false, true]);
  });

  test('skill.planetologist.not-weapon: it neither satisfies nor breaks the Voice', () => {
    const voiced = (order: string) => {
      const table = hide(
        inBattle({ guild: { hand: ['hajr', 'stunner'], ...STABAN }, 'bene-gesserit': {} }, SKILLS),
        'guild',
      );
      table.skipTo('bene-gesserit', 'voice').play('bene-gesserit', 'voice', { order, kind: 'projectile-weapon' });
      return optionsOf(table.skipTo('guild', 'battle-plan'), 'guild', 'battle-plan', 'weapon', {
        leader: 'staban-tuek',
      });
    };
    expect(voiced('must')).toEqual(['stunner']);
    expect(voiced('must-not')).toEqual([null, 'hajr']);
  });

  test('skill.planetologist.prescience: asked for the weapon, the answer is this card, and binds', () => {
    const table = hide(inBattle({ guild: { hand: ['truthtrance'], ...STABAN }, atreides: {} }, SKILLS), 'guild');
    table.skipTo('atreides', 'prescience').play('atreides', 'prescience', { element: 'weapon' });
    table.skipTo('guild', 'prescience-answer').play('guild', 'prescience-answer', { value: 'truthtrance' });
    expect(table.secrets('atreides').seen.prescience).toEqual({ weapon: 'truthtrance' });
    table.skipTo('guild', 'battle-plan');
    expect(table.refusal('guild', 'battle-plan', { leader: 'staban-tuek', dial: 0 }).rule).toBe(
      'atreides.prescience-binds',
    );
    const question = { of: 'atreides', text: 'Will you win?' };
    expect(table.has('guild', 'truthtrance') && table.refusal('guild', 'truthtrance', question).rule).toMatch(
      /prescience-binds/,
    );
  });

  test('skill.planetologist.discard: a win by traitor does not save the card', () => {
    const table = used(holding(['hajr', 'shield'], { traitors: ['master-bewt'] }), {
      weapon: 'hajr',
      defense: 'shield',
    });
    expect(callTraitor(table, 'emperor').finishPhase().hand('emperor')).toEqual(['shield']);
  });
});
