import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  at,
  FIELD,
  fight,
  fighting,
  optionsOf,
  report,
  seal,
  SISTERS,
  skilled,
  staged,
  TABR,
  totals,
} from './scenes.js';

const [MORE, AWAY] = ['reinforcements', 'harass-and-withdraw'];
const DECK = { modules: ['ecaz-treachery'] } as never as object;
const duel = (guild = {}, emperor = {}, staging = {}, others = {}) =>
  fighting({ guild: { hand: [MORE, AWAY], ...guild }, emperor, ...others }, { ...DECK, ...staging });
const BOTH = { leader: 'staban-tuek', weapon: MORE, defense: AWAY, dial: 1 };
const CAID = { leader: 'caid', dial: 4 };

describe('Recruits', () => {
  const TANKS = { tanks: { normal: 9 } };
  const terms = (table, seat) =>
    (({ count, limit }) => [count, limit])(table.skipTo(seat, 'revive').prompt(seat, 'revive').facts);

  test('card.recruits.timing, card.recruits.free, card.recruits.limit: before anyone revives, for everyone', () => {
    const players = { guild: { ...TANKS, hand: ['recruits'] }, atreides: TANKS, choam: TANKS, fremen: {} };
    const table = act(staged('revival', players, { ...DECK, ...allied('atreides', 'fremen') }), 'guild', 'recruits');
    expect([terms(table, 'guild'), terms(table, 'atreides'), terms(table, 'choam')]).toEqual([
      [2, 7],
      [6, 7],
      [0, 20],
    ]);
    expect(staged('revival', players, DECK).skipTo('guild', 'revive').has('guild', 'recruits')).toBe(false);
  });

  test('homeworld.cards.recruits: a low world’s extra one is doubled too, up to 7', () => {
    const low = { tanks: { normal: 17 } };
    const table = staged(
      'revival',
      {
        guild: { ...low, hand: ['recruits'] },
        fremen: { ...low, forces: at(TABR, 0), tanks: { normal: 17, elite: 2 } },
      },
      { modules: ['ecaz-treachery', 'homeworlds'] },
    );
    expect([terms(act(table, 'guild', 'recruits'), 'guild'), terms(table, 'fremen')]).toEqual([
      [4, 7],
      [7, 7],
    ]);
  });
});

test('card.battle-slot.play, card.battle-slot.discard, card.reinforcements.price, card.reinforcements.bonus, card.harass-and-withdraw.retreat: example 10', () => {
  const table = fight(duel({ forces: at(FIELD, 7), tanks: { normal: 10 } }), { guild: BOTH, emperor: CAID });
  expect([totals(table), report(table).winner, table.hand('guild')]).toEqual([[8, 7], 'guild', []]);
  expect([table.forces('guild'), table.view().players.guild.battleLosses]).toEqual([
    { ...at('reserves', 6), ...at('tanks', 14) },
    1,
  ]);
});

test('card.reinforcements.price: it needs three reserves beyond a No-Field’s, and its player picks them', () => {
  expect(duel({ tanks: { normal: 12 } }).refusal('guild', 'battle-plan', BOTH).rule).toBe('card.reinforcements.price');
  const hiding = fighting(
    { richese: { hand: [MORE], forces: { [FIELD]: { token: 1 } }, tanks: { normal: 13 } }, guild: {} },
    { ...DECK, packs: { richese: { secrets: { richese: { hidden: 5 } } } } },
  );
  expect(
    hiding
      .skipTo('richese', 'battle-plan')
      .refusal('richese', 'battle-plan', { leader: 'talis-balt', weapon: MORE, dial: 0 }).rule,
  ).toBe('card.reinforcements.price');
  const table = seal(fighting({ emperor: { hand: [MORE] }, guild: {} }, { ...DECK, ...ADVANCED }), {
    emperor: { leader: 'caid', defense: MORE },
    guild: { leader: 'guild-rep' },
  });
  expect(
    act(table, 'emperor', MORE, { forces: { reserves: { normal: 2, elite: 1 } } }).forces('emperor').tanks,
  ).toEqual({ normal: 2, elite: 1 });
});

test('card.battle-slot.no-type: Prescience hears of no weapon, and the Voice has no hold on them', () => {
  const table = duel({}, {}, { alliances: [['emperor', 'atreides']] }, { atreides: {} });
  act(table, 'atreides', 'prescience', { element: 'weapon' });
  expect(optionsOf(table, 'guild', 'prescience-answer', 'value')).toEqual([null]);
  expect(table.play('guild', 'prescience-answer', { value: null }).quote('guild', 'battle-plan', BOTH).ok).toBe(true);
  const voiced = act(duel({}, {}, allied('emperor', SISTERS), { [SISTERS]: {} }), SISTERS, 'voice', {
    order: 'must-not',
    kind: 'worthless',
  });
  expect(voiced.quote('guild', 'battle-plan', BOTH).ok).toBe(true);
});

test('card.battle-slot.traitor-win: the sole caller pays nothing, stays and keeps both', () => {
  const table = act(
    seal(duel({ traitors: ['caid'] }), { guild: BOTH, emperor: CAID }),
    'guild',
    'traitor',
  ).finishPhase();
  expect([table.forces('guild'), table.hand('guild')]).toEqual([
    { ...at(FIELD, 6), ...at('reserves', 14) },
    [AWAY, MORE],
  ]);
});

test('card.reinforcements.traitor, card.harass-and-withdraw.traitor: the betrayed pay the price, and nobody gets away', () => {
  const table = act(
    seal(duel({}, { traitors: ['staban-tuek'] }), { guild: BOTH, emperor: CAID }),
    'emperor',
    'traitor',
  );
  expect(table.forces('guild')).toEqual({ ...at('tanks', 9), ...at('reserves', 11) });
});

test('card.harass-and-withdraw.safe, card.reinforcements.traitor: those who leave escape an explosion, and count nothing for the Stone Burner', () => {
  const table = fight(duel({}, { hand: ['lasgun', 'shield'] }), {
    guild: BOTH,
    emperor: { ...CAID, weapon: 'lasgun', defense: 'shield' },
  });
  expect(table.forces('guild')).toEqual({ ...at('tanks', 4), ...at('reserves', 16) });
  expect(
    totals(
      fight(duel({}, { hand: ['stone-burner'] }, {}, { richese: {} }), {
        guild: BOTH,
        emperor: { ...CAID, weapon: 'stone-burner' },
      }),
    ),
  ).toEqual([0, 2]);
});

test('card.harass-and-withdraw.which: the player picks the forces that make up the dial', () => {
  const table = fighting(
    { emperor: { hand: [AWAY], forces: { [FIELD]: { normal: 3, elite: 1 } } }, guild: {} },
    { ...DECK, ...ADVANCED },
  );
  seal(table, { emperor: { leader: 'caid', weapon: AWAY, dial: 1 }, guild: { leader: 'guild-rep' } });
  expect(table.refusal('emperor', AWAY, { forces: at(FIELD, 1) }).rule).toBe('card.harass-and-withdraw.which');
  expect(act(table, 'emperor', AWAY, { forces: at(FIELD, 2) }).forces('emperor').tanks).toEqual({ normal: 2 });
});

test('homeworld.cards.harass, homeworld.cards.reinforcements: at home nobody withdraws, and the three cannot be dialed', () => {
  const players = {
    guild: { hand: [MORE], tanks: { normal: 14 } },
    emperor: { hand: [AWAY], forces: at('junction', 5) },
  };
  const table = staged('battle', players, { modules: ['ecaz-treachery', 'homeworlds'] });
  expect(table.quote('guild', 'battle-plan', { leader: 'guild-rep', weapon: MORE, dial: 4 }).ok).toBe(false);
  fight(table, {
    guild: { leader: 'guild-rep', weapon: MORE, dial: 3 },
    emperor: { leader: 'caid', weapon: AWAY, dial: 1 },
  });
  expect([table.forces('guild'), table.forces('emperor')]).toEqual([
    at('tanks', 20),
    { ...at('reserves', 19), ...at('tanks', 1) },
  ]);
  const home = staged(
    'battle',
    { guild: { hand: [AWAY] }, emperor: { forces: at('junction', 5) } },
    { modules: ['ecaz-treachery', 'homeworlds'] },
  );
  expect(home.refusal('guild', 'battle-plan', { leader: 'guild-rep', weapon: AWAY, dial: 0 }).rule).toBe(
    'card.harass-and-withdraw.retreat',
  );
});

test('skill.ecaz.green, skill.ecaz.suk-fee: the Planetologist gains from Recruits alone, and Suk saves none of the price', () => {
  const staging = { modules: ['ecaz-treachery', 'leader-skills'] };
  const led = (skill: string, weapon: string) =>
    fight(
      act(duel({ hand: [weapon], ...skilled(skill, 'staban-tuek') }, {}, staging), 'guild', 'posture', {
        posture: 'behind-shield',
      }),
      { guild: { leader: 'staban-tuek', weapon }, emperor: { leader: 'caid' } },
    );
  expect(['recruits', MORE, AWAY].map((card) => totals(led('planetologist', card))[0])).toEqual([7, 7, 5]);
  expect(led('suk-graduate', MORE).forces('guild').tanks).toEqual({ normal: 3 });
});
