import { expect, test } from 'vitest';
import { kindOf } from '../../../src/engine/cards/faces.js';
import { atPhase } from '../../table.js';
import { battle, isDead } from '../karama/windows.js';

const PROJECTILES = ['crysknife', 'maula-pistol', 'slip-tip', 'stunner'];
const POISONS = ['chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar'];
const WORTHLESS = ['baliset', 'jubba-cloak', 'kulon', 'la-la-la', 'trip-to-gamont'];
const copies = (card: string, count: number) => Array<string>(count).fill(card);

test.each(['basic', 'advanced'] as const)('card.deck: the %s deck has the 33 cards', (rules) => {
  const deck = atPhase('storm', { rules }).game.position.state.hidden.treacheryDeck;
  const expected = [
    ...[...PROJECTILES, ...POISONS, 'lasgun', ...copies('shield', 4), ...copies('snooper', 4), ...WORTHLESS],
    ...[...copies('cheap-hero', 3), ...copies('karama', 2), ...copies('truthtrance', 2)],
    ...['family-atomics', 'hajr', 'tleilaxu-ghola', 'weather-control'],
  ];
  expect(deck).toHaveLength(33);
  expect(deck.toSorted()).toEqual(expected.toSorted());
  expect(deck.filter((card) => kindOf(card) === 'worthless').toSorted()).toEqual(WORTHLESS);
});

type Cards = { leader?: string; weapon?: string | null; defense?: string | null; dial?: number };

/** Caid (3) against Master Bewt (3). */
function fight(emperor: Cards, guild: Cards) {
  const hand = ({ leader, weapon, defense }: Cards) => [leader, weapon, defense].filter((card) => !!card) as string[];
  return battle({ emperor: { hand: hand(emperor) }, guild: { hand: hand(guild) } })
    .play('emperor', 'battle-plan', { leader: 'caid', dial: 0, ...emperor })
    .play('guild', 'battle-plan', { leader: 'master-bewt', dial: 0, ...guild });
}

const DEFENSES = [null, 'kulon', 'shield', 'snooper'];
const deathsBy = (weapon: string | null) =>
  DEFENSES.map((defense) => isDead(fight({ weapon }, { defense }), 'master-bewt'));

test.each(PROJECTILES)('card.projectile: only a Shield stops the %s', (weapon) => {
  expect(deathsBy(weapon)).toEqual([true, true, false, true]);
});

test.each(POISONS)('card.poison: only a Snooper stops %s', (weapon) => {
  expect(deathsBy(weapon)).toEqual([true, true, true, false]);
});

test.each([null, 'kulon', 'snooper'])('card.lasgun: it kills a leader whose defense is %s', (defense) => {
  const table = fight({ weapon: 'lasgun' }, { defense });
  expect([isDead(table, 'caid'), isDead(table, 'master-bewt')]).toEqual([false, true]);
  expect(table.forces('emperor')['habbanya-sietch:17']).toEqual({ normal: 5 });
});

test.each([
  ['its own', { defense: 'shield' }, {}],
  ['the other', {}, { defense: 'shield' }],
])('card.lasgun: it explodes with a Shield in %s plan', (_, own, other) => {
  const table = fight({ weapon: 'lasgun', ...own }, other);
  expect([isDead(table, 'caid'), isDead(table, 'master-bewt')]).toEqual([true, true]);
  expect([table.forces('emperor').tanks, table.forces('guild').tanks]).toEqual([{ normal: 5 }, { normal: 5 }]);
});

test('card.defense: a defense guards only its own leader, and a weapon spares its own', () => {
  const shielded = fight({ weapon: 'crysknife', defense: 'shield' }, {});
  expect([isDead(shielded, 'caid'), isDead(shielded, 'master-bewt')]).toEqual([false, true]);
  expect(isDead(fight({ weapon: 'chaumas' }, {}), 'caid')).toBe(false);
});

test('card.worthless: it kills nobody, two fill both slots, and the loser is rid of them', () => {
  expect(deathsBy('baliset')).toEqual([false, false, false, false]);
  expect(deathsBy(null)).toEqual([false, false, false, false]);
  expect(fight({}, { weapon: 'baliset', defense: 'kulon' }).finishPhase().hand('guild')).toEqual([]);
});

test('card.worthless: it is no weapon or defense for the Voice', () => {
  const voiced = (order: string, kind: string) =>
    battle({ 'bene-gesserit': {}, guild: { hand: ['baliset'] } }).play('bene-gesserit', 'voice', { order, kind });
  const plan = { leader: 'master-bewt', dial: 0 };
  for (const kind of ['projectile-weapon', 'poison-weapon', 'projectile-defense', 'poison-defense']) {
    expect(voiced('must', kind).quote('guild', 'battle-plan', plan).ok).toBe(true);
    expect(voiced('must-not', kind).quote('guild', 'battle-plan', { ...plan, weapon: 'baliset' }).ok).toBe(true);
    expect(voiced('must-not', kind).quote('guild', 'battle-plan', { ...plan, defense: 'baliset' }).ok).toBe(true);
  }
});

test('card.cheap-hero: it has strength 0, and carries a weapon and a defense', () => {
  const lost = (dial: number) => fight({ leader: 'cheap-hero', dial }, {}).finishPhase().forces('emperor').tanks;
  expect([lost(2), lost(3)]).toEqual([{ normal: 5 }, { normal: 3 }]);
  const armed = fight({ leader: 'cheap-hero', weapon: 'crysknife', defense: 'snooper' }, { weapon: 'chaumas' });
  expect(isDead(armed, 'master-bewt')).toBe(true);
});

test('card.cheap-hero: it must be played when no leader is available', () => {
  const deadLeaders = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
  const table = battle({ emperor: { hand: ['cheap-hero'], deadLeaders }, guild: {} });
  expect(table.refusal('emperor', 'battle-plan', { leader: null, dial: 0 }).rule).toBe('battle.leader');
  expect(table.prompt('emperor', 'battle-plan').default).toMatchObject({ leader: 'cheap-hero' });
});

test('card.cheap-hero-fate: it dies for no bounty, and is discarded, win or lose', () => {
  const killed = fight({ leader: 'cheap-hero' }, { weapon: 'crysknife' }).finishPhase();
  expect([killed.spice('guild'), killed.hand('emperor')]).toEqual([5, []]);
  const won = fight({ leader: 'cheap-hero', dial: 4 }, {}).finishPhase();
  expect([won.forces('guild').tanks, won.hand('emperor')]).toEqual([{ normal: 5 }, []]);
  expect(won.game.position.state.hidden.traitorDeck).not.toContain('cheap-hero');
});

test('card.cheap-hero-fate: a sole traitor caller may keep it', () => {
  const table = battle({ emperor: { hand: ['cheap-hero'], traitors: ['master-bewt'] }, guild: {} })
    .play('emperor', 'battle-plan', { leader: 'cheap-hero', dial: 0 })
    .play('guild', 'battle-plan', { leader: 'master-bewt', dial: 0 })
    .play('emperor', 'traitor')
    .play('emperor', 'battle-cards', { discard: [] });
  expect(table.finishPhase().hand('emperor')).toEqual(['cheap-hero']);
});
