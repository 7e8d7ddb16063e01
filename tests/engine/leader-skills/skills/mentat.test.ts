import { expect, test } from 'vitest';
import { at, type Table } from '../../../table.js';
import { askedInPhase, deadLeaders, FIELD, fight, seenBy } from '../../core/staging.js';
import { inBattle, optionsOf, seal, shownTo } from '../../factions/scenes.js';
import { bluff, caidAs, faceUp, hide, isAsked, skilled, SKILLS, totals, used } from './scenes.js';

const THUFIR = skilled('mentat', 'thufir-hawat');
const against = (hand: string[]) => caidAs('mentat', {}, { hand }, { factions: { fremen: {} } });
const ask = (table: Table, card: string | null) => table.play('emperor', 'mentat-ask', { card });
const show = (table: Table, card: string) => table.play('guild', 'mentat-show', { card });

test('skill.mentat.ask, skill.mentat.not-held, skill.mentat.then-hide, skill.mentat.bonus: example 13', () => {
  const table = inBattle({ atreides: THUFIR, guild: { hand: ['crysknife', 'shield'] }, emperor: {} }, SKILLS);
  table.reload().play('atreides', 'mentat-ask', { card: 'lasgun' }).reload();
  expect(optionsOf(table, 'guild', 'mentat-show', 'card')).toEqual(['crysknife', 'shield']);
  expect(table.refusal('guild', 'mentat-show', { card: 'lasgun' }).rule).toMatch(/^skill\.mentat\./);
  show(table, 'shield');
  expect(table.log('atreides', 'mentat-skill/shown')).toMatchObject([{ facts: { card: 'shield' } }]);
  expect(shownTo(table, 'atreides')).not.toContain('crysknife');
  expect(shownTo(table, 'emperor')).not.toContain('"shield"');
  seal(hide(table, 'atreides'), { atreides: { leader: 'thufir-hawat', dial: 3 }, guild: { leader: 'master-bewt' } });
  expect(totals(table)).toEqual([10, 3]);
});

test('skill.mentat.ask: it may be declined, and comes in each of the owner’s battles and no other', () => {
  expect(ask(against(['shield']), null).waiting).toEqual(['emperor posture']);
  const forces = { ...at(FIELD, 2), ...at('arrakeen:10', 2) };
  const twice = caidAs('mentat', { forces }, { forces, hand: ['shield'] });
  expect(askedInPhase(twice).filter((asked) => asked === 'emperor mentat-ask')).toHaveLength(2);
  const others = inBattle({ emperor: { hand: ['shield'] }, guild: { hand: ['shield'] }, atreides: THUFIR }, SKILLS);
  expect(isAsked(others, 'mentat-ask')).toBe(false);
});

test('skill.mentat.names: any of the nine weapons, and nothing else', () => {
  const table = against(['shield']);
  const weapons = 'crysknife maula-pistol slip-tip stunner chaumas chaumurky ellaca-drug gom-jabbar lasgun'.split(' ');
  expect(optionsOf(table, 'emperor', 'mentat-ask', 'card')).toEqual([null, ...weapons]);
  for (const card of ['shield', 'baliset', 'karama', 'cheap-hero'])
    expect(table.refusal('emperor', 'mentat-ask', { card }).rule).toBe('skill.mentat.names');
  expect(table.refusal('emperor', 'mentat-ask', { card: 'poison-weapon' }).rule).toBe('play.actions');
});

test('skill.mentat.held: the named card must be the one shown', () => {
  const table = ask(against(['stunner', 'shield']), 'stunner');
  expect(table.refusal('guild', 'mentat-show', { card: 'shield' }).rule).toBe('skill.mentat.held');
  expect(show(table, 'stunner').log('emperor', 'mentat-skill/shown')).toMatchObject([{ facts: { card: 'stunner' } }]);
});

test('skill.mentat.empty-hand: no question against an empty hand', () => {
  expect(isAsked(against([]), 'mentat-ask')).toBe(false);
});

test('skill.mentat.private, skill.mentat.uniform-step: onlookers learn the name, and see the same step either way', () => {
  const [held, notHeld] = ['stunner', 'shield'].map((card) => ask(against([card]), 'stunner'));
  expect(held.waiting).toEqual(['guild mentat-show']);
  expect(held.log(undefined, 'mentat-skill/asked')).toMatchObject([{ facts: { card: 'stunner' } }]);
  expect(seenBy(held, 'fremen')).toEqual(seenBy(notHeld, 'fremen'));
  expect(seenBy(show(held, 'stunner'), 'fremen')).toEqual(seenBy(show(notHeld, 'shield'), 'fremen'));
});

test('skill.mentat.not-binding, skill.mentat.then-hide: the card may be played or not, and stays known if the Mentat dies', () => {
  const shown = () => show(ask(against(['stunner']), 'stunner'), 'stunner');
  expect(bluff(shown()).finishPhase().hand('guild')).toEqual(['stunner']);
  const table = fight(hide(shown()), {}, { weapon: 'stunner' }).finishPhase();
  expect(deadLeaders(table)).toEqual(['caid']);
  expect(table.secrets('emperor').notes).toMatchObject([{ seat: 'guild', card: 'stunner' }]);
});

test('skill.mentat.timing: the question comes before the postures, the Voice and Prescience', () => {
  const table = inBattle(
    { 'bene-gesserit': { hand: ['shield'], ...skilled('warmaster', 'alia') }, atreides: THUFIR },
    SKILLS,
  );
  table.play('atreides', 'mentat-ask', { card: 'lasgun' });
  expect(
    askedInPhase(table)
      .filter((asked) => !asked.endsWith('karama'))
      .slice(0, 5),
  ).toEqual([
    'bene-gesserit mentat-show',
    'bene-gesserit posture',
    'atreides posture',
    'bene-gesserit voice',
    'atreides prescience',
  ]);
});

test('skill.mentat.bonus: only the Mentat is 2 stronger', () => {
  expect([used, faceUp, bluff].map((fought) => totals(fought(against([])))[0])).toEqual([5, 3, 3]);
});
