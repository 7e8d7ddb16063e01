import { expect, test } from 'vitest';
import { play } from '../../../src/headless.js';
import { at, type Table } from '../../table.js';
import { duel, EMPEROR_LEADERS, FIELD, fight, lastReport, seenBy } from './staging.js';

const plan = (more: object = {}) => ({ leader: 'caid', dial: 0, ...more });
const ruleAgainst = (table: Table, more: object) => table.refusal('emperor', 'battle-plan', plan(more)).rule;
const allows = (table: Table, more: object) => table.quote('emperor', 'battle-plan', plan(more)).ok;

test('battle.plan: a sealed plan is secret and cannot be changed', () => {
  const table = duel({ hand: ['stunner', 'shield'] });
  const other = duel({ hand: ['stunner', 'shield'] }).play('emperor', 'battle-plan', plan());
  const again = table.action('emperor', 'battle-plan', plan());
  table.play('emperor', 'battle-plan', { leader: 'bashar', weapon: 'stunner', defense: 'shield', dial: 4 });
  expect(seenBy(table, 'guild')).toEqual(seenBy(other, 'guild'));
  expect(play(table.game, again).ok).toBe(false);
  expect(table.waiting).toEqual(['guild battle-plan']);
});

test('battle.plan: the spice of a sealed plan cannot be used for anything else', () => {
  const table = duel({ spice: 4 }, {}, { rules: 'advanced' }).play(
    'emperor',
    'battle-plan',
    plan({ dial: 3, spice: 3 }),
  );
  expect(table.refusal('emperor', 'bribe', { to: 'guild', amount: 2 }).facts).toEqual({ amount: 2, limit: 1 });
});

test('battle.dial: a Basic dial is a whole number up to the forces in the territory', () => {
  const table = duel({ forces: { ...at(FIELD, 6), ...at('basin:9', 3) } });
  for (const more of [{ dial: -1 }, { dial: 1.5 }, { dial: 7 }, { dial: 1, spice: 1 }])
    expect(ruleAgainst(table, more)).toBe('battle.dial');
  for (const dial of [0, 6]) expect(allows(table, { dial })).toBe(true);
});

test('battle.leader: whoever has a leader or a Cheap Hero must field one', () => {
  expect(ruleAgainst(duel(), { leader: null })).toBe('battle.leader');
  const table = duel({ deadLeaders: EMPEROR_LEADERS, hand: ['cheap-hero'] });
  expect(ruleAgainst(table, { leader: null })).toBe('battle.leader');
  expect(allows(table, { leader: 'cheap-hero' })).toBe(true);
});

test('battle.leader-available: not the dead, the captured, another’s, or one who fought elsewhere', () => {
  const table = duel(
    { deadLeaders: ['bashar'] },
    {},
    {
      rules: 'advanced',
      fought: { burseg: 'basin', caid: 'pasty-mesa' },
      factions: { harkonnen: { captives: ['hasimir-fenring'] } },
    },
  );
  for (const leader of ['bashar', 'hasimir-fenring', 'guild-rep', 'burseg'])
    expect(ruleAgainst(table, { leader })).toBe('battle.leader-available');
  expect(allows(table, { leader: 'caid' })).toBe(true);
});

test('battle.leader-available: a battle ties a leader to its territory until the phase ends', () => {
  const forces = { ...at(FIELD, 2), ...at('basin:9', 2) };
  const table = fight(duel({ forces }, { forces }).pass());
  expect(ruleAgainst(table, { leader: 'caid' })).toBe('battle.leader-available');
  expect(table.finishPhase().view().fought).toEqual({});
});

test('battle.no-leader: a side with nobody says so first, and dials without cards', () => {
  const table = duel({ deadLeaders: EMPEROR_LEADERS, hand: ['stunner', 'kulon'] });
  expect(table.log(undefined, 'plan/no-leader').map(({ facts }) => facts.seat)).toEqual(['emperor']);
  for (const cards of [{ weapon: 'stunner' }, { defense: 'kulon' }])
    expect(ruleAgainst(table, { leader: null, ...cards })).toBe('battle.no-leader');
  expect(lastReport(fight(table, { leader: null, dial: 4 })).winner).toBe('emperor');
});

test('battle.cards: each slot takes one held card of its kind, or a worthless one', () => {
  const table = duel({ hand: ['stunner', 'shield', 'kulon', 'hajr'] });
  for (const cards of [
    { weapon: 'shield' },
    { defense: 'stunner' },
    { weapon: 'hajr' },
    { weapon: 'lasgun' },
    { weapon: 'kulon', defense: 'kulon' },
  ])
    expect(ruleAgainst(table, cards)).toBe('battle.cards');
  for (const cards of [{}, { weapon: 'kulon', defense: 'shield' }, { weapon: 'stunner', defense: 'kulon' }])
    expect(allows(table, cards)).toBe(true);
});
