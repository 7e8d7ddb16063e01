// What a battle tells its players: the log, the report and the forms' legal values.
import { expect, test } from 'vitest';
import { at, atPhase } from '../../table.js';
import { fighting } from '../expansions.js';
import { duel, EMPEROR_LEADERS, FIELD, fight, lastReport } from './staging.js';

const ADVANCED = { rules: 'advanced' } as const;
const territory = 'pasty-mesa';
const told = (table) =>
  table
    .log()
    .filter(({ code }) => /^(battle|traitor)\//.test(code) && !/opened|over/.test(code))
    .map(({ code, facts }) => [code.split('/')[1], facts]);
const fieldOf = (table, seat, kind, name, draft = {}) =>
  table
    .prompt(seat, kind)
    .form(draft)
    .fields.find((field) => field.name === name);

test('battle.total, battle.bounty, battle.support-payment, battle.loser: the log tells the result, and all that it cost', () => {
  const table = duel({ hand: ['chaumas'] }, { hand: ['shield'] }, ADVANCED);
  fight(table, { weapon: 'chaumas', dial: 2, spice: 2 }, { defense: 'shield', dial: 0.5 }).finishPhase();
  expect(told(table)).toEqual([
    ['strength', { seat: 'emperor', other: 'guild', territory, count: 5, limit: 0.5 }],
    ['killed', { seat: 'guild', leader: 'master-bewt' }],
    ['support', { seat: 'emperor', amount: 2 }],
    ['bounty', { seat: 'emperor', amount: 3 }],
    ['lost', { seat: 'guild', forces: { normal: 5 }, territory }],
    ['discarded', { seat: 'guild', cards: ['shield'] }],
    ['spent', { seat: 'emperor', forces: { normal: 2 }, territory }],
  ]);
  expect(lastReport(table).sides.map(({ lost }) => lost)).toEqual([{ normal: 2 }, { normal: 5 }]);
});

test('battle.tie: the log calls a tie a tie, and tells of no loss, bounty or discard that there was not', () => {
  expect(told(fight(duel()).finishPhase())).toEqual([
    ['tie', { seat: 'emperor', other: 'guild', territory, count: 3, limit: 3 }],
    ['lost', { seat: 'guild', forces: { normal: 5 }, territory }],
  ]);
});

test('battle.traitor-call, battle.traitor-win: a call is its caller’s secret until it is shown, and no totals are compared', () => {
  const table = fight(duel({}, { traitors: ['caid'] }), { dial: 6 });
  expect(table.prompt('guild', 'traitor').facts.leader).toBe('caid');
  table.play('guild', 'traitor');
  expect(table.game.history.move.audience).toEqual(['guild']);
  expect(told(table.finishPhase()).slice(0, 2)).toEqual([
    ['called', { seat: 'guild', other: 'emperor', leader: 'caid' }],
    ['traitor', { seat: 'guild', other: 'emperor', territory, count: 0, limit: 0 }],
  ]);
  expect(lastReport(table).sides.map(({ killedBy, lines }) => [killedBy, lines])).toEqual([
    ['treachery', []],
    [null, []],
  ]);
});

test('battle.traitor-call: a call does not carry over into the caller’s next battle', () => {
  const forces = { ...at(FIELD, 3), ...at('carthag:11', 3) };
  const table = duel({ forces, traitors: ['master-bewt'] }, { forces });
  fight(table).play('emperor', 'traitor');
  fight(table, { leader: 'burseg' }, { leader: 'staban-tuek' }).finishPhase();
  expect(lastReport(table)).toMatchObject({ outcome: 'strength', winner: 'guild' });
});

test('battle.explosion: the log names the spice that burnt, if any did, and a player elsewhere loses nothing', () => {
  const blast = (spice) => {
    const factions = { harkonnen: { forces: at('carthag:11', 4) } };
    const table = duel({ hand: ['lasgun'] }, { hand: ['shield'] }, { spice, factions });
    return fight(table, { weapon: 'lasgun' }, { defense: 'shield' }).finishPhase();
  };
  const table = blast({ [FIELD]: 4, 'pasty-mesa:7': 3 });
  expect(told(table)[0]).toEqual(['explosion', { territory, factions: ['emperor', 'guild'] }]);
  expect(told(table).at(-1)).toEqual(['burnt', { amount: 7 }]);
  expect(table.forces('harkonnen')['carthag:11']).toEqual({ normal: 4 });
  expect(blast({}).log(undefined, 'battle/burnt')).toEqual([]);
});

test('battle.no-leader: a side without a leader has its dial alone', () => {
  const table = fight(duel({ deadLeaders: EMPEROR_LEADERS }), { leader: null, dial: 4 }).finishPhase();
  expect(lastReport(table).sides[0].lines).toEqual([{ rule: 'battle.dial', amount: 4 }]);
});

test('battle.advanced-dial: the form offers each dial that can be paid for, the lowest first, and the spice that makes it', () => {
  const table = duel({ forces: at(FIELD, 3), spice: 1 }, {}, ADVANCED).skipTo('emperor', 'battle-plan');
  expect(fieldOf(table, 'emperor', 'battle-plan', 'dial').values).toEqual([0, 0.5, 1, 1.5, 2]);
  expect(fieldOf(table, 'emperor', 'battle-plan', 'spice', { dial: 1 }).values).toEqual([0, 1]);
  expect(table.prompt('emperor', 'battle-plan').default).toMatchObject({ dial: 0, spice: 0 });
  expect(table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 4 }).code).toBe('plan/advanced-dial');
});

test('battle.dial: a refusal speaks of a count of forces only where each is worth 1', () => {
  const table = duel().skipTo('emperor', 'battle-plan');
  const refusal = table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 7 });
  expect(refusal).toMatchObject({ code: 'plan/dial', facts: { count: 7, limit: 6 } });
  const suboids = fighting({ ixians: {}, guild: {} }).skipTo('ixians', 'battle-plan');
  expect(suboids.refusal('ixians', 'battle-plan', { leader: 'cammar-pilru', dial: 7 }).code).toBe('plan/advanced-dial');
});

test('battle.advanced-dial: with elites too, the dials and their support come in order, each once', () => {
  const table = duel({ forces: { [FIELD]: { normal: 2, elite: 1 } } }, {}, ADVANCED).skipTo('emperor', 'battle-plan');
  expect(fieldOf(table, 'emperor', 'battle-plan', 'dial').values).toEqual([0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4]);
  const spiceFor = (dial) => fieldOf(table, 'emperor', 'battle-plan', 'spice', { dial }).values;
  expect([2, 3].map(spiceFor)).toEqual([
    [0, 1, 2],
    [1, 2],
  ]);
  expect(table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 5 }).facts.limit).toBe(4);
});

test('battle.support-payment, skill.banker.needs-use: a plan cannot draw on an ally or a Banker that it lacks', () => {
  const table = duel({}, {}, ADVANCED).skipTo('emperor', 'battle-plan');
  const refusal = (more) => table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 1, spice: 1, ...more });
  expect(refusal({ allySpice: 1 })).toMatchObject({ code: 'plan/over-offer', facts: { amount: 1, limit: 0 } });
  expect(refusal({ bankerSpice: 1 }).code).toBe('plan/no-banker');
});

test('battle.advanced-losses: the winner is told each group that it may lose, and may take them from this territory alone', () => {
  const forces = { [FIELD]: { normal: 4, elite: 1 }, ...at('carthag:11', 2) };
  const table = fight(duel({ forces }, {}, ADVANCED), { dial: 1 }).skipTo('emperor', 'battle-losses');
  const { notes, facts } = table.prompt('emperor', 'battle-losses');
  expect(notes.map((note) => note.facts.forces)).toEqual([{ normal: 2 }, { elite: 1 }]);
  expect(facts).toMatchObject({ count: 1, territory });
  expect(fieldOf(table, 'emperor', 'battle-losses', 'forces')).toMatchObject({ min: 1, max: 2 });
  const mixed = { ...at(FIELD, 1), ...at('carthag:11', 1) };
  expect(table.refusal('emperor', 'battle-losses', { forces: mixed }).code).toBe('battle/unfit-losses');
});

test('battle.winner-losses: there is no choice where each kind that is lost stands in one sector', () => {
  const forces = { [FIELD]: { normal: 1 }, 'pasty-mesa:7': { elite: 3 } };
  const table = fight(duel({ forces }, {}, ADVANCED), { dial: 1 });
  table.passUntil(() => table.has('emperor', 'battle-losses') || table.has('emperor', 'pause'));
  expect([table.has('emperor', 'battle-losses'), table.forces('emperor').tanks]).toEqual([false, { elite: 1 }]);
});

test('battle.winner-cards: the form offers the cards played, but not a Cheap Hero, which goes anyway', () => {
  const table = duel({ hand: ['cheap-hero', 'shield', 'kulon'] });
  fight(table, { leader: 'cheap-hero', defense: 'shield', dial: 5 }).skipTo('emperor', 'battle-cards');
  expect(fieldOf(table, 'emperor', 'battle-cards', 'discard')).toMatchObject({ options: ['shield'], min: 0, max: 1 });
});

test('atreides.prescience: what was foreseen is forgotten when the battle is over', () => {
  const forces = at(FIELD, 5);
  const table = atPhase('battle', { factions: { atreides: { forces }, guild: { forces } } });
  table.skipTo('atreides', 'prescience').play('atreides', 'prescience', { element: 'dial' }).pass();
  expect(table.secrets('atreides').seen.prescience).toEqual({ dial: 0 });
  expect(table.finishPhase().secrets('atreides').seen.prescience).toBeUndefined();
});
