import { expect, test } from 'vitest';
import { createGame } from '../../../src/headless.js';
import { Table } from '../../table.js';
import { act, ADVANCED, at, codes, FIELD, march, optionsOf, report, seal, SISTERS, staged } from './scenes.js';

const HMS = 'hidden-mobile-stronghold';
const PLACES = {
  arrakeen: 'arrakeen:10',
  carthag: 'carthag:11',
  'habbanya-sietch': 'habbanya-sietch:17',
  'sietch-tabr': 'sietch-tabr:14',
  'tueks-sietch': 'tueks-sietch:5',
  [HMS]: HMS,
};
const held = (holders: object, modules: string[] = []) => ({
  ...ADVANCED,
  modules: ['stronghold-cards', 'ix-treachery', ...modules],
  packs: { 'stronghold-cards': { holders } },
});
const holdersOf = (table) => table.view().packs['stronghold-cards'].holders;
const cardsIn = ({ weapon, defense }: Record<string, unknown>) => [weapon, defense].filter(Boolean);

/** The Emperor attacks the Guild, which holds the card unless told otherwise. */
function siege(
  card: string,
  guild = {},
  emperor = {},
  more: Record<string, object> = {},
  holders = { [card]: 'guild' },
) {
  const side = (plan, own = {}) => ({ forces: at(PLACES[card], 6), hand: cardsIn(plan), ...own });
  const players = { ...more, emperor: side(emperor, more.emperor), guild: side(guild, more.guild) };
  const table = staged('battle', players, {
    ...held(holders),
    battle: { territory: card, aggressor: 'emperor', defender: 'guild' },
  });
  return seal(table, { emperor: { leader: 'caid', ...emperor }, guild: { leader: 'master-bewt', ...guild } });
}

test('stronghold-card.claim, stronghold-card.keep: each goes to whoever controls it as the turn ends, for the whole next turn', () => {
  const players = {
    guild: { forces: at('cielago-south:2', 1) },
    emperor: { forces: at('carthag:11', 1) },
    [SISTERS]: { forces: { 'carthag:11': { advisor: 1 } } },
  };
  const table = staged('collection', players, held({ arrakeen: 'guild' }));
  expect(holdersOf(table)).toEqual({ arrakeen: 'guild' });
  expect(holdersOf(table.finishPhase('mentat'))).toEqual({ carthag: 'emperor' });
  expect(holdersOf(act(table, 'emperor', 'move', march('carthag:11', 1, FIELD)).finishPhase('collection'))).toEqual({
    carthag: 'emperor',
  });
  expect(
    holdersOf(
      new Table(
        createGame({ seed: 1, factions: ['guild', 'atreides'], rules: 'advanced', modules: ['stronghold-cards'] }),
      ),
    ),
  ).toEqual({});
  expect(() => createGame({ seed: 1, factions: ['guild', 'atreides'], modules: ['stronghold-cards'] })).toThrow(
    'needs the Advanced rules',
  );
});

test('stronghold-card.arrakeen: example 7, and what is not needed is lost', () => {
  const table = siege('arrakeen', { dial: 5, spice: 5 }, { dial: 3, spice: 3 }, { choam: {} }).finishPhase();
  expect([table.spice('guild'), table.spice('emperor'), table.spice('choam')]).toEqual([2, 7, 5]);
  expect(siege('arrakeen', { dial: 1, spice: 1 }).finishPhase().spice('guild')).toBe(5);
  expect(report(siege('arrakeen', { dial: 2, spice: 2 }, {}, { guild: { spice: 0 } })).winner).toBe('guild');
});

test('stronghold-card.arrakeen, choam.alliance.support: the bank pays first, then the ally, and the log names each share', () => {
  const sides = { emperor: { forces: at(PLACES.arrakeen, 6) }, guild: { forces: at(PLACES.arrakeen, 6), spice: 1 } };
  const table = staged(
    'battle',
    { ...sides, choam: { spice: 7 } },
    { ...held({ arrakeen: 'guild' }), alliances: [['choam', 'guild']] },
  );
  act(table, 'choam', 'offer-support', { amount: 2 }).skipTo('guild', 'battle-plan');
  expect(optionsOf(table, 'guild', 'battle-plan', 'dial').at(-1)).toBe(5.5);
  const overdrawn = table.refusal('guild', 'battle-plan', { leader: 'master-bewt', dial: 3, spice: 3, allySpice: 2 });
  expect(overdrawn).toMatchObject({ code: 'plan/over-offer', facts: { limit: 1 } });
  seal(table, { emperor: { leader: 'caid' }, guild: { leader: 'master-bewt', dial: 5, spice: 5 } }).finishPhase();
  expect(table.log().flatMap(({ code, facts }) => (/^battle\/.*support/.test(code) ? [[code, facts]] : []))).toEqual([
    ['battle/bank-support', { other: 'guild', amount: 2 }],
    ['battle/support', { seat: 'guild', amount: 1 }],
    ['battle/ally-support', { seat: 'choam', other: 'guild', amount: 2 }],
  ]);
});

test('stronghold-card.habbanya-sietch: the log does not put the holder’s tie down to the aggressor’s rule', () => {
  expect(codes(siege('habbanya-sietch').finishPhase(), /^battle\/tie/)).toEqual(['battle/tie-held']);
});

test('stronghold-card.carthag, stronghold-card.carthag.poison: a projectile defense stops poison, unless the plan has poison', () => {
  const lives = (guild) => !report(siege('carthag', guild, { weapon: 'chaumas' }, { richese: {} })).sides[1].killedBy;
  expect(
    [{ defense: 'shield' }, { weapon: 'stunner', defense: 'weirding-way' }, { defense: 'kulon' }].map(lives),
  ).toEqual([true, true, false]);
  const poisons = ['gom-jabbar', 'poison-blade', 'poison-tooth', 'chemistry', 'mirror-weapon'];
  expect(poisons.map((weapon) => lives({ weapon, defense: 'shield' }))).toEqual(poisons.map(() => false));
});

test('stronghold-card.habbanya-sietch, stronghold-card.scope: its holder alone wins ties, against Juice of Sapho and a Stone Burner too', () => {
  const winner = (...given: Parameters<typeof siege>) => report(siege(...given)).winner;
  expect([
    winner('habbanya-sietch'),
    winner('habbanya-sietch', {}, { weapon: 'stone-burner' }, { richese: {} }),
  ]).toEqual(['guild', 'guild']);
  expect(winner('carthag', {}, {}, {}, { 'habbanya-sietch': 'guild' })).toBe('emperor');
  const juiced = siege(
    'habbanya-sietch',
    {},
    {},
    { richese: {}, guild: { hand: ['juice-of-sapho'] } },
    { 'habbanya-sietch': 'emperor' },
  );
  expect(report(act(juiced, 'guild', 'sapho-aggressor')).winner).toBe('emperor');
});

test('stronghold-card.sietch-tabr: a win, even by a traitor, pays the opposing dial rounded down', () => {
  const spice = (table) => table.finishPhase().spice('guild');
  const betrayed = act(siege('sietch-tabr', {}, { dial: 2.5 }, { guild: { traitors: ['caid'] } }), 'guild', 'traitor');
  expect([
    spice(siege('sietch-tabr', { dial: 3 }, { dial: 2.5 })),
    spice(betrayed),
    spice(siege('sietch-tabr', {}, { dial: 2.5 })),
  ]).toEqual([7, 10, 5]);
});

test('stronghold-card.tueks-sietch: each worthless card pays 2, win or lose, except when both call traitors', () => {
  const plan = { weapon: 'kulon', defense: 'baliset' };
  const both = siege(
    'tueks-sietch',
    plan,
    {},
    { guild: { traitors: ['caid'] }, emperor: { traitors: ['master-bewt'] } },
  );
  act(act(both, 'guild', 'traitor'), 'emperor', 'traitor');
  expect([siege('tueks-sietch', plan, { dial: 3 }).finishPhase().spice('guild'), both.spice('guild')]).toEqual([9, 5]);
});

test('stronghold-card.hidden-mobile-stronghold, richese.order.battle.before: its holder first picks another card that it holds', () => {
  const players = {
    guild: { forces: at(HMS, 2), hand: ['residual-poison'] },
    ixians: { forces: at(HMS, 2) },
    richese: {},
  };
  const table = staged('battle', players, held({ [HMS]: 'ixians', 'habbanya-sietch': 'ixians', carthag: 'guild' }));
  expect([table.waiting, table.refusal('ixians', 'pick-stronghold-card', { territory: 'carthag' }).code]).toEqual([
    ['ixians pick-stronghold-card'],
    'stronghold-card/not-held',
  ]);
  act(table, 'ixians', 'pick-stronghold-card', { territory: 'habbanya-sietch' });
  expect(report(seal(table, { guild: { leader: 'staban-tuek' }, ixians: { leader: 'ctair-pilru' } })).winner).toBe(
    'ixians',
  );
});
