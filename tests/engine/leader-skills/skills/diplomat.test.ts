import { describe, expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../../table.js';
import { deadLeaders, FIELD, type Player } from '../../core/staging.js';
import { advisorsAt, optionsOf, seal } from '../../factions/scenes.js';
import {
  bluff,
  caidAs,
  callTraitor,
  captiveCaid,
  faceUp,
  hide,
  isAsked,
  skilled,
  SKILLS,
  totals,
  used,
} from './scenes.js';

test('skill.diplomat.copy, skill.diplomat.protects, skill.diplomat.retreat, skill.diplomat.retreat-limit: example 12', () => {
  const table = atPhase('battle', {
    ...SKILLS,
    factions: {
      atreides: { forces: at('arrakeen:10', 9), hand: ['baliset'], ...skilled('diplomat', 'lady-jessica') },
      emperor: { forces: at('arrakeen:10', 5), hand: ['chaumas', 'snooper'] },
    },
  });
  seal(hide(table, 'atreides'), {
    atreides: { leader: 'lady-jessica', defense: 'baliset', dial: 2 },
    emperor: { leader: 'hasimir-fenring', weapon: 'chaumas', defense: 'snooper', dial: 3 },
  });
  table.reload().play('atreides', 'copy-defense', { card: 'baliset' }).reload().skipTo('atreides', 'retreat').reload();
  const retreat = (count: number) => ({ forces: at('arrakeen:10', count), to: 'old-gap:10' });
  expect(table.refusal('atreides', 'retreat', retreat(6)).rule).toBe('skill.diplomat.retreat-limit');
  expect(totals(table.play('atreides', 'retreat', retreat(5)))).toEqual([7, 9]);
  expect(deadLeaders(table)).toEqual([]);
  expect(table.hand('atreides')).toEqual([]);
  expect(table.forces('atreides')).toEqual({ ...at('old-gap:10', 5), ...at('tanks', 4), ...at('reserves', 11) });
});

describe('the copy', () => {
  const armed = (emperor: Player = {}) =>
    caidAs(
      'diplomat',
      { hand: ['baliset', 'kulon', 'shield'], ...emperor },
      { hand: ['chaumas', 'stunner', 'snooper', 'la-la-la'] },
    );
  const POISONER = { weapon: 'chaumas', defense: 'snooper' };
  const TWO_WORTHLESS = { weapon: 'baliset', defense: 'kulon' };

  test('skill.diplomat.copy: it needs a worthless card, no defense and the normal band, and may be declined', () => {
    expect(isAsked(faceUp(armed(), { weapon: 'baliset', defense: 'shield' }, POISONER), 'copy-defense')).toBe(false);
    expect(isAsked(faceUp(armed(), {}, POISONER), 'copy-defense')).toBe(false);
    expect(isAsked(bluff(armed(), TWO_WORTHLESS, POISONER), 'copy-defense')).toBe(false);
    const declined = faceUp(armed(), TWO_WORTHLESS, POISONER).play('emperor', 'copy-defense', { card: null });
    expect(deadLeaders(declined.finishPhase())).toEqual(['burseg']);
  });

  test.each([
    ['baliset', 'kulon'],
    ['kulon', 'baliset'],
  ])('skill.diplomat.either-slot, skill.diplomat.discard: a winner who copies with %s keeps only %s', (card, kept) => {
    const table = faceUp(armed(), TWO_WORTHLESS, POISONER);
    expect(table.refusal('emperor', 'copy-defense', { card: 'shield' }).rule).toBe('skill.diplomat.either-slot');
    expect(totals(table.play('emperor', 'copy-defense', { card }))).toEqual([3, 3]);
    expect(table.hand('emperor')).toEqual([kept, 'shield']);
  });

  test('skill.diplomat.timing, skill.diplomat.discard: it comes before a traitor call, and that win does not save it', () => {
    const table = faceUp(armed({ traitors: ['master-bewt'] }), TWO_WORTHLESS, POISONER);
    expect(table.waiting).toEqual(['emperor copy-defense']);
    expect(table.view().battle!.plans!.guild).toMatchObject(POISONER);
    callTraitor(table.play('emperor', 'copy-defense', { card: 'kulon' }), 'emperor');
    expect(table.finishPhase().hand('emperor')).toEqual(['baliset', 'shield']);
  });

  test.each([null, 'la-la-la'])('skill.diplomat.nothing-to-copy: a defense slot with %s', (defense) => {
    expect(isAsked(faceUp(armed(), TWO_WORTHLESS, { defense }), 'copy-defense')).toBe(false);
  });

  test('skill.diplomat.protects: a copied Snooper stops no projectile', () => {
    const table = faceUp(armed(), TWO_WORTHLESS, { weapon: 'stunner', defense: 'snooper' });
    expect(deadLeaders(table.play('emperor', 'copy-defense', { card: 'kulon' }).finishPhase())).toEqual(['burseg']);
  });

  test.each([
    ['killer-medic', 6],
    ['warmaster', 6],
    ['prana-bindu-adept', 3],
  ])('skill.diplomat.copy-role: with a copied Snooper, a captive %s counts %i', (skill, total) => {
    const table = captiveCaid(
      skill,
      FIELD,
      { hand: ['kulon'], ...skilled('diplomat', 'umman-kudu') },
      { hand: ['snooper'] },
    );
    seal(table, {
      harkonnen: { leader: 'caid', defense: 'kulon' },
      guild: { leader: 'guild-rep', defense: 'snooper' },
    });
    expect(totals(table.play('harkonnen', 'copy-defense', { card: 'kulon' }))).toEqual([total, 1]);
  });
});

describe('the retreat', () => {
  const HOME = 'tueks-sietch:5';
  const beaten = (emperor: Player = {}, plan = {}, staging: Staging = {}, place = HOME) =>
    used(caidAs('diplomat', { forces: at(place, 6), ...emperor }, { forces: at(place, 5) }, staging), plan, {
      leader: 'staban-tuek',
      dial: staging.rules ? 2.5 : 5,
    });
  const refuges = (table: ReturnType<typeof beaten>, place: string) =>
    optionsOf(table.skipTo('emperor', 'retreat'), 'emperor', 'retreat', 'to', { forces: at(place, 1) });

  test('skill.diplomat.retreat: it may be declined, and a winning, dead or face-up Diplomat has none', () => {
    const table = () => caidAs('diplomat', {}, { hand: ['stunner'] });
    expect(isAsked(used(table()), 'retreat')).toBe(false);
    expect(isAsked(used(table(), {}, { weapon: 'stunner' }), 'retreat')).toBe(false);
    expect(isAsked(faceUp(table(), {}, { dial: 1 }), 'retreat')).toBe(false);
    const declined = beaten().skipTo('emperor', 'retreat').play('emperor', 'retreat').finishPhase();
    expect(declined.forces('emperor').tanks).toEqual({ normal: 6 });
  });

  test('skill.diplomat.undialed: dialed forces stay', () => {
    const table = beaten({}, { dial: 4 }).skipTo('emperor', 'retreat');
    expect(table.refusal('emperor', 'retreat', { forces: at(HOME, 3), to: 'pasty-mesa:5' }).rule).toBe(
      'skill.diplomat.undialed',
    );
  });

  test('skill.diplomat.undialed, skill.diplomat.retreat-limit: the loser picks the dialed group, and an elite counts one', () => {
    const table = beaten({ forces: { [HOME]: { normal: 2, elite: 3 } } }, { dial: 1 }, { rules: 'advanced' });
    const retreat = (group: object) => ({ forces: { [HOME]: group }, to: 'pasty-mesa:5' });
    table.skipTo('emperor', 'retreat');
    expect(table.quote('emperor', 'retreat', retreat({ normal: 2, elite: 1 })).ok).toBe(true);
    table.play('emperor', 'retreat', retreat({ elite: 3 })).finishPhase();
    expect(table.forces('emperor')).toMatchObject({ 'pasty-mesa:5': { elite: 3 }, tanks: { normal: 2 } });
  });

  test('skill.diplomat.destination: an adjacent territory, no stronghold, without own forces, others or advisors', () => {
    const place = 'false-wall-south:4';
    const table = beaten(
      { forces: { ...at(place, 6), ...at('pasty-mesa:8', 1) } },
      {},
      {
        rules: 'advanced',
        factions: {
          'bene-gesserit': { forces: advisorsAt('minor-erg:8', 1) },
          fremen: { forces: { ...at('minor-erg:8', 1), ...at('cielago-north:2', 1), ...at('south-mesa:6', 1) } },
        },
      },
      place,
    );
    expect(refuges(table, place)).toEqual(['cielago-east:3', 'cielago-east:4', 'harg-pass:4', 'harg-pass:5']);
    for (const to of [HOME, 'pasty-mesa:5', 'minor-erg:5', 'false-wall-east:5', 'false-wall-south:5'])
      expect(table.refusal('emperor', 'retreat', { forces: at(place, 1), to }).rule).toBe('skill.diplomat.destination');
  });

  test('skill.diplomat.storm: it neither enters nor crosses the storm', () => {
    expect(refuges(beaten({}, {}, { storm: 6 }, 'red-chasm:7'), 'red-chasm:7')).toEqual([
      'pasty-mesa:7',
      'pasty-mesa:8',
    ]);
  });

  test('skill.diplomat.no-destination: no prompt without a refuge, or without an undialed force', () => {
    const hemmedIn = { factions: { fremen: { forces: at('habbanya-ridge-flat:18', 1) } } };
    expect(isAsked(beaten({}, {}, hemmedIn, 'habbanya-sietch:17'), 'retreat')).toBe(false);
    expect(isAsked(beaten({}, { dial: 6 }), 'retreat')).toBe(false);
  });

  test('skill.diplomat.not-a-move: it is free, is no battle loss, and the forces collect spice', () => {
    const table = beaten({ spice: 0 }, {}, { spice: { 'south-mesa:5': 10 } }).skipTo('emperor', 'retreat');
    table.play('emperor', 'retreat', { forces: at(HOME, 2), to: 'south-mesa:5' }).finishPhase();
    expect(table.view().players.emperor.battleLosses).toBe(4);
    expect(table.finishPhase('collection').spice('emperor')).toBe(4);
  });
});
