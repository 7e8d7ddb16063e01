import { describe, expect, test } from 'vitest';
import { prompts } from '../../../src/headless.js';
import { at, type Staging, type Table } from '../../table.js';
import { ADVANCED, FIELD, inBattle, optionsOf, reportOf, seal, shownTo } from './scenes.js';

const IMPERIAL = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
const HARKONNEN = ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'];
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const twoFronts = { forces: { ...at(FIELD, 6), ...at('basin:9', 1) } };
const battle = { territory: 'hagga-basin', aggressor: 'harkonnen', defender: 'emperor' } as const;

const facing = (harkonnen = {}, emperor = {}, staging: Staging = {}) =>
  inBattle({ harkonnen, emperor, guild: {} }, { ...ADVANCED, battle, ...staging });
/** Feyd-Rautha beats the Bashar. */
const won = (...given: Parameters<typeof facing>) =>
  seal(facing(...given), { harkonnen: { leader: 'feyd-rautha' }, emperor: { leader: 'bashar' } });
const draw = (table: Table) => table.play('harkonnen', 'capture', { capture: true });
const drawn = (table: Table) => table.prompt('harkonnen', 'captive').facts.leader!;
const settle = (table: Table, fate: string) => draw(table).play('harkonnen', 'captive', { fate });
const leadersOf = (table: Table, seat: 'harkonnen' | 'emperor') => optionsOf(table, seat, 'battle-plan', 'leader');
const onlyBashar = { deadLeaders: IMPERIAL.slice(0, 4) };

describe('taking a leader', () => {
  test('harkonnen.capture: it is offered after losses and cards, before the draw, and can be declined', () => {
    const table = seal(facing({ hand: ['shield'] }), {
      harkonnen: { leader: 'feyd-rautha', defense: 'shield', dial: 1 },
      emperor: { leader: 'bashar' },
    });
    expect(table.waiting).toEqual(['harkonnen battle-cards']);
    expect([table.pass().waiting, table.forces('harkonnen').tanks]).toEqual([['harkonnen capture'], { normal: 2 }]);
    expect(table.play('harkonnen', 'capture', { capture: false }).secrets('emperor').leaders).toEqual({});
    expect(table.waiting).toEqual(['harkonnen pause']);
  });

  test('harkonnen.capture: not after a loss, nor in the Basic game', () => {
    const lost = seal(facing(), { harkonnen: { leader: 'umman-kudu' }, emperor: { leader: 'bashar' } });
    expect([lost.waiting, won({}, {}, { rules: 'basic' }).waiting]).toEqual([['harkonnen pause'], ['harkonnen pause']]);
  });

  test('harkonnen.capture-pool: any living leader that has not fought elsewhere, the one just used too', () => {
    const [harkonnen, emperor] = [{ captives: ['captain-aramsham'] }, { deadLeaders: ['hasimir-fenring'] }];
    const taken = SEEDS.map((seed) => drawn(draw(won(harkonnen, emperor, { seed, fought: { caid: 'basin' } }))));
    expect(new Set(taken)).toEqual(new Set(['burseg', 'bashar']));
  });

  test('harkonnen.capture-pool: with none, nothing happens', () => {
    const table = seal(facing({ hand: ['stunner'] }, onlyBashar), {
      harkonnen: { leader: 'feyd-rautha', weapon: 'stunner' },
      emperor: { leader: 'bashar' },
    });
    expect(table.pass().waiting).toEqual(['harkonnen pause']);
  });

  test('harkonnen.capture-choice: they see the leader, then keep or execute it', () => {
    const table = draw(won({}, onlyBashar));
    expect([drawn(table), optionsOf(table, 'harkonnen', 'captive', 'fate')]).toEqual(['bashar', ['keep', 'execute']]);
  });

  test.each([
    [0, 2],
    [1, 2],
    [2, 3],
  ])('harkonnen.execute: it pays 2, and %i deaths become %i', (before, deaths) => {
    const table = facing({}, { deadLeaders: IMPERIAL.slice(1), deaths: { 'hasimir-fenring': before } });
    settle(seal(table, { harkonnen: { leader: 'feyd-rautha' }, emperor: { leader: 'hasimir-fenring' } }), 'execute');
    expect(table.spice('harkonnen')).toBe(12);
    expect(table.secrets('emperor').leaders).toEqual({ 'hasimir-fenring': { holder: 'emperor', dead: true, deaths } });
  });

  test('harkonnen.execute: the leader opens revival for the others, and lies face down itself', () => {
    const table = settle(won({}, onlyBashar), 'execute').skipTo('emperor', 'revive');
    expect(table.refusal('emperor', 'revive', { leader: 'bashar' }).rule).toBe('revival.leader-cycle');
    expect(table.quote('emperor', 'revive', { leader: 'caid' }).ok).toBe(true);
  });
});

describe('captives', () => {
  const captives = ['caid', 'burseg'];
  const caidFights = (table: Table, emperor = {}) =>
    seal(table, { harkonnen: { leader: 'caid' }, emperor: { leader: 'hasimir-fenring', ...emperor } });

  test('harkonnen.captive: several are theirs to field and not their owner’s, and an unused one stays', () => {
    const table = facing({ captives });
    expect(leadersOf(table, 'harkonnen')).toEqual([...captives, ...HARKONNEN]);
    expect(table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 0 }).rule).toBe('battle.leader-available');
    expect(caidFights(table).finishPhase('storm').secrets('harkonnen').leaders).toEqual({
      burseg: { holder: 'harkonnen', dead: false, deaths: 0 },
    });
  });

  test('harkonnen.captive: one that fought this turn is still tied to that territory', () => {
    const table = settle(won(twoFronts, { ...twoFronts, ...onlyBashar }), 'keep');
    expect(table.refusal('harkonnen', 'battle-plan', { leader: 'bashar', dial: 0 }).rule).toBe(
      'battle.leader-available',
    );
  });

  test('harkonnen.captive-return: a survivor goes home, even after a win by treachery', () => {
    const betrayed = caidFights(facing({ captives, traitors: ['hasimir-fenring'] }))
      .play('harkonnen', 'traitor')
      .play('harkonnen', 'capture', { capture: false });
    for (const table of [caidFights(facing({ captives })), betrayed]) {
      expect(table.view().leaders.caid).toEqual({ holder: 'emperor', dead: false, deaths: 0 });
      expect(Object.keys(table.secrets('harkonnen').leaders)).toEqual(['burseg']);
    }
  });

  test('harkonnen.captive-return: a killed one earns its bounty, and only its owner revives it', () => {
    const table = facing({ captives, deadLeaders: ['umman-kudu'], hand: ['tleilaxu-ghola'] }, { hand: ['stunner'] });
    caidFights(table, { weapon: 'stunner' }).finishPhase();
    expect([table.view().leaders.caid, table.spice('emperor')]).toEqual([
      { holder: 'emperor', dead: true, deaths: 1 },
      13,
    ]);
    expect(table.refusal('harkonnen', 'tleilaxu-ghola', { leader: 'caid' }).rule).toBe('revival.leader');
  });

  test('harkonnen.captive-traitor: its owner calls it only with the card', () => {
    expect(caidFights(facing({ captives })).has('emperor', 'traitor')).toBe(false);
    const table = caidFights(facing({ captives }, { traitors: ['caid'] })).play('emperor', 'traitor');
    expect([reportOf(table).outcome, table.view().leaders.caid.dead]).toEqual(['traitor', true]);
  });

  test('harkonnen.release: when their fifth leader dies all go home, even one just kept', () => {
    const table = facing({ captives, deadLeaders: HARKONNEN.slice(1) }, { hand: ['stunner'] });
    seal(table, { harkonnen: { leader: 'feyd-rautha', dial: 3 }, emperor: { leader: 'bashar', weapon: 'stunner' } });
    expect(table.secrets('emperor').leaders).toEqual({});
    expect(settle(table, 'keep').secrets('emperor').leaders).toEqual({});
    expect(table.view().players.emperor.unnamedLeaders).toEqual({ captive: 0, dead: 0 });
  });
});

describe('secrecy', () => {
  /** Games that differ only in their luck, one for each leader that can be drawn. */
  function twins(harkonnen: object, emperor: object) {
    const staging = { spiceDeck: ['old-gap', 'red-chasm'] };
    const tables = SEEDS.map((seed) => draw(won(harkonnen, emperor, { ...staging, seed })));
    return [...new Map(tables.map((table) => [drawn(table), table])).values()];
  }
  const outside = (table: Table) => [
    shownTo(table),
    shownTo(table, 'guild'),
    JSON.stringify(prompts(table.game, 'guild')),
    table.waiting,
  ];

  test.each([
    ['keep', 'five living leaders', 5, {}],
    ['execute', 'five living leaders', 5, {}],
    ['keep', 'a revival at stake', 2, { deadLeaders: IMPERIAL.slice(0, 3), deaths: { burseg: 1 } }],
    ['execute', 'a revival at stake', 2, { deadLeaders: IMPERIAL.slice(0, 3), deaths: { burseg: 1 } }],
  ])(
    'harkonnen.capture-secrecy: after a choice to %s, with %s, third seats see the same for a whole turn',
    (fate, _, count, emperor) => {
      const tables = twins({}, emperor);
      expect(tables).toHaveLength(count);
      const expectAlike = () => tables.forEach((table) => expect(outside(table)).toEqual(outside(tables[0])));
      expectAlike();
      for (const table of tables) table.play('harkonnen', 'captive', { fate });
      while (tables[0].view().turn < 3 || tables[0].view().phase !== 'battle') {
        expectAlike();
        for (const table of tables) table.pass();
      }
    },
  );

  test('harkonnen.capture-secrecy: all learn the fate, the owner learns the name, and a revival shows it', () => {
    const table = settle(won({}, { ...onlyBashar, hand: ['tleilaxu-ghola'] }), 'execute');
    expect(table.log('emperor', 'capture/drawn')).toMatchObject([{ facts: { leader: 'bashar' } }]);
    expect([table.log('guild', 'capture/drawn').length, table.log('guild', 'capture/executed').length]).toEqual([0, 1]);
    expect(table.view().leaders.bashar).toEqual({ holder: 'emperor', dead: false, deaths: 0 });
    expect(table.view().players.emperor.unnamedLeaders).toEqual({ captive: 0, dead: 1 });
    table.play('emperor', 'tleilaxu-ghola', { leader: 'bashar' });
    expect([table.view().leaders.bashar.deaths, table.view().players.emperor.unnamedLeaders.dead]).toEqual([2, 0]);
  });

  test('harkonnen.capture-secrecy: a sealed plan hides a captive, and a release does not name it', () => {
    const [one, other] = ['caid', 'burseg'].map((leader) =>
      seal(facing({ captives: [leader] }), { harkonnen: { leader } }),
    );
    expect(outside(one)).toEqual(outside(other));
    const released = ['caid', 'burseg'].map((leader) =>
      seal(facing({ captives: [leader], deadLeaders: HARKONNEN.slice(1) }, { hand: ['stunner'] }), {
        harkonnen: { leader: 'feyd-rautha' },
        emperor: { leader: 'bashar', weapon: 'stunner' },
      }),
    );
    expect(outside(released[0])).toEqual(outside(released[1]));
  });
});
