import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  cancel,
  codes,
  FIELD,
  fight,
  fighting,
  hidden,
  KARAMA,
  optionsOf,
  purses,
  seal,
  shownTo,
  skilled,
  staged,
  totals,
} from './scenes.js';

const battle = (players = {}, staging = {}) =>
  fighting({ emperor: {}, guild: {}, choam: {}, ...players }, { ...ADVANCED, ...staging });
const PLANS = { emperor: { leader: 'caid', dial: 5, spice: 5 }, guild: { leader: 'guild-rep', dial: 3, spice: 3 } };
const settled = (table, plans = PLANS) => fight(table, plans).finishPhase();

const audited = (guild = {}, plans = {}, players = {}) =>
  fight(
    fighting({ choam: {}, guild: { hand: ['shield', 'lasgun', 'hajr', 'kulon'], ...guild }, ...players }, ADVANCED),
    {
      choam: { leader: 'auditor' },
      guild: { leader: 'staban-tuek', ...plans },
    },
  );
const seenIn = (table) =>
  act(act(table, 'choam', 'audit', { audit: true }), 'guild', 'pay-off').log('choam', 'audit/seen')[0].facts.cards;
const FIVE = ['frankos-aru', 'lady-jalma', 'rajiv-londine', 'duke-verdun', 'viscount-tull'];

test('choam.forces.share: half of each side’s support, rounded down, even after an explosion', () => {
  expect(purses(settled(battle()))).toEqual([5, 2, 2 + 2 + 1]);
  const blast = { ...PLANS, emperor: { ...PLANS.emperor, weapon: 'lasgun', defense: 'shield' } };
  expect(settled(battle({ emperor: { hand: ['lasgun', 'shield'] } }), blast).spice('choam')).toBe(5);
});

test('choam.forces.traitor, karama.choam.forces: nothing after a traitor call or a Karama', () => {
  const betrayed = act(seal(battle({ guild: { traitors: ['caid'] } }), PLANS), 'guild', 'traitor');
  const cancelled = cancel(fight(battle({ fremen: KARAMA }), PLANS), 'fremen', 'karama.choam.forces');
  expect([betrayed.spice('choam'), cancelled.spice('choam'), hidden(cancelled).held]).toEqual([2, 2, []]);
});

test('choam.forces.excluded, skill.choam.banker-spice: its own support and Banker spice earn it nothing', () => {
  const players = { choam: { spice: 6 }, emperor: skilled('spice-banker', 'caid') };
  const table = fighting(players, { ...ADVANCED, modules: ['leader-skills'] });
  settled(act(table, 'emperor', 'posture', { posture: 'behind-shield' }), {
    choam: { leader: 'duke-verdun', dial: 4, spice: 4 },
    emperor: { leader: 'caid', dial: 1, spice: 1, bankerSpice: 3 },
  } as never);
  expect(purses(table)).toEqual([2, 6]);
});

test('skill.choam.support: the Banker counts only what the bank gets, and the Bureaucrat is not asked', () => {
  const earned = (spice) => {
    const players = {
      emperor: { spice: 12, forces: at(FIELD, 12) },
      fremen: skilled('spice-banker', 'jamis'),
      atreides: skilled('bureaucrat', 'duncan-idaho'),
    };
    const table = fight(
      fighting(
        { emperor: players.emperor, guild: {}, choam: {}, ...players },
        { ...ADVANCED, modules: ['leader-skills'] },
      ),
      {
        emperor: { leader: 'caid', dial: spice, spice },
        guild: { leader: 'guild-rep' },
      },
    );
    return [askedUntilPause(table), table.view().players.fremen.spiceInFront];
  };
  expect([earned(6), earned(12)]).toEqual([
    [[], 0],
    [[], 1],
  ]);
});

const supported = (players = {}) =>
  act(
    battle({ emperor: { spice: 1 }, choam: { spice: 7 }, ...players }, allied('choam', 'emperor')),
    'choam',
    'offer-support',
    { amount: 6 },
  );

test('choam.alliance.support, choam.forces.excluded: CHOAM pays what the plan states, within a secret ceiling, for no share', () => {
  const table = supported().skipTo('emperor', 'battle-plan');
  expect(table.refusal('emperor', 'battle-plan', { ...PLANS.emperor, allySpice: 3 }).rule).toBe('play.spending');
  expect(table.refusal('emperor', 'battle-plan', { ...PLANS.emperor, allySpice: 6 }).rule).toBe(
    'battle.support-payment',
  );
  expect(table.log('guild').filter(({ code }) => code === 'choam/offered')).toEqual([]);
  expect(purses(settled(table, { ...PLANS, emperor: { ...PLANS.emperor, allySpice: 4 } } as never))).toEqual([
    0,
    2,
    7 - 4 + 1,
  ]);
  expect(table.secrets('choam').reserved).toEqual({});
});

test('karama.choam.alliance: cancelled, the ally pays its own support', () => {
  const table = cancel(supported({ guild: KARAMA }), 'guild', 'choam.alliance.support').skipTo(
    'emperor',
    'battle-plan',
  );
  expect(table.quote('emperor', 'battle-plan', PLANS.emperor).ok).toBe(false);
});

test('choam.auditor.leader: it and its traitor card are in the Advanced game alone', () => {
  const [basic, advanced] = [{}, ADVANCED].map((rules) => staged('storm', { choam: {}, guild: {} }, rules));
  expect(
    [basic, advanced].map((table) => [
      'auditor' in table.view().leaders,
      hidden(table).traitorDeck.includes('auditor'),
    ]),
  ).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(totals(audited())).toEqual([2, 5]);
});

test('choam.auditor.audit, choam.auditor.secret: 2 cards if it lives and 1 if it dies, which stay in the hand and secret', () => {
  const table = audited({}, {}, { emperor: {} });
  const cards = seenIn(table);
  expect([cards.length, table.hand('guild').length, table.log('guild', 'audit/seen').length]).toEqual([2, 4, 1]);
  expect(shownTo(table, 'emperor')).not.toContain(`"${cards[0]}"`);
  expect(seenIn(audited({}, { weapon: 'lasgun' }))).toHaveLength(1);
});

test('choam.auditor.pool, choam.auditor.pay-off: example 8', () => {
  const start = () => audited({ hand: ['shield', 'hajr'] }, { defense: 'shield' });
  expect(seenIn(start())).toEqual(['hajr']);
  const table = act(act(start(), 'choam', 'audit', { audit: true }), 'guild', 'pay-off', { pay: true });
  expect([purses(table), table.log('choam', 'audit/seen')]).toEqual([[3, 4], []]);
  expect(
    act(audited({ spice: 1 }), 'choam', 'audit', { audit: true }).refusal('guild', 'pay-off', { pay: true }).rule,
  ).toBe('play.spending');
});

test('karama.choam.audit: nothing is seen or paid', () => {
  const table = cancel(act(audited(KARAMA), 'choam', 'audit', { audit: true }), 'guild', 'karama.choam.audit');
  expect([askedUntilPause(table), codes(table, /^audit/, 'choam')]).toEqual([[], []]);
});

test('choam.auditor.revive, choam.auditor.cycle, karama.choam-richese.immune: it returns in any turn, and the five do not wait for it', () => {
  const offered = (deadLeaders, deaths = {}) => {
    const table = staged('revival', { choam: { spice: 9, deadLeaders, deaths }, guild: KARAMA }, ADVANCED).skipTo(
      'choam',
      'revive',
    );
    return [table, optionsOf(table, 'choam', 'revive', 'leader')!.slice(1)] as const;
  };
  const [table, leaders] = offered(['auditor', 'lady-jalma'], { auditor: 3 });
  expect([leaders, offered(FIVE)[1]]).toEqual([['auditor'], FIVE]);
  expect([askedUntilPause(act(table, 'choam', 'revive', { leader: 'auditor' })), table.spice('choam')]).toEqual([
    [],
    7,
  ]);
});

test('choam.auditor.immune, skill.choam.auditor: no capture, ghola or skill, but the Ghola card and another’s skill work', () => {
  const beaten = fight(fighting({ harkonnen: {}, choam: { deadLeaders: FIVE } }, ADVANCED), {
    harkonnen: { leader: 'feyd-rautha' },
    choam: { leader: 'auditor' },
  });
  expect(askedUntilPause(beaten)).toEqual([]);
  const tanks = staged(
    'revival',
    {
      tleilaxu: { deadLeaders: ['blin'] },
      choam: { deadLeaders: ['auditor', 'lady-jalma'], hand: ['tleilaxu-ghola'] },
    },
    { ...ADVANCED, modules: ['leader-skills'] },
  );
  expect(optionsOf(tanks.skipTo('tleilaxu', 'revive-leader'), 'tleilaxu', 'revive-leader', 'leader')).toEqual([
    null,
    'blin',
    'lady-jalma',
  ]);
  expect(tanks.play('choam', 'tleilaxu-ghola', { leader: 'auditor' }).has('choam', 'draw-skills')).toBe(false);
  const trained = fighting(
    { choam: { ...skilled('warmaster', 'lady-jalma'), hand: ['kulon'] }, guild: {} },
    { ...ADVANCED, modules: ['leader-skills'] },
  );
  expect(
    totals(seal(trained, { choam: { leader: 'auditor', weapon: 'kulon' }, guild: { leader: 'guild-rep' } })),
  ).toEqual([3, 1]);
});

test('choam.order.battle.after: cards, the share, the Tech Token, the capture, the audit, and the Face Dancer', () => {
  const players = {
    harkonnen: { hand: ['shield', 'hajr'] },
    choam: {},
    tleilaxu: { traitors: ['feyd-rautha'], ...KARAMA },
  };
  const holders = { heighliners: 'choam', 'axlotl-tanks': 'choam' };
  const table = fighting(players, { ...ADVANCED, modules: ['tech-tokens'], packs: { 'tech-tokens': { holders } } });
  seal(table, {
    harkonnen: { leader: 'feyd-rautha', defense: 'shield', dial: 2, spice: 2 },
    choam: { leader: 'auditor' },
  });
  const asked = askedUntilPause(table).map((each) => each.split(' ')[1]);
  expect(asked.join(' ')).toBe(
    'battle-cards karama take-token capture karama captive audit karama pay-off face-dancer',
  );
});
