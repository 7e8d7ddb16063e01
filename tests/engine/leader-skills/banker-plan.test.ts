import { describe, expect, test } from 'vitest';
import { mindAt } from '../../../src/bots/mind.js';
import { finished } from '../../../src/bots/tactic.js';
import { seeded } from '../../../src/engine/chance.js';
import { range } from '../../../src/engine/lists.js';
import { format } from '../../../src/engine/words/format.js';
import { load, play, save } from '../../../src/headless.js';
import { at, type Staging, type Table } from '../../table.js';
import { ADVANCED, reportOf, seal, shownTo } from '../factions/scenes.js';
import { clash, during, hide, sideOf, skilled, totalOf, waitingSpice } from './reloading.js';

const FENRING = 'hasimir-fenring';
const BANKER = skilled('spice-banker', FENRING);
const PLAN = { leader: FENRING, weapon: 'baliset', dial: 4, bankerSpice: 3 };
const TUEK = { leader: 'staban-tuek', dial: 5 };

/** The position of example 1, with Fenring behind the shield. */
function inArrakeen(emperor = {}, guild = {}, staging: Staging = {}) {
  const forces = at('arrakeen:10', 5);
  const factions = {
    emperor: { ...BANKER, forces, spice: 5, hand: ['baliset'], ...emperor },
    guild: { forces, ...guild },
  };
  return hide(during('battle', factions, staging), 'emperor').skipTo('emperor', 'battle-plan');
}
const ruleAgainst = (table: Table, plan: object) => table.refusal('emperor', 'battle-plan', { ...PLAN, ...plan }).rule;

describe('committing spice', () => {
  test('skill.banker.commit, skill.banker.reserved, skill.banker.paid, skill.banker.both-games: example 1', () => {
    const table = seal(inArrakeen(), { emperor: PLAN });
    expect([table.spice('emperor'), table.secrets('emperor').plan?.bankerSpice]).toEqual([5, 3]);
    expect(table.refusal('emperor', 'bribe', { to: 'guild', amount: 3 }).rule).toBe('play.spending');
    expect(table.quote('emperor', 'bribe', { to: 'guild', amount: 2 }).ok).toBe(true);
    expect([totalOf(seal(table, { guild: TUEK }), 'emperor'), reportOf(table).winner]).toEqual([13, 'emperor']);
    expect(table.forces('emperor')).toEqual({ ...at('arrakeen:10', 1), ...at('reserves', 15), ...at('tanks', 4) });
    expect([table.spice('emperor'), table.secrets('emperor').reserved]).toEqual([2, {}]);
  });

  test.each([undefined, 0, 1, 2])(
    'skill.banker.commit, skill.banker.optional, skill.banker.paid: %s, in a defeat',
    (bankerSpice) => {
      const table = seal(inArrakeen(), { emperor: { ...PLAN, dial: 0, bankerSpice }, guild: TUEK });
      const amount = bankerSpice ?? 0;
      expect([totalOf(table, 'emperor'), table.spice('emperor'), reportOf(table).winner]).toEqual([
        6 + amount,
        5 - amount,
        'guild',
      ]);
      expect(sideOf(table, 'emperor').lines.some(({ skill }) => skill)).toBe(amount > 0);
    },
  );

  test('skill.banker.range: not negative, fractional or above 3', () => {
    const rules = [-1, 1.5, '2', 4].map((bankerSpice) => ruleAgainst(inArrakeen(), { bankerSpice }));
    expect(rules).toEqual(['play.actions', 'play.actions', 'play.actions', 'skill.banker.range']);
  });

  test('skill.banker.needs-use: not with another leader, a Cheap Hero, or a Banker that is face up or another’s', () => {
    const table = inArrakeen({ hand: ['baliset', 'cheap-hero'] });
    for (const leader of ['caid', 'cheap-hero']) expect(ruleAgainst(table, { leader })).toBe('skill.banker.needs-use');
    const stolen = { leader: FENRING, dial: 0, bankerSpice: 1 };
    expect(table.refusal('guild', 'battle-plan', stolen).rule).toBe('battle.leader-available');
    const faceUp = clash({ emperor: { ...BANKER, hand: ['baliset'] }, guild: {} }).skipTo('emperor', 'battle-plan');
    expect(ruleAgainst(faceUp, {})).toBe('skill.battle.face-up');
    expect(ruleAgainst(inArrakeen({ skill: { card: 'warmaster', leader: FENRING } }), {})).toBe(
      'skill.banker.needs-use',
    );
  });

  test('skill.banker.own-spice, skill.banker.not-support, skill.banker.both-games: example 3', () => {
    const atreides = { ...skilled('spice-banker', 'duncan-idaho'), spice: 5 };
    const table = clash({ atreides, guild: {}, emperor: {} }, { ...ADVANCED, alliances: [['atreides', 'emperor']] });
    hide(table, 'atreides').skipTo('atreides', 'battle-plan');
    const plan = { leader: 'duncan-idaho', dial: 3, spice: 3, bankerSpice: 2 };
    expect(table.has('emperor', 'pledge')).toBe(false);
    expect(table.refusal('atreides', 'battle-plan', { ...plan, bankerSpice: 3 }).rule).toBe('play.spending');
    expect(table.refusal('atreides', 'battle-plan', { ...plan, dial: 5 }).rule).toBe('battle.advanced-dial');
    expect(table.prompt('atreides', 'battle-plan').form(plan).fields.at(-1)).toMatchObject({
      name: 'bankerSpice',
      max: 2,
    });
    expect(table.quote('atreides', 'battle-plan', plan)).toMatchObject({ cost: 5 });
    seal(table, { atreides: plan, guild: { leader: 'guild-rep' } });
    expect([totalOf(table, 'atreides'), table.spice('atreides')]).toEqual([3 + 2 + 2, 0]);
  });

  test('skill.banker.captive, skill.banker.not-support: the Harkonnen pay for a captive’s bonus, apart from support', () => {
    const table = clash({ harkonnen: { captives: [FENRING] }, emperor: BANKER }, ADVANCED);
    seal(table, { harkonnen: { leader: FENRING, dial: 4, spice: 4, bankerSpice: 3 }, emperor: { leader: 'caid' } });
    expect([totalOf(table, 'harkonnen'), table.spice('harkonnen'), table.spice('emperor')]).toEqual([13, 3, 10]);
    expect([waitingSpice(table, 'harkonnen'), waitingSpice(table, 'emperor')]).toEqual([0, 0]);
    const payments = ['battle/support', 'battle/banker'].map((code) => table.log(undefined, code)[0].facts.amount);
    expect(payments).toEqual([4, 3]);
  });
});

describe('settling', () => {
  test('skill.banker.death, skill.banker.printed, skill.battle.must-survive: example 2, poisoned', () => {
    const table = seal(inArrakeen({}, { hand: ['chaumas'] }), { emperor: PLAN, guild: { ...TUEK, weapon: 'chaumas' } });
    expect([totalOf(table, 'emperor'), table.spice('emperor'), table.spice('guild')]).toEqual([4, 2, 5 + 6]);
  });

  test.each([
    ['Fenring is called', ['guild'], {}, 2],
    ['both are called', ['guild', 'emperor'], {}, 2],
    ['the Lasgun explodes', [], { weapon: 'lasgun', defense: 'shield' }, 2],
    ['only the Emperor calls', ['emperor'], {}, 5 + 5],
  ] as const)('skill.banker.traitor-loss, skill.banker.traitor-win: example 2, %s', (_, callers, plan, spice) => {
    const table = inArrakeen({ traitors: ['staban-tuek'] }, { traitors: [FENRING], hand: ['lasgun', 'shield'] });
    seal(table, { emperor: PLAN, guild: { ...TUEK, ...plan } });
    for (const seat of callers) table.play(seat, 'traitor');
    expect([table.finishPhase().spice('emperor'), table.secrets('emperor').reserved]).toEqual([spice, {}]);
  });

  test('skill.banker.settle-once: paid with the result and not before, and the log shows payment and bonus', () => {
    const table = seal(inArrakeen({}, { traitors: [FENRING] }), { emperor: PLAN, guild: TUEK });
    expect([table.waiting, table.spice('emperor')]).toEqual([['guild traitor'], 5]);
    expect([table.pass().view().battle?.report?.winner, table.spice('emperor')]).toEqual(['emperor', 2]);
    expect(table.finishPhase().log(undefined, 'battle/banker')).toMatchObject([{ facts: { amount: 3 } }]);
    expect(sideOf(table, 'emperor').lines.at(-1)).toMatchObject({ skill: 'spice-banker', amount: 3 });
    expect(table.spice('emperor')).toBe(2);
  });
});

describe('secrecy and bad input', () => {
  test('skill.banker.secret: others see the amount only when both plans are revealed', () => {
    const [three, none] = [3, 0].map((bankerSpice) => seal(inArrakeen(), { emperor: { ...PLAN, bankerSpice } }));
    for (const seat of [undefined, 'guild'] as const) expect(shownTo(three, seat)).toBe(shownTo(none, seat));
    const [{ code, facts }] = seal(three, { guild: TUEK }).log(undefined, 'plan/revealed');
    expect(format(code, facts)).toMatch(/3 Banker spice/);
  });

  test('skill.banker.inspection: the special Karama shows it to the Atreides alone, and Prescience does not', () => {
    const facing = () =>
      hide(clash({ emperor: BANKER, atreides: { hand: ['karama'] }, guild: {} }, ADVANCED), 'emperor');
    const emperor = { leader: FENRING, bankerSpice: 3 };
    const seen = seal(facing().skipTo('atreides', 'see-plan').play('atreides', 'see-plan', { side: 'emperor' }), {
      emperor,
    });
    expect(seen.secrets('atreides').seen.plan?.plan.bankerSpice).toBe(3);
    const asked = facing().play('atreides', 'prescience', { element: 'leader' }).skipTo('emperor', 'prescience-answer');
    seal(asked.play('emperor', 'prescience-answer', { value: FENRING }), { emperor });
    expect(shownTo(seen, 'guild') + shownTo(asked, 'atreides')).not.toContain('bankerSpice');
  });

  test('skill.banker.rejects: a repeated or wrong-seat plan changes nothing', () => {
    const table = inArrakeen();
    const action = table.action('emperor', 'battle-plan', PLAN);
    const refused = { ok: false, refusal: { rule: 'play.actions' } };
    expect(play(table.game, { ...action, seat: 'guild' })).toMatchObject(refused);
    const before = save(seal(table, { emperor: PLAN }).game);
    expect(play(table.game, action)).toMatchObject(refused);
    expect(save(table.game)).toBe(before);
  });

  test.each([
    ['a negative pile', (state) => (state.players.emperor.spiceInFront = -1), 'spiceInFront'],
    ['half a spice waiting', (state) => (state.players.emperor.spiceInFront = 0.5), 'spiceInFront'],
    ['a pile from nowhere', (state) => (state.players.emperor.spiceInFront = 1), 'out of balance'],
    ['an amount not set aside', (state) => (state.secrets.emperor.reserved.plan = 2), 'set aside'],
    [
      'an amount of 4',
      ({ secrets: { emperor }, battle }) =>
        (emperor.plan.bankerSpice = battle.plans.emperor.bankerSpice = emperor.reserved.plan = 4),
      'Banker spice',
    ],
    [
      'an amount on another leader',
      ({ secrets, battle }) => (secrets.emperor.plan.leader = battle.plans.emperor.leader = 'caid'),
      'Banker spice',
    ],
    ['another amount revealed', (state) => (state.battle.plans.emperor.bankerSpice = 9), 'that it sealed'],
  ])('skill.banker.rejects: a file with %s', (_, edit, cause) => {
    const file = JSON.parse(save(seal(inArrakeen({}, { traitors: [FENRING] }), { emperor: PLAN, guild: TUEK }).game));
    edit(file.position.state);
    expect(() => load(JSON.stringify(file))).toThrow(cause);
  });
});

// The minds are asked directly, since a bot would hide a refused answer behind the default.
describe.each(['medium', 'random'] as const)('the %s bot', (level) => {
  const answersOf = (table: Table, kind: string) =>
    range(1, 20).map((seed) =>
      finished(mindAt(level).answer(table.view('emperor'), table.prompt('emperor', kind), seeded(seed))),
    );

  test.each([
    ['bidding', 'bid'],
    ['revival', 'revive'],
    ['shipment', 'ship'],
    ['battle', 'battle-plan'],
  ] as const)('skill.banker.bots-budget: waiting spice changes no answer in %s', (phase, kind) => {
    const [poor, waiting] = [0, 9].map((spiceInFront) => {
      const emperor = { ...BANKER, spice: 2, spiceInFront, tanks: { normal: 5 } };
      return phase === 'battle' ? inArrakeen(emperor, {}, ADVANCED) : during(phase, { emperor, guild: {} }, ADVANCED);
    });
    const [without, withPile] = [poor, waiting].map((table) => answersOf(table.skipTo('emperor', kind), kind));
    expect(withPile).toEqual(without);
  });

  test('skill.banker.bots-plan: every plan is within its purse, and some use the band', () => {
    const plans = [0, 1, 2, 3, 5, 8].flatMap((spice) => {
      const table = inArrakeen({ spice, spiceInFront: 3 }, {}, ADVANCED);
      const answers = answersOf(table, 'battle-plan');
      for (const plan of answers) expect(table.quote('emperor', 'battle-plan', plan!).ok).toBe(true);
      return answers;
    });
    expect(plans.some((plan) => plan?.bankerSpice)).toBe(true);
  });
});

test('skill.banker.bots-plan: the medium bot counts Banker spice that it has seen once, and dials just enough', () => {
  const forces = at('arrakeen:10', 10);
  const factions = { emperor: { ...BANKER, forces }, atreides: { forces, spice: 10, hand: ['karama'] } };
  const table = hide(during('battle', factions, ADVANCED), 'emperor').skipTo('atreides', 'see-plan');
  seal(table.play('atreides', 'see-plan', { side: 'emperor' }), { emperor: { leader: FENRING, bankerSpice: 3 } });
  const plan = finished(
    mindAt('medium').answer(table.view('atreides'), table.prompt('atreides', 'battle-plan'), seeded(1)),
  )!;
  seal(table, { atreides: plan });
  expect([totalOf(table, 'emperor'), totalOf(table, 'atreides')]).toEqual([
    9,
    expect.toSatisfy((total) => total > 9 && total <= 10),
  ]);
});
