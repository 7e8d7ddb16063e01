import { describe, expect, test } from 'vitest';
import { copyOf } from '../../../src/engine/copy.js';
import { hasBankerEarned } from '../../../src/packs/leader-skills/rules/skills/spice-banker.js';
import { pay } from '../../../src/engine/spice/ledger.js';
import type { FactionId } from '../../../src/headless.js';
import { at, shipment, type Staging, Table } from '../../table.js';
import { codesAmong } from '../core/staging.js';
import { ADVANCED, FIELD, seal, shownTo } from '../factions/scenes.js';
import { cancel, KARAMA } from '../karama/windows.js';
import { allDeadBut, clash, during, ghola, hide, skilled, waitingSpice } from './reloading.js';

const BANKER = skilled('spice-banker', 'jamis');
const SIETCH = 'habbanya-sietch:17';

/** The Fremen, who have the Banker and 3 spice, sit last. */
const banking = (phase: Staging['phase'], factions: Staging['factions'], staging: Staging = {}) =>
  during(phase, { ...factions, fremen: { ...BANKER, ...factions?.fremen } }, staging);
const earned = (table: Table) => waitingSpice(table, 'fremen');

/** Wins the card now up, and stops at the first question after the sale. */
function buy(table: Table, seat: FactionId, amount: number, allyPays?: number) {
  const sales = () => table.log(undefined, 'auction/sold').length;
  const before = sales();
  table.skipTo(seat, 'bid').play(seat, 'bid', { do: 'bid', amount, allyPays });
  return table.passUntil(() => sales() > before);
}

const ship = (table: Table, seat: FactionId, count: number, allyPays?: number) =>
  table.skipTo(seat, 'ship').play(seat, 'ship', { ...shipment(count, SIETCH), allyPays });

/** No fee of the base game falls outside bidding, revival, shipment and battle, so this one is put in the ledger. */
function afterFee(table: Table, seat: FactionId, amount: number) {
  const paying = { ...copyOf(table.game.position.state), log: [], raised: [] };
  pay(paying, seat, 'bank', amount, 'fee');
  const { log: _log, raised: _raised, ...state } = paying;
  return new Table({ ...table.game, position: { ...table.game.position, state } });
}

describe('what earns', () => {
  test.each([
    [3, 0],
    [4, 1],
    [10, 1],
  ])('skill.banker.income, skill.banker.flat, skill.banker.from-bank: a payment of %i earns %i', (price, income) => {
    const table = buy(banking('bidding', { guild: { spice: 10 } }), 'guild', price);
    expect([earned(table), table.spice('fremen'), table.spice('guild')]).toEqual([income, 3, 10 - price]);
  });

  test('skill.banker.auction, skill.banker.once-per-phase, skill.banker.in-front, skill.banker.collect: example 4', () => {
    const table = during('bidding', { emperor: {}, atreides: skilled('spice-banker', 'duncan-idaho') });
    const purse = () => [table.spice('atreides'), waitingSpice(table, 'atreides')];
    for (const price of [4, 6]) {
      buy(table, 'emperor', price);
      expect(purse()).toEqual([10, 1]);
    }
    table.finishPhase('battle');
    expect(purse()).toEqual([10, 1]);
    const beforePause = table.finishPhase('collection').spice('atreides');
    table.pass();
    expect([beforePause, purse()]).toEqual([10, [11, 0]]);
  });

  test('skill.banker.once-per-phase: it earns again in the next phase, and in the same phase next turn', () => {
    const table = buy(banking('bidding', { harkonnen: { spice: 20 } }), 'harkonnen', 4);
    expect(earned(ship(table, 'harkonnen', 4))).toBe(2);
    expect([earned(buy(table.finishPhase('mentat'), 'harkonnen', 4)), table.spice('fremen')]).toEqual([1, 5]);
  });

  test.each([
    ['earned', 4, 0],
    ['not earned', 3, 1],
  ])('skill.banker.limit-on-card, skill.banker.custody: a card that has %s changes hands', (_, support, second) => {
    const fronts = { ...at(FIELD, 6), ...at('basin:9', 6) };
    const factions = {
      harkonnen: { forces: fronts, hand: ['stunner'] },
      emperor: skilled('spice-banker', 'caid'),
      guild: { forces: at('basin:9', 1), deadLeaders: ['esmar-tuek'], hand: ['tleilaxu-ghola'] },
    };
    const drawing = (seed: number) => {
      const table = clash(
        { ...factions, emperor: { ...factions.emperor, ...allDeadBut('emperor', 'caid') } },
        { ...ADVANCED, seed },
      );
      seal(table, { harkonnen: { leader: 'feyd-rautha', dial: support, spice: support }, emperor: { leader: 'caid' } });
      table.skipTo('harkonnen', 'captive').play('harkonnen', 'captive', { fate: 'execute' });
      return ghola(table.skipTo('guild', 'battle-plan'), 'guild', 'esmar-tuek').pass();
    };
    let table = drawing(0);
    for (let seed = 1; !table.secrets('guild').packs['leader-skills'].offer!.skills.includes('spice-banker'); seed++)
      table = drawing(seed);
    table.play('guild', 'choose-skill', { skill: 'spice-banker', leader: 'esmar-tuek' });
    seal(table, { harkonnen: { leader: 'beast-rabban', dial: 4, spice: 4 }, guild: { leader: 'guild-rep' } });
    expect([waitingSpice(table.finishPhase(), 'emperor'), waitingSpice(table, 'guild')]).toEqual([1 - second, second]);
  });

  test('skill.banker.automatic, skill.banker.after-payment: it follows the purchase, and asks nobody', () => {
    const table = ship(banking('shipment', { emperor: KARAMA }), 'emperor', 4);
    expect([table.waiting, earned(table), table.spice('emperor')]).toEqual([['emperor move'], 1, 6]);
    expect(table.forces('emperor')[SIETCH]).toEqual({ normal: 4 });
    expect(table.log().at(-1)!.code).toBe('spice-banker/earned');
  });

  test('skill.banker.not-own: the owner’s payment earns nothing, and its ally’s does', () => {
    const table = banking(
      'bidding',
      { guild: {}, harkonnen: {}, fremen: { spice: 5 } },
      { alliances: [['guild', 'fremen']] },
    );
    expect(earned(buy(table, 'fremen', 5))).toBe(0);
    expect(earned(buy(table, 'guild', 5))).toBe(1);
  });

  test('skill.banker.shipment: with no Guild, or at a rate bought with Karama', () => {
    expect(earned(ship(banking('shipment', { emperor: {} }), 'emperor', 4))).toBe(1);
    const table = banking('shipment', { emperor: KARAMA, guild: {} }).play('emperor', 'karama-rate');
    expect([earned(ship(table, 'emperor', 8)), table.spice('guild')]).toEqual([1, 5]);
  });

  test.each([
    ['stays', {}, 'face-up'],
    ['is killed', { weapon: 'stunner' }, 'behind-shield'],
  ])(
    'skill.banker.shipment, skill.banker.custody, skill.banker.collect-once: example 5, the Banker %s',
    (fate, plan, posture) => {
      const forces = at(FIELD, 1);
      const harkonnen = { ...skilled('spice-banker', 'umman-kudu'), spice: 3, forces };
      const table = during('shipment', { guild: { hand: ['karama', 'stunner'], forces }, harkonnen }, ADVANCED);
      ship(table, 'guild', 8).finishPhase();
      expect([table.spice('guild'), table.spice('harkonnen'), waitingSpice(table, 'harkonnen')]).toEqual([1, 3, 1]);
      table.skipTo('harkonnen', 'posture').play('harkonnen', 'posture', { posture });
      const leader = fate === 'stays' ? 'piter-de-vries' : 'umman-kudu';
      seal(table, { guild: { leader: 'staban-tuek', ...plan }, harkonnen: { leader } }).finishPhase('mentat');
      expect('spice-banker' in table.view().skills).toBe(fate === 'stays');
      expect([table.reload().spice('harkonnen'), waitingSpice(table, 'harkonnen')]).toEqual([4, 0]);
      expect(table.finishPhase('storm').log(undefined, 'mentat/collected')).toHaveLength(1);
    },
  );

  test('skill.banker.revival: forces, a leader, the Kwisatz Haderach, and the Emperor’s extra revivals', () => {
    const revived = (atreides: object, answer: object) =>
      earned(banking('revival', { atreides }, ADVANCED).play('atreides', 'revive', { ...answer }));
    expect(revived(allDeadBut('atreides'), { leader: 'gurney-halleck' })).toBe(1);
    // At a price of 2, the Kwisatz Haderach is a payment like any other, and too small a one.
    const deadLeaders = [...allDeadBut('atreides').deadLeaders, 'kwisatz-haderach'];
    expect(revived({ deadLeaders, battleLosses: 7 }, { leader: 'kwisatz-haderach' })).toBe(0);
    const guild = { tanks: { normal: 6 } };
    expect(earned(banking('revival', { guild }).play('guild', 'revive', { forces: at('tanks', 3) }))).toBe(1);
    const table = banking('revival', { guild, emperor: {} }, { alliances: [['guild', 'emperor']] }).pass();
    expect(earned(table.play('emperor', 'ally-revival', { forces: at('tanks', 2) }))).toBe(1);
  });

  test('skill.banker.support: when the battle is resolved, and not when the plan is sealed', () => {
    const table = clash({ emperor: {}, guild: {}, fremen: BANKER }, ADVANCED);
    expect(earned(seal(table, { emperor: { leader: 'caid', dial: 4, spice: 4 } }))).toBe(0);
    expect(earned(seal(table, { guild: { leader: 'guild-rep' } }))).toBe(1);
  });

  test('skill.banker.other-fees, skill.banker.late-income: a fee in the Mentat Pause earns, for the next one', () => {
    const table = afterFee(banking('mentat', { emperor: {} }), 'emperor', 4);
    expect([earned(table.finishPhase('storm')), table.spice('fremen')]).toEqual([1, 3]);
    expect([earned(table.finishPhase('mentat')), table.spice('fremen')]).toEqual([0, 4]);
  });
});

describe('what does not earn', () => {
  test('skill.banker.not-to-player, skill.banker.cancelled-income: example 6, the Emperor’s 7', () => {
    const sold = () => buy(banking('bidding', { atreides: {}, emperor: {}, guild: KARAMA }), 'atreides', 7);
    const table = sold().skipTo('emperor', 'bid');
    expect([earned(table), table.spice('emperor')]).toEqual([0, 17]);
    expect(earned(cancel(sold(), 'guild', 'karama.emperor-income'))).toBe(1);
  });

  test('skill.banker.not-to-player, skill.banker.cancelled-income: the Guild’s fare, and a bribe', () => {
    const shipped = () => ship(banking('shipment', { emperor: KARAMA, guild: {} }), 'emperor', 5);
    expect(earned(shipped().finishPhase().play('emperor', 'bribe', { to: 'guild', amount: 5 }))).toBe(0);
    expect(earned(cancel(shipped(), 'emperor', 'karama.guild-income'))).toBe(1);
  });

  test('skill.banker.not-unpaid: a card taken with Karama, a Ghola, a stopped shipment, a refusal, a traitor’s win', () => {
    const taken = banking('bidding', { guild: KARAMA }).play('guild', 'bid', { do: 'karama' });
    const raised = banking('bidding', { emperor: { deadLeaders: ['hasimir-fenring'], hand: ['tleilaxu-ghola'] } });
    const stopped = banking('shipment', { guild: KARAMA }, ADVANCED);
    stopped.skipTo('guild', 'ship').refusal('guild', 'ship', shipment(12, SIETCH));
    ship(stopped, 'guild', 8).play('guild', 'guild-stop').finishPhase();
    const betrayed = clash({ emperor: { traitors: ['guild-rep'] }, guild: {}, fremen: BANKER }, ADVANCED);
    seal(betrayed, { emperor: { leader: 'caid', dial: 4, spice: 4 }, guild: { leader: 'guild-rep' } });
    const tables = [taken, ghola(raised, 'emperor', 'hasimir-fenring'), stopped, betrayed.play('emperor', 'traitor')];
    expect(tables.map(earned)).toEqual([0, 0, 0, 0]);
  });

  test('skill.banker.no-summing: example 6, 2 for a force and 2 for a leader; and two cards at 3', () => {
    const table = banking('revival', { harkonnen: { ...allDeadBut('harkonnen'), tanks: { normal: 3 } } });
    table.play('harkonnen', 'revive', { forces: at('tanks', 3), leader: 'captain-iakin-nefud' });
    expect([earned(table), table.spice('harkonnen')]).toEqual([0, 6]);
    expect(earned(buy(buy(banking('bidding', { emperor: {} }), 'emperor', 3), 'emperor', 3))).toBe(0);
  });

  test.each([
    ['emperor', 2, 2, 0],
    ['emperor', 3, 3, 0],
    ['emperor', 1, 4, 1],
    ['emperor', 4, 1, 1],
    ['emperor', 4, 4, 1],
    ['fremen', 1, 4, 0],
    ['fremen', 4, 1, 1],
  ] as const)('skill.banker.per-payer: example 6, Atreides and %s pay %i and %i', (ally, own, share, income) => {
    const table = banking(
      'shipment',
      { atreides: {}, harkonnen: {}, [ally]: { spice: 5 } },
      { alliances: [['atreides', ally]] },
    );
    expect(earned(ship(table.play(ally, 'pledge', { amount: share }), 'atreides', own + share, share))).toBe(income);
  });

  test.each([
    [3, 0],
    [4, 1],
  ])('skill.banker.bank-part: of a fare of 8, the Guild’s own share of %i reaches the bank', (share, income) => {
    const table = banking('shipment', { atreides: {}, guild: {} }, { alliances: [['atreides', 'guild']] });
    table.play('guild', 'pledge', { amount: share });
    table.play('atreides', 'ship', { ...shipment(8, 'old-gap:10'), allyPays: share }).finishPhase();
    expect([earned(table), table.spice('guild')]).toEqual([income, 5 - share + (8 - share)]);
  });

  test('skill.banker.with-bureaucrat: the 2 diverted from a price of 8 are all that the bank gets of it', () => {
    const table = banking('bidding', { harkonnen: {}, emperor: {}, guild: skilled('bureaucrat', 'guild-rep') });
    buy(table, 'harkonnen', 8).skipTo('guild', 'divert').play('guild', 'divert', { divert: true });
    expect([earned(table), table.spice('emperor')]).toEqual([0, 16]);
  });

  test('skill.banker.needs-leader: a captive Banker earns for nobody', () => {
    const table = banking('bidding', { emperor: {}, harkonnen: { captives: ['jamis'] } }, ADVANCED);
    expect([earned(buy(table, 'emperor', 4)), waitingSpice(table, 'harkonnen')]).toEqual([0, 0]);
  });

  test.each([
    ['face-up', 'chani', null, 1],
    ['face-up', 'chani', 'stunner', 1],
    ['behind-shield', 'jamis', null, 1],
    ['behind-shield', 'chani', null, 0],
    ['behind-shield', 'jamis', 'stunner', 0],
  ])('skill.banker.own-battle: %s, with %s against %s, it earns %i', (posture, leader, weapon, income) => {
    const table = clash({ emperor: { hand: ['stunner'] }, fremen: BANKER }, ADVANCED);
    table.skipTo('fremen', 'posture').play('fremen', 'posture', { posture });
    seal(table, { emperor: { leader: 'caid', weapon, dial: 4, spice: 4 }, fremen: { leader } });
    expect(earned(table.finishPhase())).toBe(income);
  });

  test('skill.banker.own-battle-timing: a sealed bluff looks like a sealed use, and a traitor call comes first', () => {
    const [used, bluff] = ['jamis', 'chani'].map((leader) =>
      seal(hide(clash({ emperor: { traitors: ['jamis'] }, fremen: BANKER }, ADVANCED), 'fremen'), {
        fremen: { leader },
      }),
    );
    expect(shownTo(used, 'emperor')).toBe(shownTo(bluff, 'emperor'));
    seal(used, { emperor: { leader: 'caid', dial: 4, spice: 4 } });
    expect([used.waiting, earned(used)]).toEqual([['emperor traitor'], 0]);
  });
});

describe('the waiting spice', () => {
  const broke = { spice: 0, spiceInFront: 4, tanks: { normal: 3 } };

  test('skill.banker.unspendable: it pays for no bid, bribe, revival, shipment, support or bonus', () => {
    const guild = { ...broke, ...skilled('spice-banker', 'guild-rep') };
    const ruleOf = (phase: Staging['phase'], kind: string, answer: object) =>
      during(phase, { guild, emperor: {} }).refusal('guild', kind, { ...answer }).rule;
    expect(ruleOf('bidding', 'bid', { do: 'bid', amount: 1 })).toBe('bidding.funds');
    expect(ruleOf('bidding', 'bribe', { to: 'emperor', amount: 1 })).toBe('play.spending');
    expect(ruleOf('revival', 'revive', { forces: at('tanks', 2) })).toBe('play.spending');
    expect(ruleOf('shipment', 'ship', shipment(1, SIETCH))).toMatch(/^shipment\./);
    const table = hide(clash({ guild, emperor: {} }, ADVANCED), 'guild').skipTo('guild', 'battle-plan');
    for (const plan of [
      { dial: 1, spice: 1 },
      { dial: 0, bankerSpice: 1 },
    ])
      expect(table.refusal('guild', 'battle-plan', { leader: 'guild-rep', ...plan }).rule).toBe('play.spending');
  });

  test('skill.banker.not-held: charity ignores it', () => {
    const table = banking('charity', { emperor: {}, fremen: broke }).play('fremen', 'charity');
    expect([table.spice('fremen'), earned(table)]).toEqual([2, 4]);
  });

  test('skill.banker.custody: example 5, it stays when the Banker is captured', () => {
    const table = clash({ harkonnen: {}, fremen: { ...BANKER, ...allDeadBut('fremen', 'jamis') } }, ADVANCED);
    seal(table, { harkonnen: { leader: 'feyd-rautha', dial: 4, spice: 4 }, fremen: { leader: 'jamis' } }).finishPhase();
    expect([table.view().leaders.jamis.holder, earned(table)]).toEqual(['harkonnen', 1]);
    expect([table.finishPhase('mentat').spice('fremen'), table.spice('harkonnen')]).toEqual([4, 6]);
  });

  test('skill.banker.collect, skill.banker.collect-no-trigger: before the victory check, setting off no skill', () => {
    const factions = {
      emperor: { spiceInFront: 6 },
      guild: skilled('bureaucrat', 'guild-rep'),
      fremen: { spiceInFront: 1 },
    };
    const table = banking('mentat', factions, { turn: 10 });
    const order = ['mentat/collected', 'mentat/collected', 'victory/fremen-special'];
    expect(codesAmong(table, [...order, 'spice-banker/earned'])).toEqual(order);
    expect([table.spice('emperor'), table.spice('fremen'), earned(table)]).toEqual([16, 4, 0]);
  });

  test('skill.banker.public, skill.banker.private: all see the pile and that the card has earned, and no more', () => {
    const table = banking('bidding', { emperor: {} });
    expect([hasBankerEarned(table.view()), hasBankerEarned(buy(table, 'emperor', 7).view())]).toEqual([false, true]);
    expect(table.log(undefined, 'spice-banker/earned').map(({ facts }) => facts)).toEqual([
      { seat: 'fremen', skill: 'spice-banker' },
    ]);
    expect([earned(table.finishPhase('revival')), hasBankerEarned(table.view())]).toEqual([1, false]);
  });
});
